import { dateOf, dayNumberOf, startOfMonth } from './dates';
import { modulo } from './modulo';
import { restartFor } from './moon-restarts';
import type { Calendar, Moon, MoonMark } from './schema';

const QUARTERS = ['new', 'first quarter', 'full', 'last quarter'] as const;

export type Quarter = (typeof QUARTERS)[number];

export interface MoonPhase {
  name: string;
  /** At midday: 0 is new, 0.5 is full, and it stays below 1. */
  phase: number;
  /** Set on the one day in which that moment falls. */
  quarter: Quarter | null;
}

export const EVEN_MARKS: MoonMark[] = QUARTERS.map((_, quarter) => ({
  at: quarter / QUARTERS.length,
  quarter,
}));

export function moonsOn(calendar: Calendar, dayNumber: number): MoonPhase[] {
  const year = calendar.moons.some(({ restarts }) => restarts) ? dateOf(calendar, dayNumber).year : NaN;
  return calendar.moons.map((moon) => {
    const { name, cycle, marks = EVEN_MARKS } = moon;
    const age = ageOf(moon, calendar, dayNumber, year);
    return { name, phase: phaseAt(modulo(age, cycle) / cycle, marks), quarter: quarterAt(age, cycle, marks) };
  });
}

/** In days since a cycle began, at midday. */
function ageOf(
  { name, newOn, late = 0, restarts }: Moon,
  calendar: Calendar,
  dayNumber: number,
  year: number,
): number {
  const restart = restarts && restartFor(restarts, year);
  const restartDay = restart ? startOfMonth(calendar, restart.year, newOn.month) + newOn.day - 1 : NaN;
  if (restart && !Number.isNaN(restartDay)) return dayNumber - restartDay + restart.gained - late;
  const newDay = dayNumberOf(calendar, newOn);
  if (newDay === null) throw new RangeError(`${name} is new on a date that does not exist.`);
  return dayNumber - newDay - late;
}

/** It moves steadily from each mark to the next. */
function phaseAt(elapsed: number, marks: MoonMark[]): number {
  const passed = marks.findLastIndex(({ at }) => at <= elapsed);
  const [last, next] = [marks.at(passed), marks[(passed + 1) % marks.length]];
  if (!last || !next || marks === EVEN_MARKS) return elapsed;
  const progress = modulo(elapsed - last.at, 1) / (modulo(next.at - last.at, 1) || 1);
  const quarters = modulo(next.quarter - last.quarter, QUARTERS.length) || QUARTERS.length;
  return modulo((last.quarter + progress * quarters) / QUARTERS.length, 1);
}

// Neighbouring days work out their shared midnight by the same sum, so rounding cannot skip or repeat a quarter.
function quarterAt(age: number, cycle: number, marks: MoonMark[]): Quarter | null {
  const comingsBy = (moment: number, at: number): number => Math.ceil(moment / cycle - at);
  const mark = marks.find(({ at }) => comingsBy(age - 0.5, at) < comingsBy(age + 0.5, at));
  return (mark && QUARTERS[mark.quarter]) ?? null;
}
