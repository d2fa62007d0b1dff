import { refuse } from '../base/refusal';
import { diceMode } from '../dice/schema';
import { campaignName, optionsSchema, ruleSetId } from '../model/campaign-schema';
import type { Options } from '../model/options';
import { partyOf } from '../model/roster';
import { defaultOptions, RULE_SETS } from '../rules/near-death/rule-sets';
import { isPastDeathPoint } from '../rules/near-death/status';
import { command, format1 } from './definition';

export const settingsCommands = {
  rename: command({ name: campaignName }, (state, { name }, play) => {
    state.name = name;
    play.log({ type: 'renamed', name });
  }),

  /** Nothing else changes: the options stand, the fallen go on from where they lie, and weakness runs its course. */
  setRules: command(
    { rules: ruleSetId, physiciansFollow: format1 },
    (state, { rules, physiciansFollow }, play) => {
      const ruleSet = RULE_SETS[rules];
      const doomed = partyOf(state).find(
        (creature) => !creature.death && isPastDeathPoint(creature, ruleSet),
      );
      if (doomed)
        refuse(
          `Under ${ruleSet.name}, ${doomed.name} would already be dead. Change the rules after some healing.`,
        );
      if (physiciansFollow && state.options.physician === defaultOptions(state.rules).physician)
        state.options.physician = defaultOptions(rules).physician;
      state.rules = rules;
      const usual = Object.entries(ruleSet.defaults ?? {}).filter(
        ([option, value]) => state.options[option as keyof Options] !== value,
      );
      play.log({ type: 'rulesChanged', rules: ruleSet.name, usual: Object.fromEntries(usual) });
    },
  ),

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
