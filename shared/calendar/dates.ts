import { dayIn, monthHolding, monthsInYear } from './layout';
import type { Calendar, CalendarDate } from './schema';

export interface MonthOfYear {
  month: number;
  name: string;
  days: number;
  festival: boolean;
}

export function dateOf(calendar: Calendar, dayNumber: number): CalendarDate {
  const placed = monthHolding(calendar, dayNumber);
  return { year: placed.year, month: placed.month, day: dayIn(calendar, placed, dayNumber).day };
}

/** Null if the calendar has no such date. */
export function dayNumberOf(calendar: Calendar, { year, month, day }: CalendarDate): number | null {
  const placed = monthsInYear(calendar, year).find((candidate) => candidate.month === month);
  if (!placed || !Number.isInteger(day) || day < 1 || day > placed.days) return null;
  return placed.first + day - 1;
}

/** The day number on which a month starts, or would if it came that year; NaN in a year out of range. */
export function startOfMonth(calendar: Calendar, year: number, month: number): number {
  const months = monthsInYear(calendar, year);
  const last = months.at(-1);
  return months.find((placed) => placed.month >= month)?.first ?? (last ? last.first + last.days : NaN);
}

/** An index into `calendar.weekdays`, or null on a day outside the week. */
export function weekdayOf(calendar: Calendar, dayNumber: number): number | null {
  return dayIn(calendar, monthHolding(calendar, dayNumber), dayNumber).weekday;
}

export function monthsOf(calendar: Calendar, year: number): MonthOfYear[] {
  return monthsInYear(calendar, year).map(({ month, days, definition: { name, festival } }) => ({
    month,
    name,
    days,
    festival,
  }));
}
