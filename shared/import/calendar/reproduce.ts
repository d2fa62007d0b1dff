// The steps that both tools' calendars go through on the way to being one of Vigil's.

import { complaint } from '../../base/fields';
import { refuse } from '../../base/refusal';
import { dayNumberOf } from '../../calendar/dates';
import { monthsInYear } from '../../calendar/layout';
import { modulo } from '../../calendar/modulo';
import { calendarSchema, type Calendar, type CalendarDate } from '../../calendar/schema';

export function cannotReproduce(reason: string): never {
  return refuse(`Vigil cannot reproduce this calendar’s dates. ${reason}`);
}

export function soundCalendar(draft: Calendar): Calendar {
  const result = calendarSchema.safeParse(draft);
  return result.success ? result.data : cannotReproduce(complaint(result.error));
}

/** The tools name the weekday that starts a year of their choice, and Vigil the one that starts year 1. */
export function withWeekFrom(calendar: Calendar, year: number, weekday: number): Calendar {
  if (calendar.weekdays.length === 0) return calendar;
  const months = calendar.months.map((month) => ({ ...month, firstWeekday: null }));
  const unshifted =
    monthsInYear({ ...calendar, months, firstWeekday: 0 }, year)
      .flatMap(({ runs }) => runs)
      .find((run) => run.firstWeekday !== null)?.firstWeekday ??
    cannotReproduce(`Its weeks are counted from the year ${year}, in which Vigil finds no weekday.`);
  return { ...calendar, firstWeekday: modulo(weekday - unshifted, calendar.weekdays.length) };
}

export function currentDayNumber(calendar: Calendar, date: CalendarDate): number {
  const month = calendar.months[date.month]?.name ?? `month ${date.month + 1}`;
  return (
    dayNumberOf(calendar, date) ??
    refuse(
      `The file’s current date, day ${date.day} of ${month} in the year ${date.year}, is not in its calendar. ` +
        'Set the date again and export it.',
    )
  );
}

export function noteExtras(counts: Record<string, number>, leftOut: string[]): void {
  for (const [what, count] of Object.entries(counts)) {
    if (count > 0) leftOut.push(`Its ${what} (${count}) are left out.`);
  }
}
