import { classesOf, type ClassGroup } from '../../model/classes';
import type { Creature } from '../../model/creature-schema';
import type { Monster } from '../../model/fight-schema';
import { hitDiceOf } from '../../model/hit-dice';
import { statsOf } from './saves';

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

/** Null for one that is known by its hit points alone. */
export function monsterThac0({ thac0, hitDice }: Monster): number | null {
  const { count, plus, rated } = hitDiceOf(hitDice);
  if (thac0 !== null || !rated) return thac0;
  const dice = count + (plus >= 3 ? 1 : 0);
  return dice === 0 ? 20 : Math.max(5, 21 - 2 * Math.ceil(dice / 2));
}

/** Without modifiers. A multi-class has his best. */
export function thac0Of(creature: Creature): number | null {
  const monster = statsOf(creature);
  if (monster) return monsterThac0(monster);
  return Math.min(...classesOf(creature).map(({ group, level }) => classThac0(group, level)));
}
