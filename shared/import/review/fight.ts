import { monsterSchema, type Monster } from '../../model/fight-schema';
import type { Printed } from '../rows/monster';
import type { Reading } from '../rows/reading';
import { filledIn, news, traitsOf } from './namesake';
import { keyOf, type Choices, type Verdict } from './verdict';

/** A module's line leaves much out. THAC0, XP and the like go with Hit Dice, so those must be the same. */
function supplyFor(printed: Printed, kept: Monster | undefined): Partial<Monster> {
  if (!kept) return {};
  return kept.hitDice === printed.hitDice ? kept : { ...traitsOf(kept), size: kept.size };
}

/** A line's plain dice, or its own note of a power, do not take away what its namesake's hits carry. */
function withPowers(printed: Printed, supply: Partial<Monster>, kept: Monster | undefined): Printed {
  if (!kept || supply !== kept) return printed;
  const { damage, ...rest } = printed;
  const differs = news(printed, kept);
  const special = monsterSchema.shape.special.safeParse(
    `${kept.special ?? ''} ${printed.special}`.trim(),
  ).data;
  return {
    ...rest,
    ...(differs.includes('damage') && { damage }),
    ...(differs.includes('special') && special && { special }),
  };
}

export function fightVerdicts(readings: Reading[], { wanted }: Choices, bestiary: Monster[]): Verdict[] {
  const kept = new Map(bestiary.map((monster) => [keyOf(monster), monster]));
  return readings.map(({ printed, numbers, remarks, held }, at): Verdict => {
    if (!printed) return { fate: 'out', remarks };
    const namesake = kept.get(keyOf(printed));
    const supply = supplyFor(printed, namesake);
    const [monster, supplied] = filledIn(withPowers(printed, supply, namesake), supply);
    const fate = (wanted.get(at) ?? !held) ? 'in' : 'skipped';
    return { fate, remarks: [...remarks, ...supplied], monster, numbers };
  });
}
