import { classesOf, type ClassGroup, type ClassLevel } from '../../model/classes';
import type { Creature } from '../../model/creature-schema';
import type { Monster } from '../../model/fight-schema';
import { hitDiceOf } from '../../model/hit-dice';
import { lostToDrains, statsOf } from './saves';

// Player's Handbook, Table 54: so many points better for every so many levels.
const RATES: Record<ClassGroup, [points: number, levels: number]> = {
  warrior: [1, 1],
  priest: [2, 3],
  rogue: [1, 2],
  wizard: [1, 3],
};

function classThac0(group: ClassGroup, level: number): number {
  const [points, levels] = RATES[group];
  return 20 - points * Math.floor(Math.max(0, level - 1) / levels);
}

export function monsterThac0({ thac0, hitDice }: Monster): number {
  const { count, plus } = hitDiceOf(hitDice);
  const dice = count + (plus >= 3 ? 1 : 0);
  return thac0 ?? (dice === 0 ? 20 : Math.max(5, 21 - 2 * Math.ceil(dice / 2)));
}

const best = (classes: ClassLevel[]): number =>
  Math.min(...classes.map(({ group, level }) => classThac0(group, level)));

/** Without modifiers. A multi-class has his best. */
export function thac0Of(creature: Creature): number {
  if (typeof creature.thac0 === 'number') return creature.thac0 + lostToDrains(creature, best);
  const monster = statsOf(creature);
  return monster ? monsterThac0(monster) : best(classesOf(creature));
}
