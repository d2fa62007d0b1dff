import * as z from 'zod';
import { refuse } from '../../base/refusal';
import { modulo } from '../../calendar/modulo';
import { restartFor } from '../../calendar/moon-restarts';
import type { CalendarMonth, Today } from '../../calendar/schema';
import { quoted } from '../fields/wording';
import { flag, howMany, integer, integerOr, label, listOf, shaped } from './json';
import { leapRuleOf, otherYears, type LeapPart } from './leap-parts';
import { cannotReproduce, currentDayNumber, noteExtras, soundCalendar, withWeekFrom } from './reproduce';
import { moonOf, moonSchema } from './simple-moons';
import { simpleYears } from './simple-years';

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
type SourceMonth = z.infer<typeof monthSchema>;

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
  const years = simpleYears(source.leapYear, year.yearZero);
  const plain = soundCalendar({
    name: source.name || TOOL,
    yearLabel: year.postfix ?? '',
    hasYearZero: true,
    weekdays: source.weekdays.map(({ name }) => name),
    firstWeekday: 0,
    weekRestarts: false,
    months: source.months.map((month) => monthOf(month, years.parts, source.weekdays.length)),
    moons: [],
  });
  const today = { ...currentDate, day: currentDate.day + 1 };
  currentDayNumber(plain, today);

  if (year.prefix) leftOut.push(`The ${quoted(year.prefix)} before each year is left out.`);
  // A preset has one list of notes, and an export has one for each calendar.
  const noteCount = howMany.parse(Array.isArray(notes) ? notes : Object(notes)[source.id ?? '']);
  noteExtras({ seasons: source.seasons, 'year names': year.yearNames, notes: noteCount }, leftOut);

  const leapDaysIn = (months: SourceMonth[]): number =>
    months.reduce(
      (sum, month) => sum + (month.numberOfLeapYearDays ?? month.numberOfDays) - month.numberOfDays,
      0,
    );
  const weekdaysLeapt = leapDaysIn(source.months.filter((month) => !isOutsideWeek(month)));
  const setting = { calendar: plain, years, thisYear: today.year, leapDays: leapDaysIn(source.months) };
  const moons = source.moons.map((moon) => moonOf(moon, setting));
  const countedFrom = moons.flatMap(
    ({ restarts }) => (restarts && restartFor(restarts, today.year)?.year) ?? [],
  );
  const leaps = years.leapRule !== null && (setting.leapDays !== 0 || weekdaysLeapt !== 0);
  const erratic = years.startingYear !== 0 || year.yearZero !== 0;
  if (leaps && erratic && Math.min(today.year, ...countedFrom) <= years.startingYear) {
    leftOut.push(
      `In leap years up to ${years.startingYear} (“startingYear”), ${TOOL} moves its weekdays and moons out of step. Vigil runs them on unbroken.`,
    );
  }
  const weeks = withWeekFrom(plain, year.yearZero, year.firstWeekday + years.surplus * weekdaysLeapt);
  return {
    calendar: soundCalendar({ ...weeks, moons }),
    date: today,
  };
}

function isOutsideWeek({ intercalary, intercalaryInclude }: SourceMonth): boolean {
  return intercalary && !intercalaryInclude;
}

function monthOf(source: SourceMonth, leapYears: LeapPart[], weekLength: number): CalendarMonth {
  const { name, numberOfDays: usual, numericRepresentationOffset: offset, startingWeekday } = source;
  if (offset !== 0) {
    cannotReproduce(
      `The days of ${quoted(name)} are numbered from ${offset + 1} (“numericRepresentationOffset”), and Vigil numbers them from 1.`,
    );
  }
  const outsideWeek = isOutsideWeek(source);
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
