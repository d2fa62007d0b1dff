import { complaint } from '../base/fields';
import { refuse } from '../base/refusal';
import { ruleSetSchema } from '../model/rule-schema';
import { LONGEST_RULE_FILE, RULE_FILE, type RuleSet } from '../model/rule-set';

export function isRuleSetFile(text: string): boolean {
  return new RegExp(
    `["“]vigil["”]\\s*:\\s*["“]${RULE_FILE.vigil}|"(?:death|dying)"\\s*:\\s*(?:\\{\\s*"(?:at|from)"|null)`,
  ).test(text);
}

export function readRuleSet(text: string): RuleSet {
  if (text.length > LONGEST_RULE_FILE) refuse('That is too long to be a rule set.');
  let file: unknown;
  try {
    file = JSON.parse(text);
  } catch (error) {
    refuse(`That rule set is not whole JSON (${(error as Error).message.slice(0, 120)}).`);
  }
  const { vigil, format, ...document } = Object(file) as Record<string, unknown>;
  if (vigil !== RULE_FILE.vigil)
    refuse(`That is not a rule set saved by Vigil. One begins with "vigil": "${RULE_FILE.vigil}".`);
  if (typeof format === 'number' && format > RULE_FILE.format)
    refuse('That rule set is from a newer Vigil. Update this one to read it.');
  if (format !== RULE_FILE.format)
    refuse(`That rule set does not say its format. It needs "format": ${RULE_FILE.format}.`);
  const { data, error } = ruleSetSchema.safeParse(document);
  if (!error) return data;
  const where = error.issues[0]?.message.endsWith('.') ? ` (at ${error.issues[0].path.join('.')})` : '';
  return refuse(`That rule set cannot be used${where}. ${complaint(error)}`);
}
