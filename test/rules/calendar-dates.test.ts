import { BUILT_IN_CALENDARS } from '@vigil/rules/calendar/built-in';
import { dateOf, dayNumberOf, monthsOf, weekdayOf } from '@vigil/rules/calendar/dates';
import { readLeapRule } from '@vigil/rules/calendar/leap-rule';
import { monthGrid } from '@vigil/rules/calendar/month-grid';
import { moonsOn } from '@vigil/rules/calendar/moons';
import { calendarSchema, type Calendar, type CalendarDate } from '@vigil/rules/calendar/schema';
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';

const seed = 1372;
const gregorian = BUILT_IN_CALENDARS.gregorian.calendar;

const anyLeapRule = fc
  .array(
    fc
      .tuple(
        fc.constantFrom('', '', '!'),
        fc.integer({ min: 1, max: 9 }),
        fc.option(fc.integer({ min: -9, max: 9 })),
      )
      .map(([not, every, from]) => `${not}${every}${from === null ? '' : `@${from}`}`),
    { minLength: 1, maxLength: 3 },
  )
  .map((parts) => parts.join(','))
  .filter((rule) => readLeapRule(rule).ok);

const anyLeapDay = fc.record({
  name: fc.option(fc.constantFrom('Leap', 'Hop')),
  days: fc.integer({ min: 1, max: 3 }),
  after: fc.nat(8),
  outsideWeek: fc.boolean(),
  leapRule: anyLeapRule,
});

const anyMonth = fc
  .record({
    name: fc.constantFrom('Frost', 'Thaw'),
    days: fc.nat(8),
    festival: fc.boolean(),
    outsideWeek: fc.constantFrom(false, false, true),
    firstWeekday: fc.option(fc.nat(2), { freq: 2 }),
    leapRule: fc.option(anyLeapRule, { freq: 2 }),
    leapDays: fc.array(anyLeapDay, { maxLength: 3 }),
  })
  .map((month) => ({
    ...month,
    leapDays: month.leapDays.map((leapDay) => ({ ...leapDay, after: leapDay.after % (month.days + 1) })),
  }));

const anyCalendar: fc.Arbitrary<Calendar> = fc
  .record({
    name: fc.constant('Random'),
    yearLabel: fc.constant(''),
    hasYearZero: fc.boolean(),
    weekdays: fc.array(fc.constant('Day'), { minLength: 3, maxLength: 7 }),
    firstWeekday: fc.nat(2),
    weekRestarts: fc.boolean(),
    months: fc.array(anyMonth, { minLength: 1, maxLength: 5 }),
    moons: fc.constant<Calendar['moons']>([]),
  })
  .filter((calendar) => calendarSchema.safeParse(calendar).success);

function leapsIn(rule: string | null, year: number): boolean {
  const decider = (rule ?? '1').split(',').find((part) => {
    const [every = 1, from = 0] = part.replace('!', '').split('@').map(Number);
    return (year - from) % every === 0;
  });
  return decider !== undefined && !decider.startsWith('!');
}

interface WalkedDay {
  date: CalendarDate;
  inWeek: boolean;
  name: string | null;
}

function walkYear(calendar: Calendar, year: number): WalkedDay[] {
  const ruleYear = year < 0 && !calendar.hasYearZero ? year + 1 : year;
  return calendar.months.flatMap((month, index) => {
    const days: WalkedDay[] = [];
    const add = (outsideWeek: boolean, name: string | null): number =>
      days.push({
        date: { year, month: index, day: days.length + 1 },
        inWeek: !outsideWeek && !month.outsideWeek,
        name: name ?? (month.festival ? month.name : null),
      });
    for (let day = 0; day <= month.days && leapsIn(month.leapRule, ruleYear); day++) {
      if (day > 0) add(false, null);
      for (const leapDay of month.leapDays) {
        if (leapDay.after !== day || !leapsIn(leapDay.leapRule, ruleYear)) continue;
        for (let count = 0; count < leapDay.days; count++) add(leapDay.outsideWeek, leapDay.name);
      }
    }
    return days;
  });
}

function expectToMatchWalk(calendar: Calendar, reach: number): void {
  const years = Array.from({ length: 2 * reach + 1 }, (_, index) => index - reach);
  const days = years
    .filter((year) => year !== 0 || calendar.hasYearZero)
    .flatMap((year) => walkYear(calendar, year));
  const early = days.filter(({ date }) => date.year < 1);
  const week = calendar.weekdays.length;
  let running = calendar.firstWeekday + (week - 1) * early.filter((day) => day.inWeek).length;
  let shown = 0;

  const walked = days.map(({ date, inWeek, name }, index) => {
    if (date.day === 1) {
      shown =
        calendar.months[date.month]?.firstWeekday ??
        (calendar.weekRestarts ? calendar.firstWeekday : running);
    }
    if (inWeek) running++;
    return { dayNumber: index - early.length + 1, date, weekday: inWeek ? shown++ % week : null, name };
  });

  expect(
    walked.map(({ dayNumber, date }) => ({
      dayNumber: dayNumberOf(calendar, date),
      date: dateOf(calendar, dayNumber),
      weekday: weekdayOf(calendar, dayNumber),
      name: monthGrid(calendar, dayNumber).days[date.day - 1]?.name,
    })),
  ).toEqual(walked);

  const lastDays = walked
    .filter((_, index) => (walked[index + 1]?.date.day ?? 1) === 1)
    .map(({ date }) => date);
  expect(
    years.flatMap((year) => monthsOf(calendar, year).map(({ month, days }) => ({ year, month, day: days }))),
  ).toEqual(lastDays);
  expect(lastDays.filter((date) => dayNumberOf(calendar, { ...date, day: date.day + 1 }) !== null)).toEqual(
    [],
  );
}

