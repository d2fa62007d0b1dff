import * as z from 'zod';
import { id, list, type Id } from '../base/fields';
import { LIMITS } from '../base/limits';
import { refuse } from '../base/refusal';
import { together } from '../dice/dice';
import type { Campaign } from '../model/campaign-schema';
import type { Creature } from '../model/creature-schema';
import type { Play } from '../model/play';
import { creatureOf } from '../model/roster';

/** What a command carries, and what it does to a draft of the state. It may refuse. */
export interface Definition<Fields extends z.ZodRawShape> {
  fields: Fields;
  run(state: Campaign, command: z.infer<z.ZodObject<Fields>>, play: Play): void;
}

/**
 * Commands are replayed after a correction, so they carry resolved targets, ids minted beforehand and copies of
 * the stats that they use. Turns and rounds are absolute, never "next".
 */
export function command<Fields extends z.ZodRawShape>(
  fields: Fields,
  run: Definition<Fields>['run'],
): Definition<Fields> {
  return { fields, run };
}

export const targets = list('targets', id, LIMITS.combatants)
  .min(1, { error: 'Choose someone first.' })
  .refine((ids) => new Set(ids).size === ids.length, { error: 'Someone is named twice.' });

/** Only on commands from format 1, which were played under other rules. A replay must give what was played. */
export const format1 = z.literal(true).optional();

export function inPlay(state: Campaign, who: Id): Creature {
  const creature = creatureOf(state, who);
  return creature.retired ? refuse(`${creature.name} is retired.`) : creature;
}

/** The dice that they lack are asked for together. */
export function each(state: Campaign, who: Id[], step: (creature: Creature) => void): void {
  together(who, (id) => step(inPlay(state, id)));
}
