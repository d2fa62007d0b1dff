import { mkdir, rm, stat } from 'node:fs/promises';
import { dirname, join } from 'node:path';
import { refuse } from '@vigil/rules/base/refusal';
import { codeOf } from '../faults/codes';
import { causeOf } from '../faults/explain';
import { writeJson } from './durable-file';
import { checkHead, readChecked, unlessDamaged } from './format';
import { backupName, backupsIn, namesIn, readSealed, type Places } from './places';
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
const LANDMARKS_KEPT = 365 * DAY;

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

/** Copies only what `to` lacks, and only sound copies, so a good one is never replaced and a backup costs only what is new. */
export async function copySealedFiles(
  names: string[],
  [folder = '', ...backups]: string[],
  to: string,
  progress?: Progress,
): Promise<void> {
  await mkdir(to, { recursive: true });
  const present = new Set(await namesIn(to));
  const missing = names.filter((name) => !present.has(name));
  for (const [i, name] of missing.entries()) {
    const content = await readSealed({ folder, backups }, name, (json) => json as object).catch(
      unlessDamaged,
    );
    if (content) await writeJson(join(to, name), content);
    progress?.((i + 1) / missing.length);
  }
}

async function thin(folder: string): Promise<void> {
  const now = Date.now();
  const backups = await backupsIn([folder]);
  // A landmark's file dates from when it was left, which may be long after it was saved.
  const ages = await Promise.all(
    backups.map(async ({ path, landmark }) => (landmark ? now - (await stat(path)).mtimeMs : Infinity)),
  );
  const thinnable = backups.filter((_, i) => (ages[i] ?? 0) > LANDMARKS_KEPT);
  const times = thinnedOut(
    thinnable.map(({ savedAt }) => savedAt),
    now,
  );
  const spare = thinnable.filter(({ savedAt }) => times.includes(savedAt));
  if (spare.length === 0) return;
  for (const { path } of spare) await rm(path);
  const kept = backups.filter((backup) => !spare.includes(backup));
  // One that cannot be read may name any shelf, so then all are kept.
  await Promise.all(kept.map(({ path }) => readChecked(path, checkHead))).then(
    (heads) => sweep(folder, heads),
    () => {},
  );
}

interface Occasion {
  landmark?: boolean;
  progress?: Progress;
}

/** A backup is a head, beside one shared copy of each sealed file that any backup names. */
async function backUpInto(
  folder: string,
  written: Written,
  places: Places,
  { landmark = false, progress }: Occasion = {},
): Promise<void> {
  const name = backupName(written.head.savedAt, landmark);
  if ((await namesIn(folder)).includes(name)) return;
  // Not recursive: if the drive that the GM chose is unplugged, its path must not be made on this one.
  await mkdir(dirname(folder)).catch((error: unknown) =>
    codeOf(error) === 'EEXIST' ? null : Promise.reject(error),
  );
  await copySealedFiles(sealedFilesOf(written), [places.folder, ...places.backups], folder, progress);
  await writeJson(join(folder, name), { ...written.head, mirror: undefined });
  await thin(folder);
}

export function backUpLocally(written: Written, places: Places, occasion?: Occasion): Promise<void> {
  return backUpInto(places.backups[0] ?? '', written, places, occasion);
}

/** Into each folder, whatever becomes of the other. */
export async function backUp(written: Written, places: Places, occasion?: Occasion): Promise<void> {
  const troubles: string[] = [];
  for (const [i, folder] of places.backups.entries()) {
    await backUpInto(folder, written, places, occasion).catch((error: unknown) =>
      troubles.push(
        `Vigil could not back up ${i === 0 ? 'on this computer' : 'to the second folder'} because ${causeOf(error)}.`,
      ),
    );
  }
  if (troubles.length > 0) refuse(`${troubles.join(' ')} The campaign itself is saved.`);
}