describe.each(Object.entries(BUILT_IN_CALENDARS))('%s', (_, { calendar, start }) => {
  test('is valid, as is its starting date', () => {
    expect(calendarSchema.parse(JSON.parse(JSON.stringify(calendar)))).toEqual(calendar);
    expect(dayNumberOf(calendar, start)).not.toBeNull();
  });

  test('matches a day-by-day walk', () => expectToMatchWalk(calendar, 5));

  test('turns any day into a date and back', () => {
    fc.assert(
      fc.property(fc.integer({ min: -360e6, max: 360e6 }), (day) => {
        expect(dayNumberOf(calendar, dateOf(calendar, day))).toBe(day);
      }),
      { seed, numRuns: 500 },
    );
  });
});

describe('any calendar', () => {
  test('matches a day-by-day walk', () => {
    fc.assert(
      fc.property(anyCalendar, (calendar) => expectToMatchWalk(calendar, 12)),
      { seed, numRuns: 100 },
    );
  });

  test('starts a distant year the day after the last one ends', () => {
    fc.assert(
      fc.property(anyCalendar, fc.integer({ min: -999_999, max: 999_999 }), (calendar, year) => {
        fc.pre(Math.abs(year) > 1);
        const dates = [year, year + 1].flatMap((each) => walkYear(calendar, each).map(({ date }) => date));
        const numbers = dates.map((date) => dayNumberOf(calendar, date) ?? NaN);
        expect(numbers).toEqual(numbers.map((_, index) => (numbers[0] ?? NaN) + index));
        expect(numbers.map((day) => dateOf(calendar, day))).toEqual(dates);
      }),
      { seed, numRuns: 100 },
    );
  });

  test('may have no week', () => {
    expect(weekdayOf(calendarSchema.parse({ ...gregorian, weekdays: [] }), 10)).toBeNull();
  });
});

test('Gregorian agrees with the platform in date and weekday', () => {
  const unixEpoch = dayNumberOf(gregorian, { year: 1970, month: 0, day: 1 }) ?? NaN;
  fc.assert(
    fc.property(fc.integer({ min: -1e8, max: 1e8 }), (days) => {
      const date = new Date(days * 86_400_000);
      const year = date.getUTCFullYear();
      expect(dateOf(gregorian, unixEpoch + days)).toEqual({
        year: year > 0 ? year : year - 1,
        month: date.getUTCMonth(),
        day: date.getUTCDate(),
      });
      expect(weekdayOf(gregorian, unixEpoch + days)).toBe((date.getUTCDay() + 6) % 7);
    }),
    { seed, numRuns: 2000 },
  );
});

test.each([
  [1900, 1, 29],
  [0, 0, 1],
  [2000, 12, 1],
  [2000, -1, 1],
  [2000, 0, 0],
  [2000, 0, 1.5],
  [2000.5, 0, 1],
  [1_000_001, 0, 1],
  [NaN, 0, 1],
])('Gregorian has no year %d, month %d, day %d', (year, month, day) => {
  expect(dayNumberOf(gregorian, { year, month, day })).toBeNull();
});

test.each([NaN, Infinity, 1.5, 1e300])('%d is not a day number', (day) => {
  expect(() => dateOf(gregorian, day)).toThrow('is not a day number');
});

test('a moon passes each quarter once a cycle, on the day nearest that phase', () => {
  const order = ['new', 'first quarter', 'full', 'last quarter'];
  const anyCycle = fc.integer({ min: 400, max: 6000 }).map((hundredths) => hundredths / 100);
  fc.assert(
    fc.property(anyCycle, fc.integer({ min: -1e8, max: 1e8 }), (cycle, from) => {
      const calendar = {
        ...gregorian,
        moons: [{ name: 'Moon', cycle, newOn: { year: 1, month: 0, day: 1 } }],
      };
      const days = Array.from({ length: 130 }, (_, index) => moonsOn(calendar, from + index)).flat();
      expect(days.every(({ phase }) => phase >= 0 && phase < 1)).toBe(true);

      const marked = days.flatMap(({ phase, quarter }) =>
        quarter ? [{ phase, index: order.indexOf(quarter) }] : [],
      );
      expect(Math.abs(marked.length - (4 * days.length) / cycle)).toBeLessThanOrEqual(1);
      for (const [place, { phase, index }] of marked.entries()) {
        expect(index).toBe(((marked[0]?.index ?? NaN) + place) % 4);
        const gap = Math.abs(phase - index / 4);
        expect(Math.min(gap, 1 - gap) * cycle).toBeLessThan(0.501);
      }
    }),
    { seed, numRuns: 100 },
  );
});
