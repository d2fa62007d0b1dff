import { DICE_MODES } from '@vigil/rules/dice/dice';
import type { Campaign } from '@vigil/rules/model/campaign-schema';
import { ruleSetIdOf, ruleSetsOf, rulesOf } from '@vigil/rules/rules/rule-sets/built-in';
import { DICE_MODE_WORDS } from '@vigil/rules/text/option-words';

export function ruleSetChoices(
  state: Pick<Campaign, 'ruleSets'>,
): { id: string; label: string; line: string }[] {
  return ruleSetsOf(state).map((rules) => {
    const { name, summary } = rulesOf({ rules });
    return { id: ruleSetIdOf({ rules }), label: name, line: summary || 'One of your own.' };
  });
}

export const DICE_CHOICES = DICE_MODES.map((id) => ({ id, ...DICE_MODE_WORDS[id] }));
