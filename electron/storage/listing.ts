import { stat } from 'node:fs/promises';
import { join } from 'node:path';
import { counted } from '@vigil/rules/base/phrases';
import { dateName } from '@vigil/rules/calendar/date-system';
import { tipOf } from '@vigil/rules/history/ranges';
import type { Listing } from '@vigil/rules/ipc';
import { campaignSchema } from '@vigil/rules/model/campaign-schema';
import { RULE_SETS } from '@vigil/rules/rules/near-death/rule-sets';
import { headlineOf } from '@vigil/rules/text/words';
import * as z from 'zod';
import { readJson } from './durable-file';
import { checked, checkHead, FromTheFuture, HEAD, PREVIOUS_HEAD, readChecked } from './format';
import { backupsIn, readSealed, type Places } from './places';

const { name, rules, day, party, reckoning } = campaignSchema.shape;
const glanceSchema = z.object({ name, rules, day, party });

/** What a list needs, without opening the campaign. */
async function glance(
  path: string,
  places: Places,
): Promise<{ name: string; about: string; last: string; savedAt: number }> {
  const head = await readChecked(path, checkHead);
  const state = checked(glanceSchema, head.state);
  const dates = await readSealed(places, head.shelves.reckoning, (content) =>
    checked(reckoning, content),
  ).catch(() => ({ calendar: null, offset: 0 }));
  const date = dateName(dates, state.day, 'long');
  const entry = head.entries.find(({ n }) => n === tipOf(head.live.rest));
  return {
    name: state.name,
    about: `${RULE_SETS[state.rules].name} · ${date} · ${counted(state.party.length, 'character')}`,
    last: entry ? `${date} · ${headlineOf(entry.events, dates).text}` : date,
    savedAt: head.savedAt,
  };
}

export function describeBackup(path: string, places: Places): Promise<string | null> {
  return glance(path, places).then(
    ({ last }) => last,
    () => null,
  );
}

/** Never fails, so that one broken campaign cannot hide the others. */
export async function describe(id: string, places: Places, present: boolean): Promise<Listing> {
  const head = join(places.folder, HEAD);
  try {
    const { name, about, savedAt } = await glance(head, places);
    return { id, name, about, savedAt, addedAt: (await stat(places.folder)).birthtimeMs, condition: 'sound' };
  } catch (error) {
    if (error instanceof FromTheFuture) {
      const named = z.object({ state: z.object({ name }) }).safeParse(await readJson(head).catch(() => null));
      return {
        id,
        name: named.data?.state.name ?? 'A campaign',
        about: 'Saved by a newer version of Vigil',
        savedAt: null,
        condition: 'newer',
      };
    }
  }
  let older;
  for (const path of [
    join(places.folder, PREVIOUS_HEAD),
    ...(await backupsIn(places.backups)).map((backup) => backup.path),
  ]) {
    older ??= await glance(path, places).catch(() => undefined);
  }
  const about = !older
    ? 'Damaged, with no readable copy'
    : present
      ? 'Needs recovering: open it to see what can be saved'
      : older.about;
  return {
    id,
    name: older?.name ?? 'An unreadable campaign',
    about,
    savedAt: older?.savedAt ?? null,
    condition: present ? 'damaged' : 'deleted',
  };
}
