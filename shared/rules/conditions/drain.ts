import { counted } from '../../base/phrases';
import { refuse } from '../../base/refusal';
import { diceOf, flat, rollExpression } from '../../dice/expression';
import { classesOf, levelOf, type ClassGroup } from '../../model/classes';
import { REMEDIES } from '../../model/conditions';
import type { Creature } from '../../model/creature-schema';
import { tell, type Play } from '../../model/play';
import { rollerOf } from '../../model/rolls';
import { hpPerDie, LAST_HIT_DIE, setMaxHp } from '../character/constitution';
import { statsOf } from '../character/saves';
import { die, survives } from '../near-death/dying';
import { requireAlive } from '../near-death/harm';

const HIT_DIE: Record<ClassGroup, number> = { warrior: 10, priest: 8, rogue: 6, wizard: 4 };
const PAST_THE_LAST_DIE: Record<ClassGroup, number> = { warrior: 3, priest: 2, rogue: 2, wizard: 1 };
const CAUSE = 'energy drain';

/** Moves the level of one of his classes, and says which and to what. */
function shiftLevel(creature: Creature, place: number, by: number): { level: number; className: string } {
  const classes = classesOf(creature);
  const at = Math.min(place, classes.length - 1);
  const levels = classes.map(({ level }, i) => (i === at ? Math.min(99, level + by) : level));
  creature.level = levelOf(levels);
  creature.levels = levels.length > 1 ? levels : [];
  return { level: levels[at] ?? 0, className: levels.length > 1 ? (classes[at]?.group ?? '') : '' };
}

export function drainLevels(creature: Creature, levels: number, play: Play): void {
  requireAlive(creature);
  if (statsOf(creature)) refuse(`${creature.name} has Hit Dice and no levels. Lower its maximum hp by hand.`);
  for (let lost = 0; lost < levels && !creature.death; lost++) {
    const classes = classesOf(creature);
    const place = classes.findIndex(({ level }) => level === levelOf(classes.map((one) => one.level)));
    const { group = creature.group, level = 0 } = classes[place] ?? {};
    if (level === 0) return die(creature, CAUSE, play);
    const points =
      level > LAST_HIT_DIE[group]
        ? flat(PAST_THE_LAST_DIE[group])
        : diceOf(1, HIT_DIE[group], hpPerDie(creature.con, group));
    const rolled = rollExpression(play.dice, points, rollerOf(creature), 'drain');
    const maxHpFrom = creature.maxHp;
    setMaxHp(creature, maxHpFrom - rolled.total);
    const { maxHp } = creature;
    creature.drains = [...creature.drains, { day: play.day, hp: maxHpFrom - maxHp, place }];
    tell(play, creature, 'levelDrained', { ...shiftLevel(creature, place, -1), rolled, maxHpFrom, maxHp });
    survives(creature, CAUSE, play);
  }
}

/** For the last level that he lost, from a priest of that level. Null if he has lost none. */
export function lastDayToRestore(
  { drains }: Creature,
  casterLevel: number = REMEDIES.restoration.usualLevel,
): number | null {
  const last = drains.at(-1);
  return last ? last.day + casterLevel : null;
}

export function restoreLevel(creature: Creature, casterLevel: number, play: Play): void {
  const { name, drains, maxHp: maxHpFrom } = creature;
  const { day, hp, place } = drains.at(-1) ?? refuse(`${name} has lost no level.`);
  if (play.day > day + casterLevel)
    refuse(
      `${name} lost that level ${counted(play.day - day, 'day')} ago, and at level ${casterLevel} the spell reaches back ${casterLevel}.`,
    );
  creature.drains = drains.slice(0, -1);
  setMaxHp(creature, maxHpFrom + hp);
  tell(play, creature, 'levelRestored', {
    ...shiftLevel(creature, place, 1),
    maxHpFrom,
    maxHp: creature.maxHp,
  });
}
