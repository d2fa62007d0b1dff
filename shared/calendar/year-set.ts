import { CALENDAR_LIMITS } from './limits';
import { modulo } from './modulo';

/** A repeating set of years, as running totals over one cycle, so that counting them takes no loop. */
export interface YearSet {
  cycle: number;
  totals: Uint16Array;
}

export function yearSet(cycle: number, holds: (year: number) => boolean): YearSet {
  const totals = new Uint16Array(cycle + 1);
  let total = 0;
  for (let year = 0; year < cycle; year++) {
    if (holds(year)) total++;
    totals[year + 1] = total;
  }
  return { cycle, totals };
}

export const EVERY_YEAR = yearSet(1, () => true);

export function countPerCycle({ cycle, totals }: YearSet): number {
  return totals[cycle] ?? 0;
}

/** How many of the set lie from year 0 up to, but not including, this year; negative before year 0. */
export function countBefore(set: YearSet, year: number): number {
  return Math.floor(year / set.cycle) * countPerCycle(set) + (set.totals[modulo(year, set.cycle)] ?? 0);
}

export function hasYear({ cycle, totals }: YearSet, year: number): boolean {
  const place = modulo(year, cycle);
  return totals[place + 1] !== totals[place];
}

/** The set must not be empty. */
export function latestUpTo(set: YearSet, year: number): number {
  let latest = year;
  while (!hasYear(set, latest)) latest--;
  return latest;
}

/** The years after which all these cycles repeat together, or null if that is over the limit. */
export function commonCycle(cycles: number[]): number | null {
  let common = 1;
  for (const cycle of cycles) {
    if (cycle > CALENDAR_LIMITS.leapCycle) return null;
    common *= cycle / greatestCommonDivisor(common, cycle);
    if (common > CALENDAR_LIMITS.leapCycle) return null;
  }
  return common;
}

function greatestCommonDivisor(a: number, b: number): number {
  return b === 0 ? a : greatestCommonDivisor(b, a % b);
}
