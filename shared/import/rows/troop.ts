import { LIMITS } from '../../base/limits';
import { refuse } from '../../base/refusal';
import {
  formatExpression,
  highestOf,
  parseExpression,
  rangeAsDice,
  type Expression,
} from '../../dice/expression';
import { troopSchema, type Troop } from '../../model/fight-schema';
import { parsePoints } from '../../model/printed-damage';
import {
  checked,
  faultCell,
  isBlank,
  needed,
  noteReading,
  optional,
  type Cell,
  type Row,
} from '../fields/cell';
import { asRange, undated } from '../fields/dates';
import { hpOfEach } from './hit-points';

export type Numbers = Pick<Troop, 'count' | 'appearing' | 'hp'>;

/** How many there are, and the hp of each. */
export function readNumbers(row: Row): Numbers {
  const cell = row('count');
  const number = (/\d/.test(cell.text) && !isBlank(cell) ? needed : optional)(cell, countIn);
  const hp = optional(row('hp'), (listed) => hpOfEach(listed, number?.count ?? null)) ?? [];
  if (number && hp.length > number.count)
    faultCell(row('hp'), `That is hp for ${hp.length}, and the count is ${number.count}.`);
  return { count: Math.max(1, hp.length), ...number, hp };
}

/** One odd die serves where real ones would be too many. */
function diceFor(low: number, high: number): Expression | null {
  return parsePoints(`${low}-${high}`) ?? rangeAsDice(low, high);
}

/** `4`, `2-8` or `2d4`. Of `1-12 (1-30 in lair)` the first counts, and of `2-8 (2d4)` either. */
function countIn(cell: Cell): Omit<Numbers, 'hp'> {
  const figures = undated(cell, asRange).slice(0, LIMITS.name);
  const [printed = '', low, high, dice, times] =
    /(\d+) ?(?:-|to) ?(\d+)|(\d*d\d+(?: ?[+-] ?\d+)?|\d+)(?: ?[x×*] ?(\d+))?/i.exec(figures) ?? [];
  const plain = dice ? parseExpression(dice) : diceFor(Number(low), Number(high));
  if (!printed || !plain) refuse('Write how many as 4, 2-8 or 2d4.');
  const least = plain.dice.reduce((sum, { count }) => sum + count, plain.bonus);
  const appearing = (times && diceFor(least * Number(times), highestOf(plain) * Number(times))) || plain;
  const count = checked(troopSchema.shape.count, highestOf(appearing));
  if (figures.replace(/ ?\(\d*d\d+(?:[+-]\d+)?\)$/, '') !== printed || times)
    noteReading(cell, formatExpression(appearing));
  if (appearing.dice.length === 0) return { count };
  return { count, appearing: checked(troopSchema.shape.appearing, appearing) };
}
