import { backupsIn, keyOf, writeBackup } from '../storage/backups';
import { partsOf, readIndex, type Part } from '../storage/contents';
import { unlessDamaged } from '../storage/damage';
import type { Folder } from '../storage/folder';
import { HEAD, SPARE_HEAD, type Head } from '../storage/format';
import { readHead, type HeadFile } from '../storage/head';
import { foldersOf, type Places } from '../storage/places';
import { requireIntact, soundText } from '../storage/sealed';
import { thinnedOut } from './thinning';

export interface Checked {
  /** How many files were damaged or missing, and have been put right from another copy. */
  mended: number;
  /** What has no sound copy anywhere. */
  lost: Part[];
}

/** Awaited before each file, so that checking can give way to play. */
export type Pause = () => Promise<void>;

/** Reads each of these files in `folder`, and mends what it can from any other copy. */
export async function checkParts(
  parts: Part[],
  folder: Folder,
  places: Places,
  pause: Pause,
): Promise<Checked> {
  const result: Checked = { mended: 0, lost: [] };
  for (const part of parts) {
    await pause();
    if (
      await folder
        .read(part.file)
        .then((text) => requireIntact(part, text))
        .catch(unlessDamaged)
    )
      continue;
    const text = await soundText(places, part);
    if (!text) result.lost.push(part);
    else await folder.write(part.file, text).then(() => result.mended++);
  }
  return result;
}

async function partsOfAll(heads: Head[], places: Places, pause: Pause): Promise<Part[]> {
  const parts = new Map<string, Part>();
  for (const head of heads) {
    await pause();
    const index = parts.has(head.index) ? undefined : await readIndex(places, head);
    // A log of format 1 has a checksum only in the heads that came after the upgrade.
    for (const part of partsOf(head, index)) if (!parts.get(part.file)?.sum) parts.set(part.file, part);
  }
  return [...parts.values()];
}

async function soundTwin(key: string, places: Places): Promise<HeadFile | undefined> {
  for await (const folder of foldersOf(places)) {
    const twins = (await backupsIn(folder).catch(() => [])).filter((backup) => backup.key === key);
    const names = folder === places.campaign ? [HEAD, SPARE_HEAD] : twins.map(({ name }) => name);
    for (const name of names) {
      const file = await readHead(folder, name).catch(() => undefined);
      if (file && keyOf(file.head) === key) return file;
    }
  }
  return undefined;
}

/** Checks every backup in a folder, and every file that any of them names. */
export async function checkBackups(
  folder: Folder,
  places: Places,
  pause: Pause,
): Promise<Checked & { sound: number }> {
  const result: Checked = { mended: 0, lost: [] };
  const heads = new Map<string, Head>();
  const stillThere = async (): Promise<string[]> => (await backupsIn(folder)).map(({ name }) => name);
  for (const { name, key, savedAt } of await backupsIn(folder)) {
    await pause();
    const found = await readHead(folder, name).catch(unlessDamaged);
    // Thinning goes on meanwhile, and what it has removed is not damage.
    if (!found && !(await stillThere()).includes(name)) continue;
    const file = found ?? (await soundTwin(key, places));
    // Its entries are not needed, and a hundred heads' would be a lot to hold.
    if (file) heads.set(name, { ...file.head, entries: [], state: {} });
    if (file && !found) await folder.write(name, file.text).then(() => result.mended++);
    if (!file)
      result.lost.push({
        file: await folder.setAside(name),
        holds: `the backup of ${new Date(savedAt).toLocaleString()}`,
      });
  }
  const { mended, lost } = await checkParts(
    await partsOfAll([...heads.values()], places, pause),
    folder,
    places,
    pause,
  );
  const kept = lost.length > 0 ? (await stillThere()).flatMap((name) => heads.get(name) ?? []) : [];
  const named = new Set((await partsOfAll(kept, places, pause)).map(({ file }) => file));
  return {
    sound: heads.size,
    mended: result.mended + mended,
    lost: [...result.lost, ...lost.filter(({ file }) => named.has(file))],
  };
}

/** Brings back from this computer's part of the second folder the backups that have gone missing here. */
export async function fetchMissingBackups(own: Folder, places: Places): Promise<void> {
  const [here, there] = [await backupsIn(places.backups), await backupsIn(own)];
  const spare = thinnedOut([...here, ...there]);
  const missing = there.filter(
    (backup) => !spare.includes(backup) && !here.some(({ name }) => name === backup.name),
  );
  for (const { name, kind } of missing) {
    const file = await readHead(own, name).catch(unlessDamaged);
    if (file) await writeBackup(file, kind, places, places.backups);
  }
}
