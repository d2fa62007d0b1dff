import { editable, RULE_FILE, type RuleSet } from '../model/rule-set';

export function ruleSetFile(rules: RuleSet): string {
  return `${JSON.stringify({ ...RULE_FILE, ...editable(rules) }, null, 2)}\n`;
}
