import { capitalised } from '../base/phrases';

// A figure in a rule set is text such as "−Con", "1d4 + Con bonus" or "lower of −10 and −level". It can be added up, and nothing more.

/** What a figure can be made of, by the words for it, with what each means. */
export const QUANTITIES = {
  level: 'his level',
  con: 'his permanent Constitution',
  'con bonus': 'his hit points a die for Con',
  'con modifier': 'from −3 at Con 3 to +3 at 18, as in the Basic rules',
  'con left': 'his Con less what conditions take from it',
  'con lost': 'all the Con that these rules have taken from him',
  'original con': 'the Con that he began with',
  str: 'his Strength in force',
  dex: 'his Dexterity in force',
  int: 'his Intelligence in force',
  wis: 'his Wisdom in force',
  cha: 'his Charisma in force',
  'str modifier': 'as for Con',
  'dex modifier': 'as for Con',
  'int modifier': 'as for Con',
  'wis modifier': 'as for Con',
  'cha modifier': 'as for Con',
  hp: 'his hit points',
  'max hp': 'his maximum hit points',
  depth: 'how far below 0 he is',
  deepest: 'how far below 0 he has been since he fell',
  rounds: 'the rounds that he has been dying, this one included',
  blow: 'the damage of the hit',
  passes: 'the passes that he has tallied',
  failures: 'the failures that he has tallied',
  injuries: 'his scars and other injuries',
  brushes: 'his earlier brushes with death',
  slots: 'his Healing slots',
} as const;
export type Quantity = keyof typeof QUANTITIES;

export interface Term {
  times: number;
  over: number;
  up: boolean;
  /** A quantity, dice, or with neither a plain 1. */
  quantity?: Quantity;
  dice?: { count: number; sides: number };
}

/** One sum, or the lower or higher of two. */
export interface Figure {
  sums: Term[][];
  takes: 'lower' | 'higher';
}

export const FIGURE_LIMITS = { length: 120, number: 999, dice: 20, sides: 100 };

const OTHER_WORDS: [RegExp, string][] = [
  [/[−–]|\bminus\b/g, '-'],
  [/\bplus\b/g, '+'],
  [/\b(his|her|their|the)\b/g, ''],
  [/\bconstitution\b/g, 'con'],
  [/\bhit points\b/g, 'hp'],
  [/\bmaximum\b/g, 'max'],
  [/\bmod\b/g, 'modifier'],
  [/d%/g, 'd100'],
  [/\brounded up\b/g, 'up'],
  [/\s+/g, ' '],
];
const TERM = new RegExp(
  String.raw`^(half |twice )?(?:(\d+) ?[x×*] ?)?(?:(\d*)d(\d+)|(\d+)|(${Object.keys(QUANTITIES).join('|')}))(?: ?[x×*] ?(\d+))?(?: ?/ ?(\d+))?( up)?$`,
);

function termIn(signed: string): Term | null {
  const [found, word, before = 1, count, sides, number = 1, quantity, after = 1, over = 1, up] =
    TERM.exec(signed.replace(/^[+-]/, '').trim()) ?? [];
  if (!found) return null;
  return {
    times:
      (signed.startsWith('-') ? -1 : 1) *
      (word === 'twice ' ? 2 : 1) *
      Number(before) *
      Number(number) *
      Number(after),
    over: (word === 'half ' ? 2 : 1) * Number(over),
    up: !!up,
    ...(quantity && { quantity: quantity as Quantity }),
    ...(sides && { dice: { count: Number(count || 1), sides: Number(sides) } }),
  };
}

function read(typed: string): Figure | null {
  const text = OTHER_WORDS.reduce((so, [word, meant]) => so.replace(word, meant), typed.toLowerCase()).trim();
  const [, takes = 'lower', ...two] = /^(lower|higher) of (.+) and (.+)$/.exec(text) ?? [];
  const sums = (two.length > 0 ? two : [text]).map((sum) =>
    sum
      .trim()
      .split(/(?=[+-])/)
      .map(termIn),
  );
  return sums.flat().includes(null) ? null : { sums: sums as Term[][], takes: takes as Figure['takes'] };
}

const figures = new Map<string, Figure | null>();

export function parseFigure(typed: string): Figure | null {
  let figure = figures.get(typed);
  if (figure === undefined)
    figures.set(typed, (figure = typed.length > FIGURE_LIMITS.length ? null : read(typed)));
  return figure;
}

export function termsIn(typed: string): Term[] {
  return parseFigure(typed)?.sums.flat() ?? [];
}

export function hasDice(typed: string): boolean {
  return termsIn(typed).some(({ dice }) => dice);
}

/** A part is dropped, unless the term says "up". */
export function worthOf(typed: string, of: (term: Term) => number): number {
  const { sums = [], takes } = parseFigure(typed) ?? {};
  let worth: number | undefined;
  for (const sum of sums) {
    let total = 0;
    for (const term of sum) {
      const exact = (term.times * ((term.quantity ?? term.dice) ? of(term) : 1)) / term.over;
      total += term.up ? Math.sign(exact) * Math.ceil(Math.abs(exact)) : Math.trunc(exact);
    }
    worth = worth === undefined ? total : takes === 'lower' ? Math.min(worth, total) : Math.max(worth, total);
  }
  return worth ?? 0;
}

/** The least and the most that it can come to. Null if that depends on who he is. */
export function boundsOf(typed: string): [least: number, most: number] | null {
  if (termsIn(typed).some(({ quantity }) => quantity)) return null;
  const at = (high: boolean): number =>
    worthOf(typed, ({ times, dice }) => (dice?.count ?? 1) * (high === times > 0 ? (dice?.sides ?? 1) : 1));
  return [at(false), at(true)];
}

/** Why it cannot be used. Null if it can. */
export function faultOfFigure(typed: string): string | null {
  const { number, dice: most, sides } = FIGURE_LIMITS;
  if (!parseFigure(typed))
    return typed.trim()
      ? `“${typed.slice(0, 40)}” is no figure. Write a number, dice, or a sum such as “1d4 + Con bonus”.`
      : 'Give a figure.';
  const terms = termsIn(typed);
  if (terms.some(({ times, over }) => Math.abs(times) > number || over < 1 || over > number))
    return `A number in a figure can be ${number} at most, and nothing divides by 0.`;
  if (terms.some(({ dice }) => dice && (dice.count < 1 || dice.sides < 2 || dice.sides > sides)))
    return `A die has 2 to ${sides} sides, and there must be one at least.`;
  return terms.reduce((sum, { dice }) => sum + (dice?.count ?? 0), 0) > most
    ? `A figure can have ${most} dice at most.`
    : null;
}

/** As it is shown: with a true minus sign, and the scores' capitals. */
export function figureWords(typed: string): string {
  return typed
    .trim()
    .replace(/-/g, '−')
    .replace(/\b(str|dex|con|int|wis|cha)\b/g, capitalised);
}
