import { LIMITS } from '../../base/limits';
import { quoted } from '../fields/wording';

const HP = '(?:hps?|hit points?)';
const IN_HIT_DICE = new RegExp(
  `(?<=\\d\\)?)(?: ?[([] ?|[,;] )(?:${HP}:? ?(\\d[^()[\\]]{0,200})|(\\d[\\d, x-]{0,200}?) ?${HP}( each)?)(?:[)\\]]|$)`,
  'i',
);

/** Parts `11 (50 hp)` into the dice and the points. */
export function partHitDice(printed: string): { hitDice: string; hp: string | null } {
  const found = IN_HIT_DICE.exec(printed);
  if (!found) return { hitDice: printed, hp: null };
  return { hitDice: printed.replace(found[0], '').trim(), hp: found[1] ?? `${found[2]}${found[3] ?? ''}` };
}

/** One entry of a list: `7`, or `2x7`, which is two with 7 hp or seven with 2. */
type Term = [first: number, second: number | null, fixed: boolean];
type Reading = (first: number, second: number) => [times: number, points: number];

const TIMES_FIRST: Reading = (first, second) => [first, second];
const TIMES_SECOND: Reading = (first, second) => [second, first];
const FEWER_TIMES: Reading = (first, second) => [Math.min(first, second), Math.max(first, second)];

/** A plain list where it can be made one. Anything else stays as printed. */
export function listedHp(printed: string, count: string | null, doubts: string[]): string {
  const bare = printed
    .replace(/^(\d),(\d{3})(?![\d,])/, '$1$2')
    .replace(/ ?\([x×] ?(\d+)\)/g, '*$1')
    .replace(/ ?\([^()]*\)| respectively/g, '')
    .replace(/ ?([x×@]) ?/g, '$1');
  const each = /^(\d+(?:[-d]\d+(?:[-+]\d+)?)?)( (?:each|ea\.?|apiece))?$/i.exec(bare);
  if (each) return each[2] && /^\d+$/.test(each[1] ?? '') ? `${each[1]} each` : (each[1] ?? '');

  const terms = bare
    .split(/[ ,&/]|\b(?:and|each)\b/)
    .filter(Boolean)
    .map(termOf);
  if (!terms.every((term) => term !== null)) return printed;
  const lists = [TIMES_FIRST, TIMES_SECOND, FEWER_TIMES].flatMap((reading) => {
    const list = spelledOut(terms, reading);
    return list ? [list] : [];
  });
  const matching = lists.find(({ length }) => String(length) === count);
  const list = matching ?? lists.sort((a, b) => a.length - b.length)[0];
  if (!list) return printed;

  const ambiguous =
    terms.some(([first, second, fixed]) => second !== null && second !== first && !fixed) ||
    bare.includes('/');
  if (ambiguous && !matching)
    doubts.push(`Its hp, ${quoted(printed)}, are read as ${quoted(list.join(', '))}.`);
  return list.join(', ');
}

function termOf(printed: string): Term | null {
  const [, first, sign, second] = /^(\d+)(?:([x×@*])(\d+))?$/.exec(printed) ?? [];
  if (!first) return null;
  if (sign === '*') return [Number(second), Number(first), true];
  return [Number(first), second ? Number(second) : null, sign === '@'];
}

function spelledOut(terms: Term[], reading: Reading): number[] | null {
  const list: number[] = [];
  for (const [first, second, fixed] of terms) {
    const [times, points] = second === null ? [1, first] : (fixed ? TIMES_FIRST : reading)(first, second);
    if (times < 1 || list.length + times > LIMITS.combatants) return null;
    list.push(...Array<number>(times).fill(points));
  }
  return list;
}
