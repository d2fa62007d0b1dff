import { refuse } from '../base/refusal';
import { dateName } from '../calendar/date-system';
import { apply } from '../commands/apply';
import type { Command } from '../commands/commands';
import { refusalOf } from '../commands/trial';
import { placeOf } from '../dice/roll-key';
import type { Roll } from '../dice/schema';
import type { DiceSource } from '../dice/sources';
import type { Campaign } from '../model/campaign-schema';
import type { PlanChange } from '../model/care-schema';
import { bleedingOf } from '../rules/near-death/status';
import { rulesOf } from '../rules/rule-sets/built-in';
import { headlineOf } from '../text/words';
import { entryOf, type Entry, type NewEntry } from './entry';
import { ReplayDice, type SettableDie } from './replay-dice';
import { asFarAsItWent, splitAt } from './replay-time';
import { diceOfLaterTurns, editedBy, turnsAgain, turnsAsPlayed } from './replay-turns';
import type { Correction } from './schema';

export interface Replay {
  state: Campaign;
  newEntries: NewEntry[];
  /** Later actions that the rules now refuse. */
  dropped: { action: string; reason: string }[];
  /** What had to be added for the later days to pass. */
  added: string[];
  dice: SettableDie[];
  /** The correction in a sentence. */
  what: string;
}

const MOST_TRIES = 40;

function shifted<T extends PlanChange>(plan: T, days: number): T {
  return { ...plan, from: plan.from + days, to: plan.to === null ? null : plan.to + days };
}

/** What was done to several is still done to those of them who are left. */
function toThoseLeft(command: Command, { creatures }: Campaign): Command {
  const left = (ids: string[], living: boolean): string[] => {
    const some = ids.filter((id) => creatures[id] && !(living && creatures[id].death));
    return some.length > 0 ? some : ids;
  };
  switch (command.type) {
    case 'attack':
      return { ...command, who: left(command.who, false), targets: left(command.targets, false) };
    case 'damage':
    case 'save':
    case 'afflict':
    case 'drain':
    case 'slay':
    case 'morale':
    case 'quit':
      return { ...command, who: left(command.who, true) };
    default:
      return command;
  }
}

/** The command as it must be put now that rounds or days before it may have come or gone. */
function retimed(entry: Entry, command: Command, state: Campaign): Command {
  const shift = state.day - entry.day;
  if (command.type === 'endRound' || command.type === 'rollInitiative')
    return { ...command, round: state.round };
  if (command.type === 'endDays' || command.type === 'passTime') return asFarAsItWent(entry, command, shift);
  if (command.type === 'plan') return shifted(command, shift);
  if (command.type === 'adoptPlans')
    return { ...command, plans: command.plans.map((plan) => shifted(plan, shift)) };
  return toThoseLeft(command, state);
}

/** New monsters take the ids of those that they replace, like for like first, so that later actions still find them. */
function inPlaceOf(old: Command, command: Command): Command {
  if (!('troops' in old && 'troops' in command)) return command;
  if (command.troops.some(({ id }) => old.troops.some((troop) => troop.id === id))) return command;
  const free = new Set(old.troops);
  const claim = (fits: (name: string) => boolean): string | undefined => {
    const troop = [...free].find(({ monster }) => fits(monster.name));
    if (troop) free.delete(troop);
    return troop?.id;
  };
  const alike = command.troops.map(({ monster }) => claim((name) => name === monster.name));
  const troops = command.troops.map((troop, i) => ({
    ...troop,
    id: alike[i] ?? claim(() => true) ?? troop.id,
  }));
  return { ...command, troops };
}

