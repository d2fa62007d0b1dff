import { LIMITS } from '../../base/limits';
import { folded } from '../../base/phrases';
import type { Campaign } from '../../model/campaign-schema';
import { DEFAULT_OPTIONS, RULE_SET_IDS, type Options, type RuleSetId } from '../../model/options';
import type { RuleSet } from '../../model/rule-set';
import { deadAtZero } from './dead-at-zero';
import { deathsDoor } from './deaths-door';
import { firstEdition, osric } from './first-edition';
import { minusTen } from './minus-ten';
import { redemption } from './redemption';

export const RULE_SETS: Record<RuleSetId, RuleSet> = {
  redemption,
  'deaths-door': deathsDoor,
  'minus-ten': minusTen,
  'dead-at-zero': deadAtZero,
  'first-edition': firstEdition,
  osric,
};

export function defaultOptions(rules: Campaign['rules']): Options {
  return { ...DEFAULT_OPTIONS, ...rulesOf({ rules }).defaults };
}

export function rulesOf({ rules }: Pick<Campaign, 'rules'>): RuleSet {
  return typeof rules === 'string' ? RULE_SETS[rules] : rules.document;
}

export function ruleSetIdOf({ rules }: Pick<Campaign, 'rules'>): string {
  return typeof rules === 'string' ? rules : rules.id;
}

/** The built-in ones, and then the GM's own, each as a campaign would hold it. */
export function ruleSetsOf({ ruleSets }: Pick<Campaign, 'ruleSets'>): Campaign['rules'][] {
  return [...RULE_SET_IDS, ...Object.entries(ruleSets).map(([id, document]) => ({ id, document }))];
}

/** That name if no rule set has it, and otherwise one like it. */
export function unusedRuleSetName(state: Pick<Campaign, 'ruleSets'>, wanted: string): string {
  const taken = new Set(ruleSetsOf(state).map((rules) => folded(rulesOf({ rules }).name)));
  const stem = wanted.replace(/ \(house( \d+)?\)$/, '').slice(0, LIMITS.name - 12);
  let name = wanted;
  for (let n = 1; taken.has(folded(name)); n++) name = `${stem} (house${n > 1 ? ` ${n}` : ''})`;
  return name;
}
