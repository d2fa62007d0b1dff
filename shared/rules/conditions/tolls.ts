import { rollExpression, type Expression, type Rolled } from '../../dice/expression';
import { ABILITIES } from '../../model/abilities';
import type { Condition, Toll } from '../../model/condition-schema';
import { conditionsAtWork, sameName } from '../../model/conditions';
import type { Creature } from '../../model/creature-schema';
import { tell, type Play } from '../../model/play';
import { rollerOf } from '../../model/rolls';
import { loseCon } from '../character/constitution';
import { replaceCondition } from '../character/doses';
import { scoreOf } from '../character/scores';
import { regain, regenerable } from '../near-death/coming-back';
import { die, survives } from '../near-death/dying';
import { harm } from '../near-death/harm';

type Loss = NonNullable<Toll['loses']>;

/** How many of the points it can still take. */
function pointsLeft(
  creature: Creature,
  condition: Condition,
  { ability, points, forGood, downTo = 1 }: Loss,
): number {
  const taken = forGood ? 0 : (condition.modifiers?.[ability] ?? 0);
  const floor = condition.killsAtZero && !forGood ? 0 : downTo;
  return Math.max(0, Math.min(points, (creature[ability] ?? 0) + taken - floor));
}

/** Whether it would change anything now. The clock passes over one that would not. */
export function wouldTell(creature: Creature, condition: Condition, toll: Toll): boolean {
  if (toll.damage ?? toll.dies) return true;
  if (toll.heals && regenerable(creature, !!toll.leavesBurns) > 0) return true;
  return !!toll.loses && pointsLeft(creature, condition, toll.loses) > 0;
}

export function dieIfEmptied(creature: Creature, condition: Condition, play: Play): void {
  if (!condition.killsAtZero) return;
  const doses = conditionsAtWork(creature).filter((other) => sameName(other, condition));
  const emptied = ABILITIES.some(
    (ability) =>
      doses.reduce(
        (left, { modifiers }) => left + (modifiers?.[ability] ?? 0),
        creature[ability] ?? Infinity,
      ) <= 0,
  );
  if (emptied) die(creature, condition.name, play);
}

function loseScore(creature: Creature, condition: Condition, loss: Loss, play: Play): Condition {
  const { ability, forGood = false } = loss;
  const points = pointsLeft(creature, condition, loss);
  if (points === 0) return condition;
  if (forGood && ability === 'con') {
    for (let lost = 0; lost < points; lost++) loseCon(creature, 'condition', play);
    survives(creature, condition.name, play);
    return condition;
  }
  let now = condition;
  if (forGood) creature[ability] = (creature[ability] ?? 0) - points;
  else {
    const modifiers = { ...condition.modifiers, [ability]: (condition.modifiers?.[ability] ?? 0) - points };
    now = replaceCondition(creature, condition, { ...condition, modifiers });
  }
  if (creature.str !== 18) creature.strPercentile = null;
  const score = forGood ? creature[ability] : scoreOf(creature, ability);
  tell(play, creature, 'scoreLost', { effect: condition.name, ability, points, score, forGood });
  dieIfEmptied(creature, now, play);
  return now;
}

export function regenerate(
  creature: Creature,
  points: number,
  effect: string,
  leavesBurns: boolean,
  play: Play,
): void {
  const mended = Math.min(points, regenerable(creature, leavesBurns));
  if (mended > 0)
    regain(
      creature,
      mended,
      play,
      (gain) => tell(play, creature, 'regenerated', { effect, ...gain }),
      leavesBurns ? 'regeneration' : 'aid',
    );
}

/** Returns the condition as it then stands. */
export function takeToll(creature: Creature, condition: Condition, toll: Toll, play: Play): Condition {
  const { name } = condition;
  const roll = (points: Expression): Rolled =>
    rollExpression(play.dice, points, { ...rollerOf(creature), party: false, about: name }, 'toll');
  if (toll.damage) {
    const rolled = roll(toll.damage);
    harm(creature, rolled.total, toll.kind ?? 'poison', play, {
      effect: name,
      ...(rolled.faces.length > 0 && { rolled }),
    });
  }
  const leavesBurns = !!toll.leavesBurns;
  if (toll.heals && !creature.death && regenerable(creature, leavesBurns) > 0)
    regenerate(creature, roll(toll.heals).total, name, leavesBurns, play);
  const now = toll.loses && !creature.death ? loseScore(creature, condition, toll.loses, play) : condition;
  if (toll.dies && !creature.death) die(creature, name, play);
  return now;
}
