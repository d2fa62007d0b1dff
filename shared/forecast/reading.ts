import type { Id } from '../base/fields';
import type { DayRecord } from '../model/care';
import type { Forecast, Prognosis } from './recovery';

// Questions about a forecast that has been made. A window asks these, and need not load what makes one.

export function isDoomed({ death }: Pick<Prognosis, 'death'>): boolean {
  return death !== null && death.chance >= 0.5;
}

/** Once all has settled, every day is like the last one foreseen. */
export function recordAhead(
  { from, prognoses, settled }: Forecast,
  who: Id,
  day: number,
): DayRecord | undefined {
  const records = day < from ? undefined : prognoses.get(who)?.records;
  return records?.[day - from] ?? (settled ? records?.at(-1) : undefined);
}

/** For a view to draw until the first has been made. */
export const NO_FORECAST: Forecast = {
  from: 0,
  prognoses: new Map(),
  plays: 1,
  allFitOn: null,
  allFitRange: null,
  allLive: 1,
  healedIn: null,
  settled: false,
  bill: { toCome: 0, days: 0, daily: 0 },
};
