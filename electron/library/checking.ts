import { backupNamed, backupsIn, keyOf, ownFirst, writeBackup, type BackupFile } from '../storage/backups';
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
  /** The names of the sound backups. */
  backups?: string[];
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
    if (!text) {
      result.lost.push(part);
      continue;
    }
    // A checksum taken at the upgrade may be of the copy that was wrong, so this one is kept.
    if (part.sum) await folder.setAside(part.file);
    await folder.write(part.file, text);
    result.mended++;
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

/** Those that an earlier check found and that are gone, though thinning would have kept them. */
function vanished(earlier: string[], now: BackupFile[], folder: Folder): BackupFile[] {
  const gone = earlier
    .flatMap((name) => backupNamed(folder, name) ?? [])
    .filter(({ key }) => !now.some((backup) => backup.key === key));
  const spare = thinnedOut([...gone, ...now]);
  return gone.filter((backup) => !spare.includes(backup));
}

/** Checks every backup in a folder, and every file that any of them names. `earlier` are those that the last check found. */
export async function checkBackups(
  folder: Folder,
  earlier: string[],
  places: Places,
  pause: Pause,
): Promise<Required<Checked>> {
  const result: Checked = { mended: 0, lost: [] };
  const heads = new Map<string, Head>();
  const stillThere = async (): Promise<string[]> => (await backupsIn(folder)).map(({ name }) => name);
  const listed = await backupsIn(folder);
  const gone = vanished(earlier, listed, folder);
  for (const backup of [...listed, ...gone]) {
    const { name, key, savedAt } = backup;
    await pause();
    const found = await readHead(folder, name).catch(unlessDamaged);
    // Thinning goes on meanwhile, and what it has removed is not damage.
    if (!found && !gone.includes(backup) && !(await stillThere()).includes(name)) continue;
    const file = found ?? (await soundTwin(key, places));
    // Its entries are not needed, and a hundred heads' would be a lot to hold.
    if (file) heads.set(name, { ...file.head, entries: [] });
    if (file && !found) {
      await folder.make();
      await folder.write(name, file.text);
      result.mended++;
    }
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
    backups: [...heads.keys()],
    mended: result.mended + mended,
    lost: [...result.lost, ...lost.filter(({ file }) => named.has(file))],
  };
}

/**
 * Brings back from this computer's part of the second folder the backups that it lacks. Any that are ahead of all
 * that is here are of play that this computer has lost, so the last of those is kept for good.
 */
export async function fetchMissingBackups(own: Folder, places: Places): Promise<void> {
  const [here, there] = [await backupsIn(places.backups), await ownFirst([own])];
  const spare = thinnedOut([...here, ...there]);
  const reached = Math.max(0, ...here.map(({ kind, serial }) => (kind === 'routine' ? (serial ?? 0) : 0)));
  for (const backup of there) {
    const isAhead = backup.kind === 'routine' && (backup.serial ?? 0) > reached;
    const wanted = isAhead ? backup.key === there[0]?.key : !spare.includes(backup);
    const file =
      wanted &&
      !here.some(({ key }) => key === backup.key) &&
      (await readHead(own, backup.name).catch(unlessDamaged));
    if (file) await writeBackup(file, isAhead ? 'left' : backup.kind, places, places.backups);
  }
}
