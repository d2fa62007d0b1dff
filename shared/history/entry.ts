import type { Patch } from 'immer';
import type { Done } from '../campaign/apply';
import type { Command } from '../campaign/commands';
import type { Campaign } from '../campaign/schema';
import type { Roll } from '../dice/schema';
import type { GameEvent } from '../log/events';
import type { Range } from './ranges';

/** A line of play: the live entries up to `after`, and then these. */
export interface Branching {
  after: number;
  ranges: Range[];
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
export type Deed = Omit<Entry, 'n' | 'at'> & Partial<Pick<Entry, 'at'>>;

export function deedOf(
  { day, round }: Campaign,
  command: Command,
  { rolls, events, patches, inverse }: Done,
): Deed {
  return { day, round, command, rolls, events, patches, inverse };
}

export function daysEndedBy({ events }: Pick<Entry, 'events'>): number {
  const last = events.at(-1);
  return last?.type === 'daysPassed' ? last.days : 0;
}

/** What a window is sent of an entry. */
export type LogEntry = Pick<Entry, 'n' | 'at' | 'day' | 'round' | 'events'> & { correctable: boolean };

const DAYS_LISTED = 14;

/** A long advance keeps its summary and what happened; its days one by one are on the calendar. */
export function logEntryOf(entry: Entry): LogEntry {
  const { n, at, day, round, command } = entry;
  const events =
    daysEndedBy(entry) > DAYS_LISTED ? entry.events.filter(({ type }) => type !== 'dayEnded') : entry.events;
  return { n, at, day, round, events, correctable: command !== null };
}
