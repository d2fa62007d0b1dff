import type { Id } from '../campaign/fields';
import type { Handlers } from '../campaign/handler';
import { tell } from '../campaign/play';
import { refuse } from '../campaign/refusal';
import { bleedingOf, creatureOf } from '../campaign/roster';
import type { Campaign } from '../campaign/schema';
import type { Creature } from '../character/schema';
import { findBand, isolate } from '../combat/bands';
import { landBlows } from '../combat/blows';
import { addEffect, endEffect } from '../combat/effects';
import { bindNow, cureNow, spiritsNow } from '../combat/first-aid';
import { together } from '../dice/dice';
import { rollExpression } from '../dice/expression';
import { raise } from '../recovery/raising';
import { harm, requireAlive, slay } from './harm';

const THE_GM = { who: 'the-gm', name: 'The GM', party: false };

function inPlay(state: Campaign, who: Id): Creature {
  const creature = creatureOf(state, who);
  return creature.retired ? refuse(`${creature.name} is retired.`) : creature;
}

function each(state: Campaign, who: Id[], step: (creature: Creature) => void): void {
  together(who, (id) => step(inPlay(state, id)));
}

export const woundCommands = {
  damage(state, { who, amount, kind, halved }, play) {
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

  slay: (state, { who }, play) =>
    landBlows(state, who, play, () => each(state, who, (victim) => slay(victim, play))),

  bind(state, { bindings }, play) {
    // One at a time: a healer with two patients rolls for each in turn.
    for (const { who, by } of bindings)
      bindNow(state, inPlay(state, who), by ? inPlay(state, by) : null, play);
    const bleeding = bleedingOf(state).map(({ name }) => name);
    if (bindings.length > 1 || bleeding.length > 0) play.log({ type: 'allBound', bleeding });
  },

  spirits: (state, { who }, play) => each(state, who, (patient) => spiritsNow(state, patient, play)),
  cure: (state, { who, remedy }, play) =>
    each(state, who, (patient) => cureNow(state, patient, remedy, play)),
  raise: (state, { who, spell, casterLevel }, play) => raise(inPlay(state, who), spell, casterLevel, play),

  grantTempHp(state, { who, points }, play) {
    each(state, who, (creature) => {
      requireAlive(creature);
      creature.tempHp = points;
      tell(play, creature, 'tempHpSet', { points });
    });
  },

  addEffect(state, { who, effect }, play) {
    each(state, who, (creature) => addEffect(creature, effect, play));
    // Those whose count it changes can no longer share a turn with the rest of their band.
    const fighting = who.filter((id) => findBand(state.fight, id));
    if (effect.situation && fighting.length > 0) isolate(state, fighting);
  },

  endEffect(state, { who, name }, play) {
    const affected = who.filter((id) => inPlay(state, id).effects.some((effect) => effect.name === name));
    if (affected.length === 0) refuse(`Nobody chosen is under ${name}.`);
    each(state, affected, (creature) => endEffect(creature, name, play));
  },
} satisfies Partial<Handlers>;
