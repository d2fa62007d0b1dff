import { ownFirst, serialOf } from './backups';
import { historyParts } from './contents';
import { unlessDamaged } from './damage';
import { readHead, type HeadFile } from './head';
import { FORMAT_1_COMPUTER, savedAgain, type Lineage } from './lineage';
import type { Loaded } from './loading';
import type { Places } from './places';
import { copySealed, type Progress } from './sealed';
import { encodeCampaign, writeCampaign, type Written } from './store';
import { withChecksums } from './upgrade';

/**
 * Makes a loaded campaign the present one in `places.campaign`, in today's format, with its shelves written afresh.
 */
export async function install(
  loaded: Loaded,
  places: Places,
  lineage: Lineage,
  progress?: Progress,
): Promise<Written> {
  const from = { ...places, memory: loaded.files };
  await copySealed(historyParts(loaded.saved.history), from, places.campaign, progress);
  const { history } = loaded.saved;
  const index = await withChecksums(history.index, from);
  return writeCampaign(
    places.campaign,
    encodeCampaign({ ...loaded.saved, history: { ...history, index } }, lineage),
  );
}

/** The lineage of a state that takes over from `others`, and from all that this computer has backed up of its own. */
export async function takingOver(
  { head }: HeadFile,
  places: Places,
  ...others: (HeadFile | undefined)[]
): Promise<Lineage> {
  const backups = await ownFirst([places.backups]).catch(() => []);
  const known: Pick<Lineage, 'serial' | 'seen'>[] = [];
  for (const backup of backups) {
    const serial = await serialOf(backup);
    known.push({
      serial,
      seen: backup.serial === null && backup.kind !== 'other' ? { [FORMAT_1_COMPUTER]: serial } : {},
    });
  }
  const [newest] = backups;
  const own =
    newest && newest.kind !== 'other'
      ? await readHead(newest.folder, newest.name).catch(unlessDamaged)
      : undefined;
  return savedAgain(head.lineage, ...known, ...[own, ...others].flatMap((file) => file?.head.lineage ?? []));
}
