import { dayIn, monthHolding } from './layout';
import type { Calendar } from './schema';

export type DateStyle = 'short' | 'long' | 'full';

export function formatDate(calendar: Calendar, dayNumber: number, style: DateStyle): string {
  const month = monthHolding(calendar, dayNumber);
  const { day, weekday, name, knownByName } = dayIn(calendar, month, dayNumber);
  const short = (knownByName ? name : null) ?? `${day} ${month.definition.name}`;
  if (style === 'short') return short;
  const long = `${short} ${formatYear(calendar, month.year)}`;
  return style === 'full' && weekday !== null ? `${calendar.weekdays[weekday]}, ${long}` : long;
}

export function formatYear(calendar: Calendar, year: number): string {
  return `${year < 0 ? '−' : ''}${Math.abs(year)} ${calendar.yearLabel.trim()}`.trimEnd();
}
