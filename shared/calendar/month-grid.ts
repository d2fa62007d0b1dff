import { formatYear } from './format';
import { dayIn, monthHolding } from './layout';
import type { Calendar } from './schema';

export interface GridDay {
  dayNumber: number;
  day: number;
  weekday: number | null;
  /** A festival's or leap day's own name. */
  name: string | null;
}

export interface MonthGrid {
  year: number;
  month: number;
  title: string;
  first: number;
  last: number;
  days: GridDay[];
}

export function monthGrid(calendar: Calendar, dayNumber: number): MonthGrid {
  const placed = monthHolding(calendar, dayNumber);
  const { year, month, first } = placed;
  return {
    year,
    month,
    title: `${placed.definition.name} ${formatYear(calendar, year)}`,
    first,
    last: first + placed.days - 1,
    days: Array.from({ length: placed.days }, (_, index) => {
      const { knownByName, ...day } = dayIn(calendar, placed, first + index);
      return day;
    }),
  };
}
