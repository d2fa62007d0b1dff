import type { Calendar, CalendarDate, CalendarMonth } from './schema';

function month(name: string, days: number, rest: Partial<CalendarMonth> = {}): CalendarMonth {
  return {
    name,
    days,
    festival: false,
    outsideWeek: false,
    firstWeekday: null,
    leapRule: null,
    leapDays: [],
    ...rest,
  };
}

function months(days: number, ...names: string[]): CalendarMonth[] {
  return names.map((name) => month(name, days));
}

function festivalDay(name: string, leapRule: string | null = null): CalendarMonth {
  return month(name, 1, { festival: true, outsideWeek: true, leapRule });
}

function festivalWeek(name: string): CalendarMonth {
  return month(name, 7, { festival: true });
}

const gregorian: Calendar = {
  name: 'Gregorian',
  yearLabel: '',
  hasYearZero: false,
  weekdays: ['Monday', 'Tuesday', 'Wednesday', 'Thursday', 'Friday', 'Saturday', 'Sunday'],
  firstWeekday: 0,
  weekRestarts: false,
  months: [
    month('January', 31),
    month('February', 28, {
      leapDays: [{ name: null, days: 1, after: 28, outsideWeek: false, leapRule: '400,!100,4' }],
    }),
    month('March', 31),
    month('April', 30),
    month('May', 31),
    month('June', 30),
    month('July', 31),
    month('August', 31),
    month('September', 30),
    month('October', 31),
    month('November', 30),
    month('December', 31),
  ],
  moons: [{ name: 'Moon', cycle: 29.530589, newOn: { year: 2000, month: 0, day: 6 } }],
};

const harptos: Calendar = {
  name: 'Harptos',
  yearLabel: 'DR',
  hasYearZero: true,
  weekdays: [
    'First',
    'Second',
    'Third',
    'Fourth',
    'Fifth',
    'Sixth',
    'Seventh',
    'Eighth',
    'Ninth',
    'Tenth',
  ].map((ordinal) => `${ordinal}-day`),
  firstWeekday: 0,
  weekRestarts: true,
  months: [
    ...months(30, 'Hammer'),
    festivalDay('Midwinter'),
    ...months(30, 'Alturiak', 'Ches', 'Tarsakh'),
    festivalDay('Greengrass'),
    ...months(30, 'Mirtul', 'Kythorn', 'Flamerule'),
    festivalDay('Midsummer'),
    festivalDay('Shieldmeet', '4'),
    ...months(30, 'Eleasis', 'Eleint'),
    festivalDay('Highharvestide'),
    ...months(30, 'Marpenoth', 'Uktar'),
    festivalDay('Feast of the Moon'),
    ...months(30, 'Nightal'),
  ],
  // 48 cycles in four years, which makes it full on 1 Hammer of every leap year.
  moons: [{ name: 'Selûne', cycle: 30.4375, newOn: { year: 1372, month: 0, day: 16 } }],
};

const greyhawk: Calendar = {
  name: 'Greyhawk',
  yearLabel: 'CY',
  hasYearZero: false,
  weekdays: ['Starday', 'Sunday', 'Moonday', 'Godsday', 'Waterday', 'Earthday', 'Freeday'],
  firstWeekday: 0,
  weekRestarts: false,
  months: [
    festivalWeek('Needfest'),
    ...months(28, 'Fireseek', 'Readying', 'Coldeven'),
    festivalWeek('Growfest'),
    ...months(28, 'Planting', 'Flocktime', 'Wealsun'),
    festivalWeek('Richfest'),
    ...months(28, 'Reaping', 'Goodmonth', 'Harvester'),
    festivalWeek('Brewfest'),
    ...months(28, 'Patchwall', "Ready'reat", 'Sunsebb'),
  ],
  // Celene is full in the middle of each festival, and Luna joins it at Richfest.
  moons: [
    { name: 'Luna', cycle: 28, newOn: { year: 591, month: 0, day: 4 } },
    { name: 'Celene', cycle: 91, newOn: { year: 591, month: 2, day: 14 } },
  ],
};

export const BUILT_IN_CALENDARS: Record<
  'gregorian' | 'harptos' | 'greyhawk',
  { calendar: Calendar; start: CalendarDate }
> = {
  gregorian: { calendar: gregorian, start: { year: 2000, month: 0, day: 1 } },
  harptos: { calendar: harptos, start: { year: 1372, month: 0, day: 1 } },
  greyhawk: { calendar: greyhawk, start: { year: 591, month: 1, day: 1 } },
};
