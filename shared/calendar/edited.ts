import { dateOf, dayNumberOf, monthsOf } from './dates';
import type { Calendar, CalendarDate } from './schema';

interface Named {
  name: string;
  months: { name: string }[];
}

/** Where a month is after an edit: found by its name or, if it was renamed, by its place. Null if it has gone. */
export function monthAfterEdit(before: Named, after: Named, month: number): number | null {
  const name = before.months[month]?.name;
  const namesakes = ({ months }: Named): number[] => months.flatMap((one, i) => (one.name === name ? i : []));
  const found = namesakes(after)[namesakes(before).indexOf(month)];
  return found ?? (before.months.length === after.months.length ? month : null);
}

/** False if it is another calendar altogether. */
export function isEditOf(before: Named, after: Named): boolean {
  const kept = before.months.filter(({ name }) => after.months.some((one) => one.name === name));
  return before.name === after.name || kept.length * 2 > before.months.length;
}

/** The day that has the same date after an edit, or the last of its month if that has become too short. */
export function dayNumberAfterEdit(before: Calendar, after: Calendar, dayNumber: number): number | null {
  const date: CalendarDate = dateOf(before, dayNumber);
  const place = monthAfterEdit(before, after, date.month);
  const month = monthsOf(after, date.year).find((one) => one.month === place);
  return month
    ? dayNumberOf(after, { year: date.year, month: month.month, day: Math.min(date.day, month.days) })
    : null;
}
