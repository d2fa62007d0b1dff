import { together, type Dice, type Die, type Reason, type Roller } from './dice';

/** `2d4+2`, or with no dice a plain number. */
export interface Expression {
  dice: { count: number; sides: number }[];
  bonus: number;
}

export interface Rolled {
  expression: string;
  faces: number[];
  total: number;
}

export function flat(bonus: number): Expression {
  return { dice: [], bonus };
}

export function diceOf(count: number, sides: number, bonus = 0): Expression {
  return { dice: [{ count, sides }], bonus };
}

export function highestOf({ dice, bonus }: Expression): number {
  return dice.reduce((sum, { count, sides }) => sum + count * sides, bonus);
}

export function meanOf({ dice, bonus }: Expression): number {
  return dice.reduce((sum, { count, sides }) => sum + (count * (sides + 1)) / 2, bonus);
}

/** The chance of each total, worked out a die at a time. */
export function totalsOf({ dice, bonus }: Expression): Map<number, number> {
  let chances = new Map([[bonus, 1]]);
  for (const sides of dice.flatMap(({ count, sides }) => Array<number>(count).fill(sides))) {
    const next = new Map<number, number>();
    for (const [total, chance] of chances)
      for (let face = 1; face <= sides; face++)
        next.set(total + face, (next.get(total + face) ?? 0) + chance / sides);
    chances = next;
  }
  return chances;
}

export function parseExpression(typed: string): Expression | null {
  const source = typed.toLowerCase().replace(/\s/g, '').replace(/[−–]/g, '-');
  if (!/^(\d*d\d+|\d+)(\+\d*d\d+|[+-]\d+)*$/.test(source)) return null;
  const expression = flat(0);
  for (const [term] of source.matchAll(/[+-]?[^+-]+/g)) {
    const [count = '', sides] = term.replace('+', '').split('d');
    if (sides === undefined) expression.bonus += Number(count);
    else expression.dice.push({ count: Number(count || 1), sides: Number(sides) });
  }
  return expression;
}

/** A printed range as the dice that make it: 2-8 is 2d4, and 3-7 is 1d5+2. */
export function rangeAsDice(low: number, high: number): Expression | null {
  if (high <= low) return high === low ? flat(low) : null;
  return low > 0 && low <= 12 && high % low === 0
    ? diceOf(low, high / low)
    : diceOf(1, high - low + 1, low - 1);
}

export function formatExpression({ dice, bonus }: Expression): string {
  const thrown = dice.map(({ count, sides }) => `${count}d${sides}`).join('+');
  if (!thrown) return String(bonus);
  return bonus === 0 ? thrown : `${thrown}${bonus > 0 ? '+' : '−'}${Math.abs(bonus)}`;
}

/** No roll of points comes to less than 1. */
export function rollExpression(
  dice: Dice,
  expression: Expression,
  roller: Pick<Die, keyof Roller | 'about'>,
  reason: Reason,
): Rolled {
  if (expression.dice.length === 0)
    return { expression: String(expression.bonus), faces: [], total: Math.max(1, expression.bonus) };
  const each = expression.dice.flatMap(({ count, sides }) => Array<number>(count).fill(sides));
  const faces = together(each, (sides) => dice({ reason, sides, ...roller }));
  const total = faces.reduce((sum, face) => sum + face, expression.bonus);
  return { expression: formatExpression(expression), faces, total: Math.max(1, total) };
}
