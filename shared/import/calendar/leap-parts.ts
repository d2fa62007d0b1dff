import { withCommas } from '../../base/phrases';
import { CALENDAR_LIMITS } from '../../calendar/limits';
import { modulo } from '../../calendar/modulo';
import { commonCycle } from '../../calendar/year-set';
import { cannotReproduce } from './reproduce';

/** The first part that fits a year decides it, here as in Vigil's own rules. */
export interface LeapPart {
  leaps: boolean;
  every: number;
  from: number;
}

export function otherYears(parts: LeapPart[]): LeapPart[] {
  return [...parts.map((part) => ({ ...part, leaps: !part.leaps })), { leaps: true, every: 1, from: 0 }];
}

/** Null if it never comes. Parts that decide no year are dropped, since Vigil takes them for typing slips. */
export function leapRuleOf(parts: LeapPart[], what: string): string | null {
  const cycle =
    commonCycle(parts.map(({ every }) => every)) ??
    cannotReproduce(
      `The leap rule of ${what} takes over ${withCommas(CALENDAR_LIMITS.leapCycle)} years to repeat.`,
    );
  const decided = new Uint8Array(cycle);
  const deciding = parts.filter(({ every, from }) => {
    let decides = false;
    for (let year = modulo(from, every); year < cycle; year += every) {
      decides ||= decided[year] === 0;
      decided[year] = 1;
    }
    return decides;
  });
  const kept = deciding.slice(0, deciding.findLastIndex(({ leaps }) => leaps) + 1);
  return kept.map(written).join(',') || null;
}

function written({ leaps, every, from }: LeapPart): string {
  const start = modulo(from, every);
  return `${leaps ? '' : '!'}${every}${start === 0 ? '' : `@${start}`}`;
}
