import { dequal } from 'dequal';
import type { Campaign } from '../../model/campaign-schema';
import type { PlanChange, PlanStep } from '../../model/care-schema';
import { isFit } from '../../model/creature';
import type { Creature } from '../../model/creature-schema';
import { bedEasesWeakness } from '../character/weakness';

export type PlannedCare = Omit<PlanStep, 'from'>;

const UNATTENDED = { physician: null, retained: false } as const;
const OUT_OF_BED = { activity: 'rest', untilHealed: false } as const;
export const USUAL_CARE: PlannedCare = {
  ...OUT_OF_BED,
  ...UNATTENDED,
  fed: true,
  tends: false,
  priest: null,
  lodged: false,
  pursuit: null,
};

const discharged = (physiciansStay: boolean): Partial<PlannedCare> =>
  physiciansStay ? { ...OUT_OF_BED, ...UNATTENDED } : OUT_OF_BED;

/** The dead count, since a plan outlasts death and raising. */
function isHurt({ death, hp, maxHp }: Creature): boolean {
  return death !== null || hp < maxHp;
}

function needsBed(creature: Creature): boolean {
  return isHurt(creature) || bedEasesWeakness(creature);
}

function plannedOn(plan: PlanStep[], day: number): PlannedCare {
  return plan.findLast((step) => step.from <= day) ?? USUAL_CARE;
}

/** His day as it stands, given the state that he is in now. */
export function careOn(creature: Creature, day: number, physiciansStay = false): PlannedCare {
  const care = plannedOn(creature.plan, day);
  return care.untilHealed && !needsBed(creature) ? { ...care, ...discharged(physiciansStay) } : care;
}

const CARE_FIELDS = Object.keys(USUAL_CARE) as (keyof PlannedCare)[];

function sameCare(a: PlannedCare, b: PlannedCare): boolean {
  return CARE_FIELDS.every((field) => dequal(a[field], b[field]));
}

function withoutRepeats(plan: PlanStep[]): PlanStep[] {
  return plan.filter((step, i) => !sameCare(step, plan[i - 1] ?? USUAL_CARE));
}

function repaint(
  plan: PlanStep[],
  from: number,
  to: number | null,
  changeTo: (care: PlannedCare) => Partial<PlannedCare>,
): PlanStep[] {
  const edges = new Set([...plan.map((step) => step.from), from, ...(to === null ? [] : [to + 1])]);
  return withoutRepeats(
    [...edges]
      .sort((a, b) => a - b)
      .map((day) => {
        const care = plannedOn(plan, day);
        return { ...care, ...(day >= from && day <= (to ?? day) && changeTo(care)), from: day };
      }),
  );
}

/** Changes the days from `from` to `to`, or for good, and leaves alone whatever `change` does not name. */
export function paint(
  plan: PlanStep[],
  from: number,
  to: number | null,
  change: PlanChange['care'],
): PlanStep[] {
  return repaint(plan, from, to, () => ({
    ...(change.activity && { untilHealed: false, pursuit: null }),
    ...(change.physician !== undefined && { retained: change.physician !== null && to !== null }),
    ...change,
    ...(change.pursuit && { pursuit: { ...change.pursuit, last: change.pursuit.last ?? to ?? from } }),
  }));
}

export function withoutPhysician(plan: PlanStep[], goes: (step: PlanStep) => boolean): PlanStep[] {
  return plan.some(goes)
    ? withoutRepeats(plan.map((step) => (goes(step) ? { ...step, ...UNATTENDED } : step)))
    : plan;
}

export function withoutPriest(plan: PlanStep[], id: string): PlanStep[] {
  return plan.some(({ priest }) => priest === id)
    ? withoutRepeats(plan.map((step) => (step.priest === id ? { ...step, priest: null } : step)))
    : plan;
}

/** The first of his pursuits, with the last day on which he is about it. Days of something else between do not end it. */
export function nextPursuitToEnd(plan: PlanStep[]): { name: string; last: number } | null {
  const first = plan.find(({ pursuit }) => pursuit)?.pursuit;
  const after = plan[plan.findLastIndex(({ pursuit }) => dequal(pursuit, first)) + 1];
  return first && after ? { name: first.name, last: after.from - 1 } : null;
}

/** A day of fighting is active, and he is still about whatever he was. */
export function withActiveDay(plan: PlanStep[], day: number): PlanStep[] {
  return paint(plan, day, day, { activity: 'active', pursuit: plannedOn(plan, day).pursuit });
}

/** A change of activity for good leaves the pursuits that have yet to begin. */
function withCommitments(
  plan: PlanStep[],
  was: PlanStep[],
  { from, to, care, aroundCommitments, onTheRoad }: PlanChange,
): PlanStep[] {
  if (to !== null || !care.activity || onTheRoad) return plan;
  const running = plannedOn(was, from).pursuit;
  return was.reduce((kept, { from: first, activity, pursuit }, i) => {
    const next = was[i + 1]?.from ?? from;
    const stands = aroundCommitments
      ? (pursuit ?? activity === 'active')
      : pursuit && !dequal(pursuit, running);
    return stands && next > from ? paint(kept, Math.max(first, from), next - 1, { activity, pursuit }) : kept;
  }, plan);
}

/** Drops what is past, and ends a stay in bed or a physician's care that has done its work, so that a later wound does not renew it. */
export function turnPlanTo(creature: Creature, day: number, physiciansStay = false): void {
  const { plan } = creature;
  if (plan.length === 0) return;
  if ((plan[1]?.from ?? Infinity) <= day)
    creature.plan = plan.filter((_, i) => (plan[i + 1]?.from ?? Infinity) > day);
  const { untilHealed, physician, priest } = plannedOn(creature.plan, day);
  if (untilHealed && !needsBed(creature))
    creature.plan = creature.plan.map((step) =>
      step.untilHealed ? { ...step, ...discharged(physiciansStay) } : step,
    );
  if (priest !== null && isFit(creature)) creature.plan = withoutPriest(creature.plan, priest);
  if (physician !== null && !physiciansStay && !isHurt(creature))
    creature.plan = withoutPhysician(creature.plan, (step) => step.physician === physician && !step.retained);
}

/** Whether this plan leaves its first day active for him, because he has fought on it. */
export function waitsForTomorrow(creature: Creature, { from, care, afterFight }: PlanChange): boolean {
  const eases = care.activity === 'rest' || care.activity === 'bed';
  return (
    afterFight === true && eases && creature.foughtOn === from && careOn(creature, from).activity === 'active'
  );
}

/** His plan after a change, for the command that makes it and for What if alike. */
export function replanned(
  creature: Creature,
  change: PlanChange,
  physicians: Campaign['physicians'],
): PlanStep[] {
  const { from, to, care, onTheRoad } = change;
  const memberOf = (physician: string | null = null): string | null =>
    physicians[physician ?? '']?.member ?? null;
  const himself = memberOf(care.physician) === creature.id;
  let plan = paint(creature.plan, from, to, himself ? { ...care, physician: null } : care);
  plan = withCommitments(plan, creature.plan, change);
  if (onTheRoad)
    plan = repaint(plan, from, to, ({ physician }) => ({
      priest: null,
      lodged: false,
      ...(!memberOf(physician) && UNATTENDED),
    }));
  return waitsForTomorrow(creature, change) ? withActiveDay(plan, from) : plan;
}
