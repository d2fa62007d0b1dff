import { readdir } from 'node:fs/promises';
import { join } from 'node:path';
import { unlessMissing } from './durable-file';
import { Damaged, readChecked } from './format';

/** Where one campaign's files are. Sealed files never change, so any of these folders' copies will do. */
export interface Places {
  folder: string;
  backups: string[];
}

export async function readSealed<T>(
  { folder, backups }: Places,
  name: string,
  check: (content: unknown) => T,
): Promise<T> {
  try {
    return await readChecked(join(folder, name), check);
  } catch (error) {
    const [next, ...others] = backups;
    if (!next || !(error instanceof Damaged)) throw error;
    // A second folder may be on a drive that is not plugged in.
    return readSealed({ folder: next, backups: others }, name, check).catch(() => Promise.reject(error));
  }
}

export async function namesIn(folder: string): Promise<string[]> {
  return (await readdir(folder).catch(unlessMissing)) ?? [];
}

export const backupName = (savedAt: number): string => `backup-${savedAt}.json`;

/** The backups in these folders, newest first. */
export async function backupsIn(
  folders: string[],
): Promise<{ path: string; folder: string; savedAt: number }[]> {
  const found = await Promise.all(
    folders.map(async (folder) =>
      (await namesIn(folder).catch(() => [])).flatMap((name) => {
        const savedAt = /^backup-(\d+)\.json$/.exec(name)?.[1];
        return savedAt ? { path: join(folder, name), folder, savedAt: Number(savedAt) } : [];
      }),
    ),
  );
  return found.flat().sort((a, b) => b.savedAt - a.savedAt);
}
