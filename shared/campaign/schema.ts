import * as z from 'zod';
import { calendarDateSchema, calendarSchema } from '../calendar/schema';
import { creatureSchema } from '../character/schema';
import { fightSchema, monsterSchema, preparedFightSchema } from '../combat/schema';
import { RULE_SET_IDS } from '../near-death/rule-sets';
import { physicianSchema } from '../recovery/schema';
import { day, id, name, text } from './fields';
import { LIMITS } from './limits';
import { DICE_MODES, INITIATIVE_MODES, PHYSICIAN_MODES, type Options } from './options';

export const ruleSetId = z.enum(RULE_SET_IDS, { error: 'Choose a rule set.' });
export const diceMode = z.enum(DICE_MODES, { error: 'Choose who rolls the dice.' });
export const campaignName = name('The campaign’s name');

export const optionsSchema = z.strictObject({
  graceRound: z.boolean(),
  dailyShock: z.boolean(),
  aidReachesZero: z.boolean(),
  halfDexDays: z.boolean(),
  permanentDamage: z.boolean(),
  maxHpFollowsCon: z.boolean(),
  physician: z.enum(PHYSICIAN_MODES),
  initiative: z.enum(INITIATIVE_MODES),
  initiativeOnce: z.boolean(),
  deathClock: z.boolean(),
}) satisfies z.ZodType<Options>;

/** A calendar and today's date on it; or, for plain day numbers, null. */
export const todaySchema = z.strictObject({ calendar: calendarSchema, date: calendarDateSchema }).nullable();
export type Today = z.infer<typeof todaySchema>;

export const noteSchema = z.strictObject({ day, text: text('A note', LIMITS.note) });

export const foundingSchema = z.strictObject({
  name: campaignName,
  rules: ruleSetId,
  dice: diceMode,
  today: todaySchema,
});
export type Founding = z.infer<typeof foundingSchema>;

/** What is true now. Finished fights and past days are in the history. */
export const campaignSchema = z
  .strictObject({
    name: campaignName,
    rules: ruleSetId,
    options: optionsSchema,
    dice: z.strictObject({ mode: diceMode, seed: z.string(), count: z.int() }),
    day: z.int(),
    /** Counts from the start of the fight or, outside one, from its end. 0 is a surprise round. */
    round: z.int(),
    creatures: z.record(id, creatureSchema),
    /** Those with a sheet, in party order. Any other creature lasts only as long as the fight. */
    party: z.array(id),
    fight: fightSchema.nullable(),
    physicians: z.record(id, physicianSchema),
    /** `day + offset` is the calendar's own day number, so a change of date moves nothing else. */
    reckoning: z.strictObject({ calendar: calendarSchema.nullable(), offset: z.int() }),
    bestiary: z.record(id, monsterSchema),
    prepared: z.record(id, preparedFightSchema),
    notes: z.record(id, noteSchema),
  })
  .refine(
    ({ creatures, party, fight }) =>
      [...party, ...Object.values(fight?.bands ?? {}).flatMap((band) => band.members)].every(
        (who) => creatures[who],
      ),
    { error: 'It names a character whom it does not hold.' },
  );
export type Campaign = z.infer<typeof campaignSchema>;
