import { monthGrid, type GridDay } from '@vigil/rules/calendar/month-grid';
import type { DateSystem } from '@vigil/rules/calendar/schema';

export interface MonthPage {
  title: string;
  weekdays: string[];
  columns: number;
  /** Here `dayNumber` is the campaign's day. A day outside the week has a line of its own. */
  days: GridDay[];
}

const PLAIN = { week: 7, page: 28 };

/** The month that holds this day; with plain day numbers, a page of four weeks. */
export function monthPage({ calendar, offset }: DateSystem, day: number): MonthPage {
  if (!calendar) {
    const first = Math.floor((day - 1) / PLAIN.page) * PLAIN.page + 1;
    const days = Array.from({ length: PLAIN.page }, (_, i) => ({
      dayNumber: first + i,
      day: first + i,
      weekday: i % PLAIN.week,
      name: null,
    }));
    return { title: `Days ${first} to ${first + PLAIN.page - 1}`, weekdays: [], columns: PLAIN.week, days };
  }
  const { title, days } = monthGrid(calendar, day + offset);
  const weekless = days.every(({ weekday }) => weekday === null);
  const columns = weekless ? Math.min(PLAIN.week, days.length) : calendar.weekdays.length;
  return {
    title,
    columns,
    weekdays: weekless ? [] : calendar.weekdays,
    days: days.map((one, i) => ({
      ...one,
      dayNumber: one.dayNumber - offset,
      weekday: weekless ? i % columns : one.weekday,
    })),
  };
}
