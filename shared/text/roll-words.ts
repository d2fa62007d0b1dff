import { figure, listOf } from '../base/phrases';
import type { Command } from '../commands/commands';
import { REASONS, type Ask } from '../dice/dice';
import { formatExpression } from '../dice/expression';
import type { Campaign } from '../model/campaign-schema';
import type { ConditionTerms } from '../model/condition-schema';
import { CURES } from '../model/cures';
import { creatureOf } from '../model/roster';
import { afterVerdict } from '../rules/conditions/afflicting';
import { pointsOf } from '../rules/recovery/aid';
import { termsWords } from './condition-words';

export function askWords({
  reason,
  sides,
  target,
  about,
}: Pick<Ask, 'reason' | 'sides' | 'target' | 'about'>): string {
  if (target === undefined) return `${REASONS[reason]}${about ? ` (${about})` : ''}, d${sides}`;
  if (reason === 'choice') return about ?? '';
  if (reason === 'fate') return `d${sides}, against ${figure(target)} or less`;
  if (reason === 'score') return `${about} check, d${sides}: ${figure(target)} or less passes`;
  if (reason === 'save') return `save against ${about}, d${sides}: ${figure(target + 1)} or more`;
  if (reason === 'chance') return `chance of ${about}, d${sides}: ${target} or less`;
  const outcome = reason === 'shockRisk' ? 'calls for system shock' : 'passes';
  return `${REASONS[reason]}, d${sides}: ${figure(target)} or less ${outcome}`;
}

function isRolledFor({ save, chance, onset, lasts }: ConditionTerms): boolean {
  return !!(save ?? chance) || [onset, lasts].some((span) => span?.amount.dice.length);
}

/** For a command whose very first step is a roll, and so has no events to show. */
export function intentOf(state: Campaign, command: Command): string | null {
  const names = (who: string[]): string => listOf(who.map((id) => creatureOf(state, id).name));
  if (command.type === 'damage' && command.amount.dice.length > 0) {
    const halved = command.halved.length > 0 ? `, halved for ${names(command.halved)}` : '';
    return `${formatExpression(command.amount)} ${command.kind} to ${names(command.who)}${halved}`;
  }
  const points = command.type === 'cure' && pointsOf(command.remedy);
  const healer = (id: string): string => (state.creatures[id] ?? state.physicians[id])?.name ?? '';
  if (command.type === 'castCures')
    return `What ${listOf(command.who.map(healer))} can still cast today, on the neediest`;
  if (points && points.dice.length > 0) {
    const { remedy, times, by, who } = command;
    return `${CURES[remedy.cure].name} (${formatExpression(points)})${times ? `, up to ${times} times,` : ''} for ${names(who)}${by ? ` by ${healer(by)}` : ''}`;
  }
  const terms =
    command.type === 'afflict' &&
    (command.verdict ? afterVerdict(command.terms, command.verdict) : command.terms);
  if (terms && isRolledFor(terms)) return `${terms.name} on ${names(command.who)}: ${termsWords(terms)}`;
  if (command.type !== 'addMonsters') return null;
  return `Add ${listOf(command.troops.map(({ count, monster, hidden }) => `${count} × ${monster.name} (${/hp/i.test(monster.hitDice) ? '' : 'HD '}${monster.hitDice}${hidden ? ', hidden' : ''})`))}`;
}
