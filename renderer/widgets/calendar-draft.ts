import { BUILT_IN_CALENDARS } from '@vigil/rules/calendar/built-in';
import type { Calendar, CalendarDate, Moon } from '@vigil/rules/calendar/schema';
import { numberTyped } from '../ui/typed';

export type BuiltIn = keyof typeof BUILT_IN_CALENDARS;

export const BUILT_IN_CHOICES: [BuiltIn | null, string][] = [
  [null, 'Plain day numbers'],
  ...(Object.keys(BUILT_IN_CALENDARS) as BuiltIn[]).map((id): [BuiltIn, string] => [
    id,
    BUILT_IN_CALENDARS[id].calendar.name,
  ]),
];

/** A date as it is typed, on a calendar that may not be whole yet. */
export interface DateDraft {
  year: string;
  month: number;
  day: string;
}

export function dateDraft({ year, month, day }: CalendarDate): DateDraft {
  return { year: String(year), month, day: String(day) };
}

export function dateFrom({ year, month, day }: DateDraft): CalendarDate {
  return { year: numberTyped(year), month, day: numberTyped(day) };
}

export type CalendarDraft = Omit<Calendar, 'moons'> & {
  moons: (Omit<Moon, 'newOn'> & { newOn: DateDraft })[];
};

export function calendarDraft(calendar: Calendar): CalendarDraft {
  return {
    ...structuredClone(calendar),
    moons: calendar.moons.map((moon) => ({ ...moon, newOn: dateDraft(moon.newOn) })),
  };
}

/** A starting weekday that the week has lost is let go only here, so that retyping the week does not forget it. */
export function calendarFrom(draft: CalendarDraft): Calendar {
  const inWeek = (weekday: number | null): number | null =>
    weekday !== null && weekday < draft.weekdays.length ? weekday : null;
  return {
    ...draft,
    firstWeekday: inWeek(draft.firstWeekday) ?? 0,
    months: draft.months.map((month) => ({ ...month, firstWeekday: inWeek(month.firstWeekday) })),
    moons: draft.moons.map((moon) => ({ ...moon, newOn: dateFrom(moon.newOn) })),
  };
}

export function newMonth(name: string): Calendar['months'][number] {
  return {
    name,
    days: 30,
    festival: false,
    outsideWeek: false,
    firstWeekday: null,
    leapRule: null,
    leapDays: [],
  };
}

export function blankCalendar(): Calendar {
  return {
    name: 'My calendar',
    yearLabel: '',
    hasYearZero: false,
    weekdays: [],
    firstWeekday: 0,
    weekRestarts: false,
    months: [newMonth('First month')],
    moons: [],
  };
}
