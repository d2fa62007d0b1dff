import * as z from 'zod';
import { day, id, name, whole } from '../base/fields';
import { expressionSchema } from '../dice/schema';
import { ACTIVITIES } from './care';
import { FIXED_CURES } from './cures';

export const careSchema = z.strictObject({
  activity: z.enum(ACTIVITIES),
  fed: z.boolean(),
  physician: id.nullable(),
  /** Once bed can do no more for him, he gets up. */
  untilHealed: z.boolean(),
});
export type Care = z.infer<typeof careSchema>;

/** Holds from its day until the next step's. */
export const planStepSchema = careSchema.extend({
  from: z.int(),
  /** The physician is engaged for these very days, so he stays and is paid whether he is needed or not. */
  retained: z.boolean(),
});
export type PlanStep = z.infer<typeof planStepSchema>;

const coins = (label: string): z.ZodNumber => {
  const error = `${label} must be a number of gold pieces, 0 or more.`;
  return z.number({ error }).min(0, { error }).max(1e12, { error });
};

export const physicianSchema = z.strictObject({
  id,
  name: name('The physician’s name'),
  slots: whole('Healing slots', 0, 30),
  fee: coins('The fee').max(1e5, { error: 'The fee can be 100,000 gp a day at most.' }),
  /** A party member, whose sheet then gives the name and slots. */
  member: id.nullable(),
  owed: coins('The bill'),
  /** He attends nobody, and is remembered only until he is paid. */
  dismissed: z.boolean(),
});
export type Physician = z.infer<typeof physicianSchema>;

export const termsSchema = physicianSchema.omit({ owed: true, dismissed: true });
/** What is agreed with a physician. */
export type Terms = z.infer<typeof termsSchema>;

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
  /** Hired physicians are left behind. One who is a party member comes along. */
  onTheRoad: z.boolean().optional(),
});
export type PlanChange = z.infer<typeof planChangeSchema>;
