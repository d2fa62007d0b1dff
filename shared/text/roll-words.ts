import { figure, listOf } from '../base/phrases';
import type { Command } from '../commands/commands';
import { REASONS, type Ask } from '../dice/dice';
import { formatExpression } from '../dice/expression';
import type { Save } from '../model/abilities';
import type { Campaign } from '../model/campaign-schema';
import type { ConditionTerms } from '../model/condition-schema';
import type { Creature } from '../model/creature-schema';
import { CURES } from '../model/cures';
import { creatureOf } from '../model/roster';
import { saveOf } from '../rules/character/saves';
import { jointName, jointNames } from '../rules/combat/bands';
import { companiesHolding, moraleOf } from '../rules/combat/morale';
import { afterVerdict } from '../rules/conditions/afflicting';
import { pointsOf } from '../rules/recovery/aid';
import { assaultWords } from './attack-words';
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
  if (reason === 'attack') return `attack on ${about}, d${sides}: ${target + 1} or more`;
  if (reason === 'chance') return `chance of ${about}, d${sides}: ${target} or less`;
  const outcome = reason === 'shockRisk' ? 'calls for system shock' : 'passes';
  return `${REASONS[reason]}, d${sides}: ${figure(target)} or less ${outcome}`;
}

function isRolledFor({ save, chance, onset, lasts }: ConditionTerms): boolean {
  return !!(save ?? chance) || [onset, lasts].some((span) => span?.amount.dice.length);
}

/** The face that each needs, with those who need the same together. */
function needsWords(
  state: Campaign,
  who: string[],
  { against, modifier }: { against: Save; modifier: number },
): string {
  const byFace = new Map<number, Creature[]>();
  for (const creature of who.map((id) => creatureOf(state, id))) {
    const face = saveOf(creature, against).needs - modifier;
    byFace.set(face, [...(byFace.get(face) ?? []), creature]);
  }
  return [...byFace].map(([face, them]) => `${listOf(jointNames(them))} on ${figure(face)}`).join('; ');
}

/** For a command whose very first step is a roll, and so has no events to show. */
export function intentOf(state: Campaign, command: Command): string | null {
  const names = (who: string[]): string => listOf(jointNames(who.map((id) => creatureOf(state, id))));
  if (command.type === 'attack') return assaultWords(state, command);
  if (command.type === 'save')
    return `Saves against ${command.against}: ${needsWords(state, command.who, command)}`;
  if (command.type === 'roll')
    return `Roll ${formatExpression(command.dice)}${command.times > 1 ? ` × ${command.times}` : ''}`;
  if (command.type === 'morale' && !command.waived)
    return companiesHolding(state, command.who)
      .map(
        (company) =>
          `${jointName(company.standing)}: morale holds on ${figure(moraleOf(company, command.modifier, command.rating).holdsOn)} or less of 2d10`,
      )
      .join(' · ');
  if (command.type === 'damage' && (command.amount.dice.length > 0 || command.save)) {
    const { save, who } = command;
    const rolling = who.filter((id) => !command.halved.includes(id));
    const saves = save
      ? `, ${save.negates ? 'none' : 'half'} on a save against ${save.against}: ${needsWords(state, rolling, save)}`
      : '';
    const halved = command.halved.length > 0 ? `, halved for ${names(command.halved)}` : '';
    return `${formatExpression(command.amount)} ${command.kind} to ${names(command.who)}${halved}${saves}`;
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
  if (command.type !== 'addMonsters' && command.type !== 'joinParty') return null;
  return `Add ${command.type === 'joinParty' ? 'to the party ' : ''}${listOf(command.troops.map(({ count, appearing, monster, hidden, hp }) => `${appearing ? formatExpression(appearing) : count} × ${monster.name} (${hp.length > 0 ? `${[...new Set(hp)].join(', ')} hp` : `${/hp/i.test(monster.hitDice) ? '' : 'HD '}${monster.hitDice}`}${hidden ? ', hidden' : ''})`))}`;
}
