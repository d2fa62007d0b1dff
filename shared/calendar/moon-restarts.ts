// Simple Calendar can begin a moon's cycle again every few years. Its way of counting is followed with its
// oddities, so that the moons that a table has been shown stay on their days.

import { yearsOf } from './runs';
import type { MoonRestarts } from './schema';
import { latestUpTo, type YearSet } from './year-set';

export interface Restart {
  year: number;
  /** The part of a day that the moon has gained since. */
  gained: number;
}

const leapYears = new WeakMap<MoonRestarts, YearSet>();

/** Null in a year that is counted from the moon's own date. */
export function restartFor(restarts: MoonRestarts, year: number): Restart | null {
  if (restarts.in === 'years') {
    const since = year % restarts.every;
    return since === 0 ? null : { year: year - since, gained: since / restarts.every };
  }
  const years = leapYears.get(restarts) ?? yearsOf(restarts.leapRule);
  leapYears.set(restarts, years);
  const lagging = year - restarts.lag;
  const latest = latestUpTo(years, lagging);
  return { year: latest, gained: latest === 0 ? 0 : (lagging % latest) / restarts.every };
}
