import { LIMITS } from '../../base/limits';
import { refuse } from '../../base/refusal';
import { monsterSchema, troopSchema } from '../../model/fight-schema';
import { HIT_DICE_HELP, parseHitDice } from '../../model/hit-dice';
import { checked, faultCell, figuresIn, isBlank, needed, noteReading, type Cell } from '../fields/cell';
import { asRange, undated, type Recovery } from '../fields/dates';

/** What a spreadsheet makes of ½, ¼ and ⅛, and how books print them. */
const FRACTIONS: [RegExp, string][] = [
  [/^(?:0?[.,]50?|½)$/, '1/2'],
  [/^(?:0?[.,]25|¼)$/, '1/4'],
  [/^(?:0?[.,]125|⅛)$/, '1/8'],
];

const asHitDice: Recovery = (low, high) =>
  low === 1 && [2, 4, 8].includes(high) ? `1/${high}` : `${low}-${high}`;

const ROLLED_HP = /^\d+ ?(?:-|d|to) ?\d+(?: ?[+-] ?\d+)?/;

/** Hit points serve where there are no Hit Dice. */
export function hitDiceIn(dice: Cell, hp: Cell): string | undefined {
  if (!isBlank(dice) && (/[\d½¼⅛]/.test(dice.text) || isBlank(hp))) return needed(dice, diceIn);
  if (isBlank(hp)) return faultCell(dice, 'With neither HD nor hp it cannot come in.');
  return needed(hp, () => {
    const figures = undated(hp, asRange);
    const points = ROLLED_HP.exec(figures)?.[0].replace('to', '-') ?? Math.max(...listedHp(figures, null));
    if (!isBlank(dice)) noteReading(dice, `${points} hp`);
    return checked(monsterSchema.shape.hitDice, `${points} hp`);
  });
}

function diceIn(cell: Cell): string {
  const printed = FRACTIONS.find(([written]) => written.test(cell.text))?.[1] ?? undated(cell, asHitDice);
  if (parseHitDice(printed)) return printed;
  if (/^\d\d?\/\d\d?\/\d\d$/.test(printed))
    return diceIn({ ...cell, text: printed.replace(/\d\d$/, '20$&') });

  // `3-8`, `4 to 7`, `6+6 or 9+9`. The THAC0 and XP printed beside them also begin with the least.
  const words = printed.slice(0, LIMITS.name).replace(/^[^\d½¼]*/, '');
  const first = [
    /^\d+(?:-\d+|d\d+)?(?:\+\d+)? ?(?:hp|hit points?)/i,
    /^(?:[½¼]|1\/[248]|1-1(?!\d)|\d+(?:d\d+)?(?: ?\+ ?\d+)?)(?![.,]?\d)/,
  ].flatMap((pattern) => pattern.exec(words) ?? []);
  const least = first.find(parseHitDice) ?? refuse(HIT_DICE_HELP);
  noteReading(cell, `${least}, the first that it gives`);
  return least;
}

/** Reads `23`, `6, 5 and 4`, `9 each` and `8, 5 (x3)`. A range or dice list nothing: they are rolled. */
function listedHp(figures: string, count: number | null): number[] {
  if (ROLLED_HP.test(figures)) return [];
  const items = figures
    .slice(0, LIMITS.note)
    .replace(/ ?\([x×] ?(\d+)\)| ?[x×] ?(\d+)/g, 'x$1$2')
    .replace(/ ?\([^()]*\)|(?:each|ea|apiece|hps?|hit points?)\b\.?/gi, '')
    .split(/[ ,;&/]|\band\b/)
    .filter(Boolean)
    .map(
      (item) => /^(\d+)(?:x(\d+))?$/.exec(item) ?? refuse('List hit points as 23, as 6, 5, 4 or as 9 each.'),
    )
    .map(([, first, second]) => (second ? [Number(first), Number(second)] : [Number(first)]));
  const total = (at: 0 | -1): number =>
    items.reduce((sum, item) => sum + (item.length > 1 ? (item.at(at) ?? 1) : 1), 0);
  // `2x7` is two with 7 hp or seven with 2, and only the count can tell which.
  const timesAt = total(0) === count && total(-1) !== count ? 0 : -1;
  const listed = items.flatMap((item) => {
    const times = item.length > 1 ? (item.at(timesAt) ?? 1) : 1;
    return Array<number>(Math.min(times, LIMITS.combatants + 1)).fill(item.at(-1 - timesAt) ?? 0);
  });
  return checked(troopSchema.shape.hp, listed.slice(0, LIMITS.combatants + 1));
}

/** The hp of each, in order. With no count, there are as many monsters as the cell lists. */
export function hpOfEach(cell: Cell, count: number | null): number[] {
  const listed = listedHp(figuresIn(cell), count);
  const [first] = listed;
  if (first === undefined || count === null || listed.length >= count) return listed;
  if (listed.length > 1) {
    noteReading(cell, `hp for ${listed.length} of the ${count}; the rest roll theirs`);
    return listed;
  }
  if (!/each|ea\b|apiece/i.test(cell.text)) noteReading(cell, `${first} each`, 'note');
  return Array<number>(count).fill(first);
}
