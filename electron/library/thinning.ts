import { backupsIn, type BackupFile } from '../storage/backups';
import { unlessDamaged } from '../storage/damage';
import type { Folder } from '../storage/folder';
import { readHead } from '../storage/head';
import { shelfFilesOf } from '../storage/store';

const ALWAYS_KEPT = 10;
/** How many are kept each time that the distance from the newest doubles. */
const PER_DOUBLING = 6;

/**
 * The backups that thinning lets go. It counts saves and never asks the clock, so a jump in that erases nothing.
 * Only routine ones go: a state that was left behind stays for good, as do those of format 1.
 */
export function thinnedOut<Backup extends Pick<BackupFile, 'kind' | 'serial'>>(backups: Backup[]): Backup[] {
  const serials = backups.flatMap(({ kind, serial }) =>
    kind === 'routine' && serial !== null ? serial : [],
  );
  const oldestFirst = [...new Set(serials)].sort((a, b) => a - b);
  const newest = oldestFirst.at(-1) ?? 0;
  const stretches = new Set<string>();
  const spare = oldestFirst.slice(0, -ALWAYS_KEPT).filter((serial) => {
    const length = 2 ** Math.floor(Math.log2((newest - serial) / PER_DOUBLING));
    const stretch = `${length} ${Math.floor(serial / length)}`;
    const taken = stretches.has(stretch);
    stretches.add(stretch);
    return taken;
  });
  return backups.filter(({ kind, serial }) => kind === 'routine' && spare.includes(serial ?? 0));
}

/** A backup never changes, so its head is read only once for this. */
const shelvesNamed = new Map<string, string[]>();

async function shelvesOf({ folder, name }: BackupFile): Promise<string[] | undefined> {
  const path = folder.child(name).path;
  const head = shelvesNamed.has(path) ? undefined : (await readHead(folder, name).catch(unlessDamaged))?.head;
  if (head) shelvesNamed.set(path, shelfFilesOf(head));
  return shelvesNamed.get(path);
}

/** Removes these backups from their folder, and the shelves that only they named. */
export async function removeBackups(spare: BackupFile[], folder: Folder): Promise<void> {
  if (spare.length === 0) return;
  const released = new Set<string>();
  for (const backup of spare) {
    for (const file of (await shelvesOf(backup)) ?? []) released.add(file);
    await folder.remove(backup.name);
  }
  for (const backup of await backupsIn(folder)) {
    // One that cannot be read may name any of them.
    for (const file of (await shelvesOf(backup)) ?? released) released.delete(file);
  }
  for (const file of released) await folder.remove(file);
}
