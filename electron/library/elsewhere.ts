import type { Elsewhere } from '@vigil/rules/ipc';
import { backupsIn, keyOf, ownFirst } from '../storage/backups';
import { historyParts } from '../storage/contents';
import { FromTheFuture, unlessDamaged } from '../storage/damage';
import type { Folder } from '../storage/folder';
import { readHead, type HeadFile } from '../storage/head';
import { isUnseen } from '../storage/lineage';
import { assemble } from '../storage/loading';
import { foldersOf, secondFoldersOf, type Places } from '../storage/places';
import type { Written } from '../storage/store';
import { glanceAt } from './listing';

/** The newest state in one computer's folder. Null if it is from a newer Vigil. */
async function newestIn(folder: Folder, kept: Set<string>): Promise<HeadFile | null | undefined> {
  for (const { name, key, kind, serial } of await ownFirst([folder])) {
    if (kind === 'other' || (serial === null && kept.has(key))) return undefined;
    try {
      return await readHead(folder, name);
    } catch (error) {
      if (error instanceof FromTheFuture) return null;
      unlessDamaged(error);
    }
  }
  return undefined;
}

/** A file that this campaign names too is not waited for: if it is nowhere, it is lost to both. */
async function hasArrived(file: HeadFile, mine: Written, places: Places): Promise<boolean> {
  const loaded = await assemble(file, places).catch(unlessDamaged);
  if (!loaded || loaded.losses.length > 0) return false;
  const known = new Set([
    ...loaded.files.keys(),
    ...historyParts(mine.saved.history).map((part) => part.file),
  ]);
  for await (const folder of foldersOf(places)) for (const name of await folder.names()) known.add(name);
  return historyParts(loaded.saved.history).every((part) => known.has(part.file));
}

/**
 * Play in the second folder that this campaign knows nothing of. Format 1 cannot say what it knows, so one of its
 * states that is among this computer's own backups is taken to have been left here on purpose.
 */
export async function playedElsewhere(written: Written, places: Places): Promise<Elsewhere | null> {
  const mine = written.head.lineage;
  const kept = new Set((await backupsIn(places.backups).catch(() => [])).map(({ key }) => key));
  const unseen: (HeadFile & { folder: Folder })[] = [];
  for (const folder of await secondFoldersOf(places)) {
    const newest = await newestIn(folder, kept);
    if (newest === null) return { newerVigil: true };
    if (newest && isUnseen(newest.head.lineage, mine)) unseen.push({ ...newest, folder });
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
    arrived: await hasArrived(found, written, places),
  };
}
