import { LIMITS } from '../base/limits';
import {
  diceOf,
  flat,
  highestOf,
  meanOf,
  parseExpression,
  rangeAsDice,
  type Expression,
} from '../dice/expression';

const FRACTIONS: Record<string, number> = { '1/2': 4, '1/4': 2, '1/8': 1 };

function read(source: string): Expression | null {
  const fraction = Object.hasOwn(FRACTIONS, source) ? FRACTIONS[source] : undefined;
  if (fraction) return diceOf(1, fraction);
  const points = /^(\d+)(?:-(\d+))?hp$/.exec(source);
  if (points) return rangeAsDice(Number(points[1]), Number(points[2] ?? points[1]));
  const withRange = /^(\d+)\+(\d+)-(\d+)(?:hp)?$/.exec(source);
  if (withRange) {
    const extra = rangeAsDice(Number(withRange[2]), Number(withRange[3]));
    return extra && { dice: [{ count: Number(withRange[1]), sides: 8 }, ...extra.dice], bonus: extra.bonus };
  }
  const plain = /^(\d+)([+-]\d+)?(?:hp)?$/.exec(source);
  if (!plain) return source.includes('d') ? parseExpression(source.replace(/hp$/, '')) : null;
  const [count, bonus] = [Number(plain[1]), Number(plain[2] ?? 0)];
  // "1-1" is a die less a point, but "3-8" could be Hit Dice or hit points.
  return -bonus > count ? null : diceOf(count, 8, bonus);
}

/** Hit Dice as the books print them: `2`, `4+1`, `1-1`, `1/2`, `1-4 hp`, `12+1-2`, `45 hp`, `1/2 (1-4 hp)`. */
export function parseHitDice(printed: string): Expression | null {
  // A schema goes on to this check after its length check has failed.
  if (printed.length > LIMITS.name) return null;
  const source = printed
    .normalize('NFKC')
    .toLowerCase()
    .replace(/hit points?/, 'hp')
    .replace(/\(.*\)|\s|hd|\*|\.$/g, '')
    .replace(/[−–—‑‐]/g, '-')
    .replace('⁄', '/');
  const points = read(source);
  if (!points || points.dice.some(({ count, sides }) => count < 1 || sides < 1)) return null;
  const most = highestOf(points);
  const dice = points.dice.reduce((sum, { count }) => sum + count, 0);
  return most >= 1 && most <= LIMITS.hp && dice <= LIMITS.dice ? points : null;
}

/** Hit Dice as the tables of saves and THAC0 count them. Less than one die is 0, and `rated` is false if hit points alone are given. */
export interface HitDice {
  count: number;
  plus: number;
  rated: boolean;
}

const HP_A_DIE = 4.5;
const counts = new Map<string, HitDice>();

function count(printed: string): HitDice {
  const points = parseHitDice(printed) ?? flat(1);
  const [first, ...others] = points.dice;
  if (highestOf(points) < 8) return { count: 0, plus: 0, rated: !!first };
  const plus = highestOf({ dice: others, bonus: points.bonus });
  if (first?.sides === 8) return { count: first.count, plus: Math.max(0, plus), rated: true };
  return { count: Math.round(meanOf(points) / HP_A_DIE), plus: 0, rated: false };
}

export function hitDiceOf(printed: string): HitDice {
  const dice = counts.get(printed) ?? count(printed);
  counts.set(printed, dice);
  return dice;
}

export const HIT_DICE_HELP = 'Write Hit Dice as 2, 4+1, 1-1 or 1/2, or hit points as 1-4 hp or 45 hp.';

/** A beast's level is its Hit Dice: "2+2 HD". */
export function hitDiceTyped(level: string): string | undefined {
  return /^\s*(\d.*?)\s*hd\s*$|^\s*(\d.*hp)\s*$/i.exec(level)?.slice(1).find(Boolean);
}
