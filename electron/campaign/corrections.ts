import { refuse } from '@vigil/rules/base/refusal';
import { commandSchema } from '@vigil/rules/commands/commands';
import { differences } from '@vigil/rules/history/differences';
import type { Entry, NewEntry } from '@vigil/rules/history/entry';
import { beyond, holds, sizeOf } from '@vigil/rules/history/ranges';
import { replay, replayUpTo } from '@vigil/rules/history/replay';
import type { Correction } from '@vigil/rules/history/schema';
import type { Preview } from '@vigil/rules/ipc';
import type { Campaign } from '@vigil/rules/model/campaign-schema';
import type { Saved } from '../storage/format';
import type { HistoryReader } from './history-reader';
import { requireWhole, stateOn } from './past-states';
import { appended, endOf, justBefore, movedTo, wayBack } from './time-travel';

const FURTHEST_BACK = 20_000;

export async function stateBefore(n: number, saved: Saved, reader: HistoryReader): Promise<Campaign> {
  if (!holds(saved.history.live, n)) refuse('That entry is no longer in the log.');
  if (sizeOf(beyond(saved.history.live, n)) > FURTHEST_BACK)
    refuse(`A correction can reach back ${FURTHEST_BACK.toLocaleString('en')} entries at most.`);
  const state = await stateOn(saved, justBefore(saved.history, n), reader);
  requireWhole(state);
  return state;
}

/** The campaign just before that day ended, and the entries that lead there from the start of the advance that ended it. */
export async function eveOf(
  day: number,
  saved: Saved,
  reader: HistoryReader,
): Promise<{ entry: Entry; state: Campaign; newEntries: NewEntry[] }> {
  const entry = await endOf(day, saved, reader);
  return { entry, ...replayUpTo(await stateBefore(entry.n, saved, reader), entry, day) };
}

/** Like a rebase: the replayed entries are appended, the old ones stay where they are, and a mark makes it one undo. */
export async function corrected(
  saved: Saved,
  correction: Correction,
  reader: HistoryReader,
): Promise<{ next: Saved; preview: Omit<Preview, 'token'> }> {
  const { change } = correction;
  const { history, state: tip } = saved;
  const at = change.kind === 'day' ? (await endOf(change.day, saved, reader)).n : change.at;
  const base = await stateBefore(at, saved, reader);
  const line = justBefore(history, at);
  const replaced = wayBack(history, line);

  const entries: Entry[] = [];
  for await (const stretch of reader.whole(history, replaced.ranges, 'oldest')) entries.push(...stretch);
  if (!entries.every(({ command }) => command === null || commandSchema.safeParse(command).success))
    refuse('Part of the log since then is damaged.');

  const { state, newEntries, ...told } = replay(base, tip, entries, correction);
  const mark: NewEntry = {
    day: state.day,
    round: state.round,
    command: null,
    rolls: [],
    events: [{ type: 'corrected', what: told.what }],
    patches: [],
    inverse: [],
    replaced,
  };
  return {
    next: { state, history: appended(movedTo(history, line, []), [...newEntries, mark]), waiting: null },
    preview: {
      ...told,
      replayed: entries.length - 1,
      changes: differences({ state: tip, entries }, { state, entries: newEntries }),
    },
  };
}
