import { readdir } from 'node:fs/promises';
import { join } from 'node:path';
import { unlessMissing } from '../faults/codes';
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

/** A landmark is a state that the GM left by going back, restoring or deleting. */
export const backupName = (savedAt: number, landmark: boolean): string =>
  `backup-${savedAt}${landmark ? '-left' : ''}.json`;

export interface BackupFile {
  path: string;
  folder: string;
  savedAt: number;
  landmark: boolean;
}

/** The backups in these folders, newest first. */
export async function backupsIn(folders: string[]): Promise<BackupFile[]> {
  const found = await Promise.all(
    folders.map(async (folder) =>
      (await namesIn(folder).catch(() => [])).flatMap((name) => {
        const [, savedAt, landmark] = /^backup-(\d+)(-left)?\.json$/.exec(name) ?? [];
        return savedAt
          ? { path: join(folder, name), folder, savedAt: Number(savedAt), landmark: !!landmark }
          : [];
      }),
    ),
  );
  return found.flat().sort((a, b) => b.savedAt - a.savedAt || Number(b.landmark) - Number(a.landmark));
}
