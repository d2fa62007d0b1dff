// A leap rule is stored as the GM types it: `4`, `4@1373`, `400,!100,4`. The first part that fits a year
// decides it. Each part carries its own starting year, so a rule needs no second field for an offset.

import { withCommas } from '../base/phrases';
import { CALENDAR_LIMITS } from './limits';
import { modulo } from './modulo';
import { commonCycle, countPerCycle, yearSet, type YearSet } from './year-set';

export type LeapRuleReading = { ok: true; years: YearSet } | { ok: false; error: string };

interface Part {
  text: string;
  leaps: boolean;
  every: number;
  from: number;
}

const PART = /^(!?)\s*(\d+)(?:\s*@\s*(-?\d{1,7}))?$/;
const EXAMPLES = 'such as 4, or 4@1373, or 400,!100,4';

export function readLeapRule(rule: string): LeapRuleReading {
  if (rule.length > CALENDAR_LIMITS.leapRuleLength) {
    return refuse(
      `A leap rule can be at most ${withCommas(CALENDAR_LIMITS.leapRuleLength)} characters long.`,
    );
  }
  if (rule.trim() === '') return refuse(`Type a leap rule, ${EXAMPLES}.`);

  const parts: Part[] = [];
  for (const text of rule.split(',').map((part) => part.trim())) {
    if (text === '') return refuse('A leap rule needs a number on each side of a comma.');
    const match = PART.exec(text);
    if (!match) return refuse(`“${text}” is not a number of years. Type a rule ${EXAMPLES}.`);
    const every = Number(match[2]);
    if (every === 0) return refuse('Nothing can come every 0 years. Use 1 for every year.');
    parts.push({ text, leaps: match[1] === '', every, from: Number(match[3] ?? 0) });
  }
  return yearsOf(parts);
}

function yearsOf(parts: Part[]): LeapRuleReading {
  const cycle = commonCycle(parts.map((part) => part.every));
  if (cycle === null) {
    return refuse(`A leap rule must repeat within ${withCommas(CALENDAR_LIMITS.leapCycle)} years.`);
  }

  const verdicts = new Int8Array(cycle);
  for (const { text, leaps, every, from } of parts) {
    const verdict = leaps ? 1 : -1;
    let heeded = false;
    for (let year = modulo(from, every); year < cycle; year += every) {
      verdicts[year] ||= verdict;
      heeded ||= verdicts[year] === verdict;
    }
    // `4,!100,400` is how people say it aloud, and would quietly mean plain `4`.
    if (!heeded) {
      return refuse(
        `“${text}” is overruled by what comes before it. Put exceptions first, as in 400,!100,4.`,
      );
    }
  }

  const years = yearSet(cycle, (year) => verdicts[year] === 1);
  if (countPerCycle(years) === 0) {
    return refuse('This rule only leaves years out. End it with the years to count, as in !100,4.');
  }
  return { ok: true, years };
}

function refuse(error: string): LeapRuleReading {
  return { ok: false, error };
}
