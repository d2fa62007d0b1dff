import { refuse } from '@vigil/rules/base/refusal';
import { daysEndedBy, type Branching, type Entry, type NewEntry } from '@vigil/rules/history/entry';
import { beyond, joined, tipOf, upTo } from '@vigil/rules/history/ranges';
import { filterFor } from '@vigil/rules/history/search';
import { campaignSchema, type Campaign } from '@vigil/rules/model/campaign-schema';
import type { GameEvent } from '@vigil/rules/model/events';
import { applyPatches, type Patch } from 'immer';
import type { History, Saved } from '../storage/format';
import { DAMAGED, type HistoryReader } from './history-reader';

/** Adds newEntries to the line of play. What could have been redone stays in the files, but is no longer offered. */
export function appended(history: History, newEntries: NewEntry[]): History {
  const at = Date.now();
  const entries = newEntries.map((entry, i) => ({ at, ...entry, n: history.next + i }));
  const next = history.next + entries.length;
  const live = entries.length > 0 ? joined(history.live, [[history.next, next - 1]]) : history.live;
  return { ...history, next, live, redo: [], entries: [...history.entries, ...entries] };
}

function patched(state: Campaign, patches: Patch[]): Campaign {
  try {
    return applyPatches(state, patches);
  } catch {
    return refuse(DAMAGED);
  }
}

/** The state on another line of play: back along the present one to where they part, then out along the other. */
export async function stateOn(
  { state, history }: Saved,
  line: Branching,
  reader: HistoryReader,
): Promise<Campaign> {
  if (line.after < history.floor)
    refuse('Undo stops here: the campaign was upgraded or repaired at this point.');
  let now = state;
  for await (const entries of reader.whole(history, beyond(history.live, line.after), 'newest')) {
    now = patched(
      now,
      entries.flatMap(({ inverse }) => inverse),
    );
  }
  for await (const entries of reader.whole(history, line.ranges, 'oldest')) {
    now = patched(
      now,
      entries.flatMap(({ patches }) => patches),
    );
  }
  return now;
}

/** Patches that have been on disk may have been damaged there, and must not be saved into the state. */
export function requireWhole(state: Campaign): void {
  if (!campaignSchema.safeParse(state).success) refuse(DAMAGED);
}

export function movedTo(history: History, line: Branching, redo: Branching[]): History {
  return { ...history, live: joined(upTo(history.live, line.after), line.ranges), redo };
}

/** The way back to the present line from a move to `line`. */
export function wayBack(history: History, line: Branching): Branching {
  return { after: line.after, ranges: beyond(history.live, line.after) };
}

export function justBefore(history: History, n: number): Branching {
  return { after: tipOf(upTo(history.live, n - 1)), ranges: [] };
}

const OPENS: Record<'round' | 'fight' | 'day', GameEvent['type'][]> = {
  round: ['roundEnded', 'fightBegan', 'fightEnded', 'daysPassed'],
  fight: ['fightBegan'],
  day: ['daysPassed'],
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
  const during = filterFor({ from: day, to: day }, state.reckoning);
  const found = await reader.find(history, history.live, 'newest', {
    ...during,
    passes: (entry) => daysEndedBy(entry) > 0 && during.passes(entry),
  });
  return found ?? refuse('The log has no record of that day’s end.');
}
