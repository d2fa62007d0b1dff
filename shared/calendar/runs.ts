// A calendar, flattened for arithmetic: every stretch of days that a year can hold, in order, with the years
// in which it comes. Each keeps its own cycle, so unrelated leap rules never multiply into one huge table.

import { readLeapRule } from './leap-rule';
import type { Calendar, CalendarMonth } from './schema';
import { commonCycle, countPerCycle, EVERY_YEAR, hasYear, yearSet, type YearSet } from './year-set';

export interface Run {
  month: number;
  days: number;
  inWeek: boolean;
  name: string | null;
  years: YearSet;
}

const cache = new WeakMap<Calendar, Run[]>();

export function runsOf(calendar: Calendar): Run[] {
  let runs = cache.get(calendar);
  if (!runs) {
    runs = calendar.months.flatMap(runsOfMonth);
    cache.set(calendar, runs);
  }
  return runs;
}

/** The days that every year has, whatever the leap rules say. */
export function yearlyDays(runs: Run[]): number {
  return runs.reduce((sum, { days, years }) => sum + (countPerCycle(years) === years.cycle ? days : 0), 0);
}

function runsOfMonth(month: CalendarMonth, index: number): Run[] {
  const plain = { month: index, inWeek: !month.outsideWeek, name: null, years: yearsOf(month.leapRule) };
  const runs: Run[] = [];
  let placed = 0;
  for (const leapDay of month.leapDays.toSorted((a, b) => a.after - b.after)) {
    const own = yearsOf(leapDay.leapRule);
    const cycle = commonCycle([plain.years.cycle, own.cycle]);
    if (cycle === null) throw new RangeError(`The leap rules of ${month.name} take too long to repeat.`);
    runs.push(
      { ...plain, days: leapDay.after - placed },
      {
        month: index,
        days: leapDay.days,
        inWeek: plain.inWeek && !leapDay.outsideWeek,
        name: leapDay.name,
        years: yearSet(cycle, (year) => hasYear(plain.years, year) && hasYear(own, year)),
      },
    );
    placed = leapDay.after;
  }
  runs.push({ ...plain, days: month.days - placed });
  return runs.filter((run) => run.days > 0);
}

export function yearsOf(leapRule: string | null): YearSet {
  if (leapRule === null) return EVERY_YEAR;
  const reading = readLeapRule(leapRule);
  if (!reading.ok) throw new RangeError(reading.error);
  return reading.years;
}
