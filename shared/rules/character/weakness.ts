import { MODIFIED } from '../../model/abilities';
import type { Care } from '../../model/care-schema';
import type { Condition } from '../../model/condition-schema';
import { barring } from '../../model/conditions';
import type { Creature } from '../../model/creature-schema';
import type { Play } from '../../model/play';
import { dropConditions } from './doses';

// What counts days runs its own course, whatever the campaign's rule set has since become.

export function isFeeble(creature: Creature): boolean {
  return barring(creature, 'fighting') !== undefined;
}

export function isOnFirstDayBack({ conditions }: Creature): boolean {
  return conditions.some(({ firstDay }) => firstDay);
}

/** Whether he has something that lying in bed would shorten. */
export function bedEasesWeakness({ conditions }: Creature): boolean {
  return conditions.some(({ eases, days }) => eases ?? (days && days.spent !== 'any'));
}

function eased({ firstDay, ...condition }: Condition, by: number): Condition | null {
  const left = MODIFIED.flatMap((what) => {
    const points = condition.modifiers?.[what] ?? 0;
    return Math.abs(points) > by ? [[what, points - Math.sign(points) * by]] : [];
  });
  return left.length > 0 ? { ...condition, modifiers: Object.fromEntries(left) } : null;
}

/** Null once it is over. */
function afterADay(condition: Condition, { activity, fed }: Care): Condition | null {
  if (condition.endsWithDay) return null;
  if (condition.waiting) return condition;
  const { eases, days, firstDay } = condition;
  let after: Condition | null = condition;
  if (days && (days.spent === 'any' || activity === 'bed' || activity === days.spent))
    after = days.left > 1 ? { ...condition, days: { ...days, left: days.left - 1 } } : null;
  if (after && eases) return eased(after, activity === 'bed' && fed ? eases.bed : eases.usual);
  if (!after || !firstDay) return after;
  const { firstDay: _, ...rested } = after;
  return rested;
}

/** Counts a day off those of his conditions that count days. One that he got as the day ended is not among `had`. Gives the countdowns that are up. */
export function countDay(creature: Creature, had: Condition[], care: Care, play: Play): Condition[] {
  if (!had.some(({ eases, days, firstDay, endsWithDay }) => eases ?? days ?? firstDay ?? endsWithDay))
    return [];
  const over = new Set<Condition>();
  creature.conditions = creature.conditions.map((condition) => {
    const after = had.includes(condition) ? afterADay(condition, care) : condition;
    if (!after) over.add(condition);
    return after ?? condition;
  });
  dropConditions(creature, (condition) => over.has(condition) && !condition.countdown, play);
  return [...over].filter(({ countdown }) => countdown);
}
