import * as z from 'zod';
import { id, list, name, newId, text, whole } from '../base/fields';
import { LIMITS } from '../base/limits';
import { expressionSchema } from '../dice/schema';
import { ATTACK_RATES, ITEM_IDS, SITUATION_IDS, SIZE_IDS } from './actions';
import { remedySchema } from './care-schema';
import { HIT_DICE_HELP, parseHitDice } from './hit-dice';
import { parseSaves } from './own-saves';
import { experience, fate } from './spoils-schema';

export const armourClass = whole('AC', -20, 20);
export const thac0 = whole('THAC0', -20, 30);
export const moraleRating = whole('Morale', 2, 20);
export const side = z.enum(['party', 'foes']);
export type Side = z.infer<typeof side>;
export const situation = z.enum(SITUATION_IDS);
export const initiativeDie = whole('An initiative die', 1, 10);

/** Empty where the tables are to say. */
export const ownSavesSchema: z.ZodString = text('Saves').refine(
  (printed) => printed === '' || parseSaves(printed) !== null,
  { error: 'Write saves as five figures, such as 13/15/14/16/16, or as a class and level, such as F4.' },
);

export const actionSchema = z.discriminatedUnion('kind', [
  z.strictObject({
    kind: z.literal('weapon'),
    name: name('The weapon'),
    speed: whole('Weapon speed', 0, 30),
    plus: whole('The magical plus', 0, 9),
    rate: z.enum(ATTACK_RATES),
  }),
  z.strictObject({ kind: z.literal('natural'), size: z.enum(SIZE_IDS) }),
  z.strictObject({
    kind: z.literal('spell'),
    name: name('The spell'),
    time: whole('Casting time', 0, 9),
    rounds: whole('Rounds of casting', 0, LIMITS.rounds),
  }),
  z.strictObject({ kind: z.literal('item'), item: z.enum(ITEM_IDS) }),
  z.strictObject({ kind: z.literal('bind'), patient: id }),
  z.strictObject({ kind: z.literal('spirits'), patient: id }),
  z.strictObject({ kind: z.literal('cure'), patient: id, remedy: remedySchema }),
  z.strictObject({
    kind: z.literal('other'),
    name: name('The action'),
    modifier: whole('The modifier', -20, 30),
  }),
]);
export type Action = z.infer<typeof actionSchema>;

export const monsterSchema = z.strictObject({
  name: name('The monster’s name').max(LIMITS.name - 10, {
    error: 'A monster’s name can be 70 characters at most.',
  }),
  hitDice: text('Hit Dice').refine((printed) => parseHitDice(printed) !== null, { error: HIT_DICE_HELP }),
  ac: armourClass.nullable(),
  thac0: thac0.nullable(),
  attacks: text('Attacks'),
  damage: text('Damage', 200),
  size: z.enum(SIZE_IDS).nullable(),
  regenerates: whole('Regeneration', 0, 999),
  /** It saves as if it had half its Hit Dice, except against poison and death. */
  mindless: z.boolean().optional(),
  /** Its special attacks, defences and magic resistance, as printed. */
  special: text('Special powers', 500).optional(),
  saves: ownSavesSchema.optional(),
  morale: moraleRating.optional(),
  xp: experience.optional(),
  notes: text('A monster’s notes', 1000),
});
export type Monster = z.infer<typeof monsterSchema>;

/** Like monsters to add. Those past the end of `hp` roll their Hit Dice. */
export const troopSchema = z.strictObject({
  monster: monsterSchema,
  count: whole('The number of monsters', 1, LIMITS.combatants),
  /** Their number is rolled as they join, and `count` is then the most that it can be. */
  appearing: expressionSchema('The number of monsters').optional(),
  hp: list('hit point totals', whole('A monster’s hp', 1, LIMITS.hp), LIMITS.combatants),
  side,
  hidden: z.boolean().optional(),
});
export type Troop = z.infer<typeof troopSchema>;
export const newTroops = list('kinds of monster', troopSchema.extend({ id: newId }), LIMITS.combatants);

export const preparedFightSchema = z.strictObject({
  name: name('The fight’s name'),
  troops: list('kinds of monster', troopSchema, 100),
});
export type PreparedFight = z.infer<typeof preparedFightSchema>;

/** Where a turn falls in the round: by its stage (first attacks, second, and so on), and then by its count. */
const placeSchema = z.strictObject({ stage: z.int(), total: z.int().nullable() });
export type Place = z.infer<typeof placeSchema>;

/** One attack of one creature, as `attackKey` writes it. Rows part and move, so nothing is recorded by row. */
export const attacks = z.array(z.string());

const takenTurnSchema = z.strictObject({
  acted: attacks,
  /** Those whose count went by, as this turn began, while they could not act. */
  missed: attacks,
  /** One whom the players could see has held it, or left the fight. */
  vacated: z.literal(true).optional(),
});
export type TakenTurn = z.infer<typeof takenTurnSchema>;

/** Those who share a die, a turn and a row: one character, or like monsters. */
const bandSchema = z.strictObject({
  id,
  side,
  members: z.array(id).min(1),
  action: actionSchema.nullable(),
  /** Declared when his turn was already spent, and so for the next round. */
  next: actionSchema.nullable(),
  /** He holds his attacks, from that one on, until this place. */
  waits: placeSchema.extend({ from: z.int() }).nullable(),
  /** Where his turns began. They stay there, whatever changes later. */
  begun: z.array(placeSchema.extend({ pass: z.int() })),
  situations: z.array(situation),
  die: initiativeDie.nullable(),
  roundsCast: z.int(),
  spellLost: z.boolean(),
  aidGiven: z.boolean(),
  /** Whatever befell their side. */
  surprised: z.boolean().optional(),
});
export type Band = z.infer<typeof bandSchema>;

/** One who has left the fight. `xp` is null for any but a monster. */
const departureSchema = z.strictObject({
  who: id,
  kind: z.string(),
  side,
  fate,
  unseen: z.boolean(),
  xp: z.int().nullable(),
});
export type Departure = z.infer<typeof departureSchema>;

export const fightSchema = z.strictObject({
  name: z.string(),
  phase: z.enum(['declare', 'act']),
  surprised: side.nullable(),
  bands: z.record(id, bandSchema),
  /** Breaks ties, and lists the bands before the dice are rolled. */
  order: z.array(id),
  bandsMade: z.int(),
  sideDice: z.record(side, initiativeDie.nullable()),
  /** The last number that the players have seen on each kind of monster. */
  numbered: z.array(z.strictObject({ kind: z.string(), last: z.int() })),
  turn: takenTurnSchema.nullable(),
  taken: z.array(takenTurnSchema),
  /** Still owed to those who fell on their own count. */
  parting: attacks,
  /** The bindings and draughts given this round. */
  aided: z.array(z.string()),
  gone: z.array(departureSchema).optional(),
  leaders: z.array(id).optional(),
  /** How each company stood at its last check of morale. `former` are of its kind, but were beaten before it came. */
  morale: z
    .array(
      z.strictObject({
        key: z.string(),
        lost: z.int(),
        leadersLost: z.int(),
        broken: z.boolean(),
        former: z.array(id).optional(),
      }),
    )
    .optional(),
});
export type Fight = z.infer<typeof fightSchema>;
