import * as z from 'zod';
import { day, id, name, whole } from '../base/fields';
import { expressionSchema } from '../dice/schema';
import { ACTIVITIES } from './care';
import { LISTED_CURES } from './cure-lists';
import { FIXED_CURES } from './cures';

const coins = (label: string): z.ZodNumber => {
  const error = `${label} must be a number of gold pieces, 0 or more.`;
  return z.number({ error }).min(0, { error }).max(1e12, { error });
};

export const dailyFee = (label: string): z.ZodNumber =>
  coins(label).max(1e5, { error: `${label} can be 100,000 gp a day at most.` });

export const cureListSchema = z.record(z.enum(LISTED_CURES), whole('A number of cures', 0, 99));
/** What has come off a list today. */
export const castSchema = z.partialRecord(z.enum(LISTED_CURES), z.int());

export const careSchema = z.strictObject({
  activity: z.enum(ACTIVITIES),
  fed: z.boolean(),
  physician: id.nullable(),
  /** Once bed can do no more for him, he gets up. */
  untilHealed: z.boolean(),
  /** He casts his cures on the others, and nurses them. */
  tends: z.boolean(),
  priest: id.nullable(),
  /** He pays for lodging and meals. */
  lodged: z.boolean(),
  /** `last` is the day on which it was planned to end, which tells it from another of its name. */
  pursuit: z
    .strictObject({ name: name('The activity’s name'), fee: dailyFee('Its cost'), last: z.int().optional() })
    .nullable(),
});
export type Care = z.infer<typeof careSchema>;

/** Holds from its day until the next step's. */
export const planStepSchema = careSchema.extend({
  from: z.int(),
  /** The physician is engaged for these very days, so he stays and is paid whether he is needed or not. */
  retained: z.boolean(),
});
export type PlanStep = z.infer<typeof planStepSchema>;

export const physicianSchema = z.strictObject({
  id,
  name: name('The physician’s name'),
  slots: whole('Healing slots', 0, 30),
  fee: dailyFee('The fee'),
  /** He is a hired priest, who casts and has no use for slots. `byTheBook` adds the book's price for each point. */
  priest: z
    .strictObject({
      level: whole('The priest’s level', 1, 99),
      cures: cureListSchema,
      byTheBook: z.boolean(),
    })
    .optional(),
  cast: castSchema.optional(),
  /** A party member, whose sheet then gives the name and slots. */
  member: id.nullable(),
  owed: coins('The bill'),
  /** He attends nobody, and is remembered only until he is paid. */
  dismissed: z.boolean(),
});
export type Physician = z.infer<typeof physicianSchema>;

export const termsSchema = physicianSchema.omit({ owed: true, dismissed: true, cast: true });
/** What is agreed with a physician. */
export type Terms = z.infer<typeof termsSchema>;

/** The daily prices, and what is owed to others than physicians and priests. */
export const townSchema = z.strictObject({
  lodging: dailyFee('Lodging'),
  food: dailyFee('Food'),
  owed: z.record(z.enum(['lodging', 'food', 'pursuits']), z.number()),
});
export type Town = z.infer<typeof townSchema>;

export const remedySchema = z.discriminatedUnion('cure', [
  z.strictObject({ cure: z.enum(FIXED_CURES) }),
  z.strictObject({ cure: z.literal('hands'), level: whole('The paladin’s level', 1, 99) }),
  z.strictObject({ cure: z.literal('other'), points: expressionSchema('Healing') }),
]);
export type Remedy = z.infer<typeof remedySchema>;

/** New care for the days from `from` to `to`, or for good. */
export const planChangeSchema = z.strictObject({
  from: day,
  to: day.nullable(),
  care: careSchema.partial(),
  /** A day on which he has fought stays active. */
  afterFight: z.boolean().optional(),
  /** Days that are given to a pursuit, or to a stretch of exertion, stay so. */
  aroundCommitments: z.boolean().optional(),
  /** Hired physicians and priests, and the inn, are left behind. A physician who is a party member comes along. */
  onTheRoad: z.boolean().optional(),
});
export type PlanChange = z.infer<typeof planChangeSchema>;
