import { refuse } from '@vigil/rules/base/refusal';
import { daysEndedBy, type Branching, type Entry, type NewEntry } from '@vigil/rules/history/entry';
import { alongLine, beyond, joined, tipOf, upTo } from '@vigil/rules/history/ranges';
import { filterFor } from '@vigil/rules/history/search';
import type { GameEvent } from '@vigil/rules/model/events';
import type { History, Saved } from '../storage/format';
import type { HistoryReader } from './history-reader';

/** Adds entries to the line of play. What could have been redone stays in the files, but is no longer offered. */
export function appended(history: History, newEntries: NewEntry[]): History {
  const at = Date.now();
  const entries = newEntries.map((entry, i) => ({ at, ...entry, n: history.next + i }));
  const next = history.next + entries.length;
  const live = entries.length > 0 ? joined(history.live, [[history.next, next - 1]]) : history.live;
  return { ...history, next, live, redo: [], entries: [...history.entries, ...entries] };
}

export function movedTo(history: History, line: Branching, redo: Branching[]): History {
  return { ...history, live: alongLine(history.live, line), redo };
}

/** The way back to the present line from a move to `line`. */
export function wayBack(history: History, line: Branching): Branching {
  return { after: line.after, ranges: beyond(history.live, line.after) };
}

export function justBefore(history: History, n: number): Branching {
  return { after: tipOf(upTo(history.live, n - 1)), ranges: [] };
}

const OPENS: Record<'round' | 'fight' | 'day', GameEvent['type'][]> = {
  round: ['roundEnded', 'fightBegan', 'fightEnded', 'daysPassed', 'timePassed'],
  fight: ['fightBegan'],
  day: ['dayEnded'],
};

/** The entry with which the present round, fight or day began; or the one before, if nothing has happened since. */
export async function startOf(
  what: keyof typeof OPENS,
  history: History,
  reader: HistoryReader,
): Promise<number> {
  const found = await reader.find(history, upTo(history.live, tipOf(history.live) - 1), 'newest', {
    mayHold: ({ words, firstDay, lastDay }) =>
      what === 'day' ? firstDay < lastDay : what === 'round' || words.includes('#began'),
    passes: ({ events }) => events.some(({ type }) => OPENS[what].includes(type)),
  });
  return found?.n ?? (what === 'fight' ? refuse('There has been no fight to go back to.') : history.floor);
}

/** The entry in which that day ended. */
export async function endOf(day: number, { state, history }: Saved, reader: HistoryReader): Promise<Entry> {
  const during = filterFor({ from: day, to: day }, state.dateSystem);
  const found = await reader.find(history, history.live, 'newest', {
    ...during,
    passes: (entry) => daysEndedBy(entry) > 0 && during.passes(entry),
  });
  return found ?? refuse('The log has no record of that day’s end.');
}
