import * as z from 'zod';
import { name, text, whole } from '../base/fields';
import { LIMITS } from '../base/limits';
import { highestOf } from '../dice/expression';
import { diceSchema, expressionSchema } from '../dice/schema';
import { ABILITIES, MODIFIED, SAVES } from './abilities';
import { SITUATION_IDS } from './actions';
import { BARS, CONDITION_KINDS, ENDERS } from './conditions';
import { DAMAGE_KINDS } from './damage-kinds';
import type { Step } from './rule-set';
import { MINUTES_IN, UNITS, type Span } from './time';

export function spanSchema(label: string): z.ZodType<Span, Span> {
  const error = `${label} must be a round or more, such as 3 turns or 2d6 hours.`;
  return z
    .strictObject(
      {
        amount: diceSchema(`${label} can count ${LIMITS.hp} of its unit at most.`),
        unit: z.enum(UNITS),
        perLevel: whole(`${label} for each level`, 1, 999).optional(),
      },
      { error },
    )
    .refine(({ amount, perLevel = 0 }) => highestOf(amount) + perLevel > 0, { error })
    .refine(
      ({ amount, unit, perLevel = 0 }) =>
        (highestOf(amount) + perLevel) * MINUTES_IN[unit] <= LIMITS.years * MINUTES_IN.year,
      { error: `${label} can be ${LIMITS.years} years at most.` },
    );
}

const flag = z.literal(true).optional();

/** What a condition does at one moment. */
const tollSchema = z
  .strictObject({
    damage: expressionSchema('The damage').optional(),
    /** Poison, unless this says otherwise. */
    kind: z.enum(DAMAGE_KINDS).optional(),
    heals: expressionSchema('The healing').optional(),
    /** The healing is regeneration, and leaves what fire and acid took. */
    leavesBurns: flag,
    loses: z
      .strictObject({
        ability: z.enum(ABILITIES),
        points: whole('The points lost', 1, 25),
        /** Otherwise they return when the condition ends. */
        forGood: flag,
        downTo: whole('The lowest score', 1, 25).optional(),
      })
      .optional(),
    dies: flag,
  })
  .refine(({ damage, heals, loses, dies }) => damage ?? heals ?? loses ?? dies, {
    error: 'Say what it does: damage, healing, a lost score or death.',
  });
export type Toll = z.infer<typeof tollSchema>;

export const daysSchema = z.strictObject({
  left: whole('The days', 1, LIMITS.day),
  /** Which days count: all, those of rest or bed, or those in bed. */
  spent: z.enum(['any', 'rest', 'bed']),
});

export const modifiersSchema = z.partialRecord(z.enum(MODIFIED), whole('A modifier', -99, 99));

/** A condition before anyone has it. Each who gets it has a copy, which runs its course whatever is edited later. */
export const termsFields = z.strictObject({
  name: name('The condition’s name'),
  kind: z.enum(CONDITION_KINDS),
  /** What a second dose does, if it does not simply take the place of the first. */
  again: z.enum(['adds', 'nothing']).optional(),
  level: whole('The caster’s level', 1, 99).optional(),

  spares: z.enum(['elves', 'paladins']).optional(),
  chance: whole('The chance in a hundred', 1, 99).optional(),
  save: z
    .strictObject({
      against: z.enum(SAVES),
      modifier: whole('The save’s modifier', -20, 20),
      /** What comes of it after the onset, even if he saves. */
      lesser: tollSchema.optional(),
    })
    .optional(),
  onset: spanSchema('The onset').optional(),
  /** The onset starts only when he is first hurt. */
  whenHurt: flag,

  /** With no length it lasts until it is ended, unless it has an outcome: that then comes at once. */
  lasts: spanSchema('The length').optional(),
  /** Counted as days end, and not by the clock. */
  days: daysSchema.optional(),
  endsWithDay: flag,
  /** Its penalties shrink by so much as each day ends, and it is over when they are gone. */
  eases: z
    .strictObject({ usual: whole('The daily easing', 0, 25), bed: whole('The easing in bed', 1, 25) })
    .optional(),
  /** Until a day has ended he is fit only to ride, and a cure does not end it. */
  firstDay: flag,

  modifiers: modifiersSchema.optional(),
  /** The modifiers hold only against this, so the GM applies them. */
  onlyAgainst: text('What it holds against').optional(),
  /** In a fight, the other side gets the opposite modifiers. */
  foesToo: flag,
  /** He dies when its doses have taken the whole of a score. */
  killsAtZero: flag,
  halvesScores: flag,
  situation: z.enum(SITUATION_IDS).optional(),
  attacks: z.enum(['twice', 'half']).optional(),
  tempHp: expressionSchema('Temporary hp').optional(),
  bars: z.array(z.enum(BARS)).min(1).max(BARS.length).optional(),
  /** So many points of a day's healing make one. */
  slowsHealing: whole('The points that make one', 2, 100).optional(),

  every: z.strictObject({ span: spanSchema('The interval'), toll: tollSchema }).optional(),
  outcome: tollSchema.optional(),
  endedBy: z.array(z.enum(ENDERS)).max(ENDERS.length).optional(),
});
export type ConditionTerms = z.infer<typeof termsFields>;

export const conditionTermsSchema = termsFields
  .refine(({ lasts, outcome, every }) => lasts ?? !(outcome && every), {
    error: 'Give it a length. With none, its outcome comes at once and nothing has time to recur.',
  })
  .refine(
    ({ lasts, outcome, modifiers, bars, halvesScores }) =>
      lasts ?? !(outcome && (modifiers ?? bars ?? halvesScores)),
    {
      error: 'Give it a length. With none, its outcome comes at once and its other effects never do.',
    },
  )
  .refine(
    ({ lasts, every }) =>
      !lasts ||
      !every ||
      lasts.perLevel ||
      every.span.amount.dice.length > 0 ||
      every.span.amount.bonus * MINUTES_IN[every.span.unit] <=
        highestOf(lasts.amount) * MINUTES_IN[lasts.unit],
    { error: 'The interval is longer than the length, so it would never come.' },
  );

/** Conditions are replaced and never changed, so that copies of a creature can share them. */
export const conditionSchema = termsFields.extend({
  /** Its onset has yet to pass. */
  waiting: flag,
  /** The minute at which it took hold, or will. */
  since: z.int().optional(),
  endsAt: z.int().optional(),
  /** The minutes between its tolls. */
  period: z.int().min(1).optional(),
  /** He is dead, and its clock stopped at this minute. */
  stoppedAt: z.int().optional(),
  /** A rule set's steps, for when it ends. It is dropped once he is no longer so. */
  countdown: z
    .strictObject({ while: z.enum(['dying', 'down', 'alive']), then: z.custom<Step[]>(Array.isArray) })
    .optional(),
  /** Points of healing that have yet to make one. */
  oddPoints: z.int().optional(),
});
export type Condition = z.infer<typeof conditionSchema>;
