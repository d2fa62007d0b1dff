import { dequal } from 'dequal';
import * as z from 'zod';
import { checked, parsed } from './damage';
import { unjudged } from './format';
import type { Json } from './migrations';
import type { Places } from './places';
import { readSealed, seal, type NewFiles } from './sealed';

// A shelf is a part of the state that is large and seldom changes, so the head names it and does not hold it. Its
// first file is the whole record, and each later one holds only some changes, so that editing a monster costs a monster.

export const SHELVES = ['bestiary', 'prepared', 'notes', 'dateSystem'] as const;

/** By the name that any format has given it. */
export function shelfName(shelf: string): string {
  return { bestiary: 'bestiary', prepared: 'prepared fights', notes: 'notes' }[shelf] ?? 'calendar';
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

export function readLayer(places: Places, file: string, place: number): Promise<Changes> {
  return readSealed(places, { file }, (text) =>
    place === 0
      ? { set: checked(unjudged, parsed(text)), removed: [] }
      : checked(changesSchema, parsed(text)),
  );
}

export function applyChanges(record: Json, { set, removed }: Changes): void {
  Object.assign(record, set);
  for (const key of removed) delete record[key];
}

export async function readShelf(places: Places, files: string[]): Promise<Shelf> {
  const shelf: Shelf = { record: {}, layers: [] };
  for (const [i, file] of files.entries()) {
    const changes = await readLayer(places, file, i);
    applyChanges(shelf.record, changes);
    shelf.layers.push({ file, keys: [...Object.keys(changes.set), ...changes.removed] });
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
