import { LIMITS } from '../../base/limits';
import { refuse } from '../../base/refusal';
import type { Campaign } from '../../model/campaign-schema';
import type { Creature } from '../../model/creature-schema';
import type { Effect } from '../../model/fight-schema';
import { tell, type Play } from '../../model/play';
import { partyOf } from '../../model/roster';
import { regain } from '../near-death/coming-back';
import { survives } from '../near-death/dying';
import { harm, requireAlive } from '../near-death/harm';

export const PLAIN_EFFECT = { rounds: null, hp: 0, holds: false, situation: null };

/** Durations are those of the lowest caster, for the GM to change. */
export const EFFECTS = {
  haste: { ...PLAIN_EFFECT, name: 'Haste', rounds: 8, situation: 'hasted' },
  slow: { ...PLAIN_EFFECT, name: 'Slow', rounds: 8, situation: 'slowed' },
  bless: { ...PLAIN_EFFECT, name: 'Bless', rounds: 6 },
  held: { ...PLAIN_EFFECT, name: 'Held', rounds: 6, holds: true },
  poisoned: { ...PLAIN_EFFECT, name: 'Poison', hp: -1 },
  regeneration: { ...PLAIN_EFFECT, name: 'Regeneration', hp: 1 },
} satisfies Record<string, Effect>;

/** An effect of the same name is renewed, not doubled. */
export function addEffect(creature: Creature, effect: Effect, play: Play): void {
  requireAlive(creature);
  const others = creature.effects.filter(({ name }) => name.toLowerCase() !== effect.name.toLowerCase());
  if (others.length >= LIMITS.effects) refuse(`One creature can be under ${LIMITS.effects} effects at most.`);
  creature.effects = [...others, { ...effect }];
  tell(play, creature, 'effectBegan', { effect });
  survives(creature, 'wounds', play);
}

export function endEffect(creature: Creature, name: string, play: Play): void {
  if (!creature.effects.some((effect) => effect.name === name)) return;
  creature.effects = creature.effects.filter((effect) => effect.name !== name);
  tell(play, creature, 'effectEnded', { effect: name });
  // Regeneration may have been all that kept him alive.
  survives(creature, 'wounds', play);
}

/** The day is over, and with it all that lasts by the round. */
export function endEffects(creature: Creature, play: Play): void {
  creature.tempHp = 0;
  for (const { name } of [...creature.effects]) endEffect(creature, name, play);
}

export function runEffects(creature: Creature, play: Play): void {
  for (const effect of [...creature.effects]) {
    if (effect.hp < 0) harm(creature, -effect.hp, 'poison', play, effect.name);
    if (effect.hp > 0 && creature.hp < creature.maxHp) {
      regain(creature, effect.hp, play, (gain) =>
        tell(play, creature, 'regenerated', { effect: effect.name, ...gain }),
      );
    }
    if (!creature.death && effect.rounds !== null && --effect.rounds === 0)
      endEffect(creature, effect.name, play);
    if (creature.death) return;
  }
}

/** Those whom an effect is wearing down. It would end with the day, but the GM may want its rounds run first. */
export function wastingOf(state: Campaign): Creature[] {
  return partyOf(state).filter(({ effects }) => effects.reduce((sum, { hp }) => sum + hp, 0) < 0);
}
