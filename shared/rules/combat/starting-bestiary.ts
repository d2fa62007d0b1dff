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

/**
 * The classic monsters that a bestiary lacks. One of its own that has the same name and Hit Dice gains the fields that
 * it has none of, and loses nothing.
 */
export function classicsLacking(bestiary: Record<string, Monster>): { id: string; monster: Monster }[] {
  const own = new Map(
    Object.entries(bestiary).map(([id, monster]) => [monster.name.toLowerCase(), { id, monster }]),
  );
  return Object.entries(startingBestiary()).flatMap(([id, classic]) => {
    const had = own.get(classic.name.toLowerCase());
    if (!had) return { id: bestiary[id] ? `${id}-classic` : id, monster: classic };
    const { special, morale, xp, hitDice } = classic;
    const isPlain = (['special', 'morale', 'xp'] as const).every((field) => had.monster[field] === undefined);
    const monster = { ...had.monster, ...(special && { special }), ...(morale && { morale }), xp };
    return isPlain && had.monster.hitDice === hitDice ? { id: had.id, monster } : [];
  });
}
