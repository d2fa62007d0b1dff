import * as z from 'zod';
import { CALENDAR_LIMITS } from '../../calendar/limits';
import type { Calendar, Moon, MoonMark } from '../../calendar/schema';
import { decimal, flag, integerOr, label } from './json';
import { beginningAt, cannotFollow, DAY_TAKEN, soundMoon } from './moons';

export const moonSchema = z.object({
  name: label,
  cycle: decimal.nullish(),
  shift: decimal.nullish(),
  cycle_rounding: z.enum(['round', 'floor', 'ceil']).nullish(),
  custom_phase: flag,
  custom_cycle: z.string().nullish(),
  granularity: integerOr(0),
});
type Source = z.infer<typeof moonSchema>;

const ROUNDING = { round: DAY_TAKEN.nearest, floor: DAY_TAKEN.onOrAfter, ceil: DAY_TAKEN.onOrBefore };

/** `epochZero` is the day number from which the tool counts. */
export function moonOf(source: Source, calendar: Calendar, epochZero: number, today: number): Moon {
  const { name, custom_phase: listed } = source;
  if (listed && today < epochZero)
    cannotFollow(name, 'Its “custom_cycle” runs backwards before the first year.');
  const course = listed
    ? listedCourse(source)
    : { cycle: source.cycle || cannotFollow(name, 'It has no “cycle”.') };
  const first = epochZero + (listed ? 0 : (source.shift ?? 0) + ROUNDING[source.cycle_rounding ?? 'round']);
  const nearToday = first + Math.round((today - first) / course.cycle) * course.cycle;
  return soundMoon(
    { name, ...course, ...beginningAt(calendar, nearToday, name, 'shift') },
    { newOn: 'shift', ...(listed && { cycle: 'custom_cycle', marks: 'custom_cycle' }) },
  );
}

/** A custom cycle lists each day's phase, out of `granularity`. A quarter is marked on the first day that shows it. */
function listedCourse({ name, custom_cycle, granularity }: Source): { cycle: number; marks: MoonMark[] } {
  const once = (custom_cycle ?? '').split(',').map((phase) => (phase.trim() ? Number(phase) : NaN));
  if (!once.every(Number.isInteger)) cannotFollow(name, 'Its “custom_cycle” is not a list of phases.');
  if (granularity < 4 || granularity % 4 !== 0)
    cannotFollow(name, 'Its “granularity” does not divide into quarters.');
  const phases = Array.from(
    { length: Math.ceil(CALENDAR_LIMITS.shortestMoonCycle / once.length) },
    () => once,
  ).flat();
  const marks = phases.flatMap((phase, day) => {
    const quarter = (phase * 4) / granularity;
    return Number.isInteger(quarter) && phase !== phases.at(day - 1)
      ? { at: day / phases.length, quarter }
      : [];
  });
  return { cycle: phases.length, marks };
}
