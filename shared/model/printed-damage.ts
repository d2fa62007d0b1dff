import { LIMITS } from '../base/limits';
import { diceOf, flat, highestOf, parseExpression, rangeAsDice, type Expression } from '../dice/expression';
import { DAMAGE_KINDS, type DamageKind } from './damage-kinds';

// Damage as the books print it: "1-3/1-3/2-8", "1d8 or by weapon", "1-2 (x8)", "1d4 + poison F".

/** One attack of a routine. */
export interface PrintedAttack {
  printed: string;
  /** Null where it cannot be read, or is by weapon. A flat 0 is a touch that does no damage. */
  dice: Expression | null;
  /** It is by weapon, with this bonus. */
  weaponPlus?: number;
  kind?: DamageKind;
  /** The words for what a hit brings with it. */
  carries: string[];
}

export const MOST_ATTACKS = 12;
const REAL_DICE = [6, 8, 4, 10, 12, 20, 3];

/** The dice that a GM would pick up for it: 3-6 is 1d4+2, and 7-17 is 2d6+5. */
export function diceForRange(low: number, high: number): Expression | null {
  const fits = REAL_DICE.map((sides) => ({ sides, count: (high - low) / (sides - 1) }))
    .filter(({ count }) => Number.isInteger(count) && count > 0 && count <= low)
    .sort((a, b) => a.count - b.count);
  const best = fits.find(({ count, sides }) => count === low && sides > 3) ?? fits[0];
  return best ? diceOf(best.count, best.sides, low - best.count) : rangeAsDice(low, high);
}

function termIn(printed: string): Expression | null {
  const [, low, high, less = 0] = /^(\d+)-(\d+)(?:-(\d+))?$/.exec(printed) ?? [];
  const points = low ? diceForRange(Number(low), Number(high)) : parseExpression(printed);
  return points && { ...points, bonus: points.bonus - Number(less) };
}

/** A sum of numbers, dice and ranges. */
export function parsePoints(printed: string): Expression | null {
  const whole = flat(0);
  for (const term of printed.replaceAll(' ', '').split('+').map(termIn)) {
    if (!term) return null;
    whole.dice.push(...term.dice);
    whole.bonus += term.bonus;
  }
  const count = whole.dice.reduce((sum, term) => sum + term.count, 0);
  const sound = whole.dice.every(({ count, sides }) => count > 0 && sides > 0 && sides <= LIMITS.sides);
  return sound && highestOf(whole) >= 0 && count <= LIMITS.dice && highestOf(whole) <= LIMITS.hp
    ? whole
    : null;
}

/** Splits at a mark, but not within brackets. */
function parted(text: string, mark: RegExp): string[] {
  return text.split(new RegExp(`(?:${mark.source})(?![^(]*\\))`)).map((part) => part.trim());
}

const POINTS = /(?:\d*d\d+|\d+(?: ?- ?\d+)?)(?: ?[+-] ?(?:\d*d\d+|\d+))*/;
const TIMES = /\(? ?(?<![a-z])[x×] ?(\d+) ?\)?|^(\d+) ?[x×] ?(?=\d*d\d|\d+ ?-)/;

function attacksIn(part: string): PrintedAttack[] {
  const [, after, before] = TIMES.exec(part) ?? [];
  const printed = part.replace(TIMES, ' ').trim();
  const [own = '', ...carried] = parted(printed, /(?:\+|\bplus\b|&|\band\b) ?(?=[a-z])(?!d\d)/);
  const outside = own.replace(/\(.*?\)/g, ' ').trim();
  const [figures, another] = [...(/\d/.test(outside) ? outside : own).matchAll(new RegExp(POINTS, 'g'))];
  const byWeapon = /weapon/.test(outside) && !/^\d/.test(outside);
  const attack: PrintedAttack = { printed, dice: null, carries: carried };
  if (byWeapon && !/\d ?[-d] ?\d/.test(own))
    attack.weaponPlus = Number(/[+-] ?\d+/.exec(own)?.[0].replace(' ', '') ?? 0);
  else if (figures && !/\d (?:years|rounds|turns)/.test(own))
    attack.dice = another ? null : parsePoints(figures[0]);
  else if (outside) Object.assign(attack, { dice: flat(0), carries: [outside, ...carried] });
  const kind = DAMAGE_KINDS.find((one) => one !== 'poison' && new RegExp(`\\d ${one}$`).test(outside));
  if (kind) attack.kind = kind;
  return Array<PrintedAttack>(Math.min(MOST_ATTACKS, Math.max(1, Number(after ?? before ?? 1)))).fill(attack);
}

/** How many of each sort: "3", "1 or 2", "2 claws, 1 bite". */
function countsIn(attacks: string): number[] {
  const [first = ''] = /^(?:3\/2|\d[.,]\d)/.test(attacks)
    ? []
    : parted(attacks.toLowerCase(), /\bor\b|\/(?=\d+$)/);
  const counts = first.replace(/\(.*?\)|[-–]\d+/g, '').match(/\d+/g) ?? ['1'];
  return counts.map((count) => Math.min(MOST_ATTACKS, Math.max(1, Number(count))));
}

/** The routines that it can choose among, the usual one first. One figure serves for all of its attacks. */
export function routinesIn({ attacks, damage }: { attacks: string; damage: string }): PrintedAttack[][] {
  const text = damage
    .normalize('NFKC')
    .toLowerCase()
    .replace(/[−–—‑‐]/g, '-')
    .replace(/\s+/g, ' ')
    .trim();
  const routines = parted(text, /,? or |;/).map((routine) =>
    parted(routine, /\/|,(?= ?\d)/)
      .flatMap(attacksIn)
      .slice(0, MOST_ATTACKS),
  );
  return routines.map((routine, i) => {
    const [only, second] = routine;
    // A lone "special" or "nil" tells nothing of what it does.
    const told =
      only && !/\d|paraly|poison|disease|drain|touch/.test(only.printed)
        ? { ...only, dice: null, carries: [] }
        : only;
    const counts = i === 0 ? countsIn(attacks) : [1];
    const each = told && !second ? counts.map(() => told) : routine;
    if (each.length === counts.length)
      return each
        .flatMap((attack, at) => Array<PrintedAttack>(counts[at] ?? 1).fill(attack))
        .slice(0, MOST_ATTACKS);
    // With one attack, "1-8/1-12" is one weapon against the small and the large.
    return i === 0 && /\d/.test(attacks)
      ? routine.slice(
          0,
          counts.reduce((sum, count) => sum + count),
        )
      : routine;
  });
}
