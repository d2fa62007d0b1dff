import { keyOf, ownFirst, type BackupFile } from './backups';
import { unlessDamaged } from './damage';
import { load, type Loaded } from './loading';
import { secondFoldersOf, type Places } from './places';

/** The first that is `wanted`, or else the first that loads at all. It says so if it had to pass over a newer one. */
async function firstThatLoads(
  backups: BackupFile[],
  places: Places,
  wanted: (loaded: Loaded) => boolean,
): Promise<Loaded | undefined> {
  let chosen;
  for (const { folder, name } of backups) {
    const loaded = await load(folder, name, places).catch(unlessDamaged);
    chosen = loaded && wanted(loaded) ? loaded : (chosen ?? loaded);
    if (chosen && wanted(chosen)) break;
  }
  const [newest] = backups;
  if (newest && chosen && keyOf(chosen.head) !== newest.key)
    chosen.losses.push(
      `A newer backup, of ${new Date(newest.savedAt).toLocaleString()}, is damaged or has not all arrived, so this is an earlier one.`,
    );
  return chosen;
}

/** The newest backup that can be read on this computer, or else in the second folder. */
export async function newestBackup(places: Places): Promise<Loaded | undefined> {
  const here = await firstThatLoads(await ownFirst([places.backups]).catch(() => []), places, () => true);
  if (here) return here;
  const there = await secondFoldersOf(places)
    .then(ownFirst)
    .catch(() => []);
  // A synced folder may have a head before it has the files. That one is offered when they come.
  return firstThatLoads(there, places, ({ losses }) => losses.length === 0);
}
