import { refuse } from '../base/refusal';
import { diceMode } from '../dice/schema';
import { campaignName, optionsSchema } from '../model/campaign-schema';
import { command } from './definition';

export const settingsCommands = {
  rename: command({ name: campaignName }, (state, { name }, play) => {
    state.name = name;
    play.log({ type: 'renamed', name });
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
