import { dequal } from 'dequal';
import type { Monster } from './fight-schema';

/** A troop follows the bestiary entry that it was copied from. One with stats of its own keeps them. */
export function followEdit(troops: { monster: Monster }[], before: Monster, after: Monster): void {
  for (const troop of troops) if (dequal(troop.monster, before)) troop.monster = { ...after };
}
