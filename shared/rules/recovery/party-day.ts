import { together } from '../../dice/dice';
import type { Campaign } from '../../model/campaign-schema';
import type { DayRecord } from '../../model/care';
import type { Physician } from '../../model/care-schema';
import { classesOf } from '../../model/classes';
import { isUp } from '../../model/creature';
import type { Creature } from '../../model/creature-schema';
import type { Play } from '../../model/play';
import { chargeForTheDay } from './bill';
import { Casting } from './casting';
import { dayOf, endDayOf, physiciansAtWork, type DayOf } from './day';
import { charge, isAtWork, isHealer, memberCasting, priestCasting } from './healers';
import { shareOutNursing } from './nursing';

const NOTHING_CAST = {};

/** The party's healers come first, since they cost nothing. A hired priest casts only on those who are planned under him. */
function castForTheDay(ward: Campaign, party: Creature[], days: DayOf[], play: Play): void {
  if (!days.some(({ care }) => care.tends || care.priest)) return;
  const casting = new Casting(play);
  for (const day of days) {
    day.tending = isAtWork(day.creature, day.care) && isHealer(day.creature);
    if (day.tending) casting.castAll(memberCasting(day.creature), party);
  }
  for (const id of Object.keys(ward.physicians)) {
    const patients = days.flatMap(({ creature, care }) => (care.priest === id ? creature : []));
    const priest = patients.length > 0 && priestCasting(ward, id);
    if (priest) casting.castAll(priest, patients);
  }
  casting.finish();
  for (const day of days) day.treated = casting.treated.get(day.creature.id);
}

/** Every list is full again, and a healer who tends has prayed for the spells that he lost. */
function dawn(ward: Campaign, days: DayOf[]): void {
  for (const { creature, care } of days) {
    if (creature.cast !== NOTHING_CAST) creature.cast = NOTHING_CAST;
    if (
      creature.spellsLost &&
      care.tends &&
      care.fed &&
      isUp(creature) &&
      classesOf(creature).some(({ calling }) => calling)
    )
      creature.spellsLost = false;
  }
  for (const id in ward.physicians) {
    const { cast, ...hired } = ward.physicians[id] as Physician;
    if (cast) ward.physicians[id] = hired;
  }
}

/** Ends one day for the whole party, whose healers tie its members together. The advance and the forecast both come here. */
export function endPartyDay(ward: Campaign, party: Creature[], play: Play, format1: boolean): void {
  const days = party.map((creature): DayOf =>
    Object.assign(dayOf(ward, creature, play.day, format1), { creature }),
  );
  const records: DayRecord[] = [];
  play.log({ type: 'dayEnded', day: play.day, records });
  chargeForTheDay(ward, days);
  for (const { id, fee } of physiciansAtWork(days)) charge(ward, id, fee);
  castForTheDay(ward, party, days, play);
  shareOutNursing(days, play);
  records.push(...together(days, (day) => endDayOf(day.creature, day, play)));
  dawn(ward, days);
}
