import { refuse } from '../../base/refusal';
import { SIZE_IDS, SIZES, type Size } from '../../model/actions';
import { monsterSchema, type Monster } from '../../model/fight-schema';
import {
  checked,
  figuresIn,
  fitted,
  given,
  isBlank,
  isTicked,
  needed,
  noteReading,
  optional,
  type Cell,
  type Row,
} from '../fields/cell';
import type { Field } from '../fields/columns';
import { asRange, undated, type Recovery } from '../fields/dates';
import { firstNumberIn, savesIn } from '../fields/figures';
import { hitDiceIn } from './hit-points';

/** Only what the file gives, so that it can be laid over a monster that the GM already has. */
export type Printed = Partial<Monster> & Pick<Monster, 'name' | 'hitDice'>;

const { shape } = monsterSchema;

/** Where one of these holds more than Vigil can use, the notes keep it as printed. */
const NOTED: Field[] = ['hitDice', 'ac', 'thac0', 'size', 'saves', 'morale', 'xp', 'regenerates'];

/** The top of each of the Monstrous Manual's bands. */
const MORALE_WORDS = Object.entries({
  ...{ unreliable: 4, unsteady: 7, average: 10, steady: 12 },
  ...{ elite: 14, champion: 16, fanatic: 18, fearless: 20 },
});

const asAttacks: Recovery = (low, high) =>
  low === 2 && [3, 5].includes(high) ? `${high}/2` : asRange(low, high);

export function wholeMonster({ name, hitDice, ...rest }: Printed): Monster {
  const blank = { ac: null, thac0: null, attacks: '', damage: '', size: null, regenerates: 0, notes: '' };
  return { name, hitDice, ...blank, ...rest };
}

/** Null if it lacks a name or Hit Dice. */
export function readMonster(row: Row): Printed | null {
  const name = needed(
    row('name'),
    (cell) => fitted(cell, shape.name) || refuse('With no name it cannot come in.'),
  );
  const hitDice = hitDiceIn(row('hitDice'), row('hp'));
  const figures = {
    ac: optional(row('ac'), (cell) => firstNumberIn(cell, shape.ac, descending(cell, Math.min))),
    thac0: optional(row('thac0'), (cell) =>
      firstNumberIn(
        cell,
        shape.thac0,
        descending(cell, (thac0) => thac0),
      ),
    ),
    attacks: wordsIn(row('attacks'), 'attacks', asAttacks),
    damage: wordsIn(row('damage'), 'damage', asRange),
    size: optional(row('size'), sizeIn),
    regenerates: regenerationIn(row),
    mindless: isTicked(row('mindless')) || undefined,
    special: optional(row('special'), (cell) => fitted(cell, shape.special.unwrap())),
    saves: optional(row('saves'), savesIn),
    morale: optional(row('morale'), moraleIn),
    xp: optional(row('xp'), xpIn),
  };
  const notes = notesIn(row);
  return name && hitDice ? given({ name, hitDice, ...figures, notes }) : null;
}

/** The retro-clones give each figure for both ways of counting armour, as in `AC 4 [15]` and `THAC0 17 [+2]`. */
function descending(cell: Cell, choose: (first: number, second: number) => number): string {
  const figures = undated(cell);
  const [, first, second] = /^(-?\d\d?) ?\[([-+]?\d\d?)\]$/.exec(figures)?.map(Number) ?? [];
  const isPair = first !== undefined && second !== undefined && [19, 20].includes(first + second);
  return isPair ? String(choose(first, second)) : figures;
}

function wordsIn(cell: Cell, field: 'attacks' | 'damage', recover: Recovery): string | undefined {
  if (isBlank(cell)) return figuresIn(cell) || undefined;
  // A spreadsheet shows three attacks in two rounds as 1 1/2.
  const whole = field === 'attacks' ? /^([1-4]) 1\/2$/.exec(cell.text)?.[1] : undefined;
  if (whole) return `${Number(whole) * 2 + 1}/2`;
  return optional(cell, () => fitted(cell, shape[field], undated(cell, recover)));
}

function sizeIn(cell: Cell): Size {
  const sizeOf = (word: string): Size[] =>
    SIZE_IDS.filter((id) => SIZES[id].name.startsWith(word === 'man' ? 'm' : word));
  const [before = ''] = cell.text.toLowerCase().split(/[(\d]/, 1);
  const [size, other] = before.match(/[a-z]+/g)?.flatMap(sizeOf) ?? [];
  if (!size) refuse(`Write the size as one of ${SIZE_IDS.join(', ')}.`);
  if (other) noteReading(cell, SIZES[size].name);
  return size;
}

/** The books give most ratings as a band, such as `Steady (11-12)`. Its top counts, as in Vigil's own bestiary. */
function moraleIn(cell: Cell): number | undefined {
  const figures = undated(cell, asRange);
  const band = /^\D*(?:\d+ ?- ?)?(\d+)\)?$/.exec(figures)?.[1];
  const named = MORALE_WORDS.find(([word]) => figures.toLowerCase().startsWith(word))?.[1];
  if (band) return checked(shape.morale, Number(band));
  return named && !/\d/.test(figures) ? named : firstNumberIn(cell, shape.morale, figures);
}

function xpIn(cell: Cell): number | undefined {
  const figures = figuresIn(cell).replace(/(?<=\d)[,.'’\s](?=\d{3}(?!\d))| ?(?:xp|each)$/gi, '');
  return firstNumberIn(cell, shape.xp, figures);
}

function regenerationIn(row: Row): number | undefined {
  const own = row('regenerates');
  if (!isBlank(own)) return optional(own, () => firstNumberIn(own, shape.regenerates));
  const rate =
    /\bregen\w{0,9}\.?:? \(?(\d{1,3}) ?(?:hp|hit points?|points?)? ?(?:\/|a |per |each |every ) ?r(?:ou)?n?d\b/i;
  for (const cell of [row('special'), row('notes')]) {
    const points = rate.exec(cell.text)?.[1];
    if (!points) continue;
    noteReading(cell, `regenerating ${points} hp a round`, 'note');
    return Number(points);
  }
  return undefined;
}

function notesIn(row: Row): string | undefined {
  const own = row('notes');
  const doubted = own.remarks.flatMap(({ field, text }) =>
    field && NOTED.includes(field) && !text.includes('into a date') ? field : [],
  );
  const printed = [...new Set(doubted)].map(row).map(({ label, text }) => `${label} ${text}`);
  return fitted(own, shape.notes, [own.text, ...printed].filter(Boolean).join('; ')) || undefined;
}
