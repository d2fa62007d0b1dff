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
    cannotReproduce(`${quoted(name)} has a week of its own, and Vigil has one week for every month.`);
  }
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
        `${quoted(source.name)} falls within ${quoted(name)} but takes no number, and Vigil numbers every day of a month.`,
      );
    }
  }
  return [...before, month];
}

function leapDayOf(source: SourceLeapDay, timespan: Timespan, hasYearZero: boolean): LeapDay | null {
  const leapRule = leapRuleOf(partsOf(source, timespan, hasYearZero), quoted(source.name));
  if (!leapRule) return null;
  if (source.adds_week_day) {
    cannotReproduce(`${quoted(source.name)} adds a day to the week, and Vigil’s weeks are all one length.`);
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
  return source.interval.split(',').map((part) => {
    const [, marks = '', every] =
      /^([!+]{0,2})([1-9]\d{0,8})$/.exec(part.replaceAll(' ', '')) ??
      cannotReproduce(
        `${quoted(source.name)} has the interval ${quoted(source.interval)}, which Vigil cannot read.`,
      );
    const offset = marks.includes('+') ? 0 : modulo(source.offset, Number(every));
    return {
      leaps: !marks.includes('!'),
      every: Number(every) * month.interval,
      from: zerothComing + offset * month.interval,
    };
  });
}
