import { LIMITS } from '../../base/limits';
import { withCommas } from '../../base/phrases';
import { refuse } from '../../base/refusal';
import { monsterSchema, troopSchema, type Troop } from '../../model/fight-schema';
import { checked, noteReading, refuseCell, wholeNumber, type Cell } from '../fields/cell';
import { IMPORT_LIMITS } from '../fields/limits';
import { readMonster, type MonsterField } from '../fields/monster';
import { plainDashes, quoted } from '../fields/wording';
import { entriesIn, type Entry } from './entries';
import { nameOfOne, readHeading } from './heading';

const EXAMPLE = '“Orcs (4): AC 6; HD 1; hp 5 each”';

export function readTroops(text: string, leftOut: string[]): Troop[] {
  if (text.length > IMPORT_LIMITS.statLineText) {
    refuse(
      `Stat lines can be ${withCommas(IMPORT_LIMITS.statLineText)} characters at most. Paste fewer at once.`,
    );
  }
  const entries = entriesIn(asTyped(text), leftOut);
  if (entries.length === 0) refuse(`Vigil finds no stat line in that. One looks like ${EXAMPLE}.`);
  if (entries.length > LIMITS.combatants)
    refuse(`Vigil reads ${LIMITS.combatants} stat lines at most at once.`);
  return entries.map((entry) => troopOf(entry, leftOut));
}

/** Undoes typesetting: ligatures, fractions, soft hyphens, dashes and odd spaces. */
export function asTyped(text: string): string {
  // Normalising sorts each run of accents in quadratic time. No language stacks more than 30 (UAX #15).
  const streamSafe = text.replace(/([\p{M}\uff9e\uff9f]{30})[\p{M}\uff9e\uff9f]+/gu, '$1');
  return plainDashes(streamSafe.normalize('NFKC'))
    .replaceAll('⁄', '/')
    .replace(/\u00ad\n/g, '-\n')
    .replace(/[\u00ad\u200b]|\*\*(?=\p{L})|(?<=[\p{L}):])\*\*/gu, '')
    .replace(/[^\S\n]+/g, ' ')
    .replace(/ ?\n ?/g, '\n');
}

function troopOf({ line, heading, stats }: Entry, leftOut: string[]): Troop {
  const { name, count: printedCount } = readHeading(heading, leftOut);
  if (name === '')
    refuse(`Line ${line} has figures with no name before them. A stat line looks like ${EXAMPLE}.`);
  const place = `Line ${line}, ${quoted(name)}`;

  const cells = new Map<MonsterField, Cell>();
  const notes: string[] = [];
  for (const { field, label, value } of stats) {
    const [text = '', ...more] = value.split(/; ?/);
    if (field) cells.set(field, { text: text.trim(), place: `${place}: its ${label.replace(/\W$/, '')}` });
    notes.push(...(field ? more : [`${label} ${value}`.trim()]));
  }
  if (!cells.has('hitDice') && !cells.has('hp')) refuse(`${place} has neither HD nor hp. Add one of them.`);
  const cell = (field: MonsterField): Cell => cells.get(field) ?? { text: '', place };

  const listed = listedHp(cell('hp'));
  const count = countOf({ text: printedCount ?? '', place: `${place}: its count` }, listed.length, leftOut);
  const hp = hpOfEach(cell('hp'), listed, count, leftOut);
  if (listed.length > 0) cells.set('hp', { ...cell('hp'), text: String(Math.max(...listed)) });
  cells.set('name', {
    text: nameOfOne(name, count > 1 || /\d[-d]/.test(printedCount ?? '')),
    place: `Line ${line}: the name`,
  });
  cells.set('notes', { text: fitted(notes.filter(Boolean).join('; '), place, leftOut), place });
  return { monster: readMonster(cell, leftOut), count, hp, side: 'foes' };
}

/** Reads `23`, `6, 5 and 4`, `9 each` and `8, 5 (x3)`. A range or dice list nothing: they are rolled. */
function listedHp(cell: Cell): number[] {
  if (/^(?:\d+ ?[-d] ?\d+(?:\+\d+)?(?: each)?)?$/.test(cell.text)) return [];
  const items = cell.text
    .replace(/ ?\([x×] ?(\d+)\)/g, 'x$1')
    .replace(/ ?\([^()]*\)|\b(?:each|ea|apiece)\b\.?/gi, '');
  const listed: number[] = [];
  for (const item of items.split(/[ ,&/]|\band\b/).filter(Boolean)) {
    const [, points, times = '1'] =
      /^(\d+)(?:x(\d{1,3}))?$/.exec(item) ??
      refuseCell(cell, 'List hit points as 23, as 6, 5, 4 or as 9 each.');
    if (listed.length <= LIMITS.combatants) listed.push(...Array<number>(Number(times)).fill(Number(points)));
  }
  return checked(cell, troopSchema.shape.hp, listed);
}

function countOf(cell: Cell, listed: number, leftOut: string[]): number {
  if (/^\d+$/.test(cell.text)) return checked(cell, troopSchema.shape.count, wholeNumber(cell.text));
  const count = Math.max(1, listed);
  if (cell.text !== '') noteReading(cell, count, leftOut);
  return count;
}

function hpOfEach(cell: Cell, listed: number[], count: number, leftOut: string[]): number[] {
  const [first] = listed;
  if (first === undefined) return [];
  if (listed.length > count) refuseCell(cell, `That is hp for ${listed.length}, and the count is ${count}.`);
  if (listed.length === count) return listed;
  if (listed.length > 1) {
    noteReading(cell, `hp for ${listed.length} of the ${count}; the rest roll theirs`, leftOut);
    return listed;
  }
  if (!/each|ea\b|apiece/i.test(cell.text)) noteReading(cell, `${first} each`, leftOut);
  return Array<number>(count).fill(first);
}

function fitted(notes: string, place: string, leftOut: string[]): string {
  const room = monsterSchema.shape.notes.maxLength ?? notes.length;
  if (notes.length > room) leftOut.push(`${place} has long notes, which are cut at ${room} characters.`);
  return notes.slice(0, room).trim();
}
