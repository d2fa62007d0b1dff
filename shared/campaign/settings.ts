import { markDepth } from '../near-death/dying';
import { defaultOptions, RULE_SETS } from '../near-death/rule-sets';
import { isPastDeathPoint } from '../near-death/status';
import type { Handlers } from './handler';
import type { Options } from './options';
import { dateName, reckoningFor } from './reckoning';
import { refuse } from './refusal';
import { partyOf } from './roster';

export const settingsCommands = {
  rename(state, { name }, play) {
    state.name = name;
    play.log({ type: 'renamed', name });
  },

  /** The fallen go on under the new rules from where they lie, and weakness runs the course that it began. */
  setRules(state, { rules }, play) {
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
  },

  setOptions(state, { options }, play) {
    const newMode = options.initiative !== undefined && options.initiative !== state.options.initiative;
    if (newMode && state.fight?.phase === 'act') refuse('Change the kind of initiative between rounds.');
    Object.assign(state.options, options);
    play.log({ type: 'optionsSet', options });
  },

  setDiceMode(state, { mode }, play) {
    state.dice.mode = mode;
    play.log({ type: 'diceModeSet', mode });
  },

  setToday(state, { today }, play) {
    const reckoning = reckoningFor(today, state.day);
    state.reckoning = reckoning;
    play.log({
      type: 'todaySet',
      calendar: today?.calendar.name ?? null,
      date: dateName(reckoning, state.day, 'long'),
    });
  },
} satisfies Partial<Handlers>;
