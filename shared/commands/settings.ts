import { refuse } from '../base/refusal';
import { diceMode } from '../dice/schema';
import { campaignName, optionsSchema, ruleSetId } from '../model/campaign-schema';
import type { Options } from '../model/options';
import { partyOf } from '../model/roster';
import { markDepth } from '../rules/near-death/dying';
import { defaultOptions, RULE_SETS } from '../rules/near-death/rule-sets';
import { isPastDeathPoint } from '../rules/near-death/status';
import { command } from './definition';

export const settingsCommands = {
  rename: command({ name: campaignName }, (state, { name }, play) => {
    state.name = name;
    play.log({ type: 'renamed', name });
  }),

  /** The fallen go on under the new rules from where they lie, and weakness runs the course that it began. */
  setRules: command({ rules: ruleSetId }, (state, { rules }, play) => {
    const ruleSet = RULE_SETS[rules];
    const living = partyOf(state).filter((creature) => !creature.death);
    const doomed = living.find((creature) => isPastDeathPoint(creature, ruleSet));
    if (doomed)
      refuse(
        `Under ${ruleSet.name}, ${doomed.name} would already be dead. Change the rules after some healing.`,
      );
    // An option that the GM left at its default follows the new rule set's default.
    const [before, after] = [defaultOptions(state.rules), defaultOptions(rules)];
    const untouched = (Object.keys(before) as (keyof Options)[]).filter(
      (key) => state.options[key] === before[key],
    );
    Object.assign(state.options, Object.fromEntries(untouched.map((key) => [key, after[key]])));
    state.rules = rules;
    for (const creature of living) if (!creature.episode) markDepth(creature, { ...play, rules: ruleSet });
    play.log({ type: 'rulesChanged', rules: ruleSet.name });
  }),

  setOptions: command({ options: optionsSchema.partial() }, (state, { options }, play) => {
    const newMode = options.initiative !== undefined && options.initiative !== state.options.initiative;
    if (newMode && state.fight?.phase === 'act') refuse('Change the kind of initiative between rounds.');
    Object.assign(state.options, options);
    play.log({ type: 'optionsSet', options });
  }),

  setDiceMode: command({ mode: diceMode }, (state, { mode }, play) => {
    state.dice.mode = mode;
    play.log({ type: 'diceModeSet', mode });
  }),
};
