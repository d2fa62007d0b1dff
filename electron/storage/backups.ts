import { mkdir, readFile, rm } from 'node:fs/promises';
import { dirname, join } from 'node:path';
import { codeOf, writeDurably, writeJson } from './durable-file';
import { checkHead, readChecked } from './format';
import { backupName, backupsIn, namesIn, type Places } from './places';
import { sealedFilesOf, sweep, type Written } from './store';

export type Progress = (share: number) => void;

const MINUTE = 60_000;
const [HOUR, DAY] = [60 * MINUTE, 1440 * MINUTE];

/** Up to each age, the stretch of time of which one backup is kept. */
const THINNING: [age: number, every: number][] = [
  [HOUR, 1],
  [DAY, HOUR],
  [30 * DAY, DAY],
  [Infinity, 30 * DAY],
];
const ALWAYS_KEPT = 5;

/** Those of these times, newest first, that thinning lets go. */
export function thinnedOut(times: number[], now: number): number[] {
  const stretches = new Set<string>();
  return times.filter((time, i) => {
    const [, every = 1] = THINNING.find(([age]) => now - time <= age) ?? [];
    const stretch = `${every}:${Math.floor(time / every)}`;
    const spare = stretches.has(stretch) && i >= ALWAYS_KEPT;
    stretches.add(stretch);
    return spare;
  });
}

/** The first of these folders' copies of a sealed file, or null if none has it. */
export async function sealedBytes(name: string, folders: string[]): Promise<Buffer | null> {
  for (const folder of folders) {
    const bytes = await readFile(join(folder, name)).catch(() => null);
    if (bytes) return bytes;
  }
  return null;
}

/** Copies only what `to` lacks, so a good copy is never replaced and a backup costs only what is new. */
export async function copySealedFiles(
  names: string[],
  from: string[],
  to: string,
  progress?: Progress,
): Promise<void> {
  await mkdir(to, { recursive: true });
  const present = new Set(await namesIn(to));
  const missing = names.filter((name) => !present.has(name));
  for (const [i, name] of missing.entries()) {
    const bytes = await sealedBytes(name, from);
    if (bytes) await writeDurably(join(to, name), bytes);
    progress?.((i + 1) / missing.length);
  }
}

async function thin(folder: string): Promise<void> {
  const backups = await backupsIn([folder]);
  const spare = thinnedOut(
    backups.map(({ savedAt }) => savedAt),
    Date.now(),
  );
  if (spare.length === 0) return;
  for (const savedAt of spare) await rm(join(folder, backupName(savedAt)));
  const kept = backups.filter(({ savedAt }) => !spare.includes(savedAt));
  // One that cannot be read may name any shelf, so then all are kept.
  await Promise.all(kept.map(({ path }) => readChecked(path, checkHead))).then(
    (heads) => sweep(folder, heads),
    () => {},
  );
}

/** A backup is a head, beside one shared copy of each sealed file that any backup names. */
export async function backUp(written: Written, places: Places, progress?: Progress): Promise<void> {
  const name = backupName(written.head.savedAt);
  for (const folder of places.backups) {
    if ((await namesIn(folder)).includes(name)) continue;
    // Not recursive: if the drive that the GM chose is unplugged, its path must not be made on this one.
    await mkdir(dirname(folder)).catch((error: unknown) =>
      codeOf(error) === 'EEXIST' ? null : Promise.reject(error),
    );
    await copySealedFiles(sealedFilesOf(written), [...places.backups, places.folder], folder, progress);
    await writeJson(join(folder, name), { ...written.head, mirror: undefined });
    await thin(folder);
  }
}
