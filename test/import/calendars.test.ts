import { dayNumberOf } from '@vigil/rules/calendar/dates';
import { formatDate } from '@vigil/rules/calendar/format';
import { moonsOn } from '@vigil/rules/calendar/moons';
import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { fantasyCalendar, simpleCalendar } from './calendar-files';
import { read, refusalOf } from './reading';

function datesOn(text: string, ...daysOn: number[]): string[] {
  const { calendar, date } = read(text, 'calendar').today;
  return daysOn.map((days) => formatDate(calendar, Number(dayNumberOf(calendar, date)) + days, 'full'));
}

function quarterOn(text: string, days: number): string | null | undefined {
  const { calendar, date } = read(text, 'calendar').today;
  return moonsOn(calendar, Number(dayNumberOf(calendar, date)) + days)[0]?.quarter;
}

describe('Simple Calendar', () => {
  it('keeps festivals outside a week that starts in its year zero', () => {
    expect(datesOn(simpleCalendar(), 0, 10, 11, 53)).toEqual([
      'Elm, 1 Thaw 10 AV',
      'Feast 10 AV',
      'Oak, 1 Frost 10 AV',
      'Moot 12 AV',
    ]);
  });

  it('agrees with the real calendar for four centuries', () => {
    const lengths = [31, 28, 31, 30, 31, 30, 31, 31, 30, 31, 30, 31];
    const text = simpleCalendar({
      currentDate: { year: 1899, month: 0, day: 0 },
      leapYear: { rule: 'gregorian' },
      months: lengths.map((days, at) => ({
        name: `m${at}`,
        numberOfDays: days,
        numberOfLeapYearDays: Math.max(days, 29),
      })),
      weekdays: [...'0123456'].map((name) => ({ name })),
      year: { firstWeekday: 4, yearZero: 1970 },
    });
    const days = Array.from({ length: 1500 }, (_, step) => step * 101);
    const real = days
      .map((on) => new Date(Date.UTC(1899, 0, 1 + on)))
      .map(
        (date) => `${date.getUTCDay()}, ${date.getUTCDate()} m${date.getUTCMonth()} ${date.getUTCFullYear()}`,
      );
    expect(datesOn(text, ...days)).toEqual(real);
  });

  it('follows a starting year, a month that is shorter in leap years, and a fixed weekday', () => {
    const months = [{ name: 'Thaw', numberOfDays: 10, numberOfLeapYearDays: 8, startingWeekday: 3 }];
    const leapYear = { rule: 'custom', customMod: 4, startingYear: 3 };
    expect(datesOn(simpleCalendar({ months, leapYear }), 9, 17, 18)).toEqual([
      'Oak, 10 Thaw 10 AV',
      'Ash, 8 Thaw 11 AV',
      'Oak, 1 Thaw 12 AV',
    ]);
    expect(datesOn(simpleCalendar({ months, leapYear: { rule: 'none' } }), 30)).toEqual([
      'Oak, 1 Thaw 13 AV',
    ]);
  });

  it('accepts a moon whose date is out of range', () => {
    const moons = [{ name: 'Pale', cycleLength: 8, firstNewMoon: { year: 10, month: -1, day: 12 } }];
    expect(quarterOn(simpleCalendar({ moons }), 12)).toBe('new');
  });

  it('takes the first calendar of an export, and names the rest', () => {
    const { calendar } = JSON.parse(simpleCalendar({ id: 'a', name: 'Vale', seasons: [{}, {}] }));
    const text = JSON.stringify({
      exportVersion: 2,
      calendars: [calendar, { name: 'Hill' }],
      notes: { a: [{}] },
    });
    expect(read(text, 'calendar').today.calendar.name).toBe('Vale');
    expect(read(text, 'calendar').leftOut.join()).toMatch(/“Hill” is left out.*seasons \(2\).*notes \(1\)/);
  });

  it.each([
    [{ months: [{ name: 'Year', numberOfDays: 9, numericRepresentationOffset: 1 }] }, /numbered from 2/],
    [{ currentDate: { year: 10, month: 2, day: 0 } }, /day 1 of Moot in the year 10, is not in its calendar/],
    [{ leapYear: { rule: 'lunar' } }, /leapYear\.rule/],
    [{ months: [] }, /needs a month/],
  ])('refuses %j', (changes, message) => {
    expect(refusalOf(simpleCalendar(changes), 'calendar')).toMatch(message);
  });
});

