import { backupsIn } from './backups';
import { historyParts } from './contents';
import type { HeadFile } from './head';
import { savedAgain, type Lineage } from './lineage';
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

/** The lineage of a state that takes over from all that this computer holds, the `present` state included. */
export async function takingOver({ head }: HeadFile, places: Places, present?: HeadFile): Promise<Lineage> {
  const backups = await backupsIn(places.backups).catch(() => []);
  const others = backups.map(({ serial }) => ({ serial: serial ?? 0, seen: {} }));
  return savedAgain(head.lineage, ...others, ...(present ? [present.head.lineage] : []));
}
