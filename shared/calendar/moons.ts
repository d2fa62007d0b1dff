import { dayNumberOf } from './dates';
import { modulo } from './modulo';
import type { Calendar } from './schema';

const QUARTERS = ['new', 'first quarter', 'full', 'last quarter'] as const;

export type Quarter = (typeof QUARTERS)[number];

export interface MoonPhase {
  name: string;
  /** At midday: 0 is new, 0.5 is full, and it stays below 1. */
  phase: number;
  /** Set on the one day in which that moment falls. */
  quarter: Quarter | null;
}

export function moonsOn(calendar: Calendar, dayNumber: number): MoonPhase[] {
  return calendar.moons.map(({ name, cycle, newOn }) => {
    const newDay = dayNumberOf(calendar, newOn);
    if (newDay === null) throw new RangeError(`${name} is new on a date that does not exist.`);
    const age = dayNumber - newDay;
    return { name, phase: modulo(age, cycle) / cycle, quarter: quarterAt(age, cycle) };
  });
}

// Neighbouring days work out their shared midnight by the same sum, so rounding cannot skip or repeat a quarter.
function quarterAt(age: number, cycle: number): Quarter | null {
  const nextFrom = (moment: number): number => Math.ceil((moment * QUARTERS.length) / cycle);
  const next = nextFrom(age - 0.5);
  return next < nextFrom(age + 0.5) ? (QUARTERS[modulo(next, QUARTERS.length)] ?? null) : null;
}
