import type { Entry } from '@vigil/rules/history/entry';
import { beyond, partingOf } from '@vigil/rules/history/ranges';
import { digestOf } from '@vigil/rules/history/search';
import * as z from 'zod';
import { checked, Damaged, parsed } from './damage';
import { bytesOf, entriesFrom, withEntries } from './entries';
import { branching, type History, type Index, type Segment } from './format';
import { FORMAT } from './migrations';
import { seal, sealedName, type NewFiles } from './sealed';

const SEAL_AT = { entries: 200, bytes: 256_000 };

const logSchema = z.object({
  format: z.int().min(1).max(FORMAT).default(1),
  // A lost index is rebuilt from these two, which format 1 lacks.
  previous: sealedName.nullable().optional(),
  /** The live ranges when it was sealed, as a change to those of the previous file. */
  line: branching.optional(),
  entries: z.unknown(),
});

export interface Log extends z.infer<typeof logSchema> {
  entries: Entry[];
}

export function decodeLog(text: string): Log {
  const log = checked(logSchema, parsed(text));
  return { ...log, entries: entriesFrom(log.entries, log.format) };
}

/** The entries of a log file, which must be those that the index lists it for. */
export function entriesIn({ first, last }: Segment, text: string): Entry[] {
  const { entries } = decodeLog(text);
  if (entries[0]?.n !== first || entries.at(-1)?.n !== last)
    throw new Damaged('holds other entries than the index says');
  return entries;
}

export function segmentOf(file: string, entries: Entry[]): Segment {
  return { file, first: entries[0]?.n ?? 0, last: entries.at(-1)?.n ?? 0, ...digestOf(entries) };
}

/** The index with one more log file. Entries of an older format are sealed as they were `stored`. */
export function sealLog(
  files: NewFiles,
  { index, live }: Pick<History, 'index' | 'live'>,
  entries: Entry[],
  stored: { format: number; entries: unknown[] } = { format: FORMAT, entries },
): Index {
  const after = partingOf(index.live, live);
  const fields = {
    format: stored.format,
    previous: index.segments.at(-1)?.file ?? null,
    line: { after, ranges: beyond(live, after) },
  };
  const file = seal(files, 'log', withEntries(fields, stored.entries as object[]));
  return { segments: [...index.segments, segmentOf(file, entries)], live };
}

/** Seals as many full log files as the unsealed entries make. */
export function sealFullLogs(files: NewFiles, history: History): History {
  const { entries, live } = history;
  let [index, start, bytes] = [history.index, 0, 0];
  for (const [i, entry] of entries.entries()) {
    bytes += bytesOf(entry).length;
    if (bytes < SEAL_AT.bytes && i + 1 - start < SEAL_AT.entries) continue;
    index = sealLog(files, { index, live }, entries.slice(start, i + 1));
    [start, bytes] = [i + 1, 0];
  }
  return { ...history, index, entries: entries.slice(start) };
}
