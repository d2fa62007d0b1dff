import { counted, figure } from '../base/phrases';
import { dateName } from '../calendar/date-system';
import type { DateSystem } from '../calendar/schema';
import type { Brush } from '../model/creature-schema';

/** A death is dated by the day on which he died, and any other brush by his fall. */
export function brushWords(
  { day, depth, conLost, died, diedOn = day, raisedOn }: Brush,
  dateSystem: DateSystem,
): { date: string; text: string } {
  const text = [
    died === null ? `sank to ${figure(-depth || 0)} and came back` : `died of ${died}`,
    day < diedOn && `, having fallen on ${dateName(dateSystem, day)}`,
    conLost > 0 && `, losing ${counted(conLost, 'point')} of Con`,
    raisedOn !== undefined && `; raised on ${dateName(dateSystem, raisedOn)}, for a point of Con`,
  ];
  return { date: dateName(dateSystem, diedOn, 'long'), text: text.filter(Boolean).join('') };
}
