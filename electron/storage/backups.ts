import type { Backup } from '@vigil/rules/ipc';
import { checksum } from './checksum';
import { partsOf, readIndex } from './contents';
import { unlessDamaged } from './damage';
import type { Folder } from './folder';
import type { Head } from './format';
import { readHead, type HeadFile } from './head';
import type { Places } from './places';
import { copySealed, type Progress } from './sealed';

// A backup is a head, beside one shared copy of each sealed file that any backup in its folder names.

export type BackupKind = Backup['kind'];

export interface BackupFile {
  folder: Folder;
  name: string;
  /** The same for every copy of one saved state. */
  key: string;
  kind: BackupKind;
  /** Null in format 1, whose names hold only the time. */
  serial: number | null;
  savedAt: number;
}

const NAME = /^backup-((?:(\d+)-)?(\d+)(?:-[0-9a-f]{8})?)(?:-(left|other))?\.json$/;

export function keyOf({ format, lineage, savedAt }: Head): string {
  if (format === 1) return `${savedAt}`;
  // The last part tells two computers apart, should they reach one serial in one millisecond.
  return `${lineage.serial}-${Math.max(0, savedAt)}-${checksum(JSON.stringify(lineage)).slice(0, 8)}`;
}

export function backupNamed(folder: Folder, name: string): BackupFile | undefined {
  const [, key, serial, savedAt, kind = 'routine'] = NAME.exec(name) ?? [];
  return key
    ? {
        folder,
        name,
        key,
        kind: kind as BackupKind,
        serial: serial ? Number(serial) : null,
        savedAt: Number(savedAt),
      }
    : undefined;
}

export async function backupsIn(folder: Folder): Promise<BackupFile[]> {
  return (await folder.names()).flatMap((name) => backupNamed(folder, name) ?? []);
}

/** Format 1's backups are read for their entries. They never change, so each is read once. */
const entriesHeld = new Map<string, number>();

export async function serialOf({ folder, name, serial }: BackupFile): Promise<number> {
  const path = folder.child(name).path;
  const held =
    serial ?? entriesHeld.get(path) ?? (await readHead(folder, name).catch(unlessDamaged))?.head.next;
  if (held && !serial) entriesHeld.set(path, held);
  return held ?? 0;
}

const A_MONTH = 31 * 86_400_000;

/**
 * By the history that they hold. The time only parts two that hold the same, except in format 1, whose count fell
 * when a backup was restored. That shows as a state left behind, soon followed by one with fewer entries.
 */
export async function newestFirst(backups: BackupFile[]): Promise<BackupFile[]> {
  const counted: { backup: BackupFile; count: number; at: number }[] = [];
  for (const backup of backups) counted.push({ backup, count: await serialOf(backup), at: backup.savedAt });
  const old = counted.filter(({ backup, count }) => backup.serial === null && count > 0);
  const restores = old.filter(
    (left) =>
      left.backup.kind === 'left' &&
      old.some(({ at, count }) => at > left.at && at < left.at + A_MONTH && count < left.count),
  );
  const ranked = counted.map((one) => ({
    ...one,
    era: one.backup.serial === null ? restores.filter(({ at }) => at < one.at).length : restores.length + 1,
  }));
  const marked = ({ kind }: BackupFile): number => Number(kind !== 'routine');
  return ranked
    .sort((a, b) => b.era - a.era || b.count - a.count || b.at - a.at || marked(b.backup) - marked(a.backup))
    .map(({ backup }) => backup);
}

/** The newest first, but what a computer has only kept of another's comes last. */
export async function ownFirst(folders: Folder[]): Promise<BackupFile[]> {
  const backups = await newestFirst((await Promise.all(folders.map(backupsIn))).flat());
  return [
    ...backups.filter(({ kind }) => kind !== 'other'),
    ...backups.filter(({ kind }) => kind === 'other'),
  ];
}

/** Its files go first and the head last, so a backup that is there is there whole. */
export async function writeBackup(
  { head, text }: HeadFile,
  kind: BackupKind,
  from: Places,
  to: Folder,
  progress?: Progress,
): Promise<void> {
  await copySealed(partsOf(head, await readIndex(from, head)), from, to, progress);
  await to.write(`backup-${keyOf(head)}${kind === 'routine' ? '' : `-${kind}`}.json`, text);
}

/** Backs up on this computer, unless that state is kept there already, and for as long. */
export async function backUp(
  file: HeadFile,
  kind: BackupKind,
  places: Places,
  progress?: Progress,
): Promise<void> {
  const key = keyOf(file.head);
  const twins = (await backupsIn(places.backups)).filter((backup) => backup.key === key);
  if (twins.some((twin) => kind !== 'left' || twin.kind === 'left')) return;
  await writeBackup(file, kind, places, places.backups, progress);
}
