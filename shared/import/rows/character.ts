import { refuse } from '../../base/refusal';
import { groupOf, levelOf, partsOf, type ClassGroup } from '../../model/classes';
import { WITHOUT_CON } from '../../model/creature';
import { sheetSchema, type NewSheet, type Sheet } from '../../model/creature-schema';
import { LISTED_CURES, NO_CURES, type CureList } from '../../model/cure-lists';
import { CURES } from '../../model/cures';
import { hitDiceTyped } from '../../model/hit-dice';
import { parseStrength } from '../../rules/character/scores';
import {
  checked,
  faultCell,
  fitted,
  given,
  isBlank,
  isTicked,
  needed,
  noteReading,
  optional,
  wholeNumber,
  type Cell,
  type Row,
} from '../fields/cell';
import type { Field } from '../fields/columns';
import { undated } from '../fields/dates';
import { firstNumberIn, numberIn, savesIn } from '../fields/figures';

const { shape } = sheetSchema;

export const MARKS = ['away', 'hidden', 'retired'] as const;

const ROLES: [RegExp, Sheet['role']][] = [
  [/^(?:pc|player|player character)$/i, 'pc'],
  [/^(?:hench\w*|hireling|follower|npc)$/i, 'henchman'],
  [/^monster$/i, 'monster'],
];

export function isMarked(row: Row, mark: Field): boolean {
  return isTicked(row(mark)) || row(mark).text.toLowerCase() === mark;
}

/** As on a character sheet, plain "Hit Points" is the maximum unless another column says that it is. */
export function hpFields(has: (field: Field) => boolean): [current: Field, maximum: Field] {
  if (!has('maxHp')) return ['currentHp', 'hp'];
  return [has('currentHp') ? 'currentHp' : 'hp', 'maxHp'];
}

/** Null if it lacks what Vigil never guesses. `has` says which fields the file gives. */
export function readCharacter(row: Row, has: (field: Field) => boolean): NewSheet | null {
  const score = (field: 'dex' | 'int' | 'wis' | 'cha'): number | null =>
    optional(row(field), (cell) => numberIn(cell, shape[field])) ?? null;
  const [current, maximum] = hpFields(has);

  const name = needed(
    row('name'),
    (cell) => fitted(cell, shape.name) || refuse('Give the character a name.'),
  );
  const hitDice = hitDiceTyped(row('level').text);
  const group = hitDice ? 'warrior' : needed(row(isBlank(row('group')) ? 'className' : 'group'), groupIn);
  const levels = hitDice
    ? needed(row('level'), () => ({ level: 0, hitDice: checked(shape.hitDice, hitDice) }))
    : levelsIn(row('level'), row('className'));
  const hp = hitPoints(row(current), row(maximum));
  const con = needed(row('con'), (cell) => {
    if (!isBlank(cell)) return { con: numberIn(cell, shape.con) };
    return hitDice ? WITHOUT_CON : refuse('Con decides who dies, so it is never guessed.');
  });
  const rest = given({
    player: fitted(row('player'), shape.player),
    role: optional(row('role'), roleIn) ?? 'pc',
    className: fitted(row('className'), shape.className),
    race: optional(row('race'), (cell) => fitted(cell, shape.race)),
    ac: optional(row('ac'), (cell) => firstNumberIn(cell, shape.ac)) ?? null,
    thac0: optional(row('thac0'), (cell) => firstNumberIn(cell, shape.thac0)),
    ...{ str: null, strPercentile: null },
    ...optional(row('str'), (cell) => strengthIn(cell, row('strPercentile'))),
    ...{ dex: score('dex'), int: score('int'), wis: score('wis'), cha: score('cha') },
    damage: hitDice && optional(row('damage'), (cell) => fitted(cell, shape.damage.unwrap())),
    saves: optional(row('saves'), savesIn),
    saveBonus: optional(row('saveBonus'), (cell) => numberIn(cell, shape.saveBonus)),
    healingSlots: optional(row('healingSlots'), healingIn) ?? 0,
    herbalism: isMarked(row, 'herbalism') || undefined,
    cures: /^(?:none|no|0)$/i.test(row('cures').text) ? { ...NO_CURES } : optional(row('cures'), curesIn),
    notes: fitted(row('notes'), shape.notes),
    ...Object.fromEntries(MARKS.filter((mark) => isMarked(row, mark)).map((mark) => [mark, true])),
  });
  return name && group && levels && hp && con ? { name, group, ...levels, ...hp, ...con, ...rest } : null;
}

