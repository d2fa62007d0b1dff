import type { Monster } from '../../model/fight-schema';
import { classicMonsters } from './classic-monsters';

export function startingBestiary(): Record<string, Monster> {
  return Object.fromEntries(
    classicMonsters().map((monster) => [
      `monster-${monster.name.toLowerCase().replaceAll(' ', '')}`,
      monster,
    ]),
  );
}

/** One known by a name and hit points alone. */
export function bareMonster(name: string, hitDice: string): Monster {
  return {
    name,
    hitDice,
    ac: null,
    thac0: null,
    attacks: '',
    damage: '',
    size: null,
    regenerates: 0,
    notes: '',
  };
}
