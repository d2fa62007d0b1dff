import { refuse } from '../../base/refusal';
import type { Field, RowKind } from '../fields/columns';
import type { Draft } from '../fields/draft';
import { IMPORT_LIMITS } from '../fields/limits';
import { quoted } from '../fields/wording';
import { TOO_MANY_COLUMNS, withinLimits } from './grid';
import { fieldHeaded, fieldsHeaded } from './headers';
import { fieldOf, flattened, isFields, textOf, type Fields } from './json-fields';
import { moved, placesAmong, withColumns } from './table';

/** `key` is what it is filed under, which may be its only name. */
type Entry = [key: string | null, fields: Fields];

const FIGURES: (Field | null)[] = ['hitDice', 'hp', 'maxHp', 'ac', 'thac0'];

function hasName(fields: Fields): boolean {
  return Object.keys(fields).some(
    (key) => fieldHeaded(key, 'bestiary') === 'name' && typeof fields[key] === 'string',
  );
}

function hasFigures(fields: Fields): boolean {
  return Object.keys(fields).some((key) => FIGURES.includes(fieldOf(key)));
}

/** Its figures may be a level down, as under "stats", but those with names of their own are monsters of their own. */
function isCreature(value: unknown): value is Fields {
  if (!isFields(value)) return false;
  const inner = Object.entries(value).flatMap(([key, part]) =>
    isFields(part) && hasFigures(part) && !hasName(part) ? key : [],
  );
  return (
    hasFigures(value) ||
    (inner.length > 0 && (hasName(value) || inner.some((key) => /^(?:stat|combat)/i.test(key))))
  );
}

function oddEntry(value: unknown): Entry {
  return [textOf(value), {}];
}

/** Every creature, however the file wraps, groups or keys them. An odd one among them is an entry too, so that it is named. */
function entriesIn(json: unknown, leftOut: string[], key: string | null = null, family = ''): Entry[] {
  if (isCreature(json)) return [[key && family && !key.includes(family) ? `${family}, ${key}` : key, json]];
  if (typeof json !== 'object' || json === null) return [];
  const parts = Object.entries(json).map(([name, part]): [string | null, unknown] => [
    Array.isArray(json) ? null : name,
    part,
  ]);
  const amongCreatures = parts.some(([, part]) => isCreature(part));
  return parts.flatMap(([name, part]) => {
    // A page of a book keys its kinds under one title: Black and Brown under Bear.
    const title = name === null && isFields(part) ? (part.title ?? part.name) : null;
    const found = entriesIn(part, leftOut, name, typeof title === 'string' ? title : family);
    if (found.length > 0 || !amongCreatures) return found;
    if (isFields(part)) return [[name, part] as Entry];
    if (!textOf(part)) return [];
    if (name === null) return [oddEntry(part)];
    leftOut.push(`The key ${quoted(name)} is left out: ${quoted(textOf(part))}.`);
    return [];
  });
}

/** For keys that Vigil does not know: the file's list, or its longest. */
function listIn(json: unknown): Entry[] {
  const lists = [json, ...(isFields(json) ? Object.values(json) : [])].filter((part) => Array.isArray(part));
  const [longest = []] = lists.sort((a, b) => b.length - a.length);
  return longest
    .filter((part) => part !== null)
    .map((part) => (isFields(part) ? [null, part] : oddEntry(part)));
}

/** Null if it holds no list. Of `kinds`, it is the one that knows most of its keys. */
export function jsonDraft(json: unknown, kinds: RowKind[]): Draft | null {
  const leftOut: string[] = [];
  const creatures = entriesIn(json, leftOut);
  const entries = (creatures.length > 0 ? creatures : listIn(json)).map(([key, fields]) =>
    flattened(key === null || hasName(fields) ? fields : { ...fields, name: key }),
  );
  const keys = [...new Set(entries.flatMap((texts) => [...texts.keys()]))];
  if (keys.length > IMPORT_LIMITS.columns) refuse(TOO_MANY_COLUMNS);
  const [kind] = kinds.toSorted((a, b) => fieldsHeaded(keys, b).size - fieldsHeaded(keys, a).size);
  if (!kind || keys.length < 2) return null;

  // Entries may spell one key in several ways, so each is placed like a table with a header of its own.
  const headings: string[] = [];
  const placings = new Map<string, number[]>();
  const grid = entries.map((texts) => {
    const header = [...texts.keys()];
    const shape = JSON.stringify(header);
    const places = placings.get(shape) ?? placesAmong(headings, header, kind);
    placings.set(shape, places);
    return moved([...texts.values()], places);
  });
  const rows = withinLimits(grid).map((cells, at) => ({ place: `Entry ${at + 1}`, cells }));
  return { ...withColumns(kind, headings, rows, () => 'the key'), leftOut };
}
