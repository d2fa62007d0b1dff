import { BUILT_IN_CALENDARS } from '@vigil/rules/calendar/built-in';
import { readLeapRule } from '@vigil/rules/calendar/leap-rule';
import { calendarSchema } from '@vigil/rules/calendar/schema';
import { hasYear } from '@vigil/rules/calendar/year-set';
import { describe, expect, test } from 'vitest';

describe('a leap rule', () => {
  test.each([
    ['4', [-4, 0, 1372], [-1, 1373]],
    ['4@1373', [-3, 1, 1377], [0, 1372]],
    [' 400, !100, 4 ', [1600, 1904], [1900, 1901]],
    ['!4,1', [1, 2, 3], [0, 4]],
    ['19@3,19@6,19@8', [3, 25, 46], [0, 19]],
  ])('%s picks its years', (rule, picked, passed) => {
    const reading = readLeapRule(rule);
    expect([...picked, ...passed].filter((year) => reading.ok && hasYear(reading.years, year))).toEqual(
      picked,
    );
  });

  test.each([
    ['', 'Type a leap rule'],
    ['four', '“four” is not a number of years'],
    ['4.5', '“4.5” is not a number of years'],
    ['4,', 'each side of a comma'],
    ['0', 'every 0 years'],
    ['!4', 'only leaves years out'],
    ['4,!100,400', 'Put exceptions first'],
    ['997,991', 'repeat within 20,000 years'],
    ['9'.repeat(200), 'repeat within 20,000 years'],
    ['4,'.repeat(500) + '4', 'at most 1,000 characters'],
  ])('%s is refused', (rule, error) => {
    expect(readLeapRule(rule)).toEqual({ ok: false, error: expect.stringContaining(error) });
  });
});

describe('a calendar is refused', () => {
  const base = { ...BUILT_IN_CALENDARS.gregorian.calendar, moons: [] };
  const leapDay = { name: null, days: 1, after: 0, outsideWeek: false, leapRule: '4' };
  const month = (fields: object, count = 1): object => ({
    months: Array(count).fill({ ...base.months[0], ...fields }),
  });
  const leap = (fields: object, own: object = {}): object =>
    month({ ...own, leapDays: [{ ...leapDay, ...fields }] });
  const moon = (fields: object): object => ({
    moons: [{ name: 'Pale', cycle: 30, newOn: { year: 1, month: 0, day: 1 }, ...fields }],
  });

  test.each([
    ['name', 'A calendar needs a name', { name: ' ' }],
    ['', 'Unrecognized key', { seasons: [] }],
    ['firstWeekday', 'one of the calendar’s weekdays', { firstWeekday: 7 }],
    ['months', 'a month that comes every year', { months: [] }],
    ['months', 'a month that comes every year', month({ days: 0 })],
    ['months', 'a month that comes every year', month({ leapRule: '2' })],
    ['months', 'at most 100 months', month({}, 101)],
    ['months', 'at most 100 leap days', month({ leapDays: [leapDay, leapDay] }, 51)],
    ['months.0.days', 'a whole number from 0 to 1,000', month({ days: 1.5 })],
    ['months.0.days', 'a whole number from 0 to 1,000', month({ days: 1e9 })],
    ['months.0.days', 'January can have at most 1,000 days', leap({ days: 1000 })],
    ['months.0.firstWeekday', 'one of the calendar’s weekdays', month({ firstWeekday: 7 })],
    ['months.0.leapRule', 'every 0 years', month({ leapRule: '0' })],
    ['months.0.leapDays.0.after', 'January has no day 32', leap({ after: 32 })],
    ['months.0.leapDays.0.leapRule', 'repeat together', leap({ leapRule: '997' }, { leapRule: '991' })],
    ['moons.0.cycle', 'from 4 to 1,000,000 days', moon({ cycle: 0 })],
    [
      'moons.0.newOn',
      'Pale was new is not in this calendar',
      moon({ newOn: { year: 1, month: 1, day: 29 } }),
    ],
  ])('at %s: %s', (path, message, change) => {
    const issues = calendarSchema.safeParse({ ...base, ...change }).error?.issues ?? [];
    expect(issues.map((issue) => [issue.path.join('.'), issue.message])).toEqual([
      [path, expect.stringContaining(message)],
    ]);
  });
});