function roleIn(cell: Cell): Sheet['role'] {
  const role = ROLES.find(([words]) => words.test(cell.text))?.[1];
  if (!role) noteReading(cell, 'a player character');
  return role ?? 'pc';
}

function groupIn({ text }: Cell): ClassGroup {
  return (
    groupOf(text) ??
    refuse(
      'Give a class that Vigil knows, or add warrior, priest, rogue or wizard to it, as in “Witch (wizard)”.',
    )
  );
}

function levelsIn(own: Cell, classCell: Cell): Pick<NewSheet, 'level' | 'levels'> | undefined {
  const inClass = isBlank(own) ? classCell.text.match(/\d+/g) : null;
  return needed(inClass ? classCell : own, (cell) => {
    const printed =
      inClass ?? undated(own, (low, high) => (low === high ? `${low}/${low}` : null)).split('/');
    const levels = printed.map((level) =>
      checked(shape.level, wholeNumber(level.replace(/(?:st|nd|rd|th)\b/i, ''))),
    );
    const highest = levelOf(levels);
    if (levels.every((level) => level === highest)) return { level: highest };
    if (levels.length === partsOf(classCell.text).length && shape.levels.safeParse(levels).success)
      return { level: highest, levels };
    noteReading(cell, `level ${highest}`);
    return { level: highest };
  });
}

function strengthIn(cell: Cell, percentile: Cell): Pick<Sheet, 'str' | 'strPercentile'> {
  const figures = undated(cell).replace(/%$/, '');
  const strength = parseStrength(figures) ?? refuse('Write Strength as 16, 18/76 or 18/00.');
  checked(shape.str, strength.str);
  if (/^0%?$/.test(percentile.text)) return strength;
  const exceptional = optional(percentile, ({ text }) => {
    const digits = text.replace(/ ?%$/, '').replace(/^100$/, '00').padStart(2, '0');
    return parseStrength(`${figures}/${digits}`) ?? refuse('Write it as 01 to 00, beside a Strength of 18.');
  });
  return exceptional ?? strength;
}

function healingIn(cell: Cell): number {
  if (/^(?:n|no|false)$/i.test(cell.text)) return 0;
  if (!/^(?:y|yes|x|true)$/i.test(cell.text)) return numberIn(cell, shape.healingSlots);
  // The Player's Handbook prices the proficiency at two slots.
  noteReading(cell, '2 slots', 'note');
  return 2;
}

function curesIn({ text }: Cell): CureList {
  const list = { ...NO_CURES };
  for (const part of text.split(/[,;]/)) {
    const [, before, word = '', after] =
      /^(?:(\d\d?) ?[x×]? ?)?([a-z]+)(?: ?[x×] ?(\d\d?))?$/i.exec(part.trim()) ?? [];
    const cure =
      LISTED_CURES.find((one) => CURES[one].word === word.toLowerCase()) ??
      refuse('Write a day’s cures as “5 clw, 1 csw”, or Vigil will propose them.');
    list[cure] = Number(before ?? after ?? 1);
  }
  return list;
}

/** Either cell may hold both figures, as `12/30`. */
function hitPoints(current: Cell, maximum: Cell): Pick<Sheet, 'hp' | 'maxHp'> | undefined {
  const [first, second] = [needed(current, figuresOf), needed(maximum, figuresOf)];
  if (!first || !second) return undefined;
  const maxima = [...first.slice(1), ...second.slice(-1)];
  const currents = [...first.slice(0, 1), ...second.slice(0, -1)];
  if (maxima.length === 0) return faultCell(maximum, 'Give the maximum hp: Vigil does not guess it.');
  if (new Set(maxima).size > 1 || new Set(currents).size > 1)
    return faultCell(maximum, 'The other column of hit points says something else. Make them agree.');
  const maxHp = needed(first.length > 1 ? current : maximum, () => checked(shape.maxHp, maxima[0]));
  if (!maxHp) return undefined;
  return needed(first.length > 0 ? current : maximum, () => {
    const hp = checked(shape.hp, currents[0] ?? maxHp);
    return hp > maxHp ? refuse(`Current hp cannot be more than the maximum of ${maxHp}.`) : { hp, maxHp };
  });
}

function figuresOf(cell: Cell): number[] {
  if (isBlank(cell)) return [];
  const figures = undated(cell, (low, high) => `${low}/${high}`)
    .replace(/hp$/i, '')
    .split(/\/| of /);
  if (figures.length > 2) refuse('Write hit points as 30, or as 12/30 for current and maximum.');
  return figures.map((figure) => checked(shape.hp, wholeNumber(figure)));
}
