import { folded } from '../base/phrases';
import { Refusal, refuse } from '../base/refusal';
import type { Campaign } from '../model/campaign-schema';
import type { Creature } from '../model/creature-schema';
import { everyoneOf } from '../model/roster';
import { bandsByMember, bandsOf, membersOf } from '../rules/combat/bands';
import { attackOf } from '../rules/combat/progress';

interface Spelling {
  literal: string;
  words: string[];
  squashed: string;
}

const spellings = new Map<string, Spelling>();

function spell(name: string): Spelling {
  const literal = folded(name);
  const words = literal
    .replace(/'/g, '')
    .split(/[^\p{L}\p{N}\p{S}]+/u)
    .filter(Boolean);
  // The gap between two numbers stays, or "gnoll 1 2" and "gnoll 1-2" would both be Gnoll 12.
  return { literal, words, squashed: words.join(' ').replace(/(?<!\d) | (?!\d)/g, '') };
}

function spellingOf(name: string): Spelling {
  const spelling = spellings.get(name) ?? spell(name);
  spellings.set(name, spelling);
  return spelling;
}

/** 3 for the whole name, 2 for its start, 1 for the starts of its words in order, and 0 for none. */
function likeness(typed: Spelling, name: string): number {
  const { words, squashed } = spellingOf(name);
  if (!typed.squashed) return 0;
  if (squashed.startsWith(typed.squashed)) return squashed === typed.squashed ? 3 : 2;
  let at = 0;
  return typed.words.every(
    (part) => (at = words.findIndex((word, i) => i >= at && word.startsWith(part)) + 1) > 0,
  )
    ? 1
    : 0;
}

/** Every item whose name fits, the closest first. */
export function resembling<T>(
  typed: string,
  items: readonly T[],
  nameOf: (item: T) => string,
): { item: T; likeness: number }[] {
  const spelling = spell(typed);
  const rated = items.map((item) => ({ item, likeness: likeness(spelling, nameOf(item)) }));
  return rated.filter((one) => one.likeness > 0).sort((a, b) => b.likeness - a.likeness);
}

/** Those that fit best. More than one is an ambiguity. */
export function closest<T>(typed: string, items: readonly T[], nameOf: (item: T) => string): T[] {
  const fits = resembling(typed, items, nameOf);
  return fits.filter((one) => one.likeness === fits[0]?.likeness).map(({ item }) => item);
}

export class Ambiguity extends Refusal {
  constructor(typed: string, names: string[]) {
    const shown = names.length > 8 ? [...names.slice(0, 7), `${names.length - 7} more`] : names;
    super(`“${typed}” could be ${shown.slice(0, -1).join(', ')} or ${shown.at(-1)}.`);
  }
}

export function theOnly<T>(typed: string, items: readonly T[], nameOf: (item: T) => string): T | undefined {
  const fits = closest(typed, items, nameOf);
  if (fits.length > 1) throw new Ambiguity(typed, fits.map(nameOf));
  return fits[0];
}

/** What one of them may be called, if it is a plural: "wolves", "harpies", "lizard men". */
export function singularsOf(typed: string): string[] {
  const endings: [RegExp, string][] = [
    [/s$/i, ''],
    [/ves$/i, 'f'],
    [/ies$/i, 'y'],
    [/es$/i, ''],
    [/men$/i, 'man'],
  ];
  return endings.flatMap(([plural, one]) => (plural.test(typed) ? typed.replace(plural, one) : []));
}

const nameOf = ({ name }: Creature): string => name;

/** Dead monsters step out of the way: only a full name or a number finds one. */
export function nameable(state: Campaign): Creature[] {
  return everyoneOf(state).filter(({ death, role }) => !death || role !== 'monster');
}

export function exactlyNamed(typed: string, state: Campaign): Creature | undefined {
  const everyone = everyoneOf(state);
  const wanted = folded(typed);
  const literal = everyone.filter(({ name }) => spellingOf(name).literal === wanted);
  const spelt = resembling(typed, everyone, nameOf).flatMap(({ item, likeness }) =>
    likeness === 3 ? item : [],
  );
  // Spelling drops punctuation, but `orc* 1` is not Orc 1.
  const fits = literal.length > 0 || typed.includes('*') ? literal : spelt;
  if (fits.length > 1) throw new Ambiguity(typed, fits.map(nameOf));
  return fits.find((one) => !isSucceeded(one, everyone));
}

/** Once the first Ogre is dead, "ogre" means one that lives. `ogre1` still finds him. */
function isSucceeded({ name, monster, death, role }: Creature, everyone: Creature[]): boolean {
  const bare = death && role === 'monster' && name === monster?.name;
  return !!bare && everyone.some((other) => !other.death && other.monster?.name === name);
}

/** "All the orcs" are those in the fight, if it has any: not a captive back at camp, nor one who is of the party. */
function atHand(all: Creature[], { fight, creatures }: Campaign): Creature[] {
  const wild = all.filter(({ role }) => role === 'monster');
  const kin = wild.length > 0 ? wild : all;
  const fighting = bandsByMember(fight);
  const kind = kin[0]?.monster?.name;
  const fought = [...fighting.keys()].some((id) => creatures[id]?.monster?.name === kind);
  return fought ? kin.filter(({ id }) => fighting.has(id)) : kin;
}

function ofKind(typed: string, monsters: Creature[]): Creature[] {
  const kinds = [...new Set(monsters.flatMap(({ monster }) => monster?.name ?? []))];
  const kind = theOnly(typed, kinds, (name) => name);
  return monsters.filter(({ monster }) => monster && monster.name === kind);
}

function side(typed: string, state: Campaign): Creature[] | null {
  const word = typed.toLowerCase();
  if (word !== 'party' && word !== 'foes' && word !== 'all') return null;
  const present = state.fight
    ? bandsOf(state.fight).flatMap((band) =>
        word === 'all' || band.side === word ? membersOf(state, band) : [],
      )
    : everyoneOf(state).filter(
        ({ role, away }) => !away && (word === 'all' || (role === 'monster') === (word === 'foes')),
      );
  return present.filter(({ death }) => !death);
}

/** One name, `gn3`, `gn1-4`, `gn*`, `gnolls`, or a side. */
function group(typed: string, state: Campaign): Creature[] {
  const exact = exactlyNamed(typed, state);
  if (exact) return [exact];
  const living = nameable(state);
  const numbered = /^(.*?\D)\s*(\d+)(?:\s*-\s*(\d+))?$/.exec(typed);
  if (numbered) {
    const [, kind = '', first, last] = numbered;
    const within = ({ monster }: Creature): boolean =>
      !!monster && monster.number >= Number(first) && monster.number <= Number(last ?? first);
    // The kind is settled among all monsters, or a mistyped number could land on another kind.
    const found = ofKind(kind, everyoneOf(state)).filter((one) => within(one) && !(last && one.death));
    if (last) return atHand(found, state);
    if (found.length > 0) return found;
    // "Agent 4" is not the start of "Agent 47".
    const sameNumber = living.filter(({ name }) => name.match(/\d+/g)?.includes(first ?? ''));
    return [theOnly(`${kind} ${first}`, sameNumber, nameOf) ?? []].flat();
  }
  if (typed.endsWith('*')) return atHand(ofKind(typed.slice(0, -1), living), state);
  const one = side(typed, state) ?? theOnly(typed, living, nameOf);
  if (one) return [one].flat();
  for (const singular of singularsOf(typed)) {
    const kin = atHand(ofKind(singular, living), state);
    if (kin.length > 0) return kin;
  }
  return [];
}

/** Where none who lives fits, those who fell on this count and have yet to strike. */
function groupOrParting(typed: string, state: Campaign): Creature[] {
  const found = group(typed, state);
  const parting = state.fight?.parting.flatMap((key) => state.creatures[attackOf(key).who] ?? []) ?? [];
  if (found.length > 0 || parting.length === 0) return found;
  const risen = Object.fromEntries(parting.map((one) => [one.id, { ...one, death: null }]));
  return group(typed, { ...state, creatures: { ...state.creatures, ...risen } });
}

const groups = new WeakMap<Campaign, Map<string, string[]>>();

/** A line is cut at every word, and each cut asks again for all the names before it. */
function idsOfGroup(typed: string, state: Campaign): string[] {
  const known = groups.get(state) ?? new Map<string, string[]>();
  const ids = known.get(typed) ?? groupOrParting(typed, state).map(({ id }) => id);
  groups.set(state, known.set(typed, ids));
  return ids;
}

export interface Targets {
  who: string[];
  /** Those marked `/2`. */
  halved: string[];
}

/** Names parted by commas, or by spaces where that leaves no doubt. It never guesses. */
export function targetsOf(typed: string, state: Campaign): Targets {
  const exact = exactlyNamed(typed, state);
  if (exact && !/[,/]/.test(typed.replace(exact.name, ''))) return { who: [exact.id], halved: [] };
  const targets: Targets = { who: [], halved: [] };
  const add = (part: string): boolean => {
    const name = part.replace(/\s*\/2$/, '');
    const ids = idsOfGroup(name, state);
    targets.who.push(...ids);
    if (name !== part) targets.halved.push(...ids);
    return ids.length > 0;
  };
  let kind = '';
  for (const written of typed
    .split(',')
    .map((part) => part.trim())
    .filter(Boolean)) {
    // In "gn1,3" the second number is of the same kind.
    const part = kind && /^\d+(-\d+)?(\/2)?$/.test(written) ? kind + written : written;
    kind = /^(\D+)\d/.exec(part)?.[1] ?? '';
    const words = part.split(' ');
    if (
      !add(part) &&
      !(words.length > 1 && words.every((word) => word === 'and' || (/^\D/.test(word) && add(word))))
    )
      refuse(`Nobody here, or nobody alive, is called “${part}”.`);
  }
  if (targets.who.length === 0) refuse(`“${typed}” names nobody.`);
  return { who: [...new Set(targets.who)], halved: targets.halved };
}

export function oneNamed(typed: string, state: Campaign): string {
  const [id, other] = targetsOf(typed, state).who;
  return id && !other ? id : refuse(`“${typed}” must name one character.`);
}
