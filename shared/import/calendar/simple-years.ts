import { yearsOf } from '../../calendar/runs';
import { hasYear } from '../../calendar/year-set';
import { leapRuleOf, type LeapPart } from './leap-parts';

interface LeapYear {
  rule: 'none' | 'gregorian' | 'custom';
  customMod: number;
  startingYear: number;
}

export interface SimpleYears {
  parts: LeapPart[];
  /** Null if it has no leap years. */
  leapRule: string | null;
  startingYear: number;
  /** How many leap years too many the tool counts before that year, which moves its weekdays and moons. */
  surplusIn: (year: number) => number;
  /** The surplus in every year after both year 0 and the starting year. */
  surplus: number;
}

export function simpleYears({ rule, customMod, startingYear }: LeapYear, yearZero: number): SimpleYears {
  const periods =
    rule === 'gregorian' ? [400, 100, 4] : rule === 'custom' && customMod > 0 ? [customMod] : [];
  const parts = periods.map((every, at) => ({ leaps: at !== 1, every, from: startingYear }));
  const leapRule = leapRuleOf(parts, 'its leap years (“customMod”)');
  if (!leapRule) return { parts, leapRule, startingYear, surplusIn: () => 0, surplus: 0 };

  const leapYears = yearsOf(leapRule);
  // Up to the starting year, a leap year is counted as if it were already over.
  const early = (year: number): number => Number(year <= startingYear && hasYear(leapYears, year));
  // The tool makes up for that as if the starting year were 0.
  const allowance = (year: number): number => {
    if (yearZero === 0) return Number(year > 0 || (year < 0 && !hasYear(leapYears, year)));
    return -Number(year <= 0 && year < yearZero && hasYear(leapYears, year));
  };
  const surplusIn = (year: number): number => early(year) - early(yearZero) + allowance(year);
  return { parts, leapRule, startingYear, surplusIn, surplus: surplusIn(Math.max(startingYear, 0) + 1) };
}
