import { ownFirst, type BackupFile } from './backups';
import { unlessDamaged } from './damage';
import { load, type Loaded } from './loading';
import { secondFoldersOf, type Places } from './places';

async function firstThatLoads(
  backups: BackupFile[],
  places: Places,
  wanted: (loaded: Loaded) => boolean,
): Promise<Loaded | undefined> {
  let first;
  for (const { folder, name } of backups) {
    const loaded = await load(folder, name, places).catch(unlessDamaged);
    if (loaded && wanted(loaded)) return loaded;
    first ??= loaded;
  }
  return first;
}

/** The newest backup that can be read on this computer, or else in the second folder. */
export async function newestBackup(places: Places): Promise<Loaded | undefined> {
  const here = await firstThatLoads(await ownFirst([places.backups]).catch(() => []), places, () => true);
  if (here) return here;
  const there = await secondFoldersOf(places)
    .then(ownFirst)
    .catch(() => []);
  // A synced folder may have a head before it has the files. That one is offered when they come.
  return firstThatLoads(there, places, ({ damaged }) => damaged.length === 0);
}
