import type { Elsewhere } from '@vigil/rules/ipc';
import { backupsIn, keyOf, ownFirst } from '../storage/backups';
import { FromTheFuture, unlessDamaged } from '../storage/damage';
import type { Folder } from '../storage/folder';
import type { Head } from '../storage/format';
import { readHead, type HeadFile } from '../storage/head';
import { isUnseen, type Lineage } from '../storage/lineage';
import { secondFoldersOf, type Places } from '../storage/places';
import { soundText } from '../storage/sealed';
import { shelfFilesOf } from '../storage/store';
import { glanceAt } from './listing';

/** The newest state in one computer's folder. Null if it is from a newer Vigil. */
async function newestIn(folder: Folder, kept: Set<string>): Promise<HeadFile | null | undefined> {
  for (const { name, key, kind } of await ownFirst([folder])) {
    if (kind === 'other' || kept.has(key)) return undefined;
    try {
      return await readHead(folder, name);
    } catch (error) {
      if (error instanceof FromTheFuture) return null;
      unlessDamaged(error);
    }
  }
  return undefined;
}

async function hasArrived(head: Head, places: Places): Promise<boolean> {
  for (const file of shelfFilesOf(head)) if (!(await soundText(places, { file }))) return false;
  return true;
}

/**
 * Play in the second folder that this campaign knows nothing of. A state that is among this computer's own backups
 * is never offered: either it was left here on purpose, or the GM has already declined it.
 */
export async function playedElsewhere(mine: Lineage, places: Places): Promise<Elsewhere | null> {
  const kept = new Set((await backupsIn(places.backups).catch(() => [])).map(({ key }) => key));
  const unseen: { head: Head; folder: Folder }[] = [];
  for (const folder of await secondFoldersOf(places)) {
    const newest = await newestIn(folder, kept);
    if (newest === null) return { newerVigil: true };
    if (newest && isUnseen(newest.head.lineage, mine)) unseen.push({ head: newest.head, folder });
  }
  const [found] = unseen.sort((a, b) => b.head.lineage.serial - a.head.lineage.serial);
  if (!found) return null;
  const { head, folder } = found;
  return {
    newerVigil: false,
    key: keyOf(head),
    savedAt: head.savedAt,
    about: (await glanceAt(head, places)).last,
    anotherComputer: folder.path !== places.second?.own.path,
    bothPlayed: isUnseen(mine, head.lineage),
    arrived: await hasArrived(head, places),
  };
}
