import { dayIn, monthHolding } from './layout';
import type { Calendar } from './schema';

export type DateStyle = 'short' | 'long' | 'full';

export function formatDate(calendar: Calendar, dayNumber: number, style: DateStyle): string {
  const month = monthHolding(calendar, dayNumber);
  const { day, weekday, name, knownByName } = dayIn(calendar, month, dayNumber);
  const short = (knownByName ? name : null) ?? `${day} ${month.definition.name}`;
  if (style === 'short') return short;
  const long = `${short} ${formatYear(calendar, month.year)}`;
  const weekdayName = style === 'full' && weekday !== null ? calendar.weekdays[weekday] : undefined;
  // Some calendars only number their weekdays, and "1st, 1 Hammer" says nothing more.
  return weekdayName && !/^\d+(st|nd|rd|th)$/.test(weekdayName) ? `${weekdayName}, ${long}` : long;
}

export function formatYear(calendar: Calendar, year: number): string {
  return `${year < 0 ? '−' : ''}${Math.abs(year)} ${calendar.yearLabel.trim()}`.trimEnd();
}
