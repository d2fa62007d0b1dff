import { commandSchema } from '@vigil/rules/campaign/commands';
import { refuse } from '@vigil/rules/campaign/refusal';
import type { Campaign } from '@vigil/rules/campaign/schema';
import { differences } from '@vigil/rules/history/differences';
import type { Deed, Entry } from '@vigil/rules/history/entry';
import { beyond, holds, sizeOf } from '@vigil/rules/history/ranges';
import { replay, replayUpTo } from '@vigil/rules/history/replay';
import type { Correction } from '@vigil/rules/history/schema';
import type { Preview } from '@vigil/rules/ipc';
import type { Saved } from '../storage/format';
import type { Chronicle } from './chronicle';
import { appended, endOf, justBefore, movedTo, requireWhole, stateOn, wayBack } from './time-travel';

const FURTHEST_BACK = 20_000;

export async function stateBefore(n: number, saved: Saved, chronicle: Chronicle): Promise<Campaign> {
  if (!holds(saved.ledger.live, n)) refuse('That entry is no longer in the log.');
  if (sizeOf(beyond(saved.ledger.live, n)) > FURTHEST_BACK)
    refuse(`A correction can reach back ${FURTHEST_BACK.toLocaleString('en')} entries at most.`);
  const state = await stateOn(saved, justBefore(saved.ledger, n), chronicle);
  requireWhole(state);
  return state;
}

/** The campaign just before that day ended, and the deeds that lead there from the start of the advance that ended it. */
export async function eveOf(
  day: number,
  saved: Saved,
  chronicle: Chronicle,
): Promise<{ entry: Entry; state: Campaign; deeds: Deed[] }> {
  const entry = await endOf(day, saved, chronicle);
  return { entry, ...replayUpTo(await stateBefore(entry.n, saved, chronicle), entry, day) };
}

/** Like a rebase: the replayed entries are appended, the old ones stay where they are, and a mark makes it one undo. */
export async function corrected(
  saved: Saved,
  correction: Correction,
  chronicle: Chronicle,
): Promise<{ next: Saved; preview: Omit<Preview, 'token'> }> {
  const { change } = correction;
  const { ledger, state: tip } = saved;
  const at = change.kind === 'day' ? (await endOf(change.day, saved, chronicle)).n : change.at;
  const base = await stateBefore(at, saved, chronicle);
  const line = justBefore(ledger, at);
  const replaced = wayBack(ledger, line);

  const entries: Entry[] = [];
  for await (const stretch of chronicle.whole(ledger, replaced.ranges, 'oldest')) entries.push(...stretch);
  if (!entries.every(({ command }) => command === null || commandSchema.safeParse(command).success))
    refuse('Part of the log since then is damaged.');

  const { state, deeds, ...told } = replay(base, tip, entries, correction);
  const mark: Deed = {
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
    next: { state, ledger: appended(movedTo(ledger, line, []), [...deeds, mark]), waiting: null },
    preview: {
      ...told,
      replayed: entries.length - 1,
      changes: differences({ state: tip, deeds: entries }, { state, deeds }),
    },
  };
}
