import type { Check, Dice, Reason, Roller } from '../dice/dice';
import type { Creature } from './creature-schema';

export const THE_GM: Roller = { who: 'the-gm', name: 'The GM', party: false };

export function rollerOf(creature: Creature): Roller {
  return { who: creature.id, name: creature.name, party: creature.role !== 'monster' };
}

export function roll(dice: Dice, creature: Creature, reason: Reason, sides: number): number {
  return dice({ ...rollerOf(creature), reason, sides });
}

export function check(dice: Dice, creature: Creature, reason: Reason, target: number, sides = 100): Check {
  const face = dice({ ...rollerOf(creature), reason, sides, target });
  return { face, target, passed: face <= target };
}
