import * as z from 'zod';
import { dateOf, startOfMonth } from '../../calendar/dates';
import { CALENDAR_LIMITS } from '../../calendar/limits';
import type { Calendar, CalendarMonth, Today } from '../../calendar/schema';
import { quoted } from '../fields/wording';
import { leapDaySchema, monthsOfTimespan, timespanSchema } from './fantasy-months';
import { moonOf, moonSchema } from './fantasy-moons';
import { decimal, flag, howMany, integer, integerOr, label, listOf, shaped } from './json';
import { cannotReproduce, currentDayNumber, noteExtras, soundCalendar, withWeekFrom } from './reproduce';

const TOOL = 'Fantasy-Calendar';

const eraSchema = z.object({
  name: label,
  settings: z.object({ starting_era: flag, ends_year: flag, restart: flag }),
  date: z.object({ year: integer }).nullish(),
});

const fileSchema = z.object({
  name: label.nullish(),
  static_data: z.object({
    year_data: z.object({
      first_day: integerOr(1),
      overflow: z.boolean(),
      global_week: listOf(label),
      timespans: listOf(timespanSchema),
      leap_days: listOf(leapDaySchema),
    }),
    moons: listOf(moonSchema),
    eras: listOf(eraSchema),
    settings: z.object({ year_zero_exists: flag }).nullish(),
    seasons: z.object({ data: howMany, locations: howMany }).nullish(),
    cycles: z.object({ data: howMany }).nullish(),
    event_data: z.object({ events: howMany }).nullish(),
  }),
  dynamic_data: z.object({ year: integer, timespan: integer, day: integer, epoch: decimal.nullish() }),
  events: howMany,
});
type Source = z.infer<typeof fileSchema>;

export function readFantasyCalendar(json: unknown, leftOut: string[]): NonNullable<Today> {
  const source = shaped(json, fileSchema, TOOL);
  const { year_data: yearData, eras, moons, seasons, cycles, settings, event_data } = source.static_data;
  const basics = { weekdays: yearData.global_week, hasYearZero: settings?.year_zero_exists ?? false };
  requireSteadyYears(source, basics.hasYearZero);
  if (yearData.leap_days.length > CALENDAR_LIMITS.leapDayEntries) {
    cannotReproduce(`It has more than ${CALENDAR_LIMITS.leapDayEntries} leap days.`);
  }

  const timespans = yearData.timespans.map((timespan, index) =>
    monthsOfTimespan(
      timespan,
      yearData.leap_days.filter((day) => day.timespan === index),
      basics,
    ),
  );
  const plain = soundCalendar({
    ...basics,
    name: source.name || TOOL,
    yearLabel: '',
    firstWeekday: 0,
    weekRestarts: !yearData.overflow,
    months: timespans.flat(),
    moons: [],
  });
  const firstYear = basics.hasYearZero ? 0 : 1;
  const epochZero = startOfMonth(plain, firstYear, 0);
  const today = todayIn(plain, timespans, source.dynamic_data);
  const epoch = today - epochZero;
  checkEpoch(source.dynamic_data.epoch, epoch, leftOut);

  for (const { name } of yearData.leap_days.filter((day) => !timespans[day.timespan])) {
    leftOut.push(`The leap day ${quoted(name)} is left out: its month does not exist.`);
  }
  noteExtras(
    {
      eras: eras.length,
      seasons: seasons?.data ?? 0,
      'weather locations': seasons?.locations ?? 0,
      'named cycles': cycles?.data ?? 0,
      events: source.events + (event_data?.events ?? 0),
    },
    leftOut,
  );
  // A week that restarts does so on its first day, whatever `first_day` says.
  const weeks = yearData.overflow ? withWeekFrom(plain, firstYear, yearData.first_day - 1) : plain;
  const calendar = soundCalendar({
    ...weeks,
    moons: moons.map((moon) => moonOf(moon, plain, epochZero, today)),
  });
  return { calendar, date: dateOf(plain, today) };
}

function requireSteadyYears({ static_data }: Source, hasYearZero: boolean): void {
  for (const { name, settings, date } of static_data.eras.filter((era) => !era.settings.starting_era)) {
    if (settings.ends_year)
      cannotReproduce(`The era ${quoted(name)} cuts a year short (“ends_year”), and Vigil has no eras.`);
    if (settings.restart && date?.year !== (hasYearZero ? 0 : 1)) {
      cannotReproduce(
        `The era ${quoted(name)} starts the count of years again (“restart”), and Vigil has no eras.`,
      );
    }
  }
}

/** The file's day counts every day of its timespan, even those that have become festivals before it. */
function todayIn(
  calendar: Calendar,
  timespans: CalendarMonth[][],
  { year, timespan, day }: Source['dynamic_data'],
): number {
  const own = timespans[timespan];
  if (!own) return cannotReproduce(`Its current date is in month ${timespan + 1}, which it does not have.`);
  const first = timespans.slice(0, timespan).flat().length;
  const month = first + own.length - 1;
  const start = startOfMonth(calendar, year, first);
  const festivals = startOfMonth(calendar, year, month) - start || 0;
  if (day >= 1 && day <= festivals) return start + day - 1;
  return currentDayNumber(calendar, { year, month, day: day - festivals });
}

function checkEpoch(stated: number | null | undefined, counted: number, leftOut: string[]): void {
  if (typeof stated !== 'number') {
    leftOut.push('The file has no day count (epoch), so Vigil could not check its own count against it.');
  } else if (stated !== counted) {
    cannotReproduce(
      `The file counts its current date as day ${stated} (its epoch), and Vigil counts ${counted}. ` +
        `If the months have been changed since, set the date again in ${TOOL} and export it.`,
    );
  }
}
