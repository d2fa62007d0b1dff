import { LIMITS } from '../base/limits';
import { listOf } from '../base/phrases';
import { refuse } from '../base/refusal';
import { groupOf, levelOf, partsOf, type ClassGroup } from '../model/classes';
import { sheetSchema, type NewSheet, type Sheet } from '../model/creature-schema';
import { LISTED_CURES, NO_CURES, type CureList } from '../model/cure-lists';
import { CURES } from '../model/cures';
import { parseStrength } from '../rules/character/scores';
import {
  checked,
  figuresIn,
  firstNumberIn,
  isBlank,
  isTicked,
  noteReading,
  numberIn,
  refuseCell,
  wholeNumber,
  type Cell,
  type Row,
} from './fields/cell';
import { PARTY_HEADERS, type FieldOf } from './table/headers';
import { readTable, type Table } from './table/table';

type Field = FieldOf<typeof PARTY_HEADERS>;

const { shape } = sheetSchema;

const MARKS = ['away', 'hidden', 'retired'] as const;

const ROLES: [RegExp, Sheet['role']][] = [
  [/^(?:pc|player|player character)$/i, 'pc'],
  [/^(?:hench\w*|hireling|follower|npc)$/i, 'henchman'],
  [/^monster$/i, 'monster'],
];

export function readParty(text: string, leftOut: string[]): NewSheet[] {
  const table =
    readTable<Field>(text, PARTY_HEADERS, leftOut) ??
    refuse('Vigil finds no header row. A party needs columns headed Name, Class, Level, Max HP and Con.');
  requireColumns(table);
  if (table.rows.length > LIMITS.characters) refuse(`A party can have ${LIMITS.characters} members at most.`);

  const living = table.rows.filter((row) => {
    const dead = isMarked(row, 'dead');
    if (dead) leftOut.push(`${checked(row('name'), shape.name)} is marked as dead, and is left out.`);
    return !dead;
  });
  if (living.length === 0) refuse('Everyone in that table is marked as dead.');

  // As on a character sheet, plain "Hit Points" is the maximum unless another column says that it is.
  const maximum = table.has('maxHp') ? 'maxHp' : 'hp';
  const current = table.has('currentHp') || maximum === 'hp' ? 'currentHp' : 'hp';
  if (!table.has(current) && living.some((row) => !row(maximum).text.includes('/'))) {
    leftOut.push(
      'There is one column of hit points, so a single figure is read as both current and maximum.',
    );
  }
  if (table.has('hp') && maximum !== 'hp' && current !== 'hp') {
    leftOut.push('The plain HP column is left out, because there are columns for current and maximum hp.');
  }
  return living.map((row) => ({ ...sheetOf(row, leftOut), ...hitPoints(row(current), row(maximum)) }));
}

function requireColumns({ has, rows }: Table<Field>): void {
  const present = {
    Name: has('name'),
    Class: has('className') || has('group'),
    Level: has('level') || rows.every((row) => /\d/.test(row('className').text)),
    'Max HP': has('maxHp') || has('hp'),
    Con: has('con'),
  };
  const missing = Object.entries(present).flatMap(([header, found]) => (found ? [] : [header]));
  if (missing.length > 0) {
    refuse(
      `That table has no column for ${missing.join(' or ')}. Vigil does not guess: add it and try again.`,
    );
  }
}

function sheetOf(row: Row<Field>, leftOut: string[]): Omit<NewSheet, 'maxHp'> {
  const name = checked(row('name'), shape.name);
  if (isBlank(row('con')))
    refuseCell(row('con'), `Give ${name} a Con: it decides who dies, so it is never guessed.`);
  return {
    name,
    player: checked(row('player'), shape.player),
    role: roleIn(row('role'), leftOut),
    className: checked(row('className'), shape.className),
    group: groupIn(isBlank(row('group')) ? row('className') : row('group')),
    ...levelsIn(row('level'), row('className'), leftOut),
    ...(!isBlank(row('race')) && { race: checked(row('race'), shape.race) }),
    ...(!isBlank(row('saveBonus')) && { saveBonus: numberIn(row('saveBonus'), shape.saveBonus) }),
    ac: firstNumberIn(row('ac'), shape.ac, leftOut),
    ...strengthIn(row('str'), row('strPercentile')),
    dex: numberIn(row('dex'), shape.dex),
    con: numberIn(row('con'), shape.con),
    int: numberIn(row('int'), shape.int),
    wis: numberIn(row('wis'), shape.wis),
    cha: numberIn(row('cha'), shape.cha),
    healingSlots: healingIn(row('healingSlots'), leftOut),
    ...(isMarked(row, 'herbalism') && { herbalism: true }),
    ...((!isBlank(row('cures')) || /^none$/i.test(row('cures').text)) && { cures: curesIn(row('cures')) }),
    notes: checked(row('notes'), shape.notes),
    ...marksIn(row, name, leftOut),
  };
}

