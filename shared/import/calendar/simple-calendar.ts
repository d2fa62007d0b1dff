import * as z from 'zod';
import { refuse } from '../../base/refusal';
import { modulo } from '../../calendar/modulo';
import type { Calendar, CalendarMonth, Today } from '../../calendar/schema';
import { quoted } from '../fields/wording';
import { decimal, flag, howMany, integer, integerOr, label, listOf, shaped } from './json';
import { leapRuleOf, otherYears, type LeapPart } from './leap-parts';
import {
  cannotReproduce,
  currentDayNumber,
  noteExtras,
  soundCalendar,
  startOfMonth,
  withMoons,
  withWeekFrom,
} from './reproduce';

const TOOL = 'Simple Calendar';

const date = z.object({ year: integer, month: integer, day: integer });

const monthSchema = z.object({
  name: label,
  numberOfDays: integer,
  numberOfLeapYearDays: integer.nullish(),
  numericRepresentationOffset: integerOr(0),
  intercalary: flag,
  intercalaryInclude: flag,
  startingWeekday: integer.nullish(),
});

const moonSchema = z.object({
  name: label,
  cycleLength: decimal,
  cycleDayAdjust: decimal.nullish(),
  firstNewMoon: date.extend({ yearReset: z.string().nullish(), yearX: integerOr(0) }),
});

const sourceSchema = z.object({
  id: z.string().nullish(),
  name: label.nullish(),
  currentDate: date,
  leapYear: z.object({
    rule: z.enum(['none', 'gregorian', 'custom']),
    customMod: integerOr(0),
    startingYear: integerOr(0),
  }),
  months: listOf(monthSchema),
  weekdays: listOf(z.object({ name: label })),
  year: z.object({
    prefix: label.nullish(),
    postfix: label.nullish(),
    firstWeekday: integerOr(0),
    yearZero: integerOr(0),
    yearNames: howMany,
  }),
  moons: listOf(moonSchema),
  seasons: howMany,
});
type Source = z.infer<typeof sourceSchema>;

const fileSchema = z.object({
  calendar: z.unknown().optional(),
  calendars: listOf(z.looseObject({ name: label.nullish() })),
  notes: z.unknown().optional(),
});

export function readSimpleCalendar(json: unknown, leftOut: string[]): NonNullable<Today> {
  const { calendar: preset, calendars, notes } = shaped(json, fileSchema, TOOL);
  const source = shaped(
    preset ?? calendars[0] ?? refuse(`That ${TOOL} file holds no calendar.`),
    sourceSchema,
    TOOL,
  );
  for (const { name } of calendars.slice(1)) {
    leftOut.push(`The calendar ${quoted(name ?? '')} is left out: Vigil takes the first in the file.`);
  }

  const { year, currentDate } = source;
  const leapYears = leapYearsOf(source);
  const plain = soundCalendar({
    name: source.name || TOOL,
    yearLabel: year.postfix ?? '',
    hasYearZero: true,
    weekdays: source.weekdays.map(({ name }) => name),
    firstWeekday: 0,
    weekRestarts: false,
    months: source.months.map((month) => monthOf(month, leapYears, source.weekdays.length)),
    moons: [],
  });
  const today = { ...currentDate, day: currentDate.day + 1 };
  currentDayNumber(plain, today);

  if (year.prefix) leftOut.push(`The ${quoted(year.prefix)} before each year is left out.`);
  // A preset has one list of notes, and an export has one for each calendar.
  const noteCount = howMany.parse(Array.isArray(notes) ? notes : Object(notes)[source.id ?? '']);
  noteExtras({ seasons: source.seasons, 'year names': year.yearNames, notes: noteCount }, leftOut);
  const moons = source.moons.map((moon) => ({
    name: moon.name,
    cycle: moon.cycleLength,
    newOnDay: newMoonOf(moon, plain, source, leftOut),
  }));
  return {
    calendar: withMoons(withWeekFrom(plain, year.yearZero, year.firstWeekday), moons, leftOut),
    date: today,
  };
}

function leapYearsOf({ leapYear: { rule, customMod, startingYear } }: Source): LeapPart[] {
  if (rule === 'gregorian') return [400, 100, 4].map((every) => ({ leaps: every !== 100, every, from: 0 }));
  if (rule === 'none' || customMod === 0) return [];
  return [{ leaps: true, every: Math.abs(customMod), from: startingYear }];
}

function monthOf(
  source: z.infer<typeof monthSchema>,
  leapYears: LeapPart[],
  weekLength: number,
): CalendarMonth {
  const { name, numberOfDays: usual, numericRepresentationOffset: offset, startingWeekday } = source;
  if (offset !== 0) {
    cannotReproduce(
      `The days of ${quoted(name)} are numbered from ${offset + 1}, and Vigil numbers them from 1.`,
    );
  }
  const outsideWeek = source.intercalary && !source.intercalaryInclude;
  const fixedStart = typeof startingWeekday === 'number' && weekLength > 0 && !outsideWeek;
  const inLeapYear = leapYears.length === 0 ? usual : (source.numberOfLeapYearDays ?? usual);
  const month = {
    name,
    days: Math.min(usual, inLeapYear),
    festival: source.intercalary,
    outsideWeek,
    firstWeekday: fixedStart ? modulo(startingWeekday - 1, weekLength) : null,
    leapRule: null,
    leapDays: [],
  };

  const extra = Math.abs(inLeapYear - usual);
  const leapRule =
    extra > 0 && leapRuleOf(inLeapYear > usual ? leapYears : otherYears(leapYears), quoted(name));
  if (!leapRule) return month;
  if (month.days === 0) return { ...month, days: extra, leapRule };
  return {
    ...month,
    leapDays: [{ name: null, days: extra, after: month.days, outsideWeek: false, leapRule }],
  };
}

function newMoonOf(
  moon: z.infer<typeof moonSchema>,
  calendar: Calendar,
  source: Source,
  leftOut: string[],
): number {
  const { yearReset, yearX, month, day } = moon.firstNewMoon;
  const { year: now } = source.currentDate;
  const leapYears = leapYearsOf(source).at(-1);
  const reset = yearReset === 'x-years' ? { every: yearX, from: 0 } : yearReset === 'leap-year' && leapYears;
  let { year } = moon.firstNewMoon;
  if (reset && reset.every > 0) {
    year = now - modulo(now - reset.from, reset.every);
    leftOut.push(
      `${TOOL} restarts the cycle of ${quoted(moon.name)} every few years. Vigil runs it on from the year ${year}, so it may drift.`,
    );
  }
  // Shipped presets name months and days that do not exist; the tool takes the nearest month and counts on.
  const nearest = Math.min(Math.max(month, 0), calendar.months.length - 1);
  return startOfMonth(calendar, year, nearest) + Math.max(day, 0) - Math.floor(moon.cycleDayAdjust ?? 0);
}
