import { dequal } from 'dequal';
import type { DayRecord } from '../../model/care';
import type { Care, Physician } from '../../model/care-schema';
import type { Condition } from '../../model/condition-schema';
import { barring } from '../../model/conditions';
import { hpOf } from '../../model/creature';
import type { Creature } from '../../model/creature-schema';
import type { CreatureEvents } from '../../model/events';
import { tell, type Play } from '../../model/play';
import { countDay } from '../character/weakness';
import { runOut } from '../conditions/course';
import { survives } from '../near-death/dying';
import { restHelps, rulesFor } from '../near-death/status';
import { fire } from '../near-death/steps';
import { rulesOf } from '../rule-sets/built-in';
import { allowsHealing, healByRest } from './natural-healing';
import { attending, type Ward } from './physicians';
import { careOn, turnPlanTo } from './plan';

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

/** Whether a physician would restore a point today, or halt the daily loss. */
function needsPhysician(ward: Ward, creature: Creature, care: Care): boolean {
  if (
    !restHelps(creature, rulesOf(ward)) ||
    (creature.hp < 0 && rulesFor(creature, rulesOf(ward)).on.day.length > 0)
  )
    return true;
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

function liveThrough(creature: Creature, day: Day, play: Play): void {
  const { care, physician } = day;
  creature.tempHp = 0;
  creature.woundsOpen = false;
  creature.freshWound = false;
  const wasDown = creature.hp <= 0;
  if (creature.conditions.length > 0) {
    for (const countdown of countDay(creature, day.had, care, play))
      if (creature.conditions.includes(countdown)) runOut(creature, countdown, play);
    if (!survives(creature, 'wounds', play)) return;
  }
  if (care.activity === 'bed') creature.bedDays += 1;

  // A day that a countdown needed to bring him round does not heal him as well.
  const helped = !(wasDown && creature.hp > 0) && (physician !== null || restHelps(creature, play.rules));
  if (creature.hp < 0 && !physician) fire('day', creature, play);
  if (helped && !creature.death) healByRest(creature, day, play);
  else creature.bedStreak = 0;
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
  const { pursuit } = care;
  if (pursuit && !creature.death && !creature.plan.some((step) => dequal(step.pursuit, pursuit)))
    tell(play, creature, 'pursuitEnded', { pursuit: pursuit.name });
  return recordOf(creature, from, day);
}
