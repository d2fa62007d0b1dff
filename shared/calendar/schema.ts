import * as z from 'zod';
import { withCommas } from '../base/phrases';
import { dayNumberOf } from './dates';
import { readLeapRule } from './leap-rule';
import { CALENDAR_LIMITS as LIMITS } from './limits';
import { runsOf, yearlyDays, yearsOf } from './runs';
import { commonCycle } from './year-set';

function wholeNumber(what: string, min: number, max: number): z.ZodInt {
  const error = `${what} must be a whole number from ${withCommas(min).replace('-', '−')} to ${withCommas(max)}.`;
  return z.int(error).min(min, error).max(max, error);
}

function text(what: string): z.ZodString {
  return z.string().max(LIMITS.nameLength, `${what} can be at most ${LIMITS.nameLength} characters long.`);
}

function nameOf(what: string): z.ZodString {
  return text(`${what}’s name`).regex(/\S/, `${what} needs a name.`);
}

function listOf<Item extends z.ZodType>(item: Item, what: string, max: number): z.ZodArray<Item> {
  return z.array(item).max(max, tooMany(what, max));
}

function tooMany(what: string, max: number): string {
  return `A calendar can have at most ${max} ${what}.`;
}

const NO_SUCH_WEEKDAY = 'The starting weekday must be one of the calendar’s weekdays.';
const MOON_CYCLE = `A moon’s cycle must be from ${LIMITS.shortestMoonCycle} to ${withCommas(LIMITS.longestMoonCycle)} days.`;

const weekdayIndex = z.int(NO_SUCH_WEEKDAY).min(0, NO_SUCH_WEEKDAY);

const leapRule = z.string().superRefine((rule, context) => {
  const reading = readLeapRule(rule);
  if (!reading.ok) context.addIssue(reading.error);
});

export const calendarDateSchema = z.strictObject({
  year: wholeNumber('The year', -LIMITS.year, LIMITS.year),
  /** An index into `calendar.months`, festivals included. */
  month: wholeNumber('The month', 0, LIMITS.months - 1),
  /** From 1, counting any leap days that come before it in the month. */
  day: wholeNumber('The day', 1, LIMITS.daysInMonth),
});

const leapDaySchema = z.strictObject({
  name: nameOf('A leap day').nullable(),
  days: wholeNumber('The number of leap days', 1, LIMITS.daysInMonth),
  /** Which of the month's ordinary days it follows; 0 puts it first. */
  after: wholeNumber('The day that a leap day follows', 0, LIMITS.daysInMonth),
  outsideWeek: z.boolean(),
  leapRule,
});

const monthSchema = z.strictObject({
  name: nameOf('A month'),
  days: wholeNumber('A month’s length', 0, LIMITS.daysInMonth),
  festival: z.boolean(),
  outsideWeek: z.boolean(),
  /** Fixes this month's weekdays alone: later months fall as they would have. */
  firstWeekday: weekdayIndex.nullable(),
  /** The years in which the month comes; null for all. */
  leapRule: leapRule.nullable(),
  leapDays: listOf(leapDaySchema, 'leap days', LIMITS.leapDayEntries),
});

const restartYears = wholeNumber('The years between a moon’s restarts', 1, LIMITS.year);

const restartsSchema = z.discriminatedUnion('in', [
  z.strictObject({ in: z.literal('years'), every: restartYears }),
  z.strictObject({ in: z.literal('leap years'), every: restartYears, leapRule, lag: z.int32() }),
]);

/** `at` is a fraction of the cycle, and `quarter` runs from 0 for new to 3 for the last. */
const markSchema = z.strictObject({ at: z.number().min(0).lt(1), quarter: z.int().min(0).max(3) });

const moonSchema = z.strictObject({
  name: nameOf('A moon'),
  cycle: z
    .number(MOON_CYCLE)
    .min(LIMITS.shortestMoonCycle, MOON_CYCLE)
    .max(LIMITS.longestMoonCycle, MOON_CYCLE),
  newOn: calendarDateSchema,
  /** How many days after that date's midday the cycle begins. */
  late: z.number().min(-LIMITS.longestMoonCycle).max(LIMITS.longestMoonCycle).optional(),
  /** Its quarters in order, if they are not evenly spaced. */
  marks: listOf(markSchema, 'quarters in a moon’s cycle', LIMITS.moonMarks).optional(),
  /** The years in which the cycle begins again, on the day and month of `newOn`. */
  restarts: restartsSchema.optional(),
});

