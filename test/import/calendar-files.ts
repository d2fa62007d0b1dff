// Small calendars of our own, in the two tools' formats.

export function simpleCalendar(changes: object = {}): string {
  const calendar = {
    currentDate: { year: 10, month: 0, day: 0 },
    leapYear: { rule: 'custom', customMod: 4 },
    months: [
      { name: 'Thaw', numberOfDays: 10, numberOfLeapYearDays: 10 },
      { name: 'Feast', numberOfDays: 1, numberOfLeapYearDays: 1, intercalary: true },
      { name: 'Moot', numberOfDays: 0, numberOfLeapYearDays: 1, intercalary: true },
      { name: 'Frost', numberOfDays: 10, numberOfLeapYearDays: 10, startingWeekday: null },
    ],
    weekdays: ['Ash', 'Elm', 'Oak'].map((name) => ({ name })),
    year: { postfix: ' AV', firstWeekday: 1, yearZero: 10 },
    ...changes,
  };
  return JSON.stringify({ calendar });
}

/** Unchanged, its year has 20 days and today is the first of year 3. */
export function fantasyCalendar(yearData: object = {}, today: object = {}, rest: object = {}): string {
  return JSON.stringify({
    name: 'Vale',
    static_data: {
      year_data: {
        first_day: 2,
        overflow: true,
        global_week: ['Ash', 'Elm', 'Oak'],
        timespans: [
          { name: 'Thaw', type: 'month', length: 10, interval: 1, offset: 0 },
          { name: 'Wolf&#39;s Moon', type: 'month', length: 10, interval: 1, offset: 0 },
        ],
        leap_days: [],
        ...yearData,
      },
      ...rest,
    },
    dynamic_data: { year: 3, timespan: 0, day: 1, epoch: 40, ...today },
  });
}
