import { BUILT_IN_CALENDARS } from '@vigil/rules/calendar/built-in';
import { dayNumberOf, monthsOf } from '@vigil/rules/calendar/dates';
import { formatDate } from '@vigil/rules/calendar/format';
import { monthGrid } from '@vigil/rules/calendar/month-grid';
import { moonsOn } from '@vigil/rules/calendar/moons';
import type { Calendar, LeapDay } from '@vigil/rules/calendar/schema';
import { describe, expect, test } from 'vitest';

const gregorian = BUILT_IN_CALENDARS.gregorian.calendar;
const harptos = BUILT_IN_CALENDARS.harptos.calendar;
const greyhawk = BUILT_IN_CALENDARS.greyhawk.calendar;

function on(calendar: Calendar, day: number, monthName: string, year: number): number {
  const month = calendar.months.findIndex(({ name }) => name === monthName);
  return dayNumberOf(calendar, { year, month, day }) ?? NaN;
}

function quarters(calendar: Calendar, dayNumber: number): (string | null)[] {
  return moonsOn(calendar, dayNumber).map((moon) => moon.quarter);
}

describe('Harptos', () => {
  test.each([
    [30, 'Hammer', 1372, 'Midwinter 1372 DR'],
    [1, 'Midwinter', 1372, 'First-day, 1 Alturiak 1372 DR'],
    [30, 'Tarsakh', 1372, 'Greengrass 1372 DR'],
    [19, 'Mirtul', 1372, 'Tenth-day, 20 Mirtul 1372 DR'],
    [30, 'Flamerule', 1372, 'Midsummer 1372 DR'],
    [1, 'Midsummer', 1372, 'Shieldmeet 1372 DR'],
    [1, 'Midsummer', 1373, 'First-day, 1 Eleasis 1373 DR'],
    [1, 'Midsummer', 1300, 'Shieldmeet 1300 DR'],
    [30, 'Eleint', 1372, 'Highharvestide 1372 DR'],
    [30, 'Uktar', 1372, 'Feast of the Moon 1372 DR'],
    [30, 'Nightal', -1, 'First-day, 1 Hammer 0 DR'],
    [30, 'Nightal', -340, 'First-day, 1 Hammer −339 DR'],
  ])('the day after %d %s %d is %s', (day, month, year, next) => {
    expect(formatDate(harptos, on(harptos, day, month, year) + 1, 'full')).toBe(next);
  });

  test('lists Shieldmeet only in a leap year', () => {
    expect(monthsOf(harptos, 1372)).toContainEqual({
      month: 10,
      name: 'Shieldmeet',
      days: 1,
      festival: true,
    });
    expect(monthsOf(harptos, 1373).map(({ name }) => name)).not.toContain('Shieldmeet');
  });

  test.each([1356, 1372, 1492])('Selûne is full on 1 Hammer of leap year %d', (year) => {
    expect(quarters(harptos, on(harptos, 1, 'Hammer', year))).toEqual(['full']);
  });

  test('has short and long styles', () => {
    expect(formatDate(harptos, on(harptos, 14, 'Mirtul', 1372), 'short')).toBe('14 Mirtul');
    expect(formatDate(harptos, on(harptos, 14, 'Mirtul', 1372), 'long')).toBe('14 Mirtul 1372 DR');
    expect(formatDate(harptos, on(harptos, 1, 'Midsummer', 1372), 'short')).toBe('Midsummer');
  });

  test('gives a festival a grid of its own', () => {
    const dayNumber = on(harptos, 1, 'Midwinter', 1372);
    expect(monthGrid(harptos, dayNumber)).toEqual({
      year: 1372,
      month: 1,
      title: 'Midwinter 1372 DR',
      first: dayNumber,
      last: dayNumber,
      days: [{ dayNumber, day: 1, weekday: null, name: 'Midwinter' }],
    });
  });
});

describe('Greyhawk', () => {
  test.each([
    [7, 'Needfest', 591, 'Starday, 1 Fireseek 591 CY'],
    [28, 'Coldeven', 591, 'Starday, 1 Growfest 591 CY'],
    [3, 'Richfest', 576, 'Godsday, 4 Richfest 576 CY'],
    [28, 'Harvester', 591, 'Starday, 1 Brewfest 591 CY'],
    [28, 'Sunsebb', -1, 'Starday, 1 Needfest 1 CY'],
  ])('the day after %d %s %d is %s', (day, month, year, next) => {
    expect(formatDate(greyhawk, on(greyhawk, day, month, year) + 1, 'full')).toBe(next);
  });

  test.each([
    [4, 'Needfest', 'new', 'full'],
    [11, 'Fireseek', 'full', null],
    [4, 'Growfest', 'first quarter', 'full'],
    [4, 'Richfest', 'full', 'full'],
    [4, 'Brewfest', 'last quarter', 'full'],
  ])('on %d %s Luna is %s and Celene is %s', (day, month, luna, celene) => {
    for (const year of [576, 591, 600]) {
      expect(quarters(greyhawk, on(greyhawk, day, month, year))).toEqual([luna, celene]);
    }
  });
});

describe('leap days', () => {
  function withLeapDay(leapDay: Partial<LeapDay>): Calendar {
    const leapDays = [{ name: 'Yule', days: 1, after: 0, outsideWeek: true, leapRule: '1', ...leapDay }];
    return { ...gregorian, months: gregorian.months.slice(0, 1).map((month) => ({ ...month, leapDays })) };
  }

  test('one with no name is a plain date', () => {
    expect(formatDate(gregorian, on(gregorian, 29, 'February', 2024), 'full')).toBe(
      'Thursday, 29 February 2024',
    );
  });

  test('one with a name goes by it, and still takes a number', () => {
    expect([1, 2].map((day) => formatDate(withLeapDay({}), day, 'full'))).toEqual([
      'Yule 1',
      'Monday, 2 January 1',
    ]);
  });

  test('several that share a name keep their numbers', () => {
    expect(formatDate(withLeapDay({ days: 2 }), 2, 'short')).toBe('2 January');
  });
});
