import type { Activity, DayRecord } from '../../model/care';
import type { Care, Physician } from '../../model/care-schema';
import { hpOf } from '../../model/creature';
import type { Creature } from '../../model/creature-schema';
import { tell, type Play } from '../../model/play';
import { hpPerDie } from '../character/constitution';
import { easeWeakness } from '../character/weakness';
import { endEffects } from '../conditions/effects';
import { regain } from '../near-death/coming-back';
import { rulesOf } from '../near-death/rule-sets';
import { rulesFor } from '../near-death/status';
import { attending, type Ward } from './physicians';
import { careOn, turnPlanTo } from './plan';

export const DAYS_IN_A_WEEK_OF_REST = 7;
const NATURAL_HEALING: Record<Activity, number> = { active: 0, rest: 1, bed: 3 };

export interface Day {
  care: Care;
  physician: Physician | null;
  /** As in format 1: a physician attends on every planned day, even if away, and goes only with a stay in bed. */
  physiciansStay?: boolean;
}

function allowsHealing({ fed, activity }: Care): boolean {
  return fed && activity !== 'active';
}

/** Whether a physician would restore a point today, or halt the daily loss. */
function needsPhysician(ward: Ward, creature: Creature, care: Care): boolean {
  if (creature.hp < 0 && rulesFor(creature, rulesOf(ward)).languish) return true;
  return creature.hp < creature.maxHp && allowsHealing(care);
}

export function dayOf(ward: Ward, creature: Creature, day: number, physiciansStay = false): Day {
  const care = careOn(creature, day, physiciansStay);
  const physician = attending(ward, creature, care.physician, physiciansStay);
  return {
    care,
    physiciansStay,
    physician:
      physician && (physiciansStay || care.retained || needsPhysician(ward, creature, care))
        ? physician
        : null,
  };
}

/** Those whose fee falls due: each once, however many he attends. */
export function physiciansAtWork(days: Day[]): Physician[] {
  return [
    ...new Map(
      days.flatMap(({ physician }) => (physician ? [[physician.id, physician] as const] : [])),
    ).values(),
  ];
}

export function weeklyBonusOf(creature: Creature): number {
  return Math.max(0, hpPerDie(creature.con, creature.group));
}

function healing({ care, physician }: Day, restHelps: boolean, play: Play): number {
  if (!allowsHealing(care)) return 0;
  const natural = NATURAL_HEALING[care.activity];
  if (!physician) return natural;
  return physician.slots + (play.options.physician === 'adds' && restHelps ? natural : 0);
}

function liveThrough(creature: Creature, day: Day, play: Play): void {
  const { care, physician } = day;
  creature.woundsOpen = false;
  creature.freshWound = false;
  easeWeakness(creature, care, play);
  if (care.activity === 'bed') {
    creature.bedDays += 1;
    if (creature.bedDaysOwed > 0 && --creature.bedDaysOwed === 0) tell(play, creature, 'leftBed', {});
  }

  const { languish } = rulesFor(creature, play.rules);
  const restHelps = creature.hp >= 0 || !languish;
  if (!restHelps && !physician) {
    creature.bedStreak = 0;
    return languish(creature, play);
  }

  const streak = care.activity === 'bed' && care.fed ? creature.bedStreak + 1 : 0;
  creature.bedStreak = streak % DAYS_IN_A_WEEK_OF_REST;
  const points = healing(day, restHelps, play);
  const bonus = streak === DAYS_IN_A_WEEK_OF_REST ? weeklyBonusOf(creature) : 0;
  if (points + bonus === 0) return;
  regain(creature, points + bonus, play, ({ from, hp }) => {
    if (bonus > 0 && hp > from + points) tell(play, creature, 'weeklyBonus', { bonus });
    if (from < hp && hp === creature.maxHp) tell(play, creature, 'fullyHealed', {});
  });
}

export function endDayOf(creature: Creature, day: Day, play: Play): DayRecord {
  const from = hpOf(creature);
  if (!creature.death) endEffects(creature, play);
  if (!creature.death) liveThrough(creature, day, play);
  turnPlanTo(creature, play.day + 1, day.physiciansStay);
  const { id: who, name, maxHp, death } = creature;
  const { activity, fed } = day.care;
  return {
    who,
    name,
    activity,
    fed,
    physician: day.physician?.name ?? null,
    from,
    hp: hpOf(creature),
    maxHp,
    dead: death !== null,
  };
}
