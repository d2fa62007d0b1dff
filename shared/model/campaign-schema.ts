import * as z from 'zod';
import { day, id, name, text } from '../base/fields';
import { LIMITS } from '../base/limits';
import { dateSystemSchema, todaySchema } from '../calendar/schema';
import { campaignDiceSchema, diceMode } from '../dice/schema';
import { physicianSchema, townSchema } from './care-schema';
import { conditionSchema, termsFields } from './condition-schema';
import { creatureSchema } from './creature-schema';
import { fightSchema, monsterSchema, preparedFightSchema, type Fight } from './fight-schema';
import { INITIATIVE_MODES, PHYSICIAN_MODES, RULE_SET_IDS, type Options } from './options';
import { ruleSetShape } from './rule-schema';
import { spoilsSchema } from './spoils-schema';

export const ruleSetId = z.enum(RULE_SET_IDS, { error: 'Choose a rule set.' });
export const campaignName = name('The campaign’s name');

export const optionsSchema = z.strictObject({
  graceRound: z.boolean(),
  dailyShock: z.boolean(),
  aidReachesZero: z.boolean(),
  halfDexDays: z.boolean(),
  permanentDamage: z.boolean(),
  maxHpFollowsCon: z.boolean(),
  conRegeneration: z.boolean(),
  massiveDamage: z.boolean(),
  physician: z.enum(PHYSICIAN_MODES),
  initiative: z.enum(INITIATIVE_MODES),
  initiativeOnce: z.boolean(),
  deathClock: z.boolean(),
}) satisfies z.ZodType<Options>;

export const noteSchema = z.strictObject({
  day,
  text: text('A note', LIMITS.note),
  deadline: z.literal(true).optional(),
});

export const setupSchema = z.strictObject({
  name: campaignName,
  rules: ruleSetId,
  dice: diceMode,
  today: todaySchema,
});
export type CampaignSetup = z.infer<typeof setupSchema>;

const distinct = (ids: string[]): boolean => new Set(ids).size === ids.length;
const fighting = (fight: Fight | null): string[] =>
  Object.values(fight?.bands ?? {}).flatMap(({ members }) => members);

function listsItsBands({ order, bands }: Fight): boolean {
  return (
    distinct(order) &&
    order.length === Object.keys(bands).length &&
    order.every((key) => bands[key]?.id === key)
  );
}

/** What is true now. Finished fights and past days are in the history. */
export const campaignSchema = z
  .strictObject({
    name: campaignName,
    /** A built-in one by its id, or the GM's own whole. */
    rules: z.union([ruleSetId, z.strictObject({ id, document: ruleSetShape })]),
    options: optionsSchema,
    dice: campaignDiceSchema,
    /** The day that has yet to end. A fight or a dying man can hold it open past the next dawn. */
    day: z.int(),
    minute: z.int(),
    /** Counts from the start of the fight or, outside one, from its end. 0 is a surprise round. */
    round: z.int(),
    creatures: z.record(id, creatureSchema),
    /** Those with a sheet, in party order. Any other creature lasts only as long as the fight. */
    party: z.array(id),
    fight: fightSchema.nullable(),
    spoils: spoilsSchema.optional(),
    /** The party's own: its lights, and whatever else the GM is timing. */
    timers: z.array(conditionSchema),
    physicians: z.record(id, physicianSchema),
    town: townSchema,
    /** Where the last two game nights ended, the later last, and whether play has gone on from there. */
    nights: z.array(
      z.strictObject({ day: z.int(), minute: z.int(), note: z.string(), playedOn: z.boolean() }),
    ),
    dateSystem: dateSystemSchema,
    bestiary: z.record(id, monsterSchema),
    prepared: z.record(id, preparedFightSchema),
    notes: z.record(id, noteSchema),
    ruleSets: z.record(id, ruleSetShape),
    ownConditions: z.record(id, termsFields),
  })
  .refine(({ creatures, party, fight }) => [...party, ...fighting(fight)].every((who) => creatures[who]), {
    error: 'It names a character whom it does not hold.',
  })
  .refine(({ creatures }) => Object.entries(creatures).every(([key, creature]) => creature.id === key), {
    error: 'It holds a character under another’s id.',
  })
  .refine(({ party }) => distinct(party), { error: 'It has a character twice in the party.' })
  .refine(({ fight }) => distinct(fighting(fight)), { error: 'It has a combatant twice in the fight.' })
  .refine(({ fight }) => !fight || listsItsBands(fight), {
    error: 'Its fight’s order does not match who is in the fight.',
  });
export type Campaign = z.infer<typeof campaignSchema>;
