import { DAY_NUMBERS } from '@vigil/rules/calendar/date-system';
import { campaignSchema } from '@vigil/rules/model/campaign-schema';
import { dequal } from 'dequal';
import * as z from 'zod';
import { checked, parsed } from './damage';
import { unjudged, type Head } from './format';
import { migrate, type Json } from './migrations';
import type { Places } from './places';
import { readSealed, seal, type NewFiles, type SealedFile } from './sealed';

// A shelf is a part of the state that is large and seldom changes, so the head names it and does not hold it. Its
// first file is the whole record, and each later one holds only some changes, so that editing a monster costs a monster.

export const SHELVES = ['bestiary', 'prepared', 'notes', 'ownConditions', 'ruleSets', 'dateSystem'] as const;

/** By the name that any format has given it. */
export function shelfName(shelf: string): string {
  return (
    {
      bestiary: 'bestiary',
      prepared: 'prepared fights',
      notes: 'notes',
      ownConditions: 'conditions',
      ruleSets: 'rule sets',
    }[shelf] ?? 'calendar'
  );
}

export function isLarge(shelf: string): boolean {
  return shelfName(shelf) !== 'calendar';
}

/** One file of a shelf, and the keys that it sets or removes. */
export interface Layer {
  file: string;
  keys: string[];
}

export interface Shelf {
  record: Json;
  layers: Layer[];
}

const changesSchema = z.object({ set: unjudged, removed: z.array(z.string()) });
export type Changes = z.infer<typeof changesSchema>;

const shelvesSchema = z.object(
  Object.fromEntries(SHELVES.map((shelf) => [shelf, campaignSchema.shape[shelf]])),
);

export function emptyShelf(shelf: string): Json {
  return isLarge(shelf) ? {} : { ...DAY_NUMBERS };
}

/** A shelf's files, the oldest first. Format 1 has one for each, which is sound if it migrates to a shelf of today's. */
export function filesOfShelf(head: Head, shelf: string): SealedFile[] {
  const judge = (text: string): unknown => {
    const others = Object.fromEntries(Object.keys(head.shelves).map((other) => [other, emptyShelf(other)]));
    return checked(
      shelvesSchema,
      migrate('state', { ...head.state, ...others, [shelf]: parsed(text) }, head.format),
    );
  };
  return (head.shelves[shelf] ?? []).map((file) => ({ file, judge }));
}

export function readLayer(places: Places, sealed: SealedFile, place: number): Promise<Changes> {
  return readSealed(places, sealed, (text) =>
    place === 0
      ? { set: checked(unjudged, parsed(text)), removed: [] }
      : checked(changesSchema, parsed(text)),
  );
}

export function applyChanges(record: Json, { set, removed }: Changes): void {
  Object.assign(record, set);
  for (const key of removed) delete record[key];
}

export async function readShelf(places: Places, head: Head, name: string): Promise<Shelf> {
  const shelf: Shelf = { record: {}, layers: [] };
  for (const [i, sealed] of filesOfShelf(head, name).entries()) {
    const changes = await readLayer(places, sealed, i);
    applyChanges(shelf.record, changes);
    shelf.layers.push({ file: sealed.file, keys: [...Object.keys(changes.set), ...changes.removed] });
  }
  return shelf;
}

function changedKeys(before: Json, now: Json): string[] {
  return [
    ...Object.keys(before).filter((key) => !(key in now)),
    ...Object.keys(now).filter((key) => !dequal(before[key], now[key])),
  ];
}

/**
 * The files of a shelf that now holds `now`. A new file takes in those before it that are less than twice its
 * size, so a shelf has few files, and each key is written again only as often as the changes double.
 */
export function sealShelf(files: NewFiles, now: Json, last?: Shelf): Layer[] {
  if (last?.record === now) return last.layers;
  const layers = [...(last?.layers ?? [])];
  let keys = new Set(last && changedKeys(last.record, now));
  if (last && keys.size === 0) return layers;
  for (let below = layers.at(-1); below && below.keys.length < 2 * keys.size; below = layers.at(-1)) {
    keys = new Set([...below.keys, ...keys]);
    layers.pop();
  }
  if (layers.length === 0)
    return [{ file: seal(files, 'shelf', JSON.stringify(now)), keys: Object.keys(now) }];
  const changes: Changes = {
    set: Object.fromEntries(Object.entries(now).filter(([key]) => keys.has(key))),
    removed: [...keys].filter((key) => !(key in now)),
  };
  return [...layers, { file: seal(files, 'shelf', JSON.stringify(changes)), keys: [...keys] }];
}
