import * as z from 'zod';
import { id, whole } from '../base/fields';
import { LIMITS } from '../base/limits';

/** `standing` is for a foe who was neither beaten nor gone when the fight ended. */
export const FATES = ['slain', 'fled', 'taken', 'standing'] as const;
export const fate = z.enum(FATES);
export type Fate = z.infer<typeof fate>;

export const experience = whole('XP', 0, LIMITS.xp);
export const SHARES = [0, 0.5, 1] as const;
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
