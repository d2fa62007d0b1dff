// Parties and calendars as large as the limits allow.

import type { Calendar, Today } from '@vigil/rules/calendar/schema';
import type { Command } from '@vigil/rules/commands/commands';
import type { NewSheet } from '@vigil/rules/model/creature-schema';
import { eachRound } from '@vigil/rules/rules/conditions/catalogue';

export function listOf<T>(length: number, item: (i: number) => T): T[] {
  return Array.from({ length }, (_, i) => item(i));
}

export function heroes(count: number, sheet: Partial<NewSheet> = {}): Partial<NewSheet>[] {
  return listOf(count, (i) => ({ name: `Hero ${i + 1}`, maxHp: 9999, con: 18, ...sheet }));
}

export function poisons(victims: number): Command[] {
  return listOf(30, (i) => ({
    type: 'afflict',
    who: listOf(victims, (at) => `pc-${at}`),
    terms: { name: `Poison ${i + 1}`, kind: 'effect', every: eachRound(-1) },
  }));
}

/** Each of its 30 moons is at a quarter every day, and was new in a different year. */
export function vastCalendar(days: number): NonNullable<Today> {
  const calendar: Calendar = {
    name: 'Vast',
    yearLabel: '',
    hasYearZero: true,
    weekdays: listOf(7, (i) => `Weekday ${i + 1}`),
    firstWeekday: 0,
    weekRestarts: false,
    months: listOf(100, (i) => ({
      name: `Month ${i + 1}`,
      days: days - 1,
      festival: false,
      outsideWeek: false,
      firstWeekday: null,
      leapRule: null,
      leapDays: [{ name: null, days: 1, after: 1, outsideWeek: false, leapRule: `${20_000 - i}@1000` }],
    })),
    moons: listOf(30, (i) => ({ name: `Moon ${i + 1}`, cycle: 4, newOn: { year: i, month: i, day: 1 } })),
  };
  return { calendar, date: { year: 1000, month: 0, day: 1 } };
}
