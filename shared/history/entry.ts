import type { Patch } from 'immer';
import type { Done } from '../commands/apply';
import type { Command } from '../commands/commands';
import type { Roll } from '../dice/schema';
import type { Campaign } from '../model/campaign-schema';
import type { GameEvent } from '../model/events';
import type { Range } from './ranges';

/** A line of play: the live entries up to `after`, and then these. */
export interface Branching {
  after: number;
  ranges: Range[];
  /** On the redo stack: the GM left this line by going back, so undo returns to it too. */
  jumped?: boolean;
}

/** One action, never changed once written. Undo and redo use its patches and never rerun the rules. */
export interface Entry {
  n: number;
  /** The clock on the wall, in ms. */
  at: number;
  /** When it began. */
  day: number;
  round: number;
  /** Null for the entry that marks a correction. */
  command: Command | null;
  rolls: Roll[];
  events: GameEvent[];
  patches: Patch[];
  inverse: Patch[];
  /** On a correction's mark: the line of play that undoing it brings back. */
  replaced?: Branching;
}

/** An entry before it has its place. A replayed one keeps the time at which it was first entered. */
export type NewEntry = Omit<Entry, 'n' | 'at'> & Partial<Pick<Entry, 'at'>>;

export function entryOf(
  { day, round }: Campaign,
  command: Command,
  { rolls, events, patches, inverse }: Done,
): NewEntry {
  return { day, round, command, rolls, events, patches, inverse };
}

export function daysEndedBy({ events }: Pick<Entry, 'events'>): number {
  const last = events.at(-1);
  return last?.type === 'daysPassed' ? last.days : 0;
}

/** What a window is sent of an entry. */
export type LogEntry = Pick<Entry, 'n' | 'at' | 'day' | 'round' | 'events'> & { correctable: boolean };

const DAYS_LISTED = 7;

/** One day needs no summary of itself. A long advance names only the days on which something happened. */
function inBrief({ events }: Entry, days: number): GameEvent[] {
  if (days === 1)
    return events.map((event) => (event.type === 'daysPassed' ? { ...event, changes: [] } : event));
  if (days <= DAYS_LISTED) return events;
  const quiet = (next?: GameEvent): boolean => next?.type === 'dayEnded' || next?.type === 'daysPassed';
  return events.flatMap((event, i) =>
    event.type !== 'dayEnded' ? event : quiet(events[i + 1]) ? [] : { ...event, records: [] },
  );
}

export function logEntryOf(entry: Entry): LogEntry {
  const { n, at, day, round, command } = entry;
  return { n, at, day, round, events: inBrief(entry, daysEndedBy(entry)), correctable: command !== null };
}
