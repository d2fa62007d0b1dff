import { open, readFile, rename, rm } from 'node:fs/promises';
import { dirname } from 'node:path';
import { Low, type Adapter } from 'lowdb';
import pRetry from 'p-retry';
import { codeOf, unlessMissing } from '../faults/codes';

export const TEMPORARY = '.tmp';

/** On Windows a virus scanner or an indexer holds a fresh file for a moment. */
export function renamePatiently(from: string, to: string): Promise<void> {
  return pRetry(() => rename(from, to), {
    retries: 7,
    minTimeout: 10,
    shouldRetry: ({ error }) => ['EPERM', 'EBUSY'].includes(codeOf(error) ?? ''),
  });
}

async function flush(path: string, flags: 'r' | 'w', content?: string | Uint8Array): Promise<void> {
  const file = await open(path, flags);
  try {
    if (content !== undefined) await file.writeFile(content);
    await file.sync();
  } finally {
    await file.close();
  }
}

/** Windows cannot sync a folder; and once the rename is done, the write has happened whatever this says. */
export function syncFolder(path: string): Promise<void> {
  return flush(path, 'r').catch(() => {});
}

/** Afterwards the file is wholly old or wholly new, even if the power fails. What it held moves to `keepAs`. */
export async function writeDurably(
  path: string,
  content: string | Uint8Array,
  keepAs?: string,
): Promise<void> {
  const temporary = path + TEMPORARY;
  let kept = false;
  try {
    await flush(temporary, 'w', content);
    if (keepAs) await renamePatiently(path, keepAs).then(() => (kept = true), unlessMissing);
    await renamePatiently(temporary, path);
  } catch (error) {
    if (keepAs && kept) await renamePatiently(keepAs, path).catch(() => {});
    await rm(temporary, { force: true }).catch(() => {});
    throw error;
  }
  await syncFolder(dirname(path));
}

interface Writing {
  keepAs?: string;
  /** The same JSON, from a caller who has most of it ready. */
  json?: Uint8Array;
}

/** lowdb's own adapter never calls fsync, so a power cut can take writes that it reported as done. */
class DurableJsonFile implements Adapter<unknown> {
  constructor(
    private readonly path: string,
    private readonly how: Writing = {},
  ) {}

  /** A missing file throws, so that lowdb can never put its defaults in place of a campaign. */
  async read(): Promise<unknown> {
    return JSON.parse(new TextDecoder().decode(await readFile(this.path)));
  }

  write(data: unknown): Promise<void> {
    return writeDurably(this.path, this.how.json ?? JSON.stringify(data), this.how.keepAs);
  }
}

export async function readJson(path: string): Promise<unknown> {
  const db = new Low<unknown>(new DurableJsonFile(path), null);
  await db.read();
  return db.data;
}

/** Each write has a `Low` of its own, so a failed one leaves nothing changed in memory. */
export function writeJson(path: string, data: object, how?: Writing): Promise<void> {
  return new Low<unknown>(new DurableJsonFile(path, how), data).write();
}
