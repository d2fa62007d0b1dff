import type { Roller } from '../../dice/dice';
import { rollExpression } from '../../dice/expression';
import type { Timed } from '../../model/condition-events';
import type { Condition } from '../../model/condition-schema';
import { hasYetToShow, sameName, weaknessesOf, type Ender } from '../../model/conditions';
import type { Creature } from '../../model/creature-schema';
import { tell, type Play } from '../../model/play';
import { MINUTES_IN, type Span } from '../../model/time';

// Putting conditions on a creature, and taking them off. What they do to him is in `rules/conditions`.

export function withDose(conditions: Condition[], dose: Condition): Condition[] {
  const renewed = (other: Condition): boolean =>
    dose.again !== 'adds' && other.kind === dose.kind && sameName(other, dose);
  return [...conditions.filter((other) => !renewed(other)), dose];
}

export function replaceCondition(creature: Creature, was: Condition, now: Condition): Condition {
  creature.conditions = creature.conditions.map((condition) => (condition === was ? now : condition));
  return now;
}

export function minutesOf({ total, unit }: Timed): number {
  return total * MINUTES_IN[unit];
}

/** How long a condition takes is the GM's secret, so no player is asked to roll for it. */
export function rollSpan(
  { amount, unit, perLevel = 0 }: Span,
  { name, level = 1 }: Pick<Condition, 'name' | 'level'>,
  reason: 'onset' | 'length' | 'interval',
  roller: Roller,
  play: Play,
): Timed {
  const grown = { ...amount, bonus: amount.bonus + perLevel * level };
  const about = `${name}, in ${unit}s`;
  return { ...rollExpression(play.dice, grown, { ...roller, party: false, about }, reason), unit };
}

export function dropConditions(
  creature: Creature,
  isOver: (condition: Condition) => boolean,
  play: Play,
): void {
  const over = creature.conditions.filter(isOver);
  if (over.length === 0) return;
  creature.conditions = creature.conditions.filter((condition) => !over.includes(condition));
  for (const condition of over) {
    const { name: effect, kind, tempHp } = condition;
    if (tempHp && !condition.waiting) creature.tempHp = 0;
    if (kind === 'raising') tell(play, creature, 'leftBed', {});
    else if (kind !== 'weakness')
      tell(play, creature, 'effectEnded', {
        effect,
        kind,
        ...(hasYetToShow(condition) && { unshown: true }),
      });
  }
  if (over.some(({ kind }) => kind === 'weakness') && weaknessesOf(creature).length === 0)
    tell(play, creature, 'weaknessEnded', {});
}

export function isEndedBy({ endedBy, firstDay }: Condition, ender: Ender): boolean {
  return !!endedBy?.includes(ender) && !(ender === 'cure' && firstDay);
}

/** The first hit that he takes starts the onset of whatever was waiting for one. */
export function rouseConditions(creature: Creature, roller: Roller, play: Play): void {
  for (const condition of creature.conditions) {
    if (!condition.whenHurt || condition.since !== undefined) continue;
    const onset = condition.onset
      ? minutesOf(rollSpan(condition.onset, condition, 'onset', roller, play))
      : 0;
    replaceCondition(creature, condition, { ...condition, since: play.minute + onset });
  }
}

/** Death ends all but a disease or a ring, whose clock stops. What counts days is left for raising to end. */
export function conditionsInDeath(conditions: Condition[], minute: number): Condition[] {
  return conditions.flatMap((condition) => {
    if (condition.kind === 'disease' || condition.kind === 'ring') return { ...condition, stoppedAt: minute };
    return condition.kind === 'weakness' || condition.kind === 'raising' ? condition : [];
  });
}

export function conditionsRestarted(conditions: Condition[], minute: number): Condition[] {
  return conditions.map(({ stoppedAt = minute, ...condition }) => ({
    ...condition,
    ...(condition.since !== undefined && { since: condition.since + minute - stoppedAt }),
    ...(condition.endsAt !== undefined && { endsAt: condition.endsAt + minute - stoppedAt }),
  }));
}

/** They end with `source` or, with none, with the day. Whatever gave him the last ones no longer takes any with it. */
export function setTempHp(creature: Creature, points: number, source?: Condition): void {
  creature.tempHp = points;
  for (const condition of creature.conditions.filter((one) => one.tempHp && !one.waiting && one !== source)) {
    const { tempHp: _, ...without } = condition;
    replaceCondition(creature, condition, without);
  }
}
