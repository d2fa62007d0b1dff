import { dequal } from 'dequal';
import { LIMITS } from '../base/limits';
import { withCommas } from '../base/phrases';
import { refuse } from '../base/refusal';
import type { Monster, Troop } from '../model/fight-schema';
import { isBlank, refuseCell } from './fields/cell';
import { readMonster, type MonsterField } from './fields/monster';
import { BESTIARY_HEADERS } from './table/headers';
import { readTable } from './table/table';

export function readBestiary(text: string, leftOut: string[]): Monster[] {
  const table = readTable<MonsterField>(text, BESTIARY_HEADERS, leftOut);
  if (!table?.has('name') || !(table.has('hitDice') || table.has('hp'))) {
    refuse('A bestiary needs a header row with columns headed Name and HD.');
  }
  if (table.rows.length > LIMITS.bestiary) {
    refuse(`A bestiary can hold ${withCommas(LIMITS.bestiary)} monsters at most.`);
  }
  if (table.rows.some((row) => !isBlank(row('hitDice')) && !isBlank(row('hp')))) {
    leftOut.push('Hit points are left out where Hit Dice are given, since each monster rolls its own.');
  }

  const kept = new Map<string, Monster>();
  for (const row of table.rows) {
    const monster = readMonster(row, leftOut);
    const earlier = keep(kept, monster);
    if (!earlier) continue;
    if (!dequal(earlier, monster)) {
      refuseCell(row('name'), 'An earlier monster has that name and other figures. Rename one of them.');
    }
    leftOut.push(`${row('name').place} repeats ${monster.name}, and is left out.`);
  }
  return [...kept.values()];
}

/** A module prints the same monster in room after room, so the first of each name stands for them all. */
export function bestiaryOf(troops: Troop[], leftOut: string[]): Monster[] {
  if (troops.some(({ count, hp }) => count > 1 || hp.length > 0)) {
    leftOut.push('Counts and listed hit points are left out, since a bestiary holds kinds of monster.');
  }
  const kept = new Map<string, Monster>();
  for (const { monster } of troops) {
    if (keep(kept, monster)) leftOut.push(`${monster.name} is listed again; only the first is kept.`);
  }
  return [...kept.values()];
}

/** Gives back the monster that already has its name, if one does. */
function keep(kept: Map<string, Monster>, monster: Monster): Monster | undefined {
  const key = monster.name.toLowerCase();
  const earlier = kept.get(key);
  if (!earlier) kept.set(key, monster);
  return earlier;
}
