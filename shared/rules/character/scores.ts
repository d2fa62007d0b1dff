import type { Ability, Modified } from '../../model/abilities';
import type { Modifier } from '../../model/actions';
import type { Condition } from '../../model/condition-schema';
import type { Creature } from '../../model/creature-schema';

export interface InForce {
  points: number;
  condition: Condition;
}

/** Conditions add up, but of his weaknesses only the worst applies. */
export function modifiersOn({ conditions }: Pick<Creature, 'conditions'>, what: Modified): InForce[] {
  const inForce: InForce[] = [];
  let worst: InForce | undefined;
  for (const condition of conditions) {
    const points = condition.modifiers?.[what];
    if (!points || condition.waiting || condition.onlyAgainst) continue;
    if (condition.kind !== 'weakness') inForce.push({ points, condition });
    else if (Math.abs(points) > Math.abs(worst?.points ?? 0)) worst = { points, condition };
  }
  return worst ? [worst, ...inForce] : inForce;
}

/** Each under its condition's name, so that a total can explain itself. */
export function labelled(creature: Pick<Creature, 'conditions'>, what: Modified): Modifier[] {
  return modifiersOn(creature, what).map(({ points, condition }) => ({
    label: condition.name,
    value: points,
  }));
}

export function modifierOn(creature: Pick<Creature, 'conditions'>, what: Modified): number {
  return modifiersOn(creature, what).reduce((sum, { points }) => sum + points, 0);
}

/** The score in force, or null where the GM has not given one. */
export function scoreOf(creature: Creature, ability: 'con'): number;
export function scoreOf(creature: Creature, ability: Ability): number | null;
export function scoreOf(creature: Creature, ability: Ability): number | null {
  const permanent = creature[ability];
  if (!permanent || creature.conditions.length === 0) return permanent;
  const score = Math.min(25, permanent + modifierOn(creature, ability));
  const halved = creature.conditions.some(({ halvesScores, waiting }) => halvesScores && !waiting);
  return Math.max(1, halved ? Math.floor(score / 2) : score);
}

/** What haste and slow make of his rate of attacks. Together they cancel. */
export function paceOf({ conditions }: Creature): number {
  const has = (rate: Condition['attacks']): boolean =>
    conditions.some(({ attacks, waiting }) => attacks === rate && !waiting);
  return conditions.length === 0 ? 1 : (has('twice') ? 2 : 1) / (has('half') ? 2 : 1);
}

/** `18/76`, `18/00` or `13`. A penalty comes off the 18, so the percentile goes with it. */
export function formatScore(creature: Creature, ability: Ability, score: number | null): string {
  const percentile = ability === 'str' && score === 18 ? creature.strPercentile : null;
  if (score === null) return '—';
  return percentile === null ? String(score) : `18/${String(percentile % 100).padStart(2, '0')}`;
}

/** Reads `16`, `18/76` or `18/00`. */
export function parseStrength(typed: string): Pick<Creature, 'str' | 'strPercentile'> | null {
  const match = /^(?:(\d+)|18\s*[/(]\s*(\d\d|100)\)?)$/.exec(typed.trim());
  if (!match) return null;
  return match[1]
    ? { str: Number(match[1]), strPercentile: null }
    : { str: 18, strPercentile: Number(match[2]) || 100 };
}
