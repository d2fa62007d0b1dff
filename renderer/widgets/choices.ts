import { DICE_MODES } from '@vigil/rules/dice/dice';
import { RULE_SET_IDS } from '@vigil/rules/model/options';
import { RULE_SETS } from '@vigil/rules/rules/near-death/rule-sets';
import { DICE_MODE_WORDS } from '@vigil/rules/text/option-words';

export const RULE_SET_CHOICES = RULE_SET_IDS.map((id) => ({
  id,
  label: RULE_SETS[id].name,
  line: RULE_SETS[id].summary,
}));
export const DICE_CHOICES = DICE_MODES.map((id) => ({ id, ...DICE_MODE_WORDS[id] }));
