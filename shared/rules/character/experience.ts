import { highestOf } from '../../dice/expression';
import type { Creature } from '../../model/creature-schema';
import { hitDiceOf, parseHitDice } from '../../model/hit-dice';
import { statsOf } from './saves';

// Dungeon Master's Guide, Table 31, from 1 Hit Die to 13.
const BY_HIT_DICE = [15, 35, 65, 120, 175, 270, 420, 650, 975, 1400, 2000, 2000, 3000];
const [LEAST, A_DIE_MORE, LAST_PLUS] = [7, 1000, 9];

function worthOfDice(count: number): number {
  return BY_HIT_DICE[Math.max(0, count - 1)] ?? 3000 + A_DIE_MORE * (count - BY_HIT_DICE.length);
}

export function xpByHitDice(printed: string): number {
  const { count, plus } = hitDiceOf(printed);
  const points = parseHitDice(printed);
  // "1-1" is less than a die to the other tables, but not to this one.
  if (count === 0 && (!points || highestOf(points) < 7)) return LEAST;
  return worthOfDice(count + (plus > 0 && count <= LAST_PLUS ? 1 : 0));
}

/** What beating him is worth. One who has levels counts them as Hit Dice. */
export function xpOf(creature: Creature): number {
  const monster = statsOf(creature);
  if (monster) return monster.xp ?? xpByHitDice(monster.hitDice);
  return creature.monster?.xp ?? (creature.level === 0 ? LEAST : worthOfDice(creature.level));
}
