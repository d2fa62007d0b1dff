import { open, readFile, rename, rm } from 'node:fs/promises';
import { dirname } from 'node:path';
import { Low, type Adapter } from 'lowdb';
import pRetry from 'p-retry';
import { codeOf, unlessMissing } from '../faults/codes';
import type { Text } from './checksum';

export const TEMPORARY = '.tmp';

/** On Windows a virus scanner or an indexer holds a fresh file for a moment. */
export function renamePatiently(from: string, to: string): Promise<void> {
  return pRetry(() => rename(from, to), {
    retries: 7,
    minTimeout: 10,
    shouldRetry: ({ error }) => ['EPERM', 'EBUSY'].includes(codeOf(error) ?? ''),
  });
}

async function flush(path: string, flags: 'r' | 'r+' | 'w', content?: string | Uint8Array): Promise<void> {
  const file = await open(path, flags);
  try {
    if (content !== undefined) await file.writeFile(content);
    await file.sync();
  } finally {
    await file.close();
  }
}

/** Windows syncs only what is open for writing, and no other system opens a folder so. Once the rename is done, the write has happened whatever this says. */
export function syncFolder(path: string): Promise<void> {
  return flush(path, process.platform === 'win32' ? 'r+' : 'r').catch(() => {});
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

/** lowdb's own adapters never call fsync, so a power cut can take writes that they reported as done. */
class DurableFile implements Adapter<Text> {
  constructor(
    private readonly path: string,
    private readonly keepAs?: string,
  ) {}

  /** A missing file throws, so that lowdb can never put its defaults in place of a campaign. */
  async read(): Promise<string> {
    return new TextDecoder().decode(await readFile(this.path));
  }

  write(text: Text): Promise<void> {
    return writeDurably(this.path, text, this.keepAs);
  }
}

/** As text, since a checksum is of the text and not of what it parses to. */
export async function readText(path: string): Promise<string> {
  const db = new Low<Text>(new DurableFile(path), '');
  await db.read();
  return db.data.toString();
}

/** Each write has a `Low` of its own, so a failed one leaves nothing changed in memory. */
export function writeText(path: string, text: Text, keepAs?: string): Promise<void> {
  return new Low(new DurableFile(path, keepAs), text).write();
}
