import type { Die } from '../../dice/dice';
import { rollExpression, type Rolled } from '../../dice/expression';
import type { Ability } from '../../model/abilities';
import { depthOf } from '../../model/creature';
import type { Creature } from '../../model/creature-schema';
import { worthOf, type Quantity } from '../../model/figures';
import type { Play } from '../../model/play';
import { rollerOf } from '../../model/rolls';
import { hpPerDie } from './constitution';
import { modifierOn, scoreOf } from './scores';

/** What a figure may know besides the creature: the hit that has just landed, and how deep he went before coming back. */
export interface Moment {
  blow?: number;
  deepest?: number;
}

const MODIFIER_FROM = [4, 6, 9, 13, 16, 18];

function quantityOf(creature: Creature, quantity: Quantity, moment: Moment): number {
  switch (quantity) {
    case 'level':
    case 'con':
    case 'hp':
      return creature[quantity];
    case 'depth':
      return depthOf(creature);
    case 'con bonus':
      return hpPerDie(creature.con, creature.group);
    case 'con left':
      return creature.con + modifierOn(creature, 'con');
    case 'con lost':
      return creature.conLostToShock;
    case 'original con':
      return creature.originalCon;
    case 'max hp':
      return creature.maxHp;
    case 'deepest':
      return moment.deepest ?? creature.episode?.depth ?? depthOf(creature);
    case 'rounds':
    case 'passes':
    case 'failures':
      return creature.fallen[quantity] ?? 0;
    case 'blow':
      return moment.blow ?? 0;
    case 'injuries':
    case 'brushes':
      return creature[quantity].length;
    case 'slots':
      return creature.healingSlots;
    default: {
      // A score that the sheet does not give is taken to be middling.
      const ability = quantity.slice(0, 3) as Ability;
      const score = (ability === 'con' ? creature.con : scoreOf(creature, ability)) ?? 10;
      return quantity === ability ? score : MODIFIER_FROM.filter((from) => score >= from).length - 3;
    }
  }
}

/** A figure that has no dice. */
export function figureFor(creature: Creature, typed: string, moment: Moment = {}): number {
  return worthOf(typed, ({ quantity }) => (quantity ? quantityOf(creature, quantity, moment) : 0));
}

export function rollFigure(
  creature: Creature,
  typed: string,
  why: Pick<Die, 'reason' | 'about'>,
  play: Play,
  moment: Moment = {},
): Rolled {
  const faces: number[] = [];
  const total = worthOf(typed, ({ quantity, dice }) => {
    if (!dice) return quantity ? quantityOf(creature, quantity, moment) : 0;
    const rolled = rollExpression(
      play.dice,
      { dice: [dice], bonus: 0 },
      { about: why.about, ...rollerOf(creature) },
      why.reason,
    );
    faces.push(...rolled.faces);
    return rolled.total;
  });
  return { expression: typed, faces, total };
}
