import { LIMITS } from '../../base/limits';
import type { ClassGroup } from '../../model/classes';
import type { Creature } from '../../model/creature-schema';
import type { CreatureEvents } from '../../model/events';
import { tell, type Play } from '../../model/play';

// Player's Handbook, Table 3, for Con 1 to 25.
const SYSTEM_SHOCK = [
  25, 30, 35, 40, 45, 50, 55, 60, 65, 70, 75, 80, 85, 88, 90, 95, 97, 99, 99, 99, 99, 99, 99, 99, 100,
];
const RESURRECTION = [
  30, 35, 40, 45, 50, 55, 60, 65, 70, 75, 80, 85, 90, 92, 94, 96, 98, 100, 100, 100, 100, 100, 100, 100, 100,
];
const WARRIOR_HP = [-3, -2, -2, -1, -1, -1, 0, 0, 0, 0, 0, 0, 0, 0, 1, 2, 3, 4, 5, 5, 6, 6, 6, 7, 7];
const OTHERS_BEST_HP = 2;
export const LAST_HIT_DIE: Record<ClassGroup, number> = { warrior: 9, priest: 9, rogue: 10, wizard: 10 };

function lookUp(row: number[], con: number): number {
  return row[Math.max(con, 1) - 1] ?? 0;
}

export function systemShock(con: number): number {
  return lookUp(SYSTEM_SHOCK, con);
}

export function resurrectionSurvival(con: number): number {
  return lookUp(RESURRECTION, con);
}

export function hpPerDie(con: number, group: ClassGroup): number {
  const bonus = lookUp(WARRIOR_HP, con);
  return group === 'warrior' ? bonus : Math.min(bonus, OTHERS_BEST_HP);
}

/** His hit points fall only to stay within it, and his burns never count as more than he lacks. */
export function setMaxHp(creature: Creature, maxHp: number): void {
  creature.maxHp = Math.min(LIMITS.hp, Math.max(1, maxHp));
  creature.hp = Math.min(creature.hp, creature.maxHp);
  creature.burns = Math.min(creature.burns, creature.maxHp - creature.hp);
}

/** Takes a point of Constitution for good, and the hit points that it gave. */
export function loseCon(creature: Creature, through: CreatureEvents['conLost']['through'], play: Play): void {
  const { con, group, level, maxHp } = creature;
  creature.con = con - 1;
  if (play.options.maxHpFollowsCon) {
    const perDie = hpPerDie(con - 1, group) - hpPerDie(con, group);
    setMaxHp(creature, maxHp + perDie * Math.min(level, LAST_HIT_DIE[group]));
  }
  tell(play, creature, 'conLost', { con: creature.con, maxHpFrom: maxHp, maxHp: creature.maxHp, through });
}
