import type { Monster } from '../model/fight-schema';

/** A module's line often leaves out THAC0 and size. The bestiary's namesake gives them, THAC0 only if its Hit Dice are the same. */
export function filledIn(printed: Monster, kept: Monster | undefined): Monster {
  const thac0 = printed.thac0 ?? (kept?.hitDice === printed.hitDice ? kept.thac0 : null);
  return { ...printed, thac0, size: printed.size ?? kept?.size ?? null };
}
