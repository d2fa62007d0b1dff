import { readFile } from 'node:fs/promises';
import { join } from 'node:path';
import { refuse } from '@vigil/rules/base/refusal';
import { tipOf } from '@vigil/rules/history/ranges';
import { headlineOf } from '@vigil/rules/text/words';
import { unlessMissing } from '../faults/codes';
import { backUpLocally, copySealedFiles } from './backups';
import { TEMPORARY, writeDurably } from './durable-file';
import { checkHead, Damaged, HEAD, PREVIOUS_HEAD, readChecked, unlessDamaged } from './format';
import { assemble, type Loaded } from './loading';
import { FORMAT } from './migrations';
import { backupsIn, namesIn, type Places } from './places';
import { sealedFilesOf, writeCampaign, type Written } from './store';

export async function load(path: string, places: Places): Promise<Loaded> {
  return assemble(await readChecked(path, checkHead), places);
}

function lastAction({ saved: { history, state }, head }: Loaded): string {
  const entry = history.entries.find(({ n }) => n === tipOf(history.live));
  const time = new Date(head.savedAt).toLocaleString();
  return entry ? `“${headlineOf(entry.events, state.reckoning).text}” (${time})` : time;
}

/** Makes a loaded campaign the present one in its folder. */
export async function install(
  loaded: Loaded,
  places: Places,
  oldHead?: 'kept' | 'replaced',
): Promise<Written> {
  await copySealedFiles(sealedFilesOf(loaded), [places.folder, ...places.backups], places.folder);
  return writeCampaign(places.folder, loaded.saved, loaded.altered ? null : loaded, oldHead);
}

/** Keeps a copy of a damaged file under a name that nothing writes to. */
export async function setAside(folder: string, name: string): Promise<string> {
  const aside = `damaged-${Date.now()}-${name}`;
  const bytes = await readFile(join(folder, name)).catch(unlessMissing);
  if (bytes) await writeDurably(join(folder, aside), bytes);
  return aside;
}

async function recover(
  places: Places,
  damage: Damaged,
): Promise<{ written: Written; recovery: string | null }> {
  const { folder } = places;
  const names = await namesIn(folder);
  const previous = await load(join(folder, PREVIOUS_HEAD), places).catch(unlessDamaged);
  let loaded = previous;
  for (const { path } of previous ? [] : await backupsIn(places.backups))
    loaded ??= await load(path, places).catch(unlessDamaged);
  if (!loaded)
    refuse(
      `This campaign’s main file ${damage.message}, and no earlier copy or backup can be read. Its files have been left as they are.`,
    );

  const aside = await setAside(folder, HEAD);
  if (!previous) await setAside(folder, PREVIOUS_HEAD);
  const written = await install(loaded, places, 'replaced');
  // Stopped between a write's two renames: the action in flight was never shown.
  const interrupted = previous && !names.includes(HEAD) && names.includes(HEAD + TEMPORARY);
  if (interrupted && loaded.losses.length === 0) return { written, recovery: null };

  const cost = !previous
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

/** Opens the latest good state. A missing or unreadable head is never taken for a new campaign. */
export async function openOrRecover(places: Places): Promise<{ written: Written; recovery: string | null }> {
  let loaded: Loaded;
  try {
    loaded = await load(join(places.folder, HEAD), places);
  } catch (error) {
    if (error instanceof Damaged) return recover(places, error);
    throw error;
  }
  if (!loaded.altered) return { written: loaded, recovery: null };
  if (loaded.head.format < FORMAT) await backUpLocally(loaded, places, { landmark: true });
  const written = await install(loaded, places);
  for (const name of loaded.damaged) await setAside(places.folder, name);
  return { written, recovery: loaded.losses.join(' ') || null };
}
