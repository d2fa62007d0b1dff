import * as z from 'zod';
import { name, text, whole } from '../base/fields';
import { together } from '../dice/dice';
import { formatExpression, rollExpression } from '../dice/expression';
import { expressionSchema } from '../dice/schema';
import { SAVES } from '../model/abilities';
import { armourClass } from '../model/fight-schema';
import { THE_GM } from '../model/rolls';
import { saves } from '../rules/character/saves';
import { attack } from '../rules/combat/attacks';
import { requireAlive } from '../rules/near-death/harm';
import { command, inPlay, targets } from './definition';

export const modifier = whole('The modifier', -20, 20);
export const saveFields = { against: z.enum(SAVES), modifier };

export const rollingCommands = {
  attack: command(
    { who: targets, targets, modifier, ac: armourClass.optional(), damage: name('The damage').optional() },
    (state, assault, play) => {
      for (const id of [...assault.who, ...assault.targets]) inPlay(state, id);
      attack(state, assault, play);
    },
  ),

  save: command({ who: targets, ...saveFields }, (state, { who, against, modifier }, play) => {
    const rollers = who.map((id) => inPlay(state, id));
    rollers.forEach(requireAlive);
    const passed = together(rollers, (one) =>
      saves(one, against, '', play, [{ label: 'given', value: modifier }]),
    );
    const names = (saved: boolean): string[] =>
      rollers.flatMap(({ name }, i) => (passed[i] === saved ? name : []));
    if (who.length > 1) play.log({ type: 'savesRolled', against, saved: names(true), failed: names(false) });
  }),

  /** It changes nothing but the log. */
  roll: command(
    {
      dice: expressionSchema('The roll'),
      times: whole('The multiplier', 1, 10_000),
      about: text('What it is for'),
    },
    (_, { dice, times, about }, play) => {
      const { faces } = rollExpression(play.dice, dice, THE_GM, 'typed');
      const total = faces.reduce((sum, face) => sum + face, dice.bonus) * times;
      const expression = `${formatExpression(dice)}${times > 1 ? ` × ${times}` : ''}`;
      play.log({ type: 'diceRolled', rolled: { expression, faces, total }, about });
    },
  ),
};
