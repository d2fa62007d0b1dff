import { refuse } from '@vigil/rules/base/refusal';
import { headlineOf } from '@vigil/rules/text/words';
import { backUp, backupsIn, newestFirst } from './backups';
import { Damaged, unlessDamaged } from './damage';
import { TEMPORARY } from './durable-file';
import { HEAD, SPARE_HEAD } from './format';
import { lastEntryOf, readHead } from './head';
import { install, takingOver } from './install';
import { isUnseen } from './lineage';
import { load, type Loaded } from './loading';
import { FORMAT } from './migrations';
import { newestBackup } from './newest-backup';
import type { Places } from './places';
import type { Written } from './store';

export interface Recovered {
  written: Written;
  /** What was found damaged, and what that cost. */
  recovery: string | null;
}

function lastAction({ saved: { state }, head }: Loaded): string {
  const entry = lastEntryOf(head);
  const time = new Date(head.savedAt).toLocaleString();
  return entry ? `“${headlineOf(entry.events, state.dateSystem).text}” (${time})` : time;
}

/** Writes a campaign afresh, after an upgrade or damage. An older format is backed up first, as it was. */
async function rewrite(loaded: Loaded, places: Places): Promise<Written> {
  if (loaded.head.format < FORMAT) await backUp(loaded, 'left', places);
  const written = await install(loaded, places, await takingOver(loaded, places));
  for (const name of loaded.damaged) await places.campaign.setAside(name);
  return written;
}

async function recover(places: Places, damage: Damaged): Promise<Recovered> {
  const { campaign } = places;
  const names = await campaign.names();
  const spare = await load(campaign, SPARE_HEAD, places).catch(unlessDamaged);
  const loaded = spare ?? (await newestBackup(places));
  if (!loaded)
    refuse(
      `This campaign’s main file ${damage.message}, and no earlier copy or backup can be read. Its files have been left as they are.`,
    );

  // Moved away first, so that a damaged head never takes the place of the sound spare.
  const aside = await campaign.setAside(HEAD);
  if (!spare) await campaign.setAside(SPARE_HEAD);
  const written = await rewrite(loaded, places);

  // Stopped between a write's two renames: the action in flight was never shown.
  const interrupted = spare && !names.includes(HEAD) && names.includes(HEAD + TEMPORARY);
  if (interrupted && loaded.losses.length === 0) return { written, recovery: null };
  const cost = !spare
    ? `Its spare copy is unreadable too, so Vigil opened the newest backup. Anything done after ${lastAction(loaded)} is lost.`
    : loaded.head.mirror || interrupted
      ? 'Vigil opened its spare copy. Nothing was lost.'
      : `Vigil opened its spare copy. One change is lost: the one that came after ${lastAction(loaded)}.`;
  const kept = names.includes(HEAD) ? [`The damaged file is kept as ${aside}.`] : [];
  return {
    written,
    recovery: [`This campaign’s main file ${damage.message}.`, cost, ...loaded.losses, ...kept].join(' '),
  };
}

/** If the campaign's folder has been put back from an older copy, what came after is kept for good, and the GM is told. */
async function keepLaterPlay({ head }: Loaded, places: Places): Promise<string[]> {
  const reached = head.format === 1 ? 0 : head.lineage.serial;
  const backups = await backupsIn(places.backups).catch(() => []);
  for (const { folder, name } of await newestFirst(
    backups.filter(({ kind, serial }) => kind !== 'other' && (serial ?? 0) > reached),
  )) {
    const later = await readHead(folder, name).catch(() => undefined);
    if (!later || !isUnseen(later.head.lineage, head.lineage)) continue;
    await backUp(later, 'left', places);
    const time = new Date(later.head.savedAt).toLocaleString();
    return [
      `This campaign is older than its newest backup, of ${time}, as if it had been put back from a copy. To go on from the later play, restore it under Backups…`,
    ];
  }
  return [];
}

/** Opens the latest good state. A missing or unreadable head is never taken for a new campaign. */
export async function openOrRecover(places: Places): Promise<Recovered> {
  let loaded: Loaded;
  try {
    loaded = await load(places.campaign, HEAD, places);
  } catch (error) {
    if (error instanceof Damaged) return recover(places, error);
    throw error;
  }
  const losses = [...loaded.losses, ...(await keepLaterPlay(loaded, places))];
  const sound = loaded.head.format === FORMAT && loaded.damaged.length + losses.length === 0;
  return { written: sound ? loaded : await rewrite(loaded, places), recovery: losses.join(' ') || null };
}
