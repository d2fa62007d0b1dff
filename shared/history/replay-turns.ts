import { dequal } from 'dequal';
import type { Command } from '../commands/commands';
import { turnCommand } from '../commands/next-step';
import type { Campaign } from '../model/campaign-schema';
import { attackKey, attackOf } from '../rules/combat/progress';
import { turnOrder, type Turn } from '../rules/combat/turn-order';
import { turnsOfCount } from '../rules/combat/turns';
import type { Entry } from './entry';

// A correction may change the order of a round. Its turns are replayed by their new counts, so that blows and spells
// meet as they should have, and then the round is put back to where the table was, so that nobody acts twice.

type Step = Extract<Command, { type: 'turnTo' }>;

interface Begun {
  attacks: string[];
  count: number | null;
}

function begunBy({ events }: Entry): Begun[] {
  return events.flatMap((event) =>
    event.type === 'turnBegan' && event.attacks ? { attacks: event.attacks, count: event.count } : [],
  );
}

function attacksDue({ due, pass }: Turn): string[] {
  return due.map((id) => attackKey(id, pass));
}

/** Takes the turns that now come before this one, bar the `struck`. It waits if its own count is now later, and it never steps back. */
function stepOn(step: Step, count: number | null, state: Campaign, struck: string[]): Command[] {
  const order = turnOrder(state);
  const own = order.find((turn) => turn.pass === step.pass && turn.band.members.includes(step.who));
  if (!own?.able) return [step];
  if (own.due.length === 0) return [];
  const sooner = order
    .slice(0, step.way === 'on' ? order.indexOf(own) : 0)
    .filter((turn) => attacksDue(turn).some((key) => !struck.includes(key)));
  if (sooner.length > 0 && (own.total ?? Infinity) > (count ?? Infinity)) return [];
  return [...sooner.map((turn) => turnCommand(turn, 'on')), turnCommand(own, step.way)];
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
  struck: string[],
): Generator<Command> {
  const begun = begunBy(was);
  if (command.type === 'turnTo' && command.way)
    yield* stepOn(command, begun[0]?.count ?? null, now(), struck);
  else if (command.type !== 'passCount' || passesAlike(begun, turnOrder(now()))) yield command;
  else
    for (const { attacks, count } of begun)
      yield* stepOn({ type: 'turnTo', ...attackOf(attacks[0] ?? ''), way: 'on' }, count, now(), struck);
}

/** The attacks that a step began, which are to come again if the GM strikes it out. */
export function attacksSteppedTo(entry: Entry): string[] {
  return entry.command?.type === 'wait' || !movesTurns(entry)
    ? []
    : begunBy(entry).flatMap(({ attacks }) => attacks);
}

export function movesTurns({ command }: Entry): boolean {
  return ['turnTo', 'passCount', 'keepTurns', 'wait'].includes(command?.type ?? '');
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
