import { rm } from 'node:fs/promises';
import { join } from 'node:path';
import type { Entry } from '@vigil/rules/history/entry';
import type { Range } from '@vigil/rules/history/ranges';
import { digestOf } from '@vigil/rules/history/search';
import { TEMPORARY, writeJson } from './durable-file';
import {
  HEAD,
  newSealedName,
  PREVIOUS_HEAD,
  SHELVES,
  type Head,
  type Index,
  type Saved,
  type Segment,
  type Shelf,
} from './format';
import { FORMAT } from './migrations';
import { namesIn } from './places';

const SEAL_AT = { entries: 200, bytes: 256_000 };

const encoded = new WeakMap<Entry, Buffer>();

/** With the comma that goes before it. An entry never changes, so it is encoded once and not at every action. */
function bytesOf(entry: Entry): Buffer {
  const bytes = encoded.get(entry) ?? Buffer.from(`,${JSON.stringify(entry)}`);
  encoded.set(entry, bytes);
  return bytes;
}

function jsonOf({ entries, ...rest }: Partial<Head> & Pick<Head, 'entries'>): Buffer {
  const opening = JSON.stringify({ ...rest, entries: [] }).slice(0, -2);
  return Buffer.concat([
    Buffer.from(opening),
    ...entries.map((entry, i) => (i > 0 ? bytesOf(entry) : bytesOf(entry).subarray(1))),
    Buffer.from(']}'),
  ]);
}

/** The full segments among these entries, and what is left over. */
function batches(entries: Entry[]): { full: Entry[][]; rest: Entry[] } {
  const full: Entry[][] = [];
  let [start, bytes] = [0, 0];
  for (const [i, entry] of entries.entries()) {
    bytes += bytesOf(entry).length;
    if (bytes < SEAL_AT.bytes && i + 1 - start < SEAL_AT.entries) continue;
    full.push(entries.slice(start, i + 1));
    [start, bytes] = [i + 1, 0];
  }
  return { full, rest: entries.slice(start) };
}

function sharedRanges(live: Range[], indexed: Range[]): number {
  const differs = live.findIndex(([first, last], i) => indexed[i]?.[0] !== first || indexed[i][1] !== last);
  return differs < 0 ? live.length : differs;
}

/** What is on disk, and the same in memory. */
export interface Written {
  saved: Saved;
  head: Head;
  index: Index;
}

type Seal = (kind: 'log' | 'shelf', content: object, json?: Buffer) => Promise<string>;

/**
 * Writes a campaign. Sealed files go first and the head commits, so a failure at any point leaves the old campaign
 * whole. A damaged head is `replaced` outright, so that it never takes the place of the good previous one.
 */
export async function writeCampaign(
  folder: string,
  next: Saved,
  last: Written | null,
  oldHead: 'kept' | 'replaced' = 'kept',
): Promise<Written> {
  const paths: string[] = [];
  const seal: Seal = async (kind, content, json) => {
    const name = newSealedName(kind);
    paths.push(join(folder, name));
    await writeJson(join(folder, name), content, { json });
    return name;
  };
  try {
    const written = await sealFor(next, last, seal);
    const keepAs = oldHead === 'kept' ? join(folder, PREVIOUS_HEAD) : undefined;
    await writeJson(join(folder, HEAD), written.head, { keepAs, json: jsonOf(written.head) });
    return written;
  } catch (error) {
    // On a full disk, each retry would otherwise leave another copy.
    await Promise.allSettled(paths.map((path) => rm(path, { force: true })));
    throw error;
  }
}

/** Backups go by this, so it rises through small steps back of the clock. A clock put right by more is believed. */
function timeAfter(last = 0): number {
  const now = Date.now();
  return now <= last && last - now < 60_000 ? last + 1 : now;
}

async function sealFor(next: Saved, last: Written | null, seal: Seal): Promise<Written> {
  const { full, rest } = batches(next.history.entries);
  const sealed: Segment[] = [];
  for (const entries of full) {
    const [first = 0, final = 0] = [entries[0]?.n, entries.at(-1)?.n];
    sealed.push({
      file: await seal('log', { entries }, jsonOf({ entries })),
      first,
      last: final,
      ...digestOf(entries),
    });
  }
  const segments = sealed.length > 0 ? [...next.history.segments, ...sealed] : next.history.segments;
  const history = { ...next.history, segments, entries: rest };

  const index = last?.index.segments === segments ? last.index : { segments, live: history.live };
  const shelves = { ...last?.head.shelves } as Head['shelves'];
  if (index !== last?.index) shelves.index = await seal('shelf', index);
  for (const shelf of SHELVES) {
    if (next.state[shelf] !== last?.saved.state[shelf])
      shelves[shelf] = await seal('shelf', next.state[shelf]);
  }

  const shared = sharedRanges(history.live, index.live);
  const head: Head = {
    format: FORMAT,
    savedAt: timeAfter(last?.head.savedAt),
    state: Object.fromEntries(Object.entries(next.state).filter(([key]) => !SHELVES.includes(key as Shelf))),
    shelves,
    next: history.next,
    floor: history.floor,
    live: { shared, rest: history.live.slice(shared) },
    redo: history.redo,
    entries: rest,
    waiting: next.waiting,
  };
  return { saved: { ...next, history }, head, index };
}

/** Brings the previous head level with the head, so that damage to either then costs nothing. */
export function mirrorHead(folder: string, head: Head): Promise<void> {
  return writeJson(join(folder, PREVIOUS_HEAD), { ...head, mirror: true });
}

export function sealedFilesOf({ head, index }: Pick<Written, 'head' | 'index'>): string[] {
  return [...Object.values(head.shelves), ...index.segments.map(({ file }) => file)];
}

/** Removes shelves that none of these heads names, and what interrupted writes left. History is never pruned. */
export async function sweep(folder: string, heads: Head[]): Promise<void> {
  const named = new Set(heads.flatMap(({ shelves }) => Object.values(shelves)));
  const litter = (await namesIn(folder)).filter(
    (name) => name.endsWith(TEMPORARY) || (name.startsWith('shelf-') && !named.has(name)),
  );
  for (const name of litter) await rm(join(folder, name), { force: true });
}
