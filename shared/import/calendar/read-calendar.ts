import { refuse } from '../../base/refusal';
import type { Today } from '../../calendar/schema';
import { parseJson } from '../fields/json';
import { readFantasyCalendar } from './fantasy-calendar';
import { readSimpleCalendar } from './simple-calendar';

export function readCalendar(text: string, leftOut: string[]): NonNullable<Today> {
  const json = parseJson(text, 'Export the calendar without its notes or events.');
  const has = (key: string): boolean => typeof json === 'object' && json !== null && key in json;
  if (has('static_data')) return readFantasyCalendar(json, leftOut);
  if (has('calendar') || has('calendars')) return readSimpleCalendar(json, leftOut);
  if (has('monthSettings')) {
    refuse('That is from version 1 of Simple Calendar. Import it into version 2 and export it from there.');
  }
  return refuse('That is not a calendar exported from Simple Calendar or Fantasy-Calendar.');
}
