import { complaint } from '../base/fields';
import { listOf } from '../base/phrases';
import { apply, type Outcome } from '../commands/apply';
import { commandSchema } from '../commands/commands';
import { stretchOf } from '../commands/stretch';
import { NO_DICE } from '../dice/no-dice';
import type { DiceSource } from '../dice/sources';
import { dangersOf } from '../forecast/dangers';
import type { Campaign } from '../model/campaign-schema';
import { creatureOf } from '../model/roster';
import { formatMinutes, timeOfDay } from '../model/time';
import type { Stretch } from '../rules/clock/advance';
import { dangerWords } from '../text/clock-words';
import type { Line } from '../text/line';
import { askWords, intentOf } from '../text/roll-words';
import { headlineOf, lineOf } from '../text/words';
import { readLine } from './read-line';
import type { Context } from './verb';

const ALL_ONES: DiceSource = { answer: () => ({ face: 1, real: true }), drawn: () => 0 };

/** Where the clock will stop or, if a die comes first, how far it is asked to go. */
function passingWords(state: Campaign, stretch: Stretch, outcome: Outcome): Line {
  const [danger] = dangersOf(state, stretch);
  const { minutes = 0 } = stretch;
  const text =
    outcome.kind === 'done'
      ? headlineOf(outcome.events, state.dateSystem).text
      : `${formatMinutes(minutes)}, until ${timeOfDay(state.minute + minutes)} unless something stops it`;
  return danger ? { text: `${dangerWords(state, danger)} ${text}`, tone: 'blood' } : { text };
}

/** What Enter would do. It stops at the first die, so it gives no result away. */
export function previewOf(line: string, context: Context): Line & { runs: boolean } {
  const { state } = context;
  const reading = readLine(line, context);
  if ('problem' in reading) return { text: reading.problem, runs: false };
  if (!reading.command)
    return { text: `Select ${listOf(reading.named.map((id) => creatureOf(state, id).name))}`, runs: true };
  const { data: command, error } = commandSchema.safeParse(reading.command);
  if (error) return { text: complaint(error), runs: false };
  const outcome = apply(state, command, NO_DICE);
  // A refusal may lie beyond the first die.
  const ending = outcome.kind === 'waiting' ? apply(state, command, ALL_ONES) : outcome;
  if (outcome.kind === 'refused') return { text: outcome.reason, runs: false };
  if (ending.kind === 'refused') return { text: ending.reason, runs: false };
  const stretch = stretchOf(command, state);
  if (stretch) return { ...passingWords(state, stretch, outcome), runs: true };
  const intent = intentOf(state, command);
  if (intent) return { text: intent, runs: true };

  const lines = outcome.events.map((event) => lineOf(event, state.dateSystem));
  const rolls = outcome.kind === 'waiting' ? outcome.asks.map((ask) => `${ask.name}: ${askWords(ask)}`) : [];
  const sums = command.type === 'overrule' ? (lines[0]?.sums ?? []) : [];
  const tone =
    lines.some((one) => one.tone === 'grave') || (rolls.length > 0 && command.type === 'damage')
      ? 'blood'
      : 'plain';
  return { text: [...lines.map(({ text }) => text), ...sums, ...rolls].join(' · '), tone, runs: true };
}
