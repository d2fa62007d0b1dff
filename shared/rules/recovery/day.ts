import type { Activity, DayRecord } from '../../model/care';
import type { Care, Physician } from '../../model/care-schema';
import type { Condition } from '../../model/condition-schema';
import { barring } from '../../model/conditions';
import { hpOf } from '../../model/creature';
import type { Creature } from '../../model/creature-schema';
import type { CreatureEvents } from '../../model/events';
import { tell, type Play } from '../../model/play';
import type { RuleSet } from '../../model/rule-set';
import { hpPerDie } from '../character/constitution';
import { replaceCondition } from '../character/doses';
import { countDay } from '../character/weakness';
import { regain } from '../near-death/coming-back';
import { survives } from '../near-death/dying';
import { rulesOf } from '../near-death/rule-sets';
import { rulesFor } from '../near-death/status';
import { attending, type Ward } from './physicians';
import { careOn, turnPlanTo } from './plan';

export const DAYS_IN_A_WEEK_OF_REST = 7;
const NATURAL_HEALING: Record<Activity, number> = { active: 0, rest: 1, bed: 3 };

export interface Day {
  care: Care;
  physician: Physician | null;
  /** His conditions as the day began to end. */
  had: Condition[];
  /** What the healers did as it ended. */
  tending?: boolean;
  treated?: CreatureEvents['treated'];
  nursing?: { by: string; points: number };
  /** As in format 1: a physician attends on every planned day, even if away, and goes only with a stay in bed. */
  physiciansStay?: boolean;
}

export type DayOf = Day & { creature: Creature };

export function restHelps(creature: Creature, rules: RuleSet): boolean {
  return creature.hp >= 0 || !rulesFor(creature, rules).languish;
}

export function allowsHealing({ fed, activity }: Care): boolean {
  return fed && activity !== 'active';
}

/** Whether a physician would restore a point today, or halt the daily loss. */
function needsPhysician(ward: Ward, creature: Creature, care: Care): boolean {
  if (!restHelps(creature, rulesOf(ward))) return true;
  return creature.hp < creature.maxHp && allowsHealing(care) && !barring(creature, 'healing');
}

export function dayOf(ward: Ward, creature: Creature, day: number, physiciansStay = false): Day {
  const care = careOn(creature, day, physiciansStay);
  const physician = attending(ward, creature, care.physician, physiciansStay);
  return {
    care,
    had: creature.conditions,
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

function healing({ care, physician, nursing }: Day, resting: boolean, play: Play): number {
  if (!allowsHealing(care)) return 0;
  const natural = NATURAL_HEALING[care.activity];
  if (!physician) return natural + (nursing?.points ?? 0);
  return physician.slots + (play.options.physician === 'adds' && resting ? natural : 0);
}

/** What a day's points come to, where a disease makes several count as one. */
function slowed(creature: Creature, points: number): number {
  const slowing = creature.conditions.find(({ slowsHealing, waiting }) => slowsHealing && !waiting);
  if (!slowing?.slowsHealing) return points;
  const total = points + (slowing.oddPoints ?? 0);
  replaceCondition(creature, slowing, { ...slowing, oddPoints: total % slowing.slowsHealing });
  return Math.floor(total / slowing.slowsHealing);
}

function liveThrough(creature: Creature, day: Day, play: Play): void {
  const { care, physician } = day;
  creature.tempHp = 0;
  creature.woundsOpen = false;
  creature.freshWound = false;
  if (creature.conditions.length > 0) {
    countDay(creature, day.had, care, play);
    if (!survives(creature, 'wounds', play)) return;
  }
  if (care.activity === 'bed') creature.bedDays += 1;

  const resting = restHelps(creature, play.rules);
  if (!resting && !physician) {
    creature.bedStreak = 0;
    return rulesFor(creature, play.rules).languish?.(creature, play);
  }

  const heals = !barring(creature, 'healing');
  const streak = heals && care.activity === 'bed' && care.fed ? creature.bedStreak + 1 : 0;
  creature.bedStreak = streak % DAYS_IN_A_WEEK_OF_REST;
  const points = healing(day, resting, play);
  const bonus = streak === DAYS_IN_A_WEEK_OF_REST ? weeklyBonusOf(creature) : 0;
  const gained = heals && points + bonus > 0 ? slowed(creature, points + bonus) : 0;
  if (gained === 0) return;
  regain(creature, gained, play, ({ from, hp }) => {
    if (bonus > 0 && hp > from + points) tell(play, creature, 'weeklyBonus', { bonus });
    if (from < hp && hp === creature.maxHp) tell(play, creature, 'fullyHealed', {});
  });
}

function recordOf(
  creature: Creature,
  from: number,
  { care, physician, tending, treated, nursing }: Day,
): DayRecord {
  const { id: who, name, maxHp, death } = creature;
  const { activity, fed, pursuit, lodged } = care;
  const record: DayRecord = {
    who,
    name,
    activity,
    fed,
    physician: physician?.name ?? null,
    from,
    hp: hpOf(creature),
    maxHp,
    dead: death !== null,
  };
  if (tending) record.tends = true;
  if (treated) {
    [record.cured, record.cures] = [treated.hp - treated.from, treated.cures.length];
    record.healers = [...new Set(treated.cures.flatMap(({ by }) => by ?? []))];
  }
  if (nursing) record.nurse = nursing.by;
  if (pursuit) record.pursuit = pursuit.name;
  if (lodged) record.lodged = true;
  return record;
}

export function endDayOf(creature: Creature, day: Day, play: Play): DayRecord {
  const { treated, care } = day;
  const from = treated?.from ?? hpOf(creature);
  if (treated && treated.from < treated.hp && treated.hp === creature.maxHp)
    tell(play, creature, 'fullyHealed', {});
  if (!creature.death) liveThrough(creature, day, play);
  turnPlanTo(creature, play.day + 1, day.physiciansStay);
  const pursuit = care.pursuit?.name;
  if (pursuit && !creature.death && !creature.plan.some((step) => step.pursuit?.name === pursuit))
    tell(play, creature, 'pursuitEnded', { pursuit });
  return recordOf(creature, from, day);
}
