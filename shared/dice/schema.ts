import * as z from 'zod';
import { list, whole } from '../base/fields';
import { LIMITS } from '../base/limits';
import { DICE_MODES } from './dice';
import type { Expression } from './expression';

/** Dice and a bonus, either of which may be nothing. */
export function diceSchema(error: string): z.ZodType<Expression, Expression> {
  const term = z.strictObject({
    count: whole('The number of dice', 1, LIMITS.dice),
    sides: whole('The sides of a die', 1, LIMITS.sides),
  });
  return z
    .strictObject({ dice: list('kinds of dice', term, 10), bonus: z.int({ error }) }, { error })
    .refine(({ bonus }) => Math.abs(bonus) <= LIMITS.hp, { error })
    .refine(({ dice }) => dice.reduce((sum, { count }) => sum + count, 0) <= LIMITS.dice, {
      error: `One roll can have ${LIMITS.dice} dice at most.`,
    });
}

export function expressionSchema(label: string): z.ZodType<Expression, Expression> {
  const error = `${label} must be a whole number from 1 to ${LIMITS.hp}, or dice such as 2d6.`;
  return diceSchema(error).refine(({ dice, bonus }) => dice.length > 0 || bonus > 0, { error });
}

/** Faces given for a waiting command by key; `vigil` hands that die to Vigil. */
export const answersSchema = z.record(
  z.string().max(200),
  z.union([z.int(), z.literal('vigil')], { error: 'A die shows a whole number.' }),
);
export type Answers = z.infer<typeof answersSchema>;

export const rollSchema = z.object({ key: z.string(), sides: z.int(), face: z.int(), real: z.boolean() });
export type Roll = z.infer<typeof rollSchema>;

export const diceMode = z.enum(DICE_MODES, { error: 'Choose who rolls the dice.' });

/** `count` is how many dice the seed has given. It is undone with the rest, so doing again rolls the same. */
export const campaignDiceSchema = z.strictObject({ mode: diceMode, seed: z.string(), count: z.int() });
export type CampaignDice = z.infer<typeof campaignDiceSchema>;