function isMarked(row: Row<Field>, mark: (typeof MARKS)[number] | 'dead' | 'herbalism'): boolean {
  return isTicked(row(mark)) || row(mark).text.toLowerCase() === mark;
}

function marksIn(row: Row<Field>, name: string, leftOut: string[]): Partial<Sheet> {
  const marks = MARKS.filter((mark) => isMarked(row, mark));
  if (marks.length > 0) leftOut.push(`${name} comes in marked as ${listOf(marks)}.`);
  return Object.fromEntries(marks.map((mark) => [mark, true]));
}

function roleIn(cell: Cell, leftOut: string[]): Sheet['role'] {
  const role = ROLES.find(([words]) => words.test(cell.text))?.[1];
  if (!role && !isBlank(cell)) noteReading(cell, 'a player character', leftOut);
  return role ?? 'pc';
}

function groupIn(cell: Cell): ClassGroup {
  return (
    groupOf(cell.text) ??
    refuseCell(
      cell,
      'Give a class that Vigil knows, or add warrior, priest, rogue or wizard to it, as in “Witch (wizard)”.',
    )
  );
}

function levelsIn(own: Cell, classCell: Cell, leftOut: string[]): Pick<NewSheet, 'level' | 'levels'> {
  const inClass = isBlank(own) ? classCell.text.match(/\d+/g) : null;
  const cell = inClass ? classCell : own;
  const levels = (inClass ?? figuresIn(own).split('/')).map((level) =>
    checked(cell, shape.level, wholeNumber(level.replace(/(?:st|nd|rd|th)\b/i, ''))),
  );
  const highest = levelOf(levels);
  if (levels.every((level) => level === highest)) return { level: highest };
  if (levels.length === partsOf(classCell.text).length && shape.levels.safeParse(levels).success)
    return { level: highest, levels };
  noteReading(cell, `level ${highest}`, leftOut);
  return { level: highest };
}

function strengthIn(cell: Cell, percentile: Cell): Pick<Sheet, 'str' | 'strPercentile'> {
  if (isBlank(cell)) return { str: null, strPercentile: null };
  const apart = !isBlank(percentile) && percentile.text !== '0';
  const figures = figuresIn(cell).replace(/%$/, '');
  const strength =
    parseStrength(apart ? `${figures}/${percentile.text.replace('%', '').padStart(2, '0')}` : figures) ??
    refuseCell(apart ? percentile : cell, 'Write Strength as 16, 18/76 or 18/00.');
  checked(cell, shape.str, strength.str);
  return strength;
}

function healingIn(cell: Cell, leftOut: string[]): number {
  if (isBlank(cell) || /^(?:n|no|false)$/i.test(cell.text)) return 0;
  if (!/^(?:y|yes|x|true)$/i.test(cell.text)) return numberIn(cell, shape.healingSlots);
  // The Player's Handbook prices the proficiency at two slots.
  noteReading(cell, '2 slots', leftOut);
  return 2;
}

function curesIn(cell: Cell): CureList {
  const list = { ...NO_CURES };
  for (const part of /^(none|no|0)$/i.test(cell.text) ? [] : cell.text.split(/[,;]/)) {
    const [, before, word = '', after] =
      /^\s*(?:(\d\d?) ?[x×]? ?)?([a-z]+)(?: ?[x×] ?(\d\d?))?\s*$/i.exec(part) ?? [];
    const cure = LISTED_CURES.find((one) => CURES[one].word === word.toLowerCase());
    list[
      cure ??
        refuseCell(
          cell,
          'Write a day’s cures as “5 clw, 1 csw”, or leave the cell blank for Vigil to propose them.',
        )
    ] = Number(before ?? after ?? 1);
  }
  return list;
}

/** Either cell may hold both figures, as `12/30`. */
function hitPoints(current: Cell, maximum: Cell): Pick<Sheet, 'hp' | 'maxHp'> {
  const [first, second] = [figuresOf(current), figuresOf(maximum)];
  const maxima = [...first.slice(1), ...second.slice(-1)];
  const currents = [...first.slice(0, 1), ...second.slice(0, -1)];
  if (maxima.length === 0) refuseCell(maximum, 'Give the maximum hp: Vigil does not guess it.');
  const maxHp = checked(first.length > 1 ? current : maximum, shape.maxHp, maxima[0]);
  const source = first.length > 0 ? current : maximum;
  const hp = checked(source, shape.hp, currents[0] ?? maxHp);
  if (new Set(maxima).size > 1 || new Set(currents).size > 1) {
    refuseCell(maximum, 'The other column of hit points says something else. Make them agree.');
  }
  if (hp > maxHp) refuseCell(source, `Current hp cannot be more than the maximum of ${maxHp}.`);
  return { hp, maxHp };
}

function figuresOf(cell: Cell): number[] {
  if (isBlank(cell)) return [];
  const figures = figuresIn(cell)
    .replace(/hp$/i, '')
    .split(/\/| of /);
  if (figures.length > 2) refuseCell(cell, 'Write hit points as 30, or as 12/30 for current and maximum.');
  return figures.map(wholeNumber);
}
