import { dequal } from 'dequal';
import * as z from 'zod';
import { id } from '../base/fields';
import { LIMITS } from '../base/limits';
import { folded } from '../base/phrases';
import { refuse } from '../base/refusal';
import { ruleSetId, type Campaign } from '../model/campaign-schema';
import { isDown } from '../model/creature';
import { RULE_SET_IDS, type Options } from '../model/options';
import type { Play } from '../model/play';
import { everyoneOf, partyOf, snapshot } from '../model/roster';
import { ruleSetSchema } from '../model/rule-schema';
import { partsChanged, type RuleSet } from '../model/rule-set';
import { carryOver } from '../rules/near-death/dying';
import { isPastDeathPoint } from '../rules/near-death/status';
import { defaultOptions, ruleSetIdOf, ruleSetsOf, rulesOf } from '../rules/rule-sets/built-in';
import { command, format1 } from './definition';

/** Nothing else changes: the options stand, the fallen go on from where they lie, and what they have runs its course. */
function adopt(state: Campaign, rules: Campaign['rules'], play: Play): void {
  const [before, document] = [rulesOf(snapshot(state)), rulesOf({ rules })];
  const doomed = everyoneOf(state).find(
    (creature) => !creature.death && isPastDeathPoint(creature, document),
  );
  if (doomed)
    refuse(
      `Under ${document.name}, ${doomed.name} would already be dead. Change the rules after some healing.`,
    );
  state.rules = rules;
  for (const creature of partyOf(state).filter(isDown))
    carryOver(creature, before, { ...play, rules: document });
}

function announce(state: Campaign, { name, defaults = {} }: RuleSet, play: Play): void {
  const usual = Object.entries(defaults).filter(
    ([option, value]) => state.options[option as keyof Options] !== value,
  );
  play.log({ type: 'rulesChanged', rules: name, usual: Object.fromEntries(usual) });
}

function keptAs(state: Campaign, id: string): RuleSet {
  return snapshot(state).ruleSets[id] ?? refuse('There is no such rule set.');
}

export const ruleSetCommands = {
  setRules: command(
    { rules: z.union([ruleSetId, id], { error: 'Choose a rule set.' }), physiciansFollow: format1 },
    (state, { rules: chosen, physiciansFollow }, play) => {
      const rules = ruleSetId.safeParse(chosen).data ?? { id: chosen, document: keptAs(state, chosen) };
      if (physiciansFollow && state.options.physician === defaultOptions(state.rules).physician)
        state.options.physician = defaultOptions(rules).physician;
      announce(state, rulesOf({ rules }), play);
      adopt(state, rules, play);
    },
  ),

  /** An edit of the one that is running applies from now on. */
  keepRuleSet: command(
    { id, document: ruleSetSchema, use: z.boolean() },
    (state, { id, document, use }, play) => {
      const now = snapshot(state);
      const others = ruleSetsOf(now).filter((rules) => ruleSetIdOf({ rules }) !== id);
      if (others.some((rules) => folded(rulesOf({ rules }).name) === folded(document.name)))
        refuse(`There is already a rule set called ${document.name}. Give this one another name.`);
      if (others.length - RULE_SET_IDS.length >= LIMITS.ruleSets)
        refuse(`A campaign can keep ${LIMITS.ruleSets} rule sets of its own at most.`);
      const [was, running] = [now.ruleSets[id], ruleSetIdOf(now) === id];
      if (dequal(was, document) && (running || !use)) refuse('That changes nothing.');
      state.ruleSets[id] = document;
      play.log({
        type: 'ruleSetKept',
        name: document.name,
        running,
        changed: was ? partsChanged(was, document) : null,
      });
      if (use && !running) announce(state, document, play);
      if (use || running) adopt(state, { id, document }, play);
    },
  ),

  dropRuleSet: command({ id }, (state, { id }, play) => {
    const { name } = keptAs(state, id);
    if (ruleSetIdOf(state) === id) refuse(`${name} is running. Choose other rules first.`);
    delete state.ruleSets[id];
    play.log({ type: 'ruleSetDropped', name });
  }),
};
