import type { Range } from '@vigil/rules/history/ranges';
import { TEMPORARY } from './durable-file';
import type { Folder } from './folder';
import { HEAD, SPARE_HEAD, type Head, type Saved } from './format';
import { encodeHead, type HeadFile } from './head';
import type { Lineage } from './lineage';
import { sealFullLogs } from './logs';
import { FORMAT } from './migrations';
import { seal, type NewFiles } from './sealed';
import { sealShelf, SHELVES, type Layer } from './shelves';

/** What is on disk, and the same in memory. */
export interface Written extends HeadFile {
  saved: Saved;
  layers: Record<string, Layer[]>;
  /** The sealed files that this save made. */
  files: NewFiles;
}

function sharedRanges(live: Range[], indexed: Range[]): number {
  const differs = live.findIndex(([first, last], i) => indexed[i]?.[0] !== first || indexed[i][1] !== last);
  return differs < 0 ? live.length : differs;
}

/** A campaign as files, using again those of `last` that still serve. Nothing is written. */
export function encodeCampaign(next: Saved, lineage: Lineage, last?: Written): Written {
  const files: NewFiles = new Map();
  const history = sealFullLogs(files, next.history);
  const { index, live } = history;
  const indexFile =
    last?.saved.history.index === index ? last.head.index : seal(files, 'shelf', JSON.stringify(index));
  const layers = Object.fromEntries(
    SHELVES.map((shelf) => {
      const before = last && { record: last.saved.state[shelf], layers: last.layers[shelf] ?? [] };
      return [shelf, sealShelf(files, next.state[shelf], before)];
    }),
  );
  const shared = sharedRanges(live, index.live);
  const head: Head = {
    format: FORMAT,
    savedAt: Date.now(),
    lineage,
    state: Object.fromEntries(Object.entries(next.state).filter(([key]) => !(key in layers))),
    shelves: Object.fromEntries(
      Object.entries(layers).map(([shelf, its]) => [shelf, its.map(({ file }) => file)]),
    ),
    index: indexFile,
    upgrades: history.upgrades,
    lastLog: index.segments.at(-1)?.file ?? null,
    next: history.next,
    floor: history.floor,
    live: { shared, rest: live.slice(shared) },
    redo: history.redo,
    waiting: next.waiting,
    entries: history.entries,
  };
  return { ...encodeHead(head), saved: { ...next, history }, layers, files };
}

/** Sealed files go first and the head commits, so a failure at any point leaves the old campaign whole. */
export async function writeCampaign(folder: Folder, written: Written): Promise<Written> {
  try {
    for (const [name, text] of written.files) await folder.write(name, text);
    await folder.write(HEAD, written.text, SPARE_HEAD);
    return written;
  } catch (error) {
    // On a full disk, each retry would otherwise leave another copy.
    await Promise.allSettled([...written.files.keys()].map((name) => folder.remove(name)));
    throw error;
  }
}

/** Brings the spare head level with the head, so that damage to either then costs nothing. */
export function mirrorHead(folder: Folder, head: Head): Promise<void> {
  return folder.write(SPARE_HEAD, encodeHead({ ...head, mirror: true }).text);
}

export function shelfFilesOf({ shelves, index }: Head): string[] {
  return [index, ...Object.values(shelves).flat()];
}

/** Removes the shelves that none of these heads names, and what interrupted writes left. History is never pruned. */
export async function sweep(folder: Folder, heads: Head[]): Promise<void> {
  const named = new Set(heads.flatMap(shelfFilesOf));
  for (const name of await folder.names())
    if (name.endsWith(TEMPORARY) || (name.startsWith('shelf-') && !named.has(name)))
      await folder.remove(name);
}
