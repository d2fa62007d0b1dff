import * as z from 'zod';
import { id, list, name, whole } from '../base/fields';
import { LIMITS } from '../base/limits';
import { together } from '../dice/dice';
import { rollExpression } from '../dice/expression';
import { expressionSchema } from '../dice/schema';
import { RAISING_SPELL_IDS } from '../model/cures';
import { DAMAGE_KINDS } from '../model/damage-kinds';
import { tell } from '../model/play';
import { THE_GM } from '../model/rolls';
import { setTempHp } from '../rules/character/doses';
import { saves } from '../rules/character/saves';
import { landBlows } from '../rules/combat/blows';
import { bindNow, spiritsNow } from '../rules/combat/first-aid';
import { raise } from '../rules/hereafter/raising';
import { harm, requireAlive, slay } from '../rules/near-death/harm';
import { bleedingOf } from '../rules/near-death/status';
import { command, each, inPlay, targets } from './definition';
import { saveFields } from './rolling';

export const woundCommands = {
  damage: command(
    {
      who: targets,
      amount: expressionSchema('Damage'),
      kind: z.enum(DAMAGE_KINDS),
      halved: list('targets', id, LIMITS.combatants),
      /** Each who is not among `halved` rolls it. It halves the damage, unless it `negates` it. */
      save: z.strictObject({ ...saveFields, negates: z.boolean() }).optional(),
    },
    (state, { who, amount, kind, halved, save }, play) => {
      for (const id of who) requireAlive(inPlay(state, id));
      const rolled = rollExpression(play.dice, amount, THE_GM, 'typed');
      if (rolled.faces.length > 0) play.log({ type: 'damageRolled', rolled });
      const half = Math.max(1, Math.floor(rolled.total / 2));
      const saved = together(
        who,
        (id) =>
          halved.includes(id) ||
          (!!save &&
            saves(inPlay(state, id), save.against, '', play, [{ label: 'given', value: save.modifier }])),
      );
      const savers = new Set(who.filter((_, i) => saved[i]));
      const hurt = who.filter((id) => !(save?.negates && savers.has(id)));
      landBlows(state, hurt, play, () =>
        each(state, hurt, (victim) => harm(victim, savers.has(victim.id) ? half : rolled.total, kind, play)),
      );
    },
  ),

  slay: command(
    { who: targets, cause: name('The cause of death').optional() },
    (state, { who, cause }, play) =>
      landBlows(state, who, play, () => each(state, who, (victim) => slay(victim, play, cause))),
  ),

  bind: command(
    {
      bindings: list('bindings', z.strictObject({ who: id, by: id.nullable() }), LIMITS.combatants).min(1),
    },
    (state, { bindings }, play) => {
      // One at a time: a healer with two patients rolls for each in turn.
      for (const { who, by } of bindings)
        bindNow(state, inPlay(state, who), by ? inPlay(state, by) : null, play);
      const bleeding = bleedingOf(state).map(({ name }) => name);
      if (bindings.length > 1 || bleeding.length > 0) play.log({ type: 'allBound', bleeding });
    },
  ),

  spirits: command({ who: targets }, (state, { who }, play) =>
    each(state, who, (patient) => spiritsNow(state, patient, play)),
  ),

  raise: command(
    {
      who: id,
      spell: z.enum(RAISING_SPELL_IDS),
      casterLevel: whole('The caster’s level', 1, 99),
      despiteRace: z.boolean().optional(),
    },
    (state, { who, spell, casterLevel, despiteRace }, play) =>
      raise(inPlay(state, who), spell, casterLevel, play, despiteRace),
  ),

  grantTempHp: command(
    { who: targets, points: whole('Temporary hp', 0, LIMITS.hp) },
    (state, { who, points }, play) => {
      each(state, who, (creature) => {
        requireAlive(creature);
        setTempHp(creature, points);
        tell(play, creature, 'tempHpSet', { points });
      });
    },
  ),
};
