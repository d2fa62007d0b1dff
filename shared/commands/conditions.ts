import * as z from 'zod';
import { id, text, whole, type Id } from '../base/fields';
import { LIMITS } from '../base/limits';
import { refuse } from '../base/refusal';
import type { Campaign } from '../model/campaign-schema';
import { classesOf, isPaladin } from '../model/classes';
import { conditionTermsSchema, type Condition, type ConditionTerms } from '../model/condition-schema';
import { REMEDIES, REMEDY_SPELLS, sameName } from '../model/conditions';
import type { Play } from '../model/play';
import { creatureOf, snapshot } from '../model/roster';
import { bandsByMember, bandsOf, isolate } from '../rules/combat/bands';
import { landBlows } from '../rules/combat/blows';
import { afflict, forFoes } from '../rules/conditions/afflicting';
import { endConditions } from '../rules/conditions/course';
import { drainLevels } from '../rules/conditions/drain';
import { remedy, spendDiseaseCure } from '../rules/conditions/remedies';
import { casterOf, chargeForCasting } from '../rules/recovery/healers';
import { command, each, targets } from './definition';

/** Those whose count a condition changes can no longer share a turn with the rest of their band. */
function partFromBands(state: Campaign, who: Id[]): void {
  const bands = bandsByMember(state.fight);
  const fighting = who.filter((id) => bands.has(id));
  if (fighting.length > 0) isolate(state, fighting);
}

function afflictFoes(state: Campaign, who: Id[], terms: ConditionTerms, play: Play): void {
  const { fight, creatures } = snapshot(state);
  const bands = bandsByMember(fight);
  const sides = new Set(who.map((id) => bands.get(id)?.side));
  if (!fight || !(sides.has('party') || sides.has('foes'))) return;
  const foes = bandsOf(fight).flatMap(({ side, members }) => (sides.has(side) ? [] : members));
  each(
    state,
    foes.filter((id) => !creatures[id]?.death),
    (foe) => afflict(foe, forFoes(terms), play),
  );
}

export const conditionCommands = {
  /** `verdict` is for a save that the table has rolled already. */
  afflict: command(
    { who: targets, terms: conditionTermsSchema, verdict: z.enum(['failed', 'saved']).optional() },
    (state, { who, terms, verdict }, play) => {
      const give = (): void => each(state, who, (creature) => afflict(creature, terms, play, verdict));
      if (terms.outcome ?? terms.save?.lesser ?? terms.killsAtZero) landBlows(state, who, play, give);
      else give();
      if (terms.situation) partFromBands(state, who);
      if (terms.foesToo) afflictFoes(state, who, terms, play);
    },
  ),

  /** With `left`, only the dose that has most nearly so many minutes to run. */
  endEffect: command(
    { who: targets, name: text('The condition'), left: z.int().optional() },
    (state, { who, name, left }, play) => {
      const gap = ({ waiting, since = Infinity, endsAt = Infinity }: Condition): number =>
        Math.abs(Math.min(1e9, (waiting ? since : endsAt) - play.minute) - (left ?? 0));
      const dosesOf = (id: Id): Condition[] => {
        const doses = creatureOf(state, id).conditions.filter((one) => one.name === name);
        return left === undefined ? doses : doses.sort((a, b) => gap(a) - gap(b)).slice(0, 1);
      };
      const affected = who.filter((id) => dosesOf(id).length > 0);
      if (affected.length === 0) refuse(`Nobody chosen is under ${name}.`);
      partFromBands(
        state,
        affected.filter((id) => dosesOf(id).some(({ situation }) => situation)),
      );
      each(state, affected, (creature) => {
        const doses = dosesOf(creature.id);
        endConditions(creature, (one) => doses.includes(one), play);
      });
    },
  ),

  drain: command(
    { who: targets, levels: whole('The levels drained', 1, 99) },
    (state, { who, levels }, play) =>
      landBlows(state, who, play, () => each(state, who, (victim) => drainLevels(victim, levels, play))),
  ),

  remedy: command(
    {
      who: targets,
      spell: z.enum(REMEDY_SPELLS),
      casterLevel: whole('The caster’s level', 1, 99),
      by: id.optional(),
    },
    (state, { who, spell, casterLevel, by }, play) => {
      const name = by ? casterOf(state, by).roller.name : null;
      const healer = state.creatures[by ?? ''];
      const level = healer
        ? (classesOf(healer).find(({ group }) => group === 'priest')?.level ?? 0)
        : state.physicians[by ?? '']?.priest?.level;
      const { name: spellName, usualLevel, price } = REMEDIES[spell];
      if (
        level !== undefined &&
        level < usualLevel &&
        !(healer && isPaladin(healer) && spell === 'cure-disease')
      )
        refuse(
          `${spellName} takes a priest of level ${usualLevel}, which ${name} is not. Leave out “by” for a scroll or the like.`,
        );
      each(state, who, (patient) => {
        if (healer && spell === 'cure-disease') spendDiseaseCure(healer, play.day);
        if (by) chargeForCasting(state, by, price);
        remedy(patient, spell, casterLevel, name, play);
      });
    },
  ),

  /** Those who have it already keep it as it was. */
  keepCondition: command({ id, terms: conditionTermsSchema }, (state, { id, terms }, play) => {
    const others = Object.entries(snapshot(state).ownConditions).filter(([other]) => other !== id);
    if (others.some(([, other]) => sameName(other, terms)))
      refuse(`You already have a condition called ${terms.name}.`);
    if (others.length >= LIMITS.ownConditions)
      refuse(`A campaign can keep ${LIMITS.ownConditions} conditions of its own at most.`);
    state.ownConditions[id] = terms;
    play.log({ type: 'conditionKept', name: terms.name });
  }),

  dropCondition: command({ id }, (state, { id }, play) => {
    const { name } = state.ownConditions[id] ?? refuse('There is no such condition.');
    delete state.ownConditions[id];
    play.log({ type: 'conditionDropped', name });
  }),
};
