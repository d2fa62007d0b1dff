// Lays one year out on the line of day numbers. Day 1 is the first day of year 1. An `ordinal` is a year
// counted without a gap: where a calendar has no year 0, its year −1 is ordinal 0.

import { CALENDAR_LIMITS } from './limits';
import { modulo } from './modulo';
import { runsOf, yearlyDays, type Run } from './runs';
import type { Calendar, CalendarMonth } from './schema';
import { countBefore, hasYear } from './year-set';

export interface PlacedMonth {
  year: number;
  month: number;
  definition: CalendarMonth;
  first: number;
  days: number;
  runs: PlacedRun[];
}

interface PlacedRun {
  first: number;
  days: number;
  firstWeekday: number | null;
  name: string | null;
}

export interface PlacedDay {
  dayNumber: number;
  day: number;
  weekday: number | null;
  name: string | null;
  /** The name belongs to this day alone, so it needs no number. */
  knownByName: boolean;
}

/** The months that have days in that year; none if there is no such year. */
export function monthsInYear(calendar: Calendar, year: number): PlacedMonth[] {
  if (!Number.isInteger(year) || Math.abs(year) > CALENDAR_LIMITS.year) return [];
  if (calendar.hasYearZero || year > 0) return layOut(calendar, year);
  return year === 0 ? [] : layOut(calendar, year + 1);
}

export function monthHolding(calendar: Calendar, dayNumber: number): PlacedMonth {
  if (!Number.isSafeInteger(dayNumber)) throw new RangeError(`${dayNumber} is not a day number.`);
  return holding(layOut(calendar, ordinalHolding(runsOf(calendar), dayNumber)), dayNumber);
}

export function dayIn(calendar: Calendar, month: PlacedMonth, dayNumber: number): PlacedDay {
  const run = holding(month.runs, dayNumber);
  const festival = month.definition.festival ? month.definition.name : null;
  return {
    dayNumber,
    day: dayNumber - month.first + 1,
    weekday:
      run.firstWeekday === null
        ? null
        : modulo(run.firstWeekday + dayNumber - run.first, calendar.weekdays.length),
    name: run.name ?? festival,
    knownByName: run.name === null ? festival !== null && month.days === 1 : run.days === 1,
  };
}

const YEARS_KEPT = 128;
const laidOut = new WeakMap<Calendar, Map<number, PlacedMonth[]>>();

/** Every date on show asks for its year, and for the year in which each moon was new. */
function layOut(calendar: Calendar, ordinal: number): PlacedMonth[] {
  const years = laidOut.get(calendar) ?? new Map<number, PlacedMonth[]>();
  const months = years.get(ordinal) ?? placeMonths(calendar, ordinal);
  if (years.size >= YEARS_KEPT) years.clear();
  laidOut.set(calendar, years.set(ordinal, months));
  return months;
}

function placeMonths(calendar: Calendar, ordinal: number): PlacedMonth[] {
  const allRuns = runsOf(calendar);
  const present = allRuns.filter((run) => hasYear(run.years, ordinal));
  const year = calendar.hasYearZero || ordinal > 0 ? ordinal : ordinal - 1;
  const weekRuns = allRuns.filter((run) => run.inWeek);
  let next = 1 + daysBefore(allRuns, ordinal);
  let weekdaysPassed = daysBefore(weekRuns, ordinal);

  const months: PlacedMonth[] = [];
  for (const [month, definition] of calendar.months.entries()) {
    const first = next;
    const runs: PlacedRun[] = [];
    let weekday =
      definition.firstWeekday ?? calendar.firstWeekday + (calendar.weekRestarts ? 0 : weekdaysPassed);
    for (const { days, inWeek, name } of present.filter((run) => run.month === month)) {
      const hasWeekday = inWeek && calendar.weekdays.length > 0;
      runs.push({ first: next, days, name, firstWeekday: hasWeekday ? weekday : null });
      next += days;
      if (inWeek) {
        weekday += days;
        weekdaysPassed += days;
      }
    }
    if (next > first) months.push({ year, month, definition, first, days: next - first, runs });
  }
  return months;
}

/** From the start of year 1 to the start of this one; negative for an earlier year. */
function daysBefore(runs: Run[], ordinal: number): number {
  return runs.reduce(
    (sum, { days, years }) => sum + days * (countBefore(years, ordinal) - countBefore(years, 1)),
    0,
  );
}

/** Bisects between the answers that all-short and all-long years would give. */
function ordinalHolding(runs: Run[], dayNumber: number): number {
  const elapsed = dayNumber - 1;
  const lengths = [yearlyDays(runs), runs.reduce((sum, run) => sum + run.days, 0)];
  const bounds = lengths.map((length) => 1 + Math.floor(elapsed / length));
  let low = Math.min(...bounds);
  let high = Math.max(...bounds);
  if (!Number.isSafeInteger(high - low)) throw new RangeError('This calendar has a year with no days.');
  while (low < high) {
    const middle = low + Math.ceil((high - low) / 2);
    if (daysBefore(runs, middle) <= elapsed) low = middle;
    else high = middle - 1;
  }
  return low;
}

function holding<Span extends { first: number }>(spans: Span[], dayNumber: number): Span {
  const span = spans.findLast(({ first }) => first <= dayNumber);
  if (!span) throw new RangeError(`Day ${dayNumber} is beyond the reach of this calendar.`);
  return span;
}
