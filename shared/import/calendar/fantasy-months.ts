import * as z from 'zod';
import { CALENDAR_LIMITS } from '../../calendar/limits';
import { modulo } from '../../calendar/modulo';
import type { CalendarMonth, LeapDay } from '../../calendar/schema';
import { quoted } from '../fields/wording';
import { flag, integer, integerOr, label, listOf } from './json';
import { leapRuleOf, type LeapPart } from './leap-parts';
import { cannotReproduce } from './reproduce';

export const timespanSchema = z.object({
  name: label,
  type: z.string().nullish(),
  length: integer,
  interval: integerOr(1).transform((years) => Math.max(years, 1)),
  offset: integerOr(0),
  cyclic_interval: flag,
  week: listOf(label),
});
type Timespan = z.infer<typeof timespanSchema>;

export const leapDaySchema = z.object({
  name: label.nullish().transform((name) => name || 'Leap day'),
  timespan: integer,
  intercalary: flag,
  adds_week_day: flag,
  not_numbered: flag,
  day: integerOr(0),
  interval: z.union([z.string().max(CALENDAR_LIMITS.leapRuleLength), z.int32()]).transform(String),
  cyclic_interval: flag,
  offset: integerOr(0),
});
type SourceLeapDay = z.infer<typeof leapDaySchema>;

/** A timespan's month, after a festival for each unnumbered day that comes before its first. */
export function monthsOfTimespan(
  timespan: Timespan,
  sourceDays: SourceLeapDay[],
  { weekdays, hasYearZero }: { weekdays: string[]; hasYearZero: boolean },
): CalendarMonth[] {
  const { name, length, interval, offset, week } = timespan;
  const festival = timespan.type === 'intercalary';
  if (!festival && week.length > 0 && week.join('\n') !== weekdays.join('\n')) {
    cannotReproduce(
      `${quoted(name)} has a week of its own (“week”), and Vigil has one week for every month.`,
    );
  }
  if (timespan.cyclic_interval) {
    cannotReproduce(`${quoted(name)} has a “cyclic_interval”, which Vigil reads only for a leap day.`);
  }
  if (interval > 1 && offset < 0) cannotReproduce(`${quoted(name)} has an “offset” below 0.`);
  const month: CalendarMonth = {
    name,
    days: length,
    festival,
    outsideWeek: festival,
    firstWeekday: null,
    leapRule:
      interval === 1 ? null : leapRuleOf([{ leaps: true, every: interval, from: offset }], quoted(name)),
    leapDays: [],
  };

  const before: CalendarMonth[] = [];
  const lengthens = sourceDays.some((day) => !day.intercalary);
  // An ordinary leap day lengthens the month, so it follows any intercalary one after the last day.
  for (const source of sourceDays.toSorted((a, b) => Number(b.intercalary) - Number(a.intercalary))) {
    const leapDay = leapDayOf(source, timespan, hasYearZero);
    if (!leapDay) continue;
    const movesNumbers = source.intercalary && source.not_numbered && (leapDay.after < length || lengthens);
    if (!movesNumbers || festival) {
      month.leapDays.push(leapDay);
    } else if (leapDay.after === 0 && !month.leapDays.some(({ after }) => after === 0)) {
      const { leapRule } = leapDay;
      before.push({
        ...month,
        name: source.name,
        days: 1,
        festival: true,
        outsideWeek: true,
        leapRule,
        leapDays: [],
      });
    } else {
      cannotReproduce(
        `${quoted(source.name)} falls within ${quoted(name)} but takes no number (“not_numbered”), and Vigil numbers every day of a month.`,
      );
    }
  }
  return [...before, month];
}

function leapDayOf(source: SourceLeapDay, timespan: Timespan, hasYearZero: boolean): LeapDay | null {
  const leapRule = leapRuleOf(partsOf(source, timespan, hasYearZero), quoted(source.name));
  if (!leapRule) return null;
  if (source.adds_week_day && !source.intercalary) {
    cannotReproduce(
      `${quoted(source.name)} adds a day to the week (“adds_week_day”), and Vigil’s weeks are all one length.`,
    );
  }
  const placed = source.intercalary && timespan.type !== 'intercalary';
  return {
    name: source.intercalary ? source.name : null,
    days: 1,
    after: placed ? source.day : timespan.length,
    outsideWeek: source.intercalary,
    leapRule,
  };
}

/** A leap day's interval counts the comings of its month, which are years only if the month does not leap. */
function partsOf(source: SourceLeapDay, month: Timespan, hasYearZero: boolean): LeapPart[] {
  const monthOffset = modulo(month.offset, month.interval);
  // Comings are counted from 0 where there is a year 0, and otherwise from 1.
  const zerothComing = hasYearZero || monthOffset === 0 ? monthOffset : monthOffset - month.interval;
  return (source.cyclic_interval ? cycleOf(source) : intervalsOf(source)).map(({ leaps, every, from }) => ({
    leaps,
    every: every * month.interval,
    from: zerothComing + modulo(from, every) * month.interval,
  }));
}

function intervalsOf(source: SourceLeapDay): LeapPart[] {
  return entriesOf(source, /^([!+]{0,2})([1-9]\d{0,8})$/).map(([, marks = '', every]) => ({
    leaps: !marks.includes('!'),
    every: Number(every),
    from: marks.includes('+') ? 0 : source.offset,
  }));
}

/** The interval lists the leaping years of a cycle, and the offset is its length. */
function cycleOf(source: SourceLeapDay): LeapPart[] {
  const years = entriesOf(source, /^\d{1,9}$/).map(([year]) => Number(year));
  const every = Math.max(source.offset, Math.min(...years));
  if (every === 0) cannotReproduce(`${quoted(source.name)} has a “cyclic_interval” of no length.`);
  return years.map((from) => ({ leaps: true, every, from }));
}

function entriesOf({ name, interval }: SourceLeapDay, form: RegExp): RegExpExecArray[] {
  return interval
    .replaceAll(' ', '')
    .split(',')
    .map(
      (entry) =>
        form.exec(entry) ??
        cannotReproduce(`${quoted(name)} has the “interval” ${quoted(interval)}, which Vigil cannot read.`),
    );
}
