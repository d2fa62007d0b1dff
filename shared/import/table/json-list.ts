import { refuse } from '../../base/refusal';
import type { Field, RowKind } from '../fields/columns';
import type { Draft } from '../fields/draft';
import { IMPORT_LIMITS } from '../fields/limits';
import { TOO_MANY_COLUMNS, withinLimits } from './grid';
import { fieldHeaded, fieldsHeaded } from './headers';
import { withColumns } from './table';

type Fields = Record<string, unknown>;

/** `key` is what it is filed under, which may be its only name. */
type Entry = [key: string | null, fields: Fields];

const FIGURES: (Field | null)[] = ['hitDice', 'hp', 'maxHp', 'ac', 'thac0'];

function isFields(value: unknown): value is Fields {
  return typeof value === 'object' && value !== null && !Array.isArray(value);
}

function fieldOf(key: string): Field | null {
  return fieldHeaded(key, 'statlines') ?? fieldHeaded(key, 'party');
}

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

/** Every creature, however the file wraps, groups or keys them. An odd one among them is an entry too, so that it is named. */
function entriesIn(json: unknown, key: string | null = null, family = ''): Entry[] {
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
    const found = entriesIn(part, name, typeof title === 'string' ? title : family);
    return found.length === 0 && amongCreatures && isFields(part) ? [[name, part] as Entry] : found;
  });
}

/** For keys that Vigil does not know: the file's list, or its longest. */
function listIn(json: unknown): Entry[] {
  const lists = [json, ...(isFields(json) ? Object.values(json) : [])].filter((part) => Array.isArray(part));
  const [longest = []] = lists.sort((a, b) => b.length - a.length);
  return longest.filter(isFields).map((fields) => [null, fields]);
}

function textOf(value: unknown, joint: string): string {
  if (typeof value !== 'object' || value === null)
    return String(value ?? '')
      .replaceAll('\u00a0', ' ')
      .trim();
  const parts = Object.values(value).map((part) => textOf(part, ' '));
  return parts.filter(Boolean).join(joint);
}

function flattened(fields: Fields, texts = new Map<string, string>(), parent = ''): Map<string, string> {
  const nested = (value: unknown): number => Number(typeof value === 'object' && value !== null);
  for (const [key, value] of Object.entries(fields).sort(([, a], [, b]) => nested(a) - nested(b))) {
    const heading = parent && (texts.has(key) || !fieldOf(key) || fieldOf(parent)) ? `${parent} ${key}` : key;
    const field = fieldHeaded(key, 'statlines');
    if (isFields(value) && (!field || (field === 'hp' && 'max' in value))) flattened(value, texts, key);
    else {
      const own = isFields(value) ? (value.value ?? value.text ?? value.raw ?? value) : value;
      texts.set(heading, textOf(own, field === 'damage' || field === 'saves' ? '/' : ', '));
    }
    // Attacks that are listed one by one carry their own damage.
    const blows = field === 'attacks' && Array.isArray(value) ? value.filter(isFields) : [];
    const damage = blows.map((blow) => textOf(blow.damage ?? blow.dmg, '/')).filter(Boolean);
    if (damage.length > 0 && !fieldsHeaded([...texts.keys()], 'bestiary').has('damage'))
      texts.set('damage', damage.join('/')).set(heading, String(blows.length));
  }
  return texts;
}

/** Null if it holds no list. Of `kinds`, it is the one that knows most of its keys. */
export function jsonDraft(json: unknown, kinds: RowKind[]): Draft | null {
  const creatures = entriesIn(json);
  const entries = creatures.length > 0 ? creatures : listIn(json);
  const places = new Map<string, number>();
  const grid = entries.map(([key, fields]) => {
    const texts = flattened(key === null || hasName(fields) ? fields : { ...fields, name: key });
    for (const heading of texts.keys()) if (!places.has(heading)) places.set(heading, places.size);
    if (places.size > IMPORT_LIMITS.columns) refuse(TOO_MANY_COLUMNS);
    return Array.from(places.keys(), (heading) => texts.get(heading) ?? '');
  });
  const headings = [...places.keys()];
  const [kind] = kinds.toSorted((a, b) => fieldsHeaded(headings, b).size - fieldsHeaded(headings, a).size);
  if (!kind || headings.length < 2) return null;
  const rows = withinLimits(grid).map((cells, at) => ({ place: `Entry ${at + 1}`, cells }));
  return { ...withColumns(kind, headings, rows, () => 'the key'), leftOut: [] };
}
