import type { Creature } from '../../model/creature-schema';
import type { RuleSet } from '../../model/rule-set';
import { deadAtZero } from './dead-at-zero';

/** At exactly 0 he is `unconscious`, even where he bleeds there. Below it he is `bleeding`, by the round, or `stable`. */
export type Status = 'up' | 'unconscious' | 'bleeding' | 'stable' | 'dead';

/** The rules that this creature falls under: the campaign's, or death at 0. */
export function rulesFor(creature: Creature, rules: RuleSet): RuleSet {
  return creature.nearDeath ? rules : deadAtZero;
}

export function isBleeding(creature: Creature, rules: RuleSet): boolean {
  return creature.death === null && rulesFor(creature, rules).isBleeding(creature);
}

export function isPastDeathPoint(creature: Creature, rules: RuleSet): boolean {
  return creature.con === 0 || creature.hp <= rulesFor(creature, rules).diesAt(creature);
}

export function statusOf(creature: Creature, rules: RuleSet): Status {
  if (creature.death) return 'dead';
  if (creature.hp > 0) return 'up';
  if (creature.hp === 0) return 'unconscious';
  return isBleeding(creature, rules) ? 'bleeding' : 'stable';
}
