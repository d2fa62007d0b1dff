import * as z from 'zod';
import { newSheetSchema, sheetSchema } from '../character/schema';
import {
  actionSchema,
  effectSchema,
  initiativeDie,
  monsterSchema,
  newTroops,
  preparedFightSchema,
  side,
  situation,
} from '../combat/schema';
import { expressionSchema } from '../dice/schema';
import { soulSchema } from '../hereafter/schema';
import { DAMAGE_KINDS } from '../near-death/damage-kinds';
import { RAISING_SPELL_IDS } from '../recovery/raising';
import { careSchema, physicianSchema, remedySchema } from '../recovery/schema';
import { day, id, list, newId, text, whole } from './fields';
import { LIMITS } from './limits';
import { campaignName, diceMode, noteSchema, optionsSchema, ruleSetId, todaySchema } from './schema';

function command<T extends string, S extends z.ZodRawShape>(
  type: T,
  shape: S,
): z.ZodObject<z.util.Writeable<{ type: z.ZodLiteral<T> } & S>, z.core.$strict> {
  return z.strictObject({ type: z.literal(type), ...shape });
}

const targets = list('targets', id, LIMITS.combatants)
  .min(1, { error: 'Choose someone first.' })
  .refine((ids) => new Set(ids).size === ids.length, { error: 'Someone is named twice.' });
const surpriseModifier = whole('A surprise modifier', -10, 10);

/**
 * Commands are replayed after a correction, so they carry resolved targets, ids minted beforehand and copies of
 * the stats that they use. Turns and rounds are absolute, never "next".
 */
export const commandSchema = z.discriminatedUnion('type', [
  command('rename', { name: campaignName }),
  command('setRules', { rules: ruleSetId }),
  command('setOptions', { options: optionsSchema.partial() }),
  command('setDiceMode', { mode: diceMode }),
  command('setToday', { today: todaySchema }),

  command('addCharacters', {
    characters: list(
      'characters',
      z.strictObject({ id: newId, sheet: newSheetSchema }),
      LIMITS.characters,
    ).min(1),
  }),
  command('overrule', { who: id, changes: sheetSchema.partial() }),
  command('remove', { who: id }),
  command('moveInParty', { who: id, to: whole('The place', 0, LIMITS.characters) }),
  command('recordSoul', { who: id, changes: soulSchema.partial() }),

  command('damage', {
    who: targets,
    amount: expressionSchema('Damage'),
    kind: z.enum(DAMAGE_KINDS),
    halved: list('targets', id, LIMITS.combatants),
  }),
  command('slay', { who: targets }),
  command('bind', {
    bindings: list('bindings', z.strictObject({ who: id, by: id.nullable() }), LIMITS.combatants).min(1),
  }),
  command('spirits', { who: targets }),
  command('cure', { who: targets, remedy: remedySchema }),
  command('raise', {
    who: id,
    spell: z.enum(RAISING_SPELL_IDS),
    casterLevel: whole('The caster’s level', 1, 99),
  }),
  command('grantTempHp', { who: targets, points: whole('Temporary hp', 0, LIMITS.hp) }),
  command('addEffect', { who: targets, effect: effectSchema }),
  command('endEffect', { who: targets, name: text('The effect') }),

  command('startFight', { name: text('The fight’s name'), troops: newTroops }),
  command('addMonsters', { troops: newTroops.min(1) }),
  command('joinFight', { who: targets }),
  command('leaveFight', { who: targets }),
  command('changeSide', { who: targets, side }),
  command('setHidden', { who: targets, hidden: z.boolean() }),
  command('split', { who: targets }),
  command('declare', { who: targets, action: actionSchema.nullable() }),
  command('setSituation', { who: targets, situation, on: z.boolean() }),
  command('keepSpell', { who: id }),
  command('setDie', { who: id, die: initiativeDie.nullable() }),
  command('reorderTie', { who: id, by: z.literal([-1, 1]) }),
  command('rollSurprise', { modifiers: z.record(side, surpriseModifier) }),
  command('setSurprise', { side: side.nullable() }),
  command('rollInitiative', { round: z.int() }),
  command('turnTo', { who: id, pass: z.int() }),
  command('endRound', { round: z.int() }),
  command('runRounds', {}),
  command('endFight', {}),

  command('plan', {
    who: targets,
    from: day,
    to: day.nullable(),
    care: careSchema.partial(),
    /** A day on which he has fought stays active. */
    afterFight: z.boolean().optional(),
  }),
  command('endDays', { days: whole('The number of days', 1, LIMITS.daysInOneStep), watchful: z.boolean() }),
  command('keepPhysician', { physician: physicianSchema.omit({ owed: true }) }),
  command('payPhysician', { id }),
  command('dismissPhysician', { id }),
  command('keepNote', { id, note: noteSchema }),

  command('keepMonsters', {
    monsters: list('monsters', z.strictObject({ id, monster: monsterSchema }), LIMITS.bestiary).min(1),
  }),
  command('dropMonster', { id }),
  command('prepareFight', { id, fight: preparedFightSchema }),
  command('dropPreparedFight', { id }),
]);

export type Command = z.infer<typeof commandSchema>;
