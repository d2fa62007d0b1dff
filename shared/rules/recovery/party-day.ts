import { together } from '../../dice/dice';
import type { Campaign } from '../../model/campaign-schema';
import type { DayRecord } from '../../model/care';
import type { Creature } from '../../model/creature-schema';
import type { Play } from '../../model/play';
import { withFee } from './bill';
import { dayOf, endDayOf, physiciansAtWork } from './day';

/** Ends one day for the whole party. */
export function endPartyDay(ward: Campaign, party: Creature[], play: Play, format1: boolean): void {
  const days = party.map((creature) => ({ creature, ...dayOf(ward, creature, play.day, format1) }));
  const records: DayRecord[] = [];
  play.log({ type: 'dayEnded', day: play.day, records });
  records.push(...together(days, (day) => endDayOf(day.creature, day, play)));
  for (const { id, fee } of physiciansAtWork(days)) {
    const physician = ward.physicians[id];
    if (physician) ward.physicians[id] = { ...physician, owed: withFee(physician.owed, fee) };
  }
}
