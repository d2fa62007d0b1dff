import { dayNumberOf } from '../calendar/dates';
import { formatDate } from '../calendar/format';
import { refuse } from './refusal';
import type { Campaign, Today } from './schema';

export type Reckoning = Campaign['reckoning'];

export function reckoningFor(today: Today, day: number): Reckoning {
  if (!today) return { calendar: null, offset: 0 };
  const dayNumber = dayNumberOf(today.calendar, today.date) ?? refuse('That calendar has no such date.');
  return { calendar: today.calendar, offset: dayNumber - day };
}

export function dateName(
  { calendar, offset }: Reckoning,
  day: number,
  style: 'short' | 'long' | 'full' = 'short',
): string {
  return calendar ? formatDate(calendar, day + offset, style) : `Day ${day}`.replace('-', '−');
}
