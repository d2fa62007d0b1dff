import type { Care, PlanChange, PlanStep } from '../../model/care-schema';
import type { Creature } from '../../model/creature-schema';
import { bedEasesWeakness } from '../character/weakness';

export const USUAL_CARE: Care = { activity: 'rest', fed: true, physician: null, untilHealed: false };
const DISCHARGED = { activity: 'rest', physician: null, untilHealed: false } as const;

function needsBed(creature: Creature): boolean {
  const { death, hp, maxHp, bedDaysOwed } = creature;
  return death !== null || hp < maxHp || bedDaysOwed > 0 || bedEasesWeakness(creature);
}

function plannedOn(plan: PlanStep[], day: number): Care {
  return plan.findLast((step) => step.from <= day) ?? USUAL_CARE;
}

/** His day as it stands, given the state that he is in now. */
export function careOn(creature: Creature, day: number): Care {
  const care = plannedOn(creature.plan, day);
  return care.untilHealed && !needsBed(creature) ? { ...care, ...DISCHARGED } : care;
}

function sameCare(a: Care, b: Care): boolean {
  return (
    a.activity === b.activity &&
    a.fed === b.fed &&
    a.physician === b.physician &&
    a.untilHealed === b.untilHealed
  );
}

/** Changes the days from `from` to `to`, or for good, and leaves alone whatever `change` does not name. */
export function paint(plan: PlanStep[], from: number, to: number | null, change: Partial<Care>): PlanStep[] {
  const edges = new Set([...plan.map((step) => step.from), from, ...(to === null ? [] : [to + 1])]);
  const painted = change.activity ? { untilHealed: false, ...change } : change;
  return [...edges]
    .sort((a, b) => a - b)
    .map((day) => ({ ...plannedOn(plan, day), ...(day >= from && day <= (to ?? day) && painted), from: day }))
    .filter((step, i, steps) => !sameCare(step, steps[i - 1] ?? USUAL_CARE));
}

/** Drops what is past, and ends a stay in bed that has done its work, so that a later wound does not renew it. */
export function turnPlanTo(creature: Creature, day: number): void {
  const { plan } = creature;
  if ((plan[1]?.from ?? Infinity) <= day)
    creature.plan = plan.filter((_, i) => (plan[i + 1]?.from ?? Infinity) > day);
  if (plannedOn(creature.plan, day).untilHealed && !needsBed(creature)) {
    creature.plan = creature.plan.map((step) => (step.untilHealed ? { ...step, ...DISCHARGED } : step));
  }
}

/** Whether this plan leaves its first day active for him, because he has fought on it. */
export function waitsForTomorrow(creature: Creature, { from, care, afterFight }: PlanChange): boolean {
  const eases = care.activity === 'rest' || care.activity === 'bed';
  return (
    afterFight === true && eases && creature.foughtOn === from && careOn(creature, from).activity === 'active'
  );
}

export function replanned(creature: Creature, change: PlanChange, care = change.care): PlanStep[] {
  const { from, to } = change;
  const plan = paint(creature.plan, from, to, care);
  return waitsForTomorrow(creature, change) ? paint(plan, from, from, { activity: 'active' }) : plan;
}
