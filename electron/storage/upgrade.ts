import { checksum } from './checksum';
import { logPart } from './contents';
import type { Head, History, Index, Segment } from './format';
import { sealLog } from './logs';
import type { Json } from './migrations';
import type { Places } from './places';
import { checksumOf, seal, soundText, type NewFiles } from './sealed';

/**
 * The history of an older format, as today's holds it. Its patches fit only its own states, so the last of those is
 * sealed for undo to start from, and its newest entries are sealed as they are.
 */
export function upgraded(files: NewFiles, history: History, head: Head, state: Json): History {
  const { format, next } = head;
  const { live, entries } = history;
  const file = seal(files, 'upgrade', JSON.stringify({ state, live }));
  // Format 1's log files record no live ranges, so the next one must record them all.
  const index = format === 1 ? { ...history.index, live: [] } : history.index;
  return {
    ...history,
    upgrades: [...history.upgrades, { format, next, file }],
    index: entries.length > 0 ? sealLog(files, { index, live }, entries, head) : index,
    entries: [],
  };
}

/** Gives format 1's log files the checksums that their names lack. One that cannot be read is left without. */
export async function withChecksums(index: Index, places: Places): Promise<Index> {
  const segments: Segment[] = [];
  for (const segment of index.segments) {
    const text = !checksumOf(segment) && (await soundText(places, logPart(segment)));
    segments.push(text ? { ...segment, sum: checksum(text) } : segment);
  }
  return { ...index, segments };
}
