import { dayNumberOf } from '@vigil/rules/calendar/dates';
import { formatDate } from '@vigil/rules/calendar/format';
import { moonsOn, type Quarter } from '@vigil/rules/calendar/moons';
import { calendarSchema } from '@vigil/rules/calendar/schema';
import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { calendarDraft, calendarFrom } from '../../renderer/widgets/calendar-draft';
import { fantasyCalendar, simpleCalendar } from './calendar-files';
import { read, refusalOf } from './reading';

function datesOn(text: string, ...daysOn: number[]): string[] {
  const { calendar, date } = read(text, 'calendar').today;
  return daysOn.map((days) => formatDate(calendar, Number(dayNumberOf(calendar, date)) + days, 'full'));
}

function quarterOn(text: string, days: number): Quarter | null | undefined {
  const { calendar, date } = read(text, 'calendar').today;
  return moonsOn(calendar, Number(dayNumberOf(calendar, date)) + days)[0]?.quarter;
}

const LETTERS = { new: 'N', 'first quarter': 'F', full: 'O', 'last quarter': 'L' };

function quartersOver(text: string, days: number): string {
  const quarters = Array.from({ length: days }, (_, day) => quarterOn(text, day));
  return quarters.map((quarter) => (quarter ? LETTERS[quarter] : '.')).join('');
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

  const yearOf = (days: number, inLeapYear: number) => [
    { name: 'Year', numberOfDays: days, numberOfLeapYearDays: inLeapYear },
  ];

  it.each([
    [1, '11 Year 1'],
    [4, '1 Year 5'],
    [101, '1 Year 102'],
    [401, '11 Year 401'],
  ])('counts the Gregorian rule from its starting year, in %i', (year, expected) => {
    const leapYear = { rule: 'gregorian', startingYear: 1 };
    const currentDate = { year, month: 0, day: 0 };
    expect(
      datesOn(simpleCalendar({ leapYear, currentDate, months: yearOf(10, 11), weekdays: [], year: {} }), 10),
    ).toEqual([expected]);
  });

  it('has no leap years if they come every −4 years', () => {
    const changes = { leapYear: { rule: 'custom', customMod: -4 }, months: yearOf(10, 11) };
    expect(datesOn(simpleCalendar(changes), 30)).toEqual(['Elm, 1 Year 13 AV']);
  });

  it('shows the tool’s weekday, which counts year 0 as a leap year whatever the starting year', () => {
    const changes = {
      leapYear: { rule: 'custom', customMod: 4, startingYear: 3 },
      months: yearOf(9, 10),
      year: {},
    };
    // Years 3 and 7 leap, so year 10 starts on day 92, and the tool counts 93.
    expect(datesOn(simpleCalendar(changes), 0)).toEqual(['Ash, 1 Year 10']);
  });

  it('says so if the tool’s weeks are broken in years still to come', () => {
    const startingIn = (startingYear: number) =>
      read(simpleCalendar({ leapYear: { rule: 'gregorian', startingYear } }), 'calendar').leftOut.join();
    expect(startingIn(12)).toMatch(/up to 12 \(“startingYear”\)/);
    expect(startingIn(8)).toBe('');
  });

  const moonFile = (moon: object, firstNewMoon: object = {}, year = 10) =>
    simpleCalendar({
      months: yearOf(20, 21),
      currentDate: { year, month: 0, day: 0 },
      moons: [
        {
          name: 'Pale',
          cycleLength: 9,
          firstNewMoon: { year: 10, month: 0, day: 0, ...firstNewMoon },
          ...moon,
        },
      ],
    });
  const phases = (...pairs: [string, number][]) => ({
    phases: pairs.map(([icon, length]) => ({ icon, length })),
  });

  it.each([
    ['on the first day that has reached each quarter', moonFile({}), 'N..F.O.L.N'],
    ['earlier by its adjustment', moonFile({ cycleDayAdjust: 0.5 }), 'N.F.O..L.N'],
    ['by phases of its own', moonFile(phases(['new', 1], ['waxing-crescent', 2], ['full', 6])), 'N..O.....N'],
    ['from the start of a leap year', moonFile({}, { yearReset: 'leap-year' }, 12), 'N..F.O.L.N'],
    ['a quarter of a day on, a year later', moonFile({}, { yearReset: 'leap-year' }, 13), '..O.L.N.F.'],
    ['from the last fifth year', moonFile({}, { yearReset: 'x-years', yearX: 5 }, 16), '.F.O.L.N..'],
    ['from its own date in a fifth year', moonFile({}, { yearReset: 'x-years', yearX: 5 }, 15), '.F.O.L.N..'],
  ])('marks a moon %s', (_, text, expected) => {
    expect(quartersOver(text, 10)).toBe(expected);
  });

  it('keeps a moon as it is through the calendar editor', () => {
    const text = moonFile(phases(['new', 4], ['full', 5]), { yearReset: 'leap-year' });
    const { calendar } = read(text, 'calendar').today;
    expect(calendarSchema.parse(calendarFrom(calendarDraft(calendar)))).toEqual(calendar);
  });

  it.each([
    [moonFile({ cycleLength: 2 }), /“Pale”.*“cycleLength”/],
    [moonFile({}, { yearReset: 'x-years', yearX: 0 }), /“Pale”.*“yearX”/],
    [moonFile({}, { yearReset: 'x-years', yearX: 5, day: 20 }), /“Pale”.*“yearReset”/],
    [moonFile({}, { year: 2e6 }), /“Pale”.*“firstNewMoon”/],
  ])('refuses a moon that it cannot follow, by the field (%#)', (text, message) => {
    expect(refusalOf(text, 'calendar')).toMatch(message);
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

  // Today is day 40 of the tool's count.
  it.each([
    [{ cycle: 9, shift: 4.4 }, 'N..F.O.L.N'],
    [{ cycle: 9, shift: 4.4, cycle_rounding: 'floor' }, '.N.F.O..L.'],
    [{ cycle: 9, shift: 4.4, cycle_rounding: 'ceil' }, 'N.F.O..L.N'],
    [{ cycle: 8, shift: 0.5 }, 'N.F.O.L.N.'],
    [{ custom_phase: true, custom_cycle: '0,0,1,4,4,6,7,4', granularity: 8 }, 'N..O.L.ON.'],
    [{ custom_phase: true, custom_cycle: '0,2', granularity: 4 }, 'NONONONONO'],
  ])('marks the moon %j on the tool’s days', (moon, expected) => {
    expect(quartersOver(fantasyCalendar({}, {}, { moons: [{ name: 'Pale', ...moon }] }), 10)).toBe(expected);
  });

  it.each([
    [8, [2, 5]],
    [25, [3, 6, 9, 11, 14, 17, 19, 22, 25]],
    [128, Array.from({ length: 31 }, (_, i) => 4 * i + 1)],
  ])('leaps in the listed years of a cycle of %i', (offset, leaping) => {
    const leap_days = [{ timespan: 0, interval: leaping.join(), offset, cyclic_interval: true }];
    const { calendar } = read(fantasyCalendar({ leap_days }, { year: 1, epoch: 0 }), 'calendar').today;
    for (const cycles of [0, 1, 7000]) {
      const years = Array.from({ length: offset }, (_, i) => i + 1);
      const hasLeapDay = (year: number) =>
        dayNumberOf(calendar, { year: cycles * offset + year, month: 0, day: 11 }) !== null;
      expect(years.filter(hasLeapDay)).toEqual(leaping);
    }
  });

  it('has a leaping month before year 1', () => {
    const timespans = [
      { name: 'Thaw', length: 10 },
      { name: 'Rare', length: 5, interval: 4 },
    ];
    const text = fantasyCalendar({ timespans, overflow: false }, { year: -2, epoch: -25 });
    expect(datesOn(text, 10, 20, 25)).toEqual(['Ash, 1 Thaw −1', 'Ash, 1 Rare −1', 'Ash, 1 Thaw 1']);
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
    [
      fantasyCalendar({ leap_days: [{ timespan: 0, interval: '1', adds_week_day: true }] }),
      /adds a day to the week/,
    ],
    [fantasyCalendar({ leap_days: [{ ...holiday, day: 4, not_numbered: true }] }), /takes no number/],
    [
      fantasyCalendar({ leap_days: [{ ...holiday, interval: '!2', cyclic_interval: true }] }),
      /“interval” “!2”/,
    ],
    [
      fantasyCalendar({ timespans: [{ name: 'Odd', length: 20, cyclic_interval: true }] }),
      /“cyclic_interval”/,
    ],
    [fantasyCalendar({}, {}, { moons: [{ name: 'Wild', custom_phase: true }] }), /“Wild”.*“custom_cycle”/],
    [fantasyCalendar({ leap_days: [{ ...holiday, interval: '997,991' }] }), /20,000 years/],
  ])('refuses what Vigil cannot reproduce (%#)', (text, message) => {
    expect(refusalOf(text, 'calendar')).toMatch(message);
  });
});
