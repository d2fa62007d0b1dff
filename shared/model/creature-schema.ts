import * as z from 'zod';
import { day, id, list, name, text, whole } from '../base/fields';
import { LIMITS } from '../base/limits';
import { castSchema, cureListSchema, planStepSchema } from './care-schema';
import { CLASS_GROUPS } from './classes';
import { conditionSchema, termsFields } from './condition-schema';
import { PRIORITIES } from './cure-lists';
import { DAMAGE_KINDS } from './damage-kinds';
import { actionSchema, armourClass, monsterSchema, ownSavesSchema, thac0 } from './fight-schema';
import { injurySchema } from './rule-schema';
import { STATES } from './rule-set';
import { soulSchema } from './soul-schema';

const score = (label: string): z.ZodInt => whole(label, 1, 25);
const level = whole('The level', 0, 99);
const days = (label: string): z.ZodInt => whole(label, 0, LIMITS.day);

/** A weakness counts days and not minutes, so one that is set by hand can be replayed at any time of day. */
const weaknessSchema = termsFields
  .pick({
    name: true,
    again: true,
    days: true,
    eases: true,
    firstDay: true,
    modifiers: true,
    halvesScores: true,
    bars: true,
    slowsHealing: true,
    endedBy: true,
  })
  .extend({ kind: z.literal('weakness') });
export type Weakness = z.infer<typeof weaknessSchema>;

/** A level that he has lost, and may be given back. `place` is that of its class among his. */
const drainSchema = z.strictObject({ day, hp: z.int(), place: z.int() });

export type Injury = z.infer<typeof injurySchema>;

const deathSchema = z.strictObject({
  day,
  cause: text('The cause of death'),
  inBattle: z.boolean(),
  /** A resurrection check has failed. */
  final: z.boolean(),
});

/** One spell below 0 hp. */
const episodeSchema = z.strictObject({ day, depth: z.int().min(0), conLost: z.int().min(0) });
export type Episode = z.infer<typeof episodeSchema>;

/** An episode that is over. Read them through `brushesOf`: while he is dead, `death` alone says when and of what. */
const brushSchema = episodeSchema.extend({
  died: z.string().nullable(),
  diedOn: z.int().optional(),
  raisedOn: z.int().optional(),
});
export type Brush = z.infer<typeof brushSchema>;

/** Everything that the GM can set by hand. */
export const sheetSchema = z.strictObject({
  name: name('The name'),
  player: text('The player'),
  role: z.enum(['pc', 'henchman', 'monster']),
  className: text('The class'),
  group: z.enum(CLASS_GROUPS, { error: 'Say whether the class is a warrior, priest, rogue or wizard.' }),
  level,
  /** A multi-class's, in the order of his classes. `level` is then the highest. */
  levels: list('classes', level, 4),
  /** For a beast, whose level is then 0. */
  hitDice: monsterSchema.shape.hitDice.optional(),
  damage: monsterSchema.shape.damage.optional(),
  race: text('The race'),
  maxHp: whole('Maximum hp', 1, LIMITS.hp),
  hp: whole('Hit points', -LIMITS.hp, LIMITS.hp),
  tempHp: whole('Temporary hp', 0, LIMITS.hp),
  ac: armourClass.nullable(),
  str: score('Str').nullable(),
  strPercentile: whole('Exceptional Strength', 1, 100).nullable(),
  dex: score('Dex').nullable(),
  con: score('Con'),
  int: score('Int').nullable(),
  wis: score('Wis').nullable(),
  cha: score('Cha').nullable(),
  /** His own, in place of those that the tables give. */
  thac0: thac0.nullable().optional(),
  saves: ownSavesSchema.optional(),
  saveBonus: whole('The bonus to saves', -20, 20),
  healingSlots: whole('Healing slots', 0, 30),
  herbalism: z.boolean(),
  /** Null is the list that his class, level and Wisdom allow. */
  cures: cureListSchema.nullable(),
  cast: castSchema,
  priority: z.enum(PRIORITIES),
  notes: text('The notes', LIMITS.note),
  nearDeath: z.boolean(),
  away: z.boolean(),
  /** Kept from the players' window. */
  hidden: z.boolean(),
  retired: z.boolean(),
  woundsOpen: z.boolean(),
  spellsLost: z.boolean(),
  /** Points lost to fire and acid, which do not regenerate. */
  burns: whole('Burns', 0, LIMITS.hp),
  weaknesses: list('weaknesses', weaknessSchema, 50),
  injuries: list('scars and losses', injurySchema, LIMITS.injuries),
  originalCon: score('The original Con'),
  conLostToShock: whole('Con lost to shock', 0, 999),
  /** Those that are rolled once in a life. Setting it changes only the tables that it names. */
  tables: list('tables', z.strictObject({ name: name('The table’s name'), rolled: z.boolean() }), 500),
  bedDaysOwed: days('Days owed in bed'),
  bedStreak: whole('Days toward the weekly bonus', 0, 999),
  bedDays: days('Days in bed'),
  death: deathSchema.nullable(),
});
export type Sheet = z.infer<typeof sheetSchema>;

export const newSheetSchema = sheetSchema
  .partial()
  .extend(sheetSchema.pick({ name: true, group: true, level: true, maxHp: true, con: true }).shape);
export type NewSheet = z.infer<typeof newSheetSchema>;

/** Characters and monsters share one shape, so that every rule is written for one kind of body. */
export const creatureSchema = sheetSchema
  .omit({ weaknesses: true, bedDaysOwed: true, hitDice: true, damage: true })
  .extend({
    id,
    con: whole('Con', 0, 25),
    // Play can carry these past the limits on what is typed, and the campaign must still open.
    hp: z.int(),
    burns: z.int(),
    injuries: z.array(injurySchema),
    conLostToShock: z.int(),
    bedDays: z.int(),
    /** His bleeding began in this round. */
    freshWound: z.boolean(),
    /** How he was when his count came in this round, under rules that have the dying roll on it. */
    hadGo: z.enum(['safe', 'dying']).nullable().optional(),
    /** While he is down: his rounds of dying, whether a step has stopped them, the state that a step `made` him, and the state that he is in. */
    fallen: z
      .strictObject({
        rounds: z.int(),
        /** Of the last hit, where the rules ask. */
        kind: z.enum(DAMAGE_KINDS),
        passes: z.int(),
        failures: z.int(),
        stable: z.literal(true),
        made: z.enum(STATES),
        state: z.enum(['awake', 'acting']),
      })
      .partial(),
    /** What rest has given him in this week, where a penalty can take some back. */
    weekGain: z.int(),
    drankOn: z.int().nullable(),
    episode: episodeSchema.nullable(),
    brushes: z.array(brushSchema),
    /** The oldest first. The sheet's weaknesses and days owed in bed are among them. */
    conditions: z.array(conditionSchema),
    drains: z.array(drainSchema),
    /** The days on which a paladin has lately cured a disease. */
    diseasesCured: z.array(z.int()),
    plan: z.array(planStepSchema),
    foughtOn: z.int().nullable(),
    /** What he does in a fight unless told otherwise. */
    usualAction: actionSchema.nullable(),
    /** What the GM said that it does, where Vigil could not tell. */
    usualDamage: z.string().optional(),
    monster: monsterSchema.extend({ number: z.int() }).nullable(),
    soul: soulSchema.nullable(),
    pastSouls: z.array(soulSchema),
  });
export type Creature = z.infer<typeof creatureSchema>;
