import type { Id } from '../../base/fields';
import { refuse } from '../../base/refusal';
import { together } from '../../dice/dice';
import { rollExpression } from '../../dice/expression';
import type { Campaign } from '../../model/campaign-schema';
import type { Condition } from '../../model/condition-schema';
import { newCreature } from '../../model/creature';
import type { Action, Monster, Troop } from '../../model/fight-schema';
import { HIT_DICE_HELP, parseHitDice } from '../../model/hit-dice';
import type { Play } from '../../model/play';
import { requireNewId } from '../../model/roster';
import { eachRound, regenerationOf } from '../conditions/catalogue';
import { numberedName } from './numbering';

export function naturalAction({ size }: Monster): Action | null {
  return size && { kind: 'natural', size };
}

/** In format 1 every regenerating monster mended any wound, and from the first round. */
function bornWith(monster: Monster, since: number, format1: boolean): Condition[] {
  if (monster.regenerates === 0) return [];
  const terms = regenerationOf(monster);
  if (format1)
    return [{ name: terms.name, kind: terms.kind, every: eachRound(monster.regenerates), since, period: 1 }];
  return [terms.whenHurt ? { ...terms, waiting: true } : { ...terms, since, period: 1 }];
}

function numberOf({ id, monster: { name }, count, appearing }: Troop & { id: Id }, play: Play): number {
  if (!appearing) return count;
  const rolled = rollExpression(play.dice, appearing, { who: id, name, party: false }, 'appearing');
  play.log({ type: 'numberRolled', name, rolled });
  return Math.min(count, rolled.total);
}

/** Makes a troop's monsters, and gives their ids. */
export function muster(
  state: Campaign,
  troop: Troop & { id: Id },
  lastNumbers: Map<string, number>,
  play: Play,
  format1: boolean,
): Id[] {
  const { id, monster, hp, hidden = false } = troop;
  const count = numberOf(troop, play);
  const points = parseHitDice(monster.hitDice) ?? refuse(HIT_DICE_HELP);
  const last = lastNumbers.get(monster.name) ?? 0;
  lastNumbers.set(monster.name, last + count);
  const rolls = together([...Array(count).keys()], (i) => {
    const [who, number] = [`${id}-${i + 1}`, last + i + 1];
    requireNewId(state.creatures, who);
    const name = numberedName(monster.name, number, count === 1);
    const given = hp[i];
    const rolled =
      given === undefined
        ? rollExpression(play.dice, points, { who, name, party: false }, 'hitPoints')
        : null;
    const maxHp = given ?? rolled?.total ?? 1;
    state.creatures[who] = {
      // A monster's Con matters only once the GM gives it the near-death rules, and is asked for then.
      ...newCreature(who, {
        name,
        role: 'monster',
        group: 'warrior',
        level: 0,
        maxHp,
        con: 10,
        ac: monster.ac,
      }),
      conditions: bornWith(monster, play.minute, format1),
      monster: { ...monster, number },
      hidden,
      usualAction: naturalAction(monster),
    };
    return { who, maxHp, rolled };
  });
  play.log({
    type: 'monstersJoined',
    name: monster.name,
    ids: rolls.map(({ who }) => who),
    hidden,
    hp: rolls.map(({ maxHp, rolled }) => rolled ?? maxHp),
  });
  return rolls.map(({ who }) => who);
}
