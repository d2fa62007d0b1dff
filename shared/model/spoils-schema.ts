import * as z from 'zod';
import { id, whole } from '../base/fields';
import { LIMITS } from '../base/limits';
import { FATES, SHARES } from './spoils';

export const fate = z.enum(FATES);

export const experience = whole('XP', 0, LIMITS.xp);
export const share = z.literal(SHARES, { error: 'A share is 0, a half or 1.' });

/** What the last fight was worth, until the next begins. */
export const spoilsSchema = z.strictObject({
  minute: z.int(),
  /** `xp` is for each, and `worth` is what beating one is worth. `unseen` are those whom the players never saw. */
  foes: z.array(
    z.strictObject({
      kind: z.string(),
      fate,
      count: z.int(),
      xp: z.int(),
      worth: z.int(),
      unseen: z.boolean(),
    }),
  ),
  /** The GM's own award, or penalty. */
  extra: z.int(),
  shares: z.array(z.strictObject({ who: id, name: z.string(), share })),
});
export type Spoils = z.infer<typeof spoilsSchema>;
