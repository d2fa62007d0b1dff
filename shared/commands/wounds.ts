import * as z from 'zod';
import { id, list, text, whole, type Id } from '../base/fields';
import { LIMITS } from '../base/limits';
import { refuse } from '../base/refusal';
import { together } from '../dice/dice';
import { rollExpression } from '../dice/expression';
import { expressionSchema } from '../dice/schema';
import type { Campaign } from '../model/campaign-schema';
import { remedySchema } from '../model/care-schema';
import type { Creature } from '../model/creature-schema';
import { RAISING_SPELL_IDS } from '../model/cures';
import { DAMAGE_KINDS } from '../model/damage-kinds';
import { effectSchema } from '../model/fight-schema';
import { tell } from '../model/play';
import { creatureOf } from '../model/roster';
import { bandsByMember, isolate } from '../rules/combat/bands';
import { landBlows } from '../rules/combat/blows';
import { bindNow, cureNow, spiritsNow } from '../rules/combat/first-aid';
import { addEffect, endEffect } from '../rules/conditions/effects';
import { raise } from '../rules/hereafter/raising';
import { harm, requireAlive, slay } from '../rules/near-death/harm';
import { bleedingOf } from '../rules/near-death/rule-sets';
import { command, targets } from './definition';

const THE_GM = { who: 'the-gm', name: 'The GM', party: false };

function inPlay(state: Campaign, who: Id): Creature {
  const creature = creatureOf(state, who);
  return creature.retired ? refuse(`${creature.name} is retired.`) : creature;
}

function each(state: Campaign, who: Id[], step: (creature: Creature) => void): void {
  together(who, (id) => step(inPlay(state, id)));
}

/** Those whose count an effect changes can no longer share a turn with the rest of their band. */
function partFromBands(state: Campaign, who: Id[]): void {
  const bands = bandsByMember(state.fight);
  const fighting = who.filter((id) => bands.has(id));
  if (fighting.length > 0) isolate(state, fighting);
}

export const woundCommands = {
  damage: command(
    {
      who: targets,
      amount: expressionSchema('Damage'),
      kind: z.enum(DAMAGE_KINDS),
      halved: list('targets', id, LIMITS.combatants),
    },
    (state, { who, amount, kind, halved }, play) => {
      for (const id of who) requireAlive(inPlay(state, id));
      const rolled = rollExpression(play.dice, amount, THE_GM, 'typed');
      if (rolled.faces.length > 0) play.log({ type: 'damageRolled', rolled });
      const half = Math.max(1, Math.floor(rolled.total / 2));
      landBlows(state, who, play, () =>
        each(state, who, (victim) =>
          harm(victim, halved.includes(victim.id) ? half : rolled.total, kind, play),
        ),
      );
    },
  ),

  slay: command({ who: targets }, (state, { who }, play) =>
    landBlows(state, who, play, () => each(state, who, (victim) => slay(victim, play))),
  ),

  bind: command(
    {
      bindings: list('bindings', z.strictObject({ who: id, by: id.nullable() }), LIMITS.combatants).min(1),
    },
    (state, { bindings }, play) => {
      // One at a time: a healer with two patients rolls for each in turn.
      for (const { who, by } of bindings)
        bindNow(state, inPlay(state, who), by ? inPlay(state, by) : null, play);
      const bleeding = bleedingOf(state).map(({ name }) => name);
      if (bindings.length > 1 || bleeding.length > 0) play.log({ type: 'allBound', bleeding });
    },
  ),

  spirits: command({ who: targets }, (state, { who }, play) =>
    each(state, who, (patient) => spiritsNow(state, patient, play)),
  ),

  cure: command({ who: targets, remedy: remedySchema }, (state, { who, remedy }, play) =>
    each(state, who, (patient) => cureNow(state, patient, remedy, play)),
  ),

  raise: command(
    {
      who: id,
      spell: z.enum(RAISING_SPELL_IDS),
      casterLevel: whole('The caster’s level', 1, 99),
    },
    (state, { who, spell, casterLevel }, play) => raise(inPlay(state, who), spell, casterLevel, play),
  ),

  grantTempHp: command(
    { who: targets, points: whole('Temporary hp', 0, LIMITS.hp) },
    (state, { who, points }, play) => {
      each(state, who, (creature) => {
        requireAlive(creature);
        creature.tempHp = points;
        tell(play, creature, 'tempHpSet', { points });
      });
    },
  ),

  addEffect: command({ who: targets, effect: effectSchema }, (state, { who, effect }, play) => {
    each(state, who, (creature) => addEffect(creature, effect, play));
    if (effect.situation) partFromBands(state, who);
  }),

  endEffect: command({ who: targets, name: text('The effect') }, (state, { who, name }, play) => {
    const affected = who.filter((id) => inPlay(state, id).effects.some((effect) => effect.name === name));
    if (affected.length === 0) refuse(`Nobody chosen is under ${name}.`);
    const moved = affected.filter((id) =>
      creatureOf(state, id).effects.some((effect) => effect.name === name && effect.situation),
    );
    partFromBands(state, moved);
    each(state, affected, (creature) => endEffect(creature, name, play));
  }),
};
