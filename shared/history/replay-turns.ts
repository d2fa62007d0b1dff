import { dequal } from 'dequal';
import type { Id } from '../base/fields';
import type { Command } from '../commands/commands';
import { turnCommand } from '../commands/next-step';
import type { Roll } from '../dice/schema';
import type { Campaign } from '../model/campaign-schema';
import { attackOf } from '../rules/combat/progress';
import { attacksDue, turnOrder, type Turn } from '../rules/combat/turn-order';
import { turnsOfCount } from '../rules/combat/turns';
import type { Entry } from './entry';

// A correction may change the order of a round. Its turns are replayed by their new counts, so that blows and spells
// meet as they should have, and then the round is put back to where the table was, so that nobody acts twice.

type Step = Extract<Command, { type: 'turnTo' }>;
type Kept = Extract<Command, { type: 'keepTurns' }>;

interface Begun {
  attacks: string[];
  count: number | null;
}

function begunBy({ events }: Pick<Entry, 'events'>): Begun[] {
  return events.flatMap((event) =>
    event.type === 'turnBegan' && event.attacks ? { attacks: event.attacks, count: event.count } : [],
  );
}

/** Takes the turns that now come before this one. It waits if its own count is now later, and it never steps back. */
function stepOn(step: Step, count: number | null, state: Campaign, edited: Id[]): Command[] {
  const order = turnOrder(state);
  const own = order.find((turn) => turn.pass === step.pass && turn.band.members.includes(step.who));
  if (!own?.able) return [step];
  if (own.due.length === 0) return [];
  const before = order
    .slice(0, step.way === 'on' ? order.indexOf(own) : 0)
    .filter(({ due }) => due.length > 0);
  const sooner = before.filter(
    ({ due, moved }) => moved === 'held' || due.some((id) => !edited.includes(id)),
  );
  if (sooner.length > 0 && (own.total ?? Infinity) > (count ?? Infinity)) return [];
  // A step past a struck turn is kept as a jump, or the next correction would take that turn after all.
  const wayTo = (turn: Turn): Step['way'] =>
    sooner.length < before.length && turn.moved !== 'held' ? 'now' : step.way;
  return [...sooner, own].map((turn) => turnCommand(turn, wayTo(turn)));
}

/** An earlier correction's, with the turns of the `edited` left as the replay has them. */
function keptBut(kept: Kept, state: Campaign, edited: Id[]): Kept {
  const isEdited = (key: string): boolean => edited.includes(attackOf(key).who);
  const due = turnOrder(state).flatMap(attacksDue).filter(isEdited);
  const done = (key: string): boolean => !due.includes(key);
  const had = [...kept.had, ...kept.due.filter(isEdited)].filter(done);
  return {
    ...kept,
    had,
    present: kept.present.filter(done),
    due: [...kept.due.filter((key) => !isEdited(key)), ...due],
  };
}

function passesAlike(begun: Begun[], order: Turn[]): boolean {
  const passed = turnsOfCount(order);
  const next = order.find((turn) => turn.due.length > 0 && !passed.includes(turn));
  return dequal(
    [...passed, ...(next ? [next] : [])].map(attacksDue),
    begun.map(({ attacks }) => attacks),
  );
}

/** An entry's command as it must be put now. Each is worked out when the one before it has run. */
export function* turnsAgain(
  was: Entry,
  command: Command,
  now: () => Campaign,
  edited: Id[],
): Generator<Command> {
  const begun = begunBy(was);
  if (command.type === 'keepTurns') yield keptBut(command, now(), edited);
  else if (command.type === 'turnTo' && command.way)
    yield* stepOn(command, begun[0]?.count ?? null, now(), edited);
  else if (command.type !== 'passCount' || passesAlike(begun, turnOrder(now()))) yield command;
  else
    for (const { attacks, count } of begun)
      yield* stepOn({ type: 'turnTo', ...attackOf(attacks[0] ?? ''), way: 'on' }, count, now(), edited);
}

/** Whose turns the GM settles himself by striking out, changing or inserting this. Null if it is no step or hold. */
export function editedBy(entry: Pick<Entry, 'command' | 'events'>): Id[] | null {
  const { command } = entry;
  if (command?.type === 'wait') return command.who;
  if (command?.type !== 'turnTo' && command?.type !== 'passCount' && command?.type !== 'keepTurns')
    return null;
  return begunBy(entry).flatMap(({ attacks }) => attacks.map((key) => attackOf(key).who));
}

/** If `entries[at]` began a turn, the dice of the aid that was given on the later turns of its round. */
export function diceOfLaterTurns(entries: Entry[], at: number): Roll[] {
  if (begunBy(entries[at] ?? { events: [] }).length === 0) return [];
  const end = entries.findIndex(({ command }, i) => i > at && command?.type === 'rollInitiative');
  return entries
    .slice(at + 1, end < 0 ? undefined : end)
    .flatMap((entry) => (begunBy(entry).length > 0 ? entry.rolls : []));
}

/** Where the table was, at `tip`. While a round's first turn is all that there has been, a new order simply stands. */
export function turnsAsPlayed(tip: Campaign, state: Campaign): Command | null {
  const { fight } = tip;
  if (!fight || fight.taken.length === 0 || state.round !== tip.round) return null;
  return {
    type: 'keepTurns',
    had: fight.taken.flatMap(({ acted }) => acted),
    present: fight.turn?.acted ?? [],
    due: turnOrder(tip).flatMap(attacksDue),
  };
}
