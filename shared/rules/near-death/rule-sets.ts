import type { Campaign } from '../../model/campaign-schema';
import type { Creature } from '../../model/creature-schema';
import { DEFAULT_OPTIONS, type Options, type RuleSetId } from '../../model/options';
import { partyOf } from '../../model/roster';
import type { RuleSet } from '../../model/rule-set';
import { deadAtZero } from './dead-at-zero';
import { deathsDoor } from './deaths-door';
import { minusTen } from './minus-ten';
import { redemption } from './redemption';
import { isBleeding } from './status';

export const RULE_SETS: Record<RuleSetId, RuleSet> = {
  redemption,
  'deaths-door': deathsDoor,
  'minus-ten': minusTen,
  'dead-at-zero': deadAtZero,
};

export function defaultOptions(rules: RuleSetId): Options {
  return { ...DEFAULT_OPTIONS, ...RULE_SETS[rules].defaults };
}

export function rulesOf(state: Pick<Campaign, 'rules'>): RuleSet {
  return RULE_SETS[state.rules];
}

export function bleedingOf(state: Campaign): Creature[] {
  return partyOf(state).filter((creature) => isBleeding(creature, rulesOf(state)));
}
