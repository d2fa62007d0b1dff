import type { Campaign } from '../../model/campaign-schema';
import type { Condition } from '../../model/condition-schema';
import { regenerates } from '../../model/conditions';
import type { Creature } from '../../model/creature-schema';
import { partyOf } from '../../model/roster';
import type { RuleSet } from '../../model/rule-set';
import { figureFor } from '../character/quantities';
import { rulesOf } from '../rule-sets/built-in';
import { traitsOf } from './traits';

/** At exactly 0 he is `unconscious`, even where he bleeds there. Below it he is `bleeding`, by the round, or `stable`. */
export type Status = 'up' | 'unconscious' | 'bleeding' | 'stable' | 'dead';

/** The rules that this creature falls under: the campaign's, or a monster's plain death. */
export function rulesFor(creature: Creature, rules: RuleSet): RuleSet {
  return creature.nearDeath ? rules : traitsOf(rules).forMonsters;
}

/** He dies on reaching this many hit points. It is −Infinity where no number of them kills. */
export function deathPointOf(creature: Creature, rules: RuleSet): number {
  const { death, brush } = rulesFor(creature, rules);
  if (!death || (!brush && creature.role === 'monster' && regenerates(creature))) return -Infinity;
  return Math.min(0, figureFor(creature, death.at)) - (death.on === 'passing' ? 1 : 0);
}

/** Losing ground by the round. */
export function isBleeding(creature: Creature, rules: RuleSet): boolean {
  if (creature.hp > 0 || creature.death || creature.fallen.stable) return false;
  const { dying } = rulesFor(creature, rules);
  return (
    !!dying &&
    (dying.needs === 'nothing' || creature.woundsOpen) &&
    creature.hp <= figureFor(creature, dying.from)
  );
}

export function bleedingOf(state: Campaign): Creature[] {
  return partyOf(state).filter((creature) => isBleeding(creature, rulesOf(state)));
}

export function isPastDeathPoint(creature: Creature, rules: RuleSet): boolean {
  return creature.con === 0 || (creature.hp <= 0 && creature.hp <= deathPointOf(creature, rules));
}

export function statusOf(creature: Creature, rules: RuleSet): Status {
  if (creature.death) return 'dead';
  if (creature.hp > 0) return 'up';
  if (creature.hp === 0) return 'unconscious';
  return isBleeding(creature, rules) ? 'bleeding' : 'stable';
}

/** Whether a day's rest does anything for him. */
export function restHelps(creature: Creature, rules: RuleSet): boolean {
  return creature.hp >= 0 || rulesFor(creature, rules).healing.belowZero;
}

function stateOf(creature: Creature, { actsDownTo, awakeDownTo }: RuleSet): Creature['fallen']['state'] {
  const reaches = (typed: string | null): boolean =>
    typed !== null && creature.hp >= figureFor(creature, typed);
  const state =
    creature.fallen.made ?? (reaches(actsDownTo) ? 'acting' : reaches(awakeDownTo) ? 'awake' : 'unconscious');
  return state === 'unconscious' ? undefined : state;
}

/** After anything that may have moved him: whether he is awake, and the countdowns that no longer hold. */
export function takeStock(creature: Creature, rules: RuleSet): void {
  if (creature.hp > 0) {
    if (Object.keys(creature.fallen).length > 0) creature.fallen = {};
  } else {
    const { state: was, ...fallen } = creature.fallen;
    const state = stateOf(creature, rulesFor(creature, rules));
    if (state !== was) creature.fallen = { ...fallen, ...(state && { state }) };
  }
  const lapsed = ({ countdown }: Condition): boolean =>
    countdown?.while === 'dying'
      ? !isBleeding(creature, rules)
      : countdown?.while === 'down' && creature.hp > 0;
  if (creature.conditions.some(lapsed))
    creature.conditions = creature.conditions.filter((one) => !lapsed(one));
}

export function forget(creature: Creature, fields: readonly (keyof Creature['fallen'])[]): void {
  if (!fields.some((field) => field in creature.fallen)) return;
  creature.fallen = Object.fromEntries(
    Object.entries(creature.fallen).filter(([field]) => !fields.some((one) => one === field)),
  );
}

/** Stops him losing ground, whatever it takes to start it, or lets it start again. */
export function setStable(creature: Creature, stable: boolean, rules: RuleSet): void {
  const { stable: was, ...fallen } = creature.fallen;
  const marked = stable && creature.hp <= 0 && rulesFor(creature, rules).dying?.needs === 'nothing';
  if (marked !== !!was) creature.fallen = { ...fallen, ...(marked && { stable: true }) };
  creature.woundsOpen = !stable;
  takeStock(creature, rules);
}
