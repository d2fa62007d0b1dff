import type { Monster } from '../../model/fight-schema';
import type { Printed } from '../rows/monster';
import type { Reading } from '../rows/reading';
import { filledIn, traitsOf } from './namesake';
import { keyOf, type Choices, type Verdict } from './verdict';

/** A module's line leaves much out. THAC0, XP and the like go with Hit Dice, so those must be the same. */
function supplyFor(printed: Printed, kept: Monster | undefined): Partial<Monster> {
  if (!kept) return {};
  return kept.hitDice === printed.hitDice ? kept : { ...traitsOf(kept), size: kept.size };
}

export function fightVerdicts(readings: Reading[], { wanted }: Choices, bestiary: Monster[]): Verdict[] {
  const kept = new Map(bestiary.map((monster) => [keyOf(monster), monster]));
  return readings.map(({ printed, numbers, remarks, held }, at): Verdict => {
    if (!printed) return { fate: 'out', remarks };
    const [monster, supplied] = filledIn(printed, supplyFor(printed, kept.get(keyOf(printed))));
    const fate = (wanted.get(at) ?? !held) ? 'in' : 'skipped';
    return { fate, remarks: [...remarks, ...supplied], monster, numbers };
  });
}
