import { mkdirSync, statSync } from 'node:fs';
import { dirname, sep } from 'node:path';
import { backupsIn, ownFirst, writeBackup } from '../storage/backups';
import { checksum } from '../storage/checksum';
import { unlessDamaged } from '../storage/damage';
import type { Folder } from '../storage/folder';
import { readHead } from '../storage/head';
import type { Places } from '../storage/places';
import { removeBackups, thinnedOut } from './thinning';

export const SECOND_FOLDER_NAME = 'Vigil backups';

/** Names this computer's folder among others'. A data folder that is copied to another computer gets a new one. */
export function computerName(dataFolder: string): string {
  mkdirSync(dataFolder, { recursive: true });
  return `computer-${checksum(`${dataFolder} ${statSync(dataFolder, { bigint: true }).ino}`)}`;
}

/** The GM may pick the folder that holds "Vigil backups", that folder itself, or one inside it. */
export function secondFolderFrom(picked: string): string {
  const steps = picked.split(sep);
  const inside = steps.length - steps.lastIndexOf(SECOND_FOLDER_NAME);
  const isOurs =
    steps.includes(SECOND_FOLDER_NAME) &&
    steps
      .slice(-inside)
      .slice(1)
      .every((step) => /^(campaign|computer)-/.test(step));
  return isOurs ? steps.slice(-inside).reduce((path) => dirname(path), picked) : picked;
}

/** Gives this computer's part of the second folder every backup that it lacks, the newest first, and thins it alike. */
export async function copyToSecondFolder(places: Places, own: Folder): Promise<void> {
  const there = await backupsIn(own);
  const tried = new Set(there.map(({ name }) => name));
  for (;;) {
    // Listed anew each time, so that a backup made meanwhile goes ahead of the older ones.
    const here = await ownFirst([places.backups]);
    const next = here.find(({ name }) => !tried.has(name));
    if (!next) {
      const spare = thinnedOut([...there, ...here]).filter(
        (backup) => there.includes(backup) && !here.some(({ name }) => name === backup.name),
      );
      return removeBackups(spare, own);
    }
    tried.add(next.name);
    const file = await readHead(next.folder, next.name).catch(unlessDamaged);
    if (file) await writeBackup(file, next.kind, places, own);
  }
}
