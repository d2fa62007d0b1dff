// One entry of a JSON list, as the cells of a row.

import { DAMAGE_KINDS } from '../../model/damage-kinds';
import { MOST_ATTACKS } from '../../model/printed-damage';
import { isBlank } from '../fields/cell';
import type { Field } from '../fields/columns';
import { specialOf } from '../fields/special';
import { fieldHeaded, fieldsHeaded, spelling } from './headers';

export type Fields = Record<string, unknown>;
type Texts = Map<string, string>;

export function isFields(value: unknown): value is Fields {
  return typeof value === 'object' && value !== null && !Array.isArray(value);
}

export function fieldOf(key: string): Field | null {
  return fieldHeaded(key, 'statlines') ?? fieldHeaded(key, 'party');
}

/** The values of the keys that match each pattern, and after them the keys and values that match none. */
function sorted(fields: Fields, patterns: RegExp[]): [unknown[][], [string, unknown][]] {
  const given = Object.entries(fields).filter(([, value]) => value !== null && value !== '');
  return [
    patterns.map((pattern) => given.flatMap(([key, value]) => (pattern.test(spelling(key)) ? [value] : []))),
    given.filter(([key]) => !patterns.some((pattern) => pattern.test(spelling(key)))),
  ];
}

/** `{count: 4, bonus: 1}` is 4+1, and with `sides: 6` it is 4d6+1. Null for any other object. */
function diceOf(fields: Fields): string | null {
  const [parts, others] = sorted(fields, [
    /^(?:count|dice|number|num|n|hd|base|value)$/,
    /^(?:sides|die|faces|size|dietype|diesize)$/,
    /^(?:bonus|modifier|mod|plus|adjustment)$/,
  ]);
  const [count, sides, bonus = '0'] = parts.map((values) => (values.length > 0 ? values.join() : undefined));
  if (others.length > 0 || !/^[\d/d.]+$/.test(count ?? '') || !/^[+-]?\d+$/.test(bonus)) return null;
  const plus = Number(bonus);
  return `${count}${sides ? `d${sides.replace(/^d/i, '')}` : ''}${plus > 0 ? '+' : ''}${plus || ''}`;
}

export function textOf(value: unknown, joint = ', '): string {
  if (typeof value !== 'object' || value === null)
    return String(value ?? '')
      .replaceAll('\u00a0', ' ')
      .trim();
  const parts = Object.values(value).map((part) => textOf(part, ' '));
  return parts.filter(Boolean).join(joint);
}

function figureOf(value: unknown, field: Field | null): string {
  const joint = field === 'damage' || field === 'saves' ? '/' : ', ';
  if (!isFields(value)) return textOf(value, joint);
  const dice = field === 'hitDice' || field === 'damage' ? diceOf(value) : null;
  if (dice) return field === 'hitDice' ? dice.replace(/d8(?!\d)/, '') : dice;
  const own = value.value ?? value.text ?? value.raw;
  if (own !== undefined || field !== 'special') return textOf(own ?? value, joint);
  return specialOf(Object.entries(value).map(([heading, part]) => ({ heading, text: textOf(part) })));
}

interface Blow {
  damage: string;
  effects: string[];
  times: number;
  /** It begins another routine, as “or bow” does. */
  instead: boolean;
  others: [string, unknown][];
}

function blowOf(blow: unknown): Blow {
  const fields = isFields(blow) ? blow : { name: blow };
  const isCount = ([key, value]: [string, unknown]): boolean =>
    /^(?:count|number|num|times|quantity|qty|attacks)$/.test(spelling(key)) && /^[1-9]\d*$/.test(`${value}`);
  const count = Object.entries(fields).find(isCount);
  const [[dice = [], effects = []], others] = sorted(fields, [
    /^(?:damage|dmg|dam|dice|damagedice|roll)$/,
    /^(?:effects?|special|riders?|onhit)$/,
  ]);
  const kind = DAMAGE_KINDS.find((one) => others.some(([key, value]) => /type$/i.test(key) && value === one));
  const damage = figureOf(dice[0], 'damage');
  return {
    damage: damage && kind ? `${damage} ${kind}` : damage,
    effects: effects
      .flat()
      .map((effect) => textOf(effect, ' '))
      .filter((text) => !isBlank({ text })),
    times: Number(count?.[1] ?? 1),
    instead: /^or\b/i.test(textOf(fields.name)),
    others: others.filter(([key]) => key !== count?.[0]),
  };
}

function printedBlow({ damage, effects, times }: Blow): string {
  // Outside brackets, these marks would part one attack from the next.
  const carried = effects.map((text) => (/[/;,]|\bor\b/.test(text) ? `special (${text})` : text));
  const printed = [damage, ...carried].filter(Boolean).join(' + ') || 'special';
  return times > MOST_ATTACKS ? `${printed} (x${times})` : Array<string>(times).fill(printed).join('/');
}

/** Attacks that are listed one by one carry their own number, damage and effects. Their other keys become columns. */
function addBlows(listed: unknown[], heading: string, texts: Texts, hasDamage: boolean): void {
  const blows = listed.map(blowOf);
  const add = (key: string, text: string): unknown =>
    texts.set(key, [texts.get(key), text].filter(Boolean).join(', '));
  const routines: Blow[][] = [];
  for (const blow of blows) {
    if (blow.instead || routines.length === 0) routines.push([]);
    routines.at(-1)?.push(blow);
    for (const [key, value] of blow.others) add(`${heading} ${key}`, textOf(value, ' '));
  }
  const counts = routines.map((routine) => routine.reduce((sum, { times }) => sum + times, 0));
  texts.set(heading, [...new Set(counts)].join(' or '));
  if (blows.some(({ damage }) => damage)) {
    const damage = routines.map((routine) => routine.map(printedBlow).join('/')).join(' or ');
    texts.set(hasDamage ? `${heading} damage` : 'damage', damage);
    if (!hasDamage) return;
  }
  for (const effect of blows.flatMap(({ effects }) => effects)) add('special attacks', effect);
}

export function flattened(fields: Fields, texts: Texts = new Map(), parent = ''): Texts {
  const nested = (value: unknown): number => Number(typeof value === 'object' && value !== null);
  for (const [key, value] of Object.entries(fields).sort(([, a], [, b]) => nested(a) - nested(b))) {
    const heading = parent && (texts.has(key) || !fieldOf(key) || fieldOf(parent)) ? `${parent} ${key}` : key;
    const field = fieldHeaded(key, 'statlines');
    if (isFields(value) && (!field || (field === 'hp' && 'max' in value))) flattened(value, texts, key);
    else if (field === 'attacks' && Array.isArray(value) && value.some(isFields)) {
      const filled = [...texts, ...Object.entries(fields)].flatMap(([one, part]) => (part ? one : []));
      addBlows(value, heading, texts, fieldsHeaded(filled, 'bestiary').has('damage'));
    } else texts.set(heading, figureOf(value, field));
  }
  return texts;
}
