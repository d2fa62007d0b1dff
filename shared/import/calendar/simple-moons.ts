import * as z from 'zod';
import { startOfMonth } from '../../calendar/dates';
import { restartFor } from '../../calendar/moon-restarts';
import { EVEN_MARKS } from '../../calendar/moons';
import { yearsOf } from '../../calendar/runs';
import type { Calendar, Moon, MoonMark, MoonRestarts } from '../../calendar/schema';
import { latestUpTo } from '../../calendar/year-set';
import { decimal, integer, integerOr, label, listOf } from './json';
import { beginningAt, cannotFollow, DAY_TAKEN, soundMoon } from './moons';
import type { SimpleYears } from './simple-years';

export const moonSchema = z.object({
  name: label,
  cycleLength: decimal,
  cycleDayAdjust: decimal.nullish(),
  phases: listOf(z.object({ icon: z.string().nullish(), length: decimal })),
  firstNewMoon: z.object({
    year: integer,
    month: integer,
    day: integer,
    yearReset: z.enum(['none', 'leap-year', 'x-years']).nullish(),
    yearX: integerOr(0),
  }),
});
type Source = z.infer<typeof moonSchema>;

interface Setting {
  calendar: Calendar;
  years: SimpleYears;
  thisYear: number;
  /** How much longer a leap year is. */
  leapDays: number;
}

const ICONS = ['new', 'first-quarter', 'full', 'last-quarter'];
const FIELDS = {
  cycle: 'cycleLength',
  newOn: 'firstNewMoon',
  late: 'cycleDayAdjust',
  marks: 'phases',
  restarts: 'yearX',
};

export function moonOf(source: Source, setting: Setting): Moon {
  const { name, cycleLength: cycle } = source;
  const restarts = restartsOf(source, setting.years);
  const marks = marksOf(source);
  const beginning = restarts ? restartingFrom(source, restarts, setting) : runningFrom(source, setting);
  return soundMoon(
    { name, cycle, ...beginning, ...(marks && { marks }), ...(restarts && { restarts }) },
    FIELDS,
  );
}

function restartsOf(
  { name, firstNewMoon: { yearReset, yearX } }: Source,
  years: SimpleYears,
): MoonRestarts | null {
  if (yearReset === 'x-years') {
    return {
      in: 'years',
      every: Math.abs(yearX) || cannotFollow(name, 'It restarts every 0 years (“yearX”).'),
    };
  }
  const { leapRule, startingYear: lag, parts } = years;
  const every = parts.at(-1)?.every;
  return yearReset === 'leap-year' && leapRule && every ? { in: 'leap years', every, leapRule, lag } : null;
}

/** Null if they are evenly spaced. A phase of several days is marked on its first. */
function marksOf({ phases, cycleLength }: Source): MoonMark[] | null {
  const marks: MoonMark[] = [];
  let start = 0;
  for (const { icon, length } of phases) {
    const quarter = ICONS.indexOf(icon ?? '');
    if (quarter >= 0 && length > 0 && start < cycleLength) marks.push({ at: start / cycleLength, quarter });
    start += length;
  }
  // The tool keeps a phase's length to six figures.
  const even = EVEN_MARKS.every(
    ({ at, quarter }) => marks[quarter]?.quarter === quarter && Math.abs(marks[quarter].at - at) < 1e-5,
  );
  return phases.length === 0 || (even && marks.length === EVEN_MARKS.length) ? null : marks;
}

/** Shipped presets name months and days that do not exist; the tool takes the nearest month and counts on. */
function newMoonIn(year: number, { firstNewMoon: { month, day } }: Source, calendar: Calendar): number {
  return (
    startOfMonth(calendar, year, Math.min(Math.max(month, 0), calendar.months.length - 1)) + Math.max(day, 0)
  );
}

/** How long after its date in that year the tool's cycle begins. */
function latenessIn(year: number, { cycleDayAdjust }: Source, { years, leapDays }: Setting): number {
  return DAY_TAKEN.onOrAfter - (cycleDayAdjust ?? 0) + (years.surplusIn(year) - years.surplus) * leapDays;
}

function runningFrom(source: Source, setting: Setting): Pick<Moon, 'newOn' | 'late'> {
  const { year } = source.firstNewMoon;
  const moment = newMoonIn(year, source, setting.calendar) + latenessIn(year, source, setting);
  return beginningAt(setting.calendar, moment, source.name, 'firstNewMoon');
}

/** One day and month must stand for the file's in every year that the moon is counted from. */
function restartingFrom(
  source: Source,
  restarts: MoonRestarts,
  setting: Setting,
): Pick<Moon, 'newOn' | 'late'> {
  const { calendar, thisYear, years } = setting;
  const ownYear = restarts.in === 'leap years' ? restartFor(restarts, thisYear)?.year : undefined;
  const year = ownYear ?? source.firstNewMoon.year;
  const { newOn } = beginningAt(calendar, newMoonIn(year, source, calendar), source.name, 'firstNewMoon');
  const leapYear = years.leapRule ? latestUpTo(yearsOf(years.leapRule), thisYear) : thisYear;
  const sameDate = (restarts.in === 'years' ? [year, leapYear, leapYear + 1] : [year]).every(
    (other) =>
      startOfMonth(calendar, other, newOn.month) + newOn.day - 1 === newMoonIn(other, source, calendar),
  );
  if (!sameDate) {
    cannotFollow(source.name, 'It restarts (“yearReset”) on a “firstNewMoon” that not every year has.');
  }
  if (restarts.in === 'years' && (years.surplusIn(year) - years.surplus) * setting.leapDays !== 0) {
    cannotFollow(
      source.name,
      'It restarts (“yearReset”), and its “firstNewMoon” is not after the “startingYear” of the leap years.',
    );
  }
  return { newOn, late: latenessIn(year, source, setting) };
}
