import { refuse } from '../base/refusal';
import { dayNumberOf } from './dates';
import { formatDate } from './format';
import type { DateSystem, Today } from './schema';

export const DAY_NUMBERS: DateSystem = { calendar: null, offset: 0 };

export function dateSystemFor(today: Today, day: number): DateSystem {
  if (!today) return DAY_NUMBERS;
  const dayNumber = dayNumberOf(today.calendar, today.date) ?? refuse('That calendar has no such date.');
  return { calendar: today.calendar, offset: dayNumber - day };
}

export function dateName(
  { calendar, offset }: DateSystem,
  day: number,
  style: 'short' | 'long' | 'full' = 'short',
): string {
  return calendar ? formatDate(calendar, day + offset, style) : `Day ${day}`.replace('-', '−');
}
