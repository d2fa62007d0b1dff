// The steps that both tools' calendars go through on the way to being one of Vigil's.

import { complaint } from '../../base/fields';
import { refuse } from '../../base/refusal';
import { dateOf, dayNumberOf } from '../../calendar/dates';
import { monthsInYear } from '../../calendar/layout';
import { CALENDAR_LIMITS } from '../../calendar/limits';
import { modulo } from '../../calendar/modulo';
import { calendarSchema, type Calendar, type CalendarDate, type Moon } from '../../calendar/schema';
import { quoted } from '../fields/wording';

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

/** The day number on which a month starts, or would if it came that year; NaN in a year out of range. */
export function startOfMonth(calendar: Calendar, year: number, month: number): number {
  const months = monthsInYear(calendar, year);
  const last = months.at(-1);
  return months.find((placed) => placed.month >= month)?.first ?? (last ? last.first + last.days : NaN);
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

/** Dates do not depend on a moon, so one that Vigil cannot follow is only left out. */
export function withMoons(
  calendar: Calendar,
  moons: { name: string; cycle: number; newOnDay: number }[],
  leftOut: string[],
): Calendar {
  const kept: Moon[] = [];
  for (const { name, cycle, newOnDay } of moons) {
    const newOn = Math.abs(newOnDay) < 1e12 ? dateOf(calendar, newOnDay) : null;
    const moon = newOn && { name: name || 'Moon', cycle, newOn };
    const room = kept.length < CALENDAR_LIMITS.moons;
    if (moon && room && calendarSchema.shape.moons.safeParse([moon]).success) kept.push(moon);
    else leftOut.push(`The moon ${quoted(name)} is left out: Vigil cannot follow its cycle.`);
  }
  return { ...calendar, moons: kept };
}

export function noteExtras(counts: Record<string, number>, leftOut: string[]): void {
  for (const [what, count] of Object.entries(counts)) {
    if (count > 0) leftOut.push(`Its ${what} (${count}) are left out.`);
  }
}
