import type { Creature } from '../../model/creature-schema';
import { penaltiesOf, type Penalty } from './weakness';

export const ABILITIES = ['str', 'dex', 'con', 'int', 'wis', 'cha'] as const;
export type Ability = (typeof ABILITIES)[number];

export const ABILITY_NAMES: Record<Ability, string> = {
  str: 'Str',
  dex: 'Dex',
  con: 'Con',
  int: 'Int',
  wis: 'Wis',
  cha: 'Cha',
};

/** Penalties do not add up: the worst one applies. */
export function penaltyOn(creature: Creature, what: Ability | 'saves'): Penalty | null {
  let worst: Penalty | null = null;
  for (const penalty of penaltiesOf(creature)) {
    if (penalty.on.includes(what) && penalty.points > (worst?.points ?? 0)) worst = penalty;
  }
  return worst;
}

/** The score in force, or null where the GM has not given one. */
export function scoreOf(creature: Creature, ability: 'con'): number;
export function scoreOf(creature: Creature, ability: Ability): number | null;
export function scoreOf(creature: Creature, ability: Ability): number | null {
  const permanent = creature[ability];
  if (!permanent) return permanent;
  return Math.max(1, permanent - (penaltyOn(creature, ability)?.points ?? 0));
}

export function savesOf(creature: Creature): number {
  return 0 - (penaltyOn(creature, 'saves')?.points ?? 0);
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