describe('Fantasy-Calendar', () => {
  const holiday = { name: 'Gift', timespan: 0, intercalary: true, day: 0, interval: '1' };

  it('counts weekdays from its first year, and decodes names', () => {
    expect(datesOn(fantasyCalendar(), 0, 10)).toEqual(['Oak, 1 Thaw 3', "Ash, 1 Wolf's Moon 3"]);
    const fromZero = fantasyCalendar({}, { epoch: 60 }, { settings: { year_zero_exists: true } });
    expect(datesOn(fromZero, 0)).toEqual(['Elm, 1 Thaw 3']);
  });

  it('numbers an intercalary day or not, as the file says', () => {
    const on = (day: object) =>
      datesOn(fantasyCalendar({ overflow: false, leap_days: [day] }, { day: 2, epoch: 43 }), -1, 0);
    expect(on(holiday)).toEqual(['Gift 3', 'Ash, 2 Thaw 3']);
    expect(on({ ...holiday, not_numbered: true })).toEqual(['Gift 3', 'Ash, 1 Thaw 3']);
  });

  it('places a moon by its shift, and leaves out one with a custom cycle', () => {
    const moons = [
      { name: 'Pale', cycle: 8, shift: 3 },
      { name: 'Wild', custom_phase: true },
    ];
    const text = fantasyCalendar({}, {}, { moons });
    expect(quarterOn(text, 3)).toBe('new');
    expect(read(text, 'calendar').leftOut.join()).toMatch(/“Wild” is left out/);
  });

  it('matches a year-by-year count for any leaping month with a leap day', () => {
    const part = fc.record({ every: fc.integer({ min: 1, max: 6 }), not: fc.boolean(), fixed: fc.boolean() });
    const rules = fc.record({
      ...{ interval: fc.integer({ min: 1, max: 4 }), monthOffset: fc.nat(5), offset: fc.nat(7) },
      ...{
        parts: fc.array(part, { minLength: 1, maxLength: 4 }),
        zero: fc.boolean(),
        year: fc.integer({ min: 1, max: 90 }),
      },
    });
    const agrees = fc.property(rules, ({ interval, monthOffset, offset, parts, zero, year }) => {
      let [epoch, coming] = [0, zero ? 0 : 1];
      for (let past = coming; past < year; past++) {
        epoch += 10;
        if ((past - monthOffset) % interval !== 0) continue;
        const deciding = parts.find(({ every, fixed }) => (coming - (fixed ? 0 : offset)) % every === 0);
        epoch += deciding && !deciding.not ? 6 : 5;
        coming++;
      }
      const written = parts.map(({ every, not, fixed }) => `${fixed ? '+' : ''}${not ? '!' : ''}${every}`);
      const timespans = [
        { name: 'Thaw', length: 10 },
        { name: 'Rare', length: 5, interval, offset: monthOffset },
      ];
      const leap_days = [{ timespan: 1, interval: written.join(), offset }];
      const text = fantasyCalendar(
        { timespans, leap_days },
        { year, epoch },
        { settings: { year_zero_exists: zero } },
      );
      expect(datesOn(text, 0)).toEqual([`${['Elm', 'Oak', 'Ash'][epoch % 3]}, 1 Thaw ${year}`]);
    });
    fc.assert(agrees, { seed: 7, numRuns: 400 });
  });

  const era = (settings: object) => ({ eras: [{ name: 'Ruin', settings, date: { year: 2 } }] });
  it.each([
    [fantasyCalendar({}, { epoch: 41 }), /day 41 \(its epoch\), and Vigil counts 40/],
    [fantasyCalendar({}, {}, era({ ends_year: true })), /“Ruin” cuts a year short/],
    [fantasyCalendar({}, {}, era({ restart: true })), /“Ruin” starts the count of years again/],
    [fantasyCalendar({ timespans: [{ name: 'Odd', length: 20, week: ['Yew'] }] }), /a week of its own/],
    [fantasyCalendar({ leap_days: [{ ...holiday, adds_week_day: true }] }), /adds a day to the week/],
    [fantasyCalendar({ leap_days: [{ ...holiday, day: 4, not_numbered: true }] }), /takes no number/],
    [fantasyCalendar({ leap_days: [{ ...holiday, interval: '997,991' }] }), /20,000 years/],
  ])('refuses what Vigil cannot reproduce (%#)', (text, message) => {
    expect(refusalOf(text, 'calendar')).toMatch(message);
  });
});
