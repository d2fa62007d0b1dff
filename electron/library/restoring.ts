import { refuse } from '@vigil/rules/base/refusal';
import { backUp, backupsIn } from '../storage/backups';
import { historyParts } from '../storage/contents';
import { unlessDamaged } from '../storage/damage';
import { HEAD } from '../storage/format';
import { readHead, type HeadFile } from '../storage/head';
import { install, takingOver } from '../storage/install';
import { load, type Loaded } from '../storage/loading';
import { newestBackup } from '../storage/newest-backup';
import { foldersOf, onThisComputer, type Places } from '../storage/places';
import { copySealed, type Progress } from '../storage/sealed';
import type { Written } from '../storage/store';

async function loadBackup(key: string, places: Places): Promise<Loaded | undefined> {
  for await (const folder of foldersOf(places)) {
    for (const backup of await backupsIn(folder).catch(() => [])) {
      const loaded = backup.key === key && (await load(folder, backup.name, places).catch(unlessDamaged));
      if (loaded) return loaded;
    }
  }
  return undefined;
}

/** Reads a backup, or with no key the newest, and sees that this computer has all its files. This is the part that may be slow. */
export async function fetchBackup(key: string | null, places: Places, progress?: Progress): Promise<Loaded> {
  const loaded =
    (await (key === null ? newestBackup(places) : loadBackup(key, places))) ??
    refuse('That backup cannot be read.');
  await backUp(loaded, 'other', places, progress);
  // Its index may have been rebuilt, and so name log files that the backup itself could not.
  await copySealed(
    historyParts(loaded.saved.history).filter(({ file }) => !loaded.files.has(file)),
    places,
    places.backups,
    progress,
  );
  return loaded;
}

/** The campaign must be closed, and what it holds now must have been backed up. */
export async function restoreInto(
  loaded: Loaded,
  present: HeadFile | undefined,
  places: Places,
  progress?: Progress,
): Promise<Written> {
  const { campaign } = places;
  await campaign.make();
  if (!(await readHead(campaign, HEAD).catch(unlessDamaged))) await campaign.setAside(HEAD);
  return install(loaded, onThisComputer(places), await takingOver(loaded, places, present), progress);
}
