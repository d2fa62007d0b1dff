import type * as z from 'zod';
import { id, list } from '../base/fields';
import { LIMITS } from '../base/limits';
import type { Campaign } from '../model/campaign-schema';
import type { Play } from '../model/play';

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
