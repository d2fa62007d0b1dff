import type { Entry } from '@vigil/rules/history/entry';
import { holds, joined, type Range } from '@vigil/rules/history/ranges';
import { dequal } from 'dequal';
import { applyPatches, type Patch } from 'immer';
import type { Segment } from './format';
import { decodeLog } from './logs';
import type { Json } from './migrations';
import type { Places } from './places';
import { readSealed } from './sealed';
// Format 1's log files do not say which entries are live, so if its index is lost, that is found by trying their patches.

function patched(state: Json, patches: Patch[]): Json | null {
  try {
    return applyPatches(state, patches);
  } catch {
    return null;
  }
}

/** The state before an entry, if the entry is what led to `state`: undoing and redoing it then leads there again. */
function undone(state: Json, { inverse, patches, day, round }: Entry): Json | null {
  const before = patched(state, inverse);
  return before?.day === day && before.round === round && dequal(patched(before, patches), state)
    ? before
    : null;
}

/**
 * The live ranges before `newest`, which the head knows. They are `proven` if undoing them all leads to an empty
 * campaign. Even then, an undone action that changed nothing is taken to be live.
 */
export async function liveByPatches(
  places: Places,
  segments: Segment[],
  unsealed: Entry[],
  state: Json,
  newest: Range[],
): Promise<{ live: Range[]; proven: boolean }> {
  const older: number[] = [];
  const corrected: Range[] = [];
  let now = state;
  const walk = (entries: Entry[]): void => {
    for (const entry of entries.toReversed()) {
      const isOlder = entry.n < (newest[0]?.[0] ?? Infinity);
      const before = isOlder
        ? !holds(corrected, entry.n) && undone(now, entry)
        : holds(newest, entry.n) && patched(now, entry.inverse);
      if (!before) continue;
      if (isOlder) older.push(entry.n);
      // What a correction replaced is so like its replay that the patches cannot tell them apart.
      corrected.push(...(entry.replaced?.ranges ?? []));
      now = before;
    }
  };
  walk(unsealed);
  for (const segment of segments.toReversed()) walk((await readSealed(places, segment, decodeLog)).entries);
  const proven = dequal([now.day, now.creatures, now.fight, (now.dice as Json).count], [1, {}, null, 0]);
  return { live: older.reduceRight<Range[]>((live, n) => joined(live, [[n, n]]), []), proven };
}
