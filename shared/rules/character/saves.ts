import type { Save } from '../../model/abilities';
import { sumOf, type Modifier } from '../../model/actions';
import { classesOf, isPaladin, type ClassGroup, type ClassLevel } from '../../model/classes';
import type { Creature } from '../../model/creature-schema';
import { hitDiceOf } from '../../model/hit-dice';
import { parseSaves } from '../../model/own-saves';
import { tell, type Play } from '../../model/play';
import { raceOf } from '../../model/races';
import { rollerOf } from '../../model/rolls';
import { labelled, scoreOf } from './scores';

type Row = readonly [upToLevel: number, ...figures: number[]];

// Player's Handbook, Table 60.
// prettier-ignore
export const SAVE_TABLE: Record<ClassGroup, Row[]> = {
  warrior: [
    [0, 16, 18, 17, 20, 19], [2, 14, 16, 15, 17, 17], [4, 13, 15, 14, 16, 16], [6, 11, 13, 12, 13, 14],
    [8, 10, 12, 11, 12, 13], [10, 8, 10, 9, 9, 11], [12, 7, 9, 8, 8, 10], [14, 5, 7, 6, 5, 8], [16, 4, 6, 5, 4, 7],
    [Infinity, 3, 5, 4, 4, 6],
  ],
  priest: [
    [3, 10, 14, 13, 16, 15], [6, 9, 13, 12, 15, 14], [9, 7, 11, 10, 13, 12], [12, 6, 10, 9, 12, 11],
    [15, 5, 9, 8, 11, 10], [18, 4, 8, 7, 10, 9], [Infinity, 2, 6, 5, 8, 7],
  ],
  rogue: [
    [4, 13, 14, 12, 16, 15], [8, 12, 12, 11, 15, 13], [12, 11, 10, 10, 14, 11], [16, 10, 8, 9, 13, 9],
    [20, 9, 6, 8, 12, 7], [Infinity, 8, 4, 7, 11, 5],
  ],
  wizard: [
    [5, 14, 11, 13, 15, 12], [10, 13, 9, 11, 13, 10], [15, 11, 7, 9, 11, 8], [20, 10, 5, 7, 9, 6],
    [Infinity, 8, 3, 5, 7, 4],
  ],
};
const COLUMNS: Record<Save, number> = {
  poison: 1,
  paralysis: 1,
  death: 1,
  wand: 2,
  petrification: 3,
  breath: 4,
  spell: 5,
};

const HARDY_FROM_CON = [4, 7, 11, 14, 18];
const POISON_BY_CON = [-2, -1, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 1, 1, 2, 2, 3, 3, 4];

function tableFigure(group: ClassGroup, level: number, against: Save): number {
  const rows = SAVE_TABLE[level === 0 ? 'warrior' : group];
  return rows.find(([upTo]) => level <= upTo)?.[COLUMNS[against]] ?? 20;
}

/** A monster goes by its Hit Dice until the GM gives it a level. */
export function statsOf({ monster, level, drains }: Creature): Creature['monster'] {
  return level === 0 && drains.length === 0 ? monster : null;
}

/** A beast's Con is not its own, and is not shown, unless the GM has given it the near-death rules. */
export function hasScores(creature: Creature): boolean {
  return creature.nearDeath || !statsOf(creature);
}

/** How much worse a figure of the tables has become for his drained levels. A figure of his own worsens as much. */
export function lostToDrains(creature: Creature, figureOf: (classes: ClassLevel[]) => number): number {
  if (creature.drains.length === 0) return 0;
  const classes = classesOf(creature);
  const lost = (i: number): number => creature.drains.filter(({ place }) => place === i).length;
  return figureOf(classes) - figureOf(classes.map((one, i) => ({ ...one, level: one.level + lost(i) })));
}

/** The sheet's, or else the stat line's. Empty if the tables are to say. */
export function ownSavesOf(creature: Creature): string {
  return creature.saves || (statsOf(creature)?.saves ?? '');
}

function baseOf(creature: Creature, against: Save): number {
  const best = (classes: ClassLevel[]): number =>
    Math.min(...classes.map(({ group, level }) => tableFigure(group, level, against)));
  const printed = ownSavesOf(creature);
  const own = printed && parseSaves(printed);
  if (own)
    return (
      ('figures' in own
        ? (own.figures[COLUMNS[against] - 1] ?? 20)
        : tableFigure(own.group, own.level, against)) + lostToDrains(creature, best)
    );
  const monster = statsOf(creature);
  if (!monster) return best(classesOf(creature));
  const { count, plus } = hitDiceOf(monster.hitDice);
  const level = count + Math.ceil(plus / 4);
  const halved = monster.mindless && against !== 'poison' && against !== 'death';
  return tableFigure('warrior', halved ? Math.ceil(level / 2) : level, against);
}

function constitutionBonus(creature: Creature, against: Save): Modifier {
  const [race, con] = [raceOf(creature), scoreOf(creature, 'con')];
  const stout = race === 'Dwarf' || race === 'Halfling';
  const hardy =
    against === 'poison' ? stout : (against === 'wand' || against === 'spell') && (stout || race === 'Gnome');
  if (hardy) return { label: race.toLowerCase(), value: HARDY_FROM_CON.filter((from) => con >= from).length };
  return { label: 'Con', value: against === 'poison' ? (POISON_BY_CON[con - 1] ?? 0) : 0 };
}

export interface SavingThrow {
  base: number;
  modifiers: Modifier[];
  /** The face that he needs. It may lie beyond the die. */
  needs: number;
}

export function saveOf(creature: Creature, against: Save, further: Modifier[] = []): SavingThrow {
  const base = baseOf(creature, against);
  const modifiers = [
    constitutionBonus(creature, against),
    { label: 'paladin', value: isPaladin(creature) ? 2 : 0 },
    { label: 'bonus', value: creature.saveBonus },
    ...labelled(creature, 'saves'),
    ...further,
  ].filter(({ value }) => value !== 0);
  return { base, modifiers, needs: base - sumOf(modifiers) };
}

export function saves(
  creature: Creature,
  against: Save,
  about: string,
  play: Play,
  further?: Modifier[],
  naturals = false,
): boolean {
  const { base, modifiers, needs: figure } = saveOf(creature, against, further);
  const needs = naturals ? Math.min(20, Math.max(2, figure)) : figure;
  const face = play.dice({
    reason: 'save',
    sides: 20,
    target: needs - 1,
    about: against,
    ...rollerOf(creature),
  });
  const passed = face >= needs;
  tell(play, creature, 'saveRolled', { against, about, face, base, modifiers, passed });
  return passed;
}
