import { DEFAULT_OPTIONS, type Options } from '../campaign/options';
import { deadAtZero } from './dead-at-zero';
import { deathsDoor } from './deaths-door';
import { minusTen } from './minus-ten';
import { redemption } from './redemption';
import type { RuleSet } from './rule-set';

export const RULE_SETS = {
  redemption,
  'deaths-door': deathsDoor,
  'minus-ten': minusTen,
  'dead-at-zero': deadAtZero,
} satisfies Record<string, RuleSet>;

export type RuleSetId = keyof typeof RULE_SETS;
export const RULE_SET_IDS = Object.keys(RULE_SETS) as RuleSetId[];

export function defaultOptions(rules: RuleSetId): Options {
  return { ...DEFAULT_OPTIONS, ...RULE_SETS[rules].defaults };
}
