import { complaint } from '../../base/fields';
import { refuse } from '../../base/refusal';
import { dateOf } from '../../calendar/dates';
import { calendarSchema, type Calendar, type Moon } from '../../calendar/schema';
import { quoted } from '../fields/wording';

// Vigil marks the day whose midday is nearest to a moment, and the later of two. These move a moment so that
// the day marked is the one that a tool would take. The hair's breadth settles a tie, and outweighs rounding.
const HAIR = 1e-6;
export const DAY_TAKEN = { nearest: -HAIR, onOrAfter: 0.5 - HAIR, onOrBefore: HAIR - 0.5 } as const;

export function cannotFollow(moon: string, reason: string): never {
  return refuse(
    `Vigil cannot follow the moon ${quoted(moon)}. ${reason} Change or remove that moon, and export the calendar again.`,
  );
}

/** When a cycle begins, as a date and a part of a day. The moment is a day number at midday. */
export function beginningAt(
  calendar: Calendar,
  moment: number,
  moon: string,
  field: string,
): Pick<Moon, 'newOn' | 'late'> {
  if (!(Math.abs(moment) < 1e12)) cannotFollow(moon, `Its “${field}” is out of range.`);
  const day = Math.round(moment);
  return { newOn: dateOf(calendar, day), late: moment - day };
}

export function soundMoon(moon: Moon, fields: Partial<Record<keyof Moon, string>>): Moon {
  const named = { ...moon, name: moon.name || 'Moon' };
  const { error } = calendarSchema.shape.moons.element.safeParse(named);
  if (!error) return named;
  const key = error.issues[0]?.path[0] as keyof Moon;
  return cannotFollow(moon.name, `Its “${fields[key] ?? key}” is beyond Vigil’s limits. ${complaint(error)}`);
}
