import type { Patch } from 'immer';
import type { Done } from '../commands/apply';
import type { Command } from '../commands/commands';
import type { Roll } from '../dice/schema';
import type { Campaign } from '../model/campaign-schema';
import type { CampaignEvent, GameEvent } from '../model/events';
import { dawnOf } from '../model/time';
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
  /** Format 1 kept no time of day. */
  minute?: number;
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
  { day, round, minute }: Campaign,
  command: Command,
  { rolls, events, patches, inverse }: Done,
): NewEntry {
  return { day, round, minute, command, rolls, events, patches, inverse };
}

/** The summary with which an advance, or a passing of time, ends. */
export function passingOf({
  events,
}: Pick<Entry, 'events'>): CampaignEvent<'daysPassed' | 'timePassed'> | null {
  const last = events.at(-1);
  return last?.type === 'daysPassed' || last?.type === 'timePassed' ? last : null;
}

/** A round can end a day too. */
export function daysEndedBy(entry: Pick<Entry, 'events'>): number {
  return passingOf(entry)?.days ?? entry.events.filter(({ type }) => type === 'dayEnded').length;
}

/** What a window is sent of an entry. */
export type LogEntry = Pick<Entry, 'n' | 'at' | 'day' | 'round' | 'minute' | 'events'> & {
  correctable: boolean;
};

const DAYS_LISTED = 7;

/** A day or less needs no summary of itself. A long advance names only the days on which something happened. */
function inBrief({ events }: Entry, days: number): GameEvent[] {
  if (days <= 1) return events.map((event) => ('halt' in event ? { ...event, changes: [] } : event));
  if (days <= DAYS_LISTED) return events;
  const quiet = (next?: GameEvent): boolean =>
    !!next && (next.type === 'dayEnded' || next.type === 'dayBegan' || 'halt' in next);
  return events.flatMap((event, i) =>
    event.type !== 'dayEnded' ? event : quiet(events[i + 1]) ? [] : { ...event, records: [] },
  );
}

export function logEntryOf(entry: Entry): LogEntry {
  const { n, at, day, round, minute, command } = entry;
  return {
    n,
    at,
    day,
    round,
    minute,
    events: inBrief(entry, daysEndedBy(entry)),
    correctable: command !== null,
  };
}

/** Each event with the day on which it happened. What follows a day's end belongs to it until the clock moves on. */
export function* datedEvents({
  day: first,
  events,
}: Pick<Entry, 'day' | 'events'>): Generator<[number, GameEvent]> {
  let day = first;
  for (const event of events) {
    if (event.type === 'dayEnded' || event.type === 'dayBegan') day = event.day;
    yield [day, event];
  }
}

/** It ended as a day began, and so holds nothing of that day. */
export function endsAtDawn(entry: Pick<Entry, 'events'>): boolean {
  const passing = passingOf(entry);
  return daysEndedBy(entry) > 0 && (passing?.now === undefined || passing.now === dawnOf(passing.today));
}

export function lastDayOf(entry: Pick<Entry, 'day' | 'events'>): number {
  return entry.day + daysEndedBy(entry) - (endsAtDawn(entry) ? 1 : 0);
}
