import { randomBytes } from 'node:crypto';
import * as z from 'zod';
import { checksum, type Text } from './checksum';
import { Damaged, unlessDamaged } from './damage';
import type { Folder } from './folder';
import { foldersOf, type Places } from './places';

export type Progress = (share: number) => void;

/** The kind, a random part, and the checksum. Format 1's names have no checksum. */
const NAME = /^(?:log|shelf|upgrade)-[0-9a-f]{16}(?:-([0-9a-f]{16}))?\.json$/;

export const sealedName = z.string().regex(NAME);

export interface SealedFile {
  file: string;
  /** For a log of format 1, the checksum that it had when the campaign was upgraded. */
  sum?: string;
  /** Where there is no checksum, this reads the text in full and throws if it is damaged. */
  judge?: (text: string) => unknown;
}

/** Sealed files that have been made but perhaps not yet written, by name. */
export type NewFiles = Map<string, Text>;

/** Gives a text its name, which is never used twice and tells a sound copy from a damaged one. */
export function seal(files: NewFiles, kind: 'log' | 'shelf' | 'upgrade', text: Text): string {
  const name = `${kind}-${randomBytes(8).toString('hex')}-${checksum(text)}.json`;
  files.set(name, text);
  return name;
}

export function checksumOf({ file, sum }: SealedFile): string | undefined {
  return NAME.exec(file)?.[1] ?? sum;
}

export function requireIntact(sealed: SealedFile, text: string): string {
  const expected = checksumOf(sealed);
  if (!expected) sealed.judge?.(text);
  else if (checksum(text) !== expected) throw new Damaged('is cut short or garbled');
  return text;
}

/** What `read` makes of the nearest sound copy. If there is none, the nearest copy's failure is thrown. */
export async function readSealed<T>(
  places: Places,
  sealed: SealedFile,
  read: (text: string) => T,
): Promise<T> {
  const remembered = places.memory?.get(sealed.file);
  if (remembered) return read(remembered.toString());
  const failures: unknown[] = [];
  for await (const folder of foldersOf(places)) {
    try {
      return read(requireIntact(sealed, await folder.read(sealed.file)));
    } catch (error) {
      failures.push(error);
    }
  }
  throw failures[0];
}

export function soundText(places: Places, sealed: SealedFile): Promise<string | undefined> {
  return readSealed(places, sealed, (text) => text).catch(unlessDamaged);
}

/** Copies only what `to` lacks, so that a backup costs only what is new. Returns those of which no sound copy is left. */
export async function copySealed<File extends SealedFile>(
  files: File[],
  from: Places,
  to: Folder,
  progress?: Progress,
): Promise<File[]> {
  await to.make();
  const present = new Set(await to.names());
  const missing = files.filter(({ file }) => !present.has(file));
  const lost: File[] = [];
  for (const [i, sealed] of missing.entries()) {
    const text = await soundText(from, sealed);
    if (text) await to.write(sealed.file, text);
    else lost.push(sealed);
    progress?.((i + 1) / missing.length);
  }
  return lost;
}
