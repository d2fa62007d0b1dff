import { SIZE_IDS, SIZES, type Size } from '../../model/actions';
import { monsterSchema, type Monster } from '../../model/fight-schema';
import {
  checked,
  figuresIn,
  firstNumberIn,
  isBlank,
  isTicked,
  noteReading,
  numberIn,
  refuseCell,
  type Cell,
  type Row,
} from './cell';

export type MonsterField = keyof Monster | 'hp';

const { shape } = monsterSchema;

/** What a spreadsheet makes of ½ and ¼, and how books print them. */
const FRACTIONS: [RegExp, string][] = [
  [/^(?:0?[.,]50?|½)$/, '1/2'],
  [/^(?:0?[.,]25|¼)$/, '1/4'],
];

/** From a bestiary's row, or from a stat line laid out as one. */
export function readMonster(row: Row<MonsterField>, leftOut: string[]): Monster {
  return {
    name: checked(row('name'), shape.name),
    hitDice: hitDiceIn(row('hitDice'), row('hp')),
    ac: firstNumberIn(row('ac'), shape.ac, leftOut),
    thac0: firstNumberIn(row('thac0'), shape.thac0, leftOut),
    attacks: checked(row('attacks'), shape.attacks, figuresIn(row('attacks'))),
    damage: checked(row('damage'), shape.damage, figuresIn(row('damage'))),
    size: sizeIn(row('size'), leftOut),
    regenerates: regenerationIn(row('regenerates'), row('notes'), leftOut),
    ...(isTicked(row('mindless')) && { mindless: true }),
    notes: checked(row('notes'), shape.notes),
  };
}

function hitDiceIn(dice: Cell, hp: Cell): string {
  if (isBlank(dice) && !isBlank(hp))
    return checked(hp, shape.hitDice, `${figuresIn(hp).replace(/ ?hp$/i, '')} hp`);
  const fraction = FRACTIONS.find(([written]) => written.test(dice.text))?.[1];
  return checked(dice, shape.hitDice, fraction ?? figuresIn(dice));
}

function sizeIn(cell: Cell, leftOut: string[]): Size | null {
  if (isBlank(cell)) return null;
  const [first = '', ...rest] = cell.text.toLowerCase().split(/[^a-z]/);
  const size =
    SIZE_IDS.find((id) => first !== '' && SIZES[id].name.startsWith(first)) ??
    refuseCell(cell, `Write the size as one of ${SIZE_IDS.join(', ')}.`);
  if (rest.length > 0) noteReading(cell, SIZES[size].name, leftOut);
  return size;
}

function regenerationIn(own: Cell, notes: Cell, leftOut: string[]): number {
  if (!isBlank(own)) return numberIn(own, shape.regenerates);
  const rate =
    /\bregen\w{0,9}\.? \(?(\d{1,3}) ?(?:hp|hit points?|points?)? ?(?:\/|a |per |each |every ) ?r(?:ou)?n?d\b/i;
  const points = rate.exec(notes.text)?.[1];
  if (points) noteReading(notes, `regenerating ${points} hp a round`, leftOut);
  return Number(points ?? 0);
}
