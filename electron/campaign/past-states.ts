import { refuse } from '@vigil/rules/base/refusal';
import type { Branching } from '@vigil/rules/history/entry';
import { alongLine, beyond, partingOf, tipOf, upTo, type Range } from '@vigil/rules/history/ranges';
import { campaignSchema, type Campaign } from '@vigil/rules/model/campaign-schema';
import { applyPatches, freeze, type Patch } from 'immer';
import type { History, Saved, Upgrade } from '../storage/format';
import { FORMAT, migrate } from '../storage/migrations';
import { DAMAGED, type HistoryReader, type StateOnLine } from './history-reader';

function patched(state: object, patches: Patch[]): object {
  try {
    return applyPatches(state, patches);
  } catch {
    return refuse(DAMAGED);
  }
}

/** Patches that have been on disk may have been damaged there, and must not be saved into the state. */
export function requireWhole(state: Campaign): void {
  if (!campaignSchema.safeParse(state).success) refuse(DAMAGED);
}

/** Back along one line of play to where it parts from the other, then out along that. */
async function walk(
  from: StateOnLine,
  to: Range[],
  history: History,
  reader: HistoryReader,
): Promise<object> {
  const parting = partingOf(from.live, to);
  let now = from.state;
  for await (const entries of reader.whole(history, beyond(from.live, parting), 'newest'))
    now = patched(
      now,
      entries.flatMap(({ inverse }) => inverse),
    );
  for await (const entries of reader.whole(history, beyond(to, parting), 'oldest'))
    now = patched(
      now,
      entries.flatMap(({ patches }) => patches),
    );
  return now;
}

function migrated(state: object, from: number, to: number): object {
  try {
    return freeze(migrate('state', state, from, to), true);
  } catch {
    return refuse(DAMAGED);
  }
}

/**
 * The state at the end of `to`, in the format of `known`. Patches fit only their own format. So if the two lines differ
 * before the last of `upgrades`, the state there is worked out in the older format, and migrated.
 */
async function stateAlong(
  to: Range[],
  known: StateOnLine,
  format: number,
  upgrades: Upgrade[],
  history: History,
  reader: HistoryReader,
): Promise<object> {
  const upgrade = upgrades.at(-1);
  const older = upTo(to, (upgrade?.next ?? 0) - 1);
  if (!upgrade || tipOf(older) === tipOf(upTo(known.live, upgrade.next - 1)))
    return walk(known, to, history, reader);
  const state = await stateAlong(
    older,
    await reader.oldState(upgrade),
    upgrade.format,
    upgrades.slice(0, -1),
    history,
    reader,
  );
  reader.oldStates.set(upgrade.file, { state, live: older });
  return walk({ state: migrated(state, upgrade.format, format), live: older }, to, history, reader);
}

/** The state on another line of play. No command is run again. */
export async function stateOn(
  { state, history }: Saved,
  line: Branching,
  reader: HistoryReader,
): Promise<Campaign> {
  if (line.after < history.floor) refuse('Undo stops here: the campaign was repaired at this point.');
  const { live, upgrades } = history;
  return (await stateAlong(
    alongLine(live, line),
    { state, live },
    FORMAT,
    upgrades,
    history,
    reader,
  )) as Campaign;
}

/** Whether an entry's patches are of an older format, and so fit no state that a window holds. */
export function isFromBeforeUpgrade(n: number, { upgrades }: History): boolean {
  return n < (upgrades.at(-1)?.next ?? 0);
}