const fieldsSchema = z.strictObject({
  name: nameOf('A calendar'),
  yearLabel: text('The year label'),
  hasYearZero: z.boolean(),
  weekdays: listOf(nameOf('A weekday'), 'weekdays', LIMITS.weekdays),
  /** The weekday on which year 1 starts or, if the week restarts, on which every month does. */
  firstWeekday: weekdayIndex,
  weekRestarts: z.boolean(),
  months: listOf(monthSchema, 'months and festivals', LIMITS.months),
  moons: listOf(moonSchema, 'moons', LIMITS.moons),
});

export type Calendar = z.infer<typeof fieldsSchema>;
export type CalendarDate = z.infer<typeof calendarDateSchema>;
export type CalendarMonth = z.infer<typeof monthSchema>;
export type LeapDay = z.infer<typeof leapDaySchema>;
export type Moon = z.infer<typeof moonSchema>;
export type MoonMark = z.infer<typeof markSchema>;
export type MoonRestarts = z.infer<typeof restartsSchema>;

type Complain = (message: string, ...path: (string | number)[]) => void;

export const calendarSchema = fieldsSchema.superRefine((calendar, context) => {
  const complain: Complain = (message, ...path) => context.addIssue({ code: 'custom', message, path });
  // Each check does arithmetic that is safe only once everything before it has passed.
  for (const check of [checkLeapDayCount, checkFieldsAgree, checkEveryYearHasDays, checkMoons]) {
    if (context.issues.length === 0) check(calendar, complain);
  }
});

function checkLeapDayCount({ months }: Calendar, complain: Complain): void {
  if (months.flatMap((month) => month.leapDays).length > LIMITS.leapDayEntries) {
    complain(tooMany('leap days', LIMITS.leapDayEntries), 'months');
  }
}

function checkFieldsAgree({ weekdays, firstWeekday, months }: Calendar, complain: Complain): void {
  if (firstWeekday >= Math.max(weekdays.length, 1)) complain(NO_SUCH_WEEKDAY, 'firstWeekday');
  for (const [index, month] of months.entries()) {
    checkMonth(month, weekdays, (message, ...path) => complain(message, 'months', index, ...path));
  }
}

function checkMonth(month: CalendarMonth, weekdays: string[], complain: Complain): void {
  if (month.firstWeekday !== null && month.firstWeekday >= weekdays.length) {
    complain(NO_SUCH_WEEKDAY, 'firstWeekday');
  }
  if (month.leapDays.reduce((sum, { days }) => sum + days, month.days) > LIMITS.daysInMonth) {
    complain(
      `With its leap days, ${month.name} can have at most ${withCommas(LIMITS.daysInMonth)} days.`,
      'days',
    );
  }
  const { cycle } = yearsOf(month.leapRule);
  for (const [index, leapDay] of month.leapDays.entries()) {
    if (leapDay.after > month.days) {
      complain(
        `${month.name} has no day ${leapDay.after} for a leap day to follow.`,
        'leapDays',
        index,
        'after',
      );
    }
    if (commonCycle([cycle, yearsOf(leapDay.leapRule).cycle]) === null) {
      const message = `The leap rules of ${month.name} and its leap day must repeat together within ${withCommas(LIMITS.leapCycle)} years.`;
      complain(message, 'leapDays', index, 'leapRule');
    }
  }
}

function checkEveryYearHasDays(calendar: Calendar, complain: Complain): void {
  if (yearlyDays(runsOf(calendar)) === 0) {
    complain('A calendar needs a month that comes every year and has at least one day.', 'months');
  }
}

function checkMoons(calendar: Calendar, complain: Complain): void {
  for (const [index, { name, newOn }] of calendar.moons.entries()) {
    if (dayNumberOf(calendar, newOn) === null) {
      complain(`The date on which ${name} was new is not in this calendar.`, 'moons', index, 'newOn');
    }
  }
}

/** A calendar and today's date on it; or, for plain day numbers, null. */
export const todaySchema = z.strictObject({ calendar: calendarSchema, date: calendarDateSchema }).nullable();
export type Today = z.infer<typeof todaySchema>;

/** How a campaign names its days. `day + offset` is the calendar's own day number, so a change of date moves nothing else. */
export const dateSystemSchema = z.strictObject({ calendar: calendarSchema.nullable(), offset: z.int() });
export type DateSystem = z.infer<typeof dateSystemSchema>;
