import { stat } from 'node:fs/promises';
import { counted } from '@vigil/rules/base/phrases';
import { dateName } from '@vigil/rules/calendar/date-system';
import type { Backup, Listing } from '@vigil/rules/ipc';
import { campaignSchema } from '@vigil/rules/model/campaign-schema';
import { rulesOf } from '@vigil/rules/rules/rule-sets/built-in';
import { headlineOf } from '@vigil/rules/text/words';
import * as z from 'zod';
import { newestFirst, ownFirst, type BackupFile } from '../storage/backups';
import { checked, FromTheFuture, parsed } from '../storage/damage';
import type { Folder } from '../storage/folder';
import { HEAD, SPARE_HEAD, type Head } from '../storage/format';
import { lastEntryOf, readHead } from '../storage/head';
import { migrate, type Json } from '../storage/migrations';
import { secondFoldersOf, type Places } from '../storage/places';
import { emptyShelf, isLarge, readShelf } from '../storage/shelves';

const { name, rules, day, party, dateSystem } = campaignSchema.shape;
const glanceSchema = z.object({ name, rules, day, party, dateSystem });

export interface Glance {
  name: string;
  about: string;
  /** The date and the last action. */
  last: string;
  savedAt: number;
}

/** What a list needs, without the large shelves. Like everything else, it is judged only once it is migrated. */
export async function glanceAt(head: Head, places: Places): Promise<Glance> {
  const shelves: Json = {};
  for (const shelf of Object.keys(head.shelves))
    shelves[shelf] =
      (!isLarge(shelf) && (await readShelf(places, head, shelf).catch(() => null))?.record) ||
      emptyShelf(shelf);
  const state = checked(glanceSchema, migrate('state', { ...head.state, ...shelves }, head.format));
  const date = dateName(state.dateSystem, state.day, 'long');
  const entry = lastEntryOf(head);
  return {
    name: state.name,
    about: `${rulesOf(state).name} · ${date} · ${counted(state.party.length, 'character')}`,
    last: entry ? `${date} · ${headlineOf(entry.events, state.dateSystem).text}` : date,
    savedAt: head.savedAt,
  };
}

async function glance(folder: Folder, file: string, places: Places): Promise<Glance> {
  return glanceAt((await readHead(folder, file)).head, places);
}

/** One line for each saved state, the newest first, leaving out those that cannot be read. */
export async function describeBackups(files: BackupFile[], places: Places): Promise<Backup[]> {
  const backups = new Map<string, Backup>();
  for (const { folder, name, key, kind, savedAt } of await newestFirst(files)) {
    const seen = !backups.has(key) && (await glance(folder, name, places).catch(() => null));
    const isOwn = [places.backups.path, places.second?.own.path, places.second?.everyone.path].includes(
      folder.path,
    );
    if (seen) backups.set(key, { key, savedAt, about: seen.last, kind: isOwn ? kind : 'other' });
  }
  return [...backups.values()];
}

async function savedByNewer(id: string, folder: Folder, file: string): Promise<Listing> {
  const named = z.object({ state: z.object({ name }) }).safeParse(
    await folder
      .read(file)
      .then(parsed)
      .catch(() => null),
  );
  return {
    id,
    name: named.data?.state.name ?? 'A campaign',
    about: 'Saved by a newer version of Vigil',
    savedAt: null,
    condition: 'newer',
  };
}

/** A campaign that is not sound, by the first of these heads that can be read. */
async function describeBy(
  id: string,
  heads: Pick<BackupFile, 'folder' | 'name'>[],
  places: Places,
  condition: Listing['condition'],
): Promise<Listing> {
  for (const { folder, name: file } of heads) {
    try {
      const { name, about, savedAt } = await glance(folder, file, places);
      return {
        id,
        name,
        savedAt,
        condition,
        about: condition === 'damaged' ? 'Needs recovering: open it to see what can be saved' : about,
      };
    } catch (error) {
      if (error instanceof FromTheFuture) return { ...(await savedByNewer(id, folder, file)), condition };
    }
  }
  return {
    id,
    name: 'An unreadable campaign',
    about: 'Damaged, with no readable copy',
    savedAt: null,
    condition,
  };
}

/** Never fails, so that one broken campaign cannot hide the others. */
export async function describe(id: string, places: Places, present: boolean): Promise<Listing> {
  const { campaign } = places;
  try {
    const { name, about, savedAt } = await glance(campaign, HEAD, places);
    const addedAt = (await stat(campaign.path)).birthtimeMs;
    return { id, name, about, savedAt, addedAt, condition: present ? 'sound' : 'deleted' };
  } catch (error) {
    if (error instanceof FromTheFuture && present) return savedByNewer(id, campaign, HEAD);
  }
  const backups = await ownFirst([places.backups]).catch(() => []);
  return describeBy(
    id,
    [{ folder: campaign, name: SPARE_HEAD }, ...backups],
    places,
    present ? 'damaged' : 'deleted',
  );
}

/** A campaign that only the second folder has. */
export async function describeElsewhere(id: string, places: Places): Promise<Listing> {
  return describeBy(id, await ownFirst(await secondFoldersOf(places)), places, 'elsewhere');
}
