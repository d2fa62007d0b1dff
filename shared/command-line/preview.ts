import { apply } from '../campaign/apply';
import type { Command } from '../campaign/commands';
import { creatureOf } from '../campaign/roster';
import type { Campaign } from '../campaign/schema';
import { REASONS, type Ask } from '../dice/dice';
import { formatExpression } from '../dice/expression';
import { NO_DICE } from '../dice/no-dice';
import type { Line } from '../log/line';
import { figure, listOf } from '../log/phrases';
import { lineOf } from '../log/words';
import { pointsOf } from '../recovery/aid';
import { CURES } from '../recovery/cures';
import { readLine, type Context } from './read-line';

export function askWords({ reason, sides, target }: Pick<Ask, 'reason' | 'sides' | 'target'>): string {
  if (target === undefined) return `${REASONS[reason]}, d${sides}`;
  const outcome = reason === 'shockRisk' ? 'calls for system shock' : 'passes';
  return `${REASONS[reason]}, d${sides}: ${figure(target)} or less ${outcome}`;
}

/** For a command whose very first step is a roll, and so has no events to show. */
export function intentOf(state: Campaign, command: Command): string | null {
  const names = (who: string[]): string => listOf(who.map((id) => creatureOf(state, id).name));
  if (command.type === 'damage' && command.amount.dice.length > 0) {
    const halved = command.halved.length > 0 ? `, halved for ${names(command.halved)}` : '';
    return `${formatExpression(command.amount)} ${command.kind} to ${names(command.who)}${halved}`;
  }
  const points = command.type === 'cure' && pointsOf(command.remedy);
  if (points && points.dice.length > 0)
    return `${CURES[command.remedy.cure].name} (${formatExpression(points)}) for ${names(command.who)}`;
  if (command.type !== 'addMonsters') return null;
  return `Add ${listOf(command.troops.map(({ count, monster, hidden }) => `${count} × ${monster.name} (${/hp/i.test(monster.hitDice) ? '' : 'HD '}${monster.hitDice}${hidden ? ', hidden' : ''})`))}`;
}

/** What Enter would do. It stops at the first die, so it gives no result away. */
export function previewOf(line: string, context: Context): Line & { runs: boolean } {
  const { state } = context;
  const reading = readLine(line, context);
  if ('problem' in reading) return { text: reading.problem, runs: false };
  if (!reading.command)
    return { text: `Select ${listOf(reading.named.map((id) => creatureOf(state, id).name))}`, runs: true };
  const outcome = apply(state, reading.command, NO_DICE);
  if (outcome.kind === 'refused') return { text: outcome.reason, runs: false };
  const intent = intentOf(state, reading.command);
  if (intent) return { text: intent, runs: true };

  const lines = outcome.events.map((event) => lineOf(event, state.reckoning));
  const rolls = outcome.kind === 'waiting' ? outcome.asks.map((ask) => `${ask.name}: ${askWords(ask)}`) : [];
  const sums = reading.command.type === 'overrule' ? (lines[0]?.sums ?? []) : [];
  const tone =
    lines.some((one) => one.tone === 'grave') || (rolls.length > 0 && reading.command.type === 'damage')
      ? 'blood'
      : 'plain';
  return { text: [...lines.map(({ text }) => text), ...sums, ...rolls].join(' · '), tone, runs: true };
}
