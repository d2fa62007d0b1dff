import { DICE_MODES } from '@vigil/rules/campaign/options';
import { RULE_SET_IDS, RULE_SETS } from '@vigil/rules/near-death/rule-sets';
import { DICE_MODE_WORDS } from '@vigil/rules/reference/option-words';

export const RULE_SET_CHOICES = RULE_SET_IDS.map((id) => ({
  id,
  label: RULE_SETS[id].name,
  line: RULE_SETS[id].summary,
}));
export const DICE_CHOICES = DICE_MODES.map((id) => ({ id, ...DICE_MODE_WORDS[id] }));
