import { barring } from '../../model/conditions';
import { HEALING_PROFICIENCY } from '../../model/cure-lists';
import type { Play } from '../../model/play';
import { restHelps } from '../near-death/status';
import type { DayOf } from './day';
import { isAtWork } from './healers';
import { allowsHealing } from './natural-healing';

const PATIENTS_A_NURSE = 6;

function wouldGain({ creature, care, physician }: DayOf, play: Play): boolean {
  const { death, away, hp, maxHp } = creature;
  return (
    !death &&
    !away &&
    hp < maxHp &&
    allowsHealing(care) &&
    !physician &&
    !barring(creature, 'healing') &&
    restHelps(creature, play.rules)
  );
}

/** Each nurse in party order takes the six who lack the most and have none yet, and notes on their days what he adds. */
export function shareOutNursing(days: DayOf[], play: Play): void {
  for (const { creature: nurse, care } of days) {
    if (nurse.healingSlots < HEALING_PROFICIENCY || !isAtWork(nurse, care)) continue;
    const lack = ({ creature }: DayOf): number => creature.maxHp - creature.hp;
    const patients = days.filter((day) => day.creature !== nurse && !day.nursing && wouldGain(day, play));
    for (const day of patients.sort((a, b) => lack(b) - lack(a)).slice(0, PATIENTS_A_NURSE))
      day.nursing = { by: nurse.name, points: day.care.activity !== 'bed' ? 1 : nurse.herbalism ? 3 : 2 };
  }
}