/** Plays `entries` again from `base` with the first of them corrected. `tip` is where they led before. */
export function replay(
  base: Campaign,
  tip: Campaign,
  entries: Entry[],
  { change, faces, leaveUnaided }: Correction,
): Replay {
  const dice = new ReplayDice(tip.dice, faces);
  const result: Replay = {
    state: base,
    newEntries: [],
    dropped: [],
    added: [],
    dice: dice.settable,
    what: '',
  };
  const said = ({ events }: Pick<Entry, 'events'>): string => headlineOf(events, tip.dateSystem).text;

  /** The reason, if it is refused. */
  const run = (command: Command, source: (state: Campaign) => DiceSource): string | null => {
    const outcome = apply(result.state, command, source(result.state));
    if (outcome.kind !== 'done') return outcome.kind === 'refused' ? outcome.reason : 'It lacks a die.';
    result.newEntries.push(entryOf(result.state, command, outcome));
    result.state = outcome.state;
    return null;
  };
  const must = (command: Command, source: (state: Campaign) => DiceSource): string => {
    const reason = run(command, source);
    return reason === null ? said(result.newEntries.at(-1) ?? { events: [] }) : refuse(reason);
  };
  const insert = (command: Command): string =>
    must(
      command,
      dice.sourceFor({ start: result.state, label: `new ${result.newEntries.length}`, settable: true }),
    );

  /** Otherwise one unbound wound would cost every day that followed. */
  const settle = (): void => {
    const add = (command: Command): number =>
      result.added.push(`${dateName(tip.dateSystem, result.state.day)}: ${insert(command)}`);
    if (result.state.fight) add({ type: 'endFight' });
    if (leaveUnaided && bleedingOf(result.state).length > 0) add({ type: 'runRounds' });
    for (const { id } of bleedingOf(result.state)) {
      const bind: Command = { type: 'bind', bindings: [{ who: id, by: null }] };
      const isDying = (): boolean => bleedingOf(result.state).some((still) => still.id === id);
      // Under some rules binding is no help, or takes rounds, and the rounds must settle it.
      const { binding } = rulesOf(result.state);
      const helps = binding?.stops || binding?.gives || binding?.then.length;
      for (let tries = 0; isDying() && tries < MOST_TRIES; tries++)
        add(helps && !refusalOf(result.state, bind) ? bind : { type: 'runRounds' });
    }
  };
  const again = (
    entry: Entry,
    commands: Iterable<Command>,
    source: (state: Campaign) => DiceSource,
  ): void => {
    for (const command of commands) {
      if (command.type === 'endDays' || (command.type === 'passTime' && result.state.fight)) settle();
      const reason = run(command, source);
      if (reason === null) Object.assign(result.newEntries.at(-1) ?? {}, { at: entry.at });
      else if (command.type !== 'keepTurns') result.dropped.push({ action: said(entry), reason });
      // The GM's work of writing it is kept, though it cannot be put to use just then.
      if (reason !== null && command.type === 'keepRuleSet' && command.use)
        run({ ...command, use: false }, source);
    }
  };

  const [first, ...later] = entries;
  if (!first?.command)
    refuse('A correction cannot itself be corrected. Undo it, or correct the action again.');
  if (change.kind === 'insert') {
    result.what = `Inserted “${insert(change.command)}”`;
    later.unshift(first);
  } else {
    const own = dice.sourceFor({
      was: first,
      start: base,
      label: `${first.n}`,
      settable: change.kind !== 'day',
      ahead: () => diceOfLaterTurns(entries, 0),
    });
    if (change.kind === 'strike') result.what = `Struck out “${said(first)}”`;
    if (change.kind === 'replace')
      result.what = `“${said(first)}” became “${must(inPlaceOf(first.command, change.command), own)}”`;
    if (change.kind === 'dice')
      result.what = `Changed the dice of “${must(retimed(first, first.command, base), own)}”`;
    if (change.kind === 'day') {
      const [before, after] = splitAt(first, change.day, base);
      again(first, before, own);
      result.what = `On ${dateName(tip.dateSystem, change.day)}: “${insert(change.command)}”`;
      again(first, after, own);
    }
  }

  // What the GM does to a step or a hold stands for the rest of its round.
  const edits = [
    ...(change.kind === 'strike' || change.kind === 'replace' ? [first] : []),
    ...(change.kind === 'insert' || change.kind === 'replace' ? result.newEntries : []),
  ]
    .map(editedBy)
    .filter((who) => who !== null);
  let edited = edits.length > 0 ? edits.flat() : null;
  for (const [i, entry] of later.entries()) {
    if (!entry.command) continue;
    if (entry.command.type === 'rollInitiative') edited = null;
    const command = retimed(entry, entry.command, result.state);
    const ahead = (): Roll[] => diceOfLaterTurns(later, i);
    again(
      entry,
      turnsAgain(entry, command, () => result.state, edited ?? []),
      dice.sourceFor({ was: entry, start: result.state, label: `${entry.n}`, settable: false, ahead }),
    );
  }
  const asPlayed = !edited && turnsAsPlayed(tip, result.state);
  if (asPlayed) run(asPlayed, dice.sourceFor({ start: result.state, label: 'turns', settable: true }));
  return result;
}

/** An advance played again only as far as the start of `day`. */
export function replayUpTo(
  base: Campaign,
  advance: Entry,
  day: number,
): Pick<Replay, 'state' | 'newEntries'> {
  const [[command]] = splitAt(advance, day, base);
  if (!command) return { state: base, newEntries: [] };
  const source = new ReplayDice(base.dice, {}).sourceFor({
    was: advance,
    start: base,
    label: '',
    settable: false,
  })(base);
  // The counter moves past the dice of those days, so that the days after do not draw them again.
  const drawn = advance.rolls.filter(({ key, real }) => !real && placeOf(key).day < day).length;
  const outcome = apply(base, command, { ...source, drawn: () => drawn });
  return outcome.kind === 'done'
    ? { state: outcome.state, newEntries: [entryOf(base, command, outcome)] }
    : refuse('Those days cannot be played again.');
}
