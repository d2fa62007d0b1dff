import type { Roller } from '../../dice/dice';
import { meanOf, rollExpression, type Expression } from '../../dice/expression';
import type { Timed } from '../../model/condition-events';
import type { Condition } from '../../model/condition-schema';
import type { Creature } from '../../model/creature-schema';
import { tell, type Play } from '../../model/play';
import { rollerOf } from '../../model/rolls';
import { dropConditions, minutesOf, replaceCondition, rollSpan, setTempHp } from '../character/doses';
import { survives } from '../near-death/dying';
import { runSteps } from '../near-death/steps';
import { dieIfEmptied, takeToll, wouldTell } from './tolls';

// A condition's course: its onset, taking hold, what recurs, and its end.

/** Starts its length and its interval counting. */
export function started(
  { waiting: _, ...condition }: Condition,
  roller: Roller,
  play: Play,
): { condition: Condition; lasts?: Timed } {
  const lasts = condition.lasts && rollSpan(condition.lasts, condition, 'length', roller, play);
  const every = condition.every && rollSpan(condition.every.span, condition, 'interval', roller, play);
  return {
    condition: {
      ...condition,
      since: play.minute,
      ...(lasts && { endsAt: play.minute + minutesOf(lasts) }),
      ...(every && { period: minutesOf(every) }),
    },
    ...(lasts && { lasts }),
  };
}

/** Ends them, with no outcome. */
export function endConditions(
  creature: Creature,
  isOver: (condition: Condition) => boolean,
  play: Play,
): void {
  dropConditions(creature, isOver, play);
  // Regeneration may have been all that kept him alive.
  if (!creature.death) survives(creature, 'wounds', play);
}

export function runOut(creature: Creature, condition: Condition, play: Play): void {
  const { outcome, lasts, countdown, name } = condition;
  if (countdown) {
    creature.conditions = creature.conditions.filter((other) => other !== condition);
    tell(play, creature, 'timeRanOut', { effect: name });
    return runSteps(countdown.then, creature, play, { cause: 'wounds' });
  }
  // One that was over in a moment, or that kills him, is not said to end.
  if (outcome && (!lasts || outcome.dies))
    creature.conditions = creature.conditions.filter((other) => other !== condition);
  else endConditions(creature, (other) => other === condition, play);
  if (outcome && !creature.death) takeToll(creature, condition, outcome, play);
}

/** What it does in the moment that it takes hold. */
export function beginWork(creature: Creature, begun: Condition, play: Play, renewsPoints = false): void {
  let condition = begun;
  if (begun.tempHp) {
    const about = condition.name;
    const { total } = rollExpression(play.dice, begun.tempHp, { ...rollerOf(creature), about }, 'tempHp');
    // More that he has from elsewhere stand, and do not end with this.
    const { tempHp: _, ...without } = begun;
    if (total < creature.tempHp && !renewsPoints) condition = replaceCondition(creature, begun, without);
    else setTempHp(creature, Math.max(total, creature.tempHp), begun);
    tell(play, creature, 'tempHpSet', { points: creature.tempHp });
  }
  if (condition.outcome && !condition.lasts) runOut(creature, condition, play);
  else dieIfEmptied(creature, condition, play);
}

function takeHold(creature: Creature, waiting: Condition, play: Play): void {
  const { condition, lasts } = started(waiting, rollerOf(creature), play);
  replaceCondition(creature, waiting, condition);
  const { name, kind, whenHurt } = condition;
  if (!whenHurt) tell(play, creature, 'tookHold', { effect: name, kind, ...(lasts && { lasts }) });
  beginWork(creature, condition, play);
}

function recursAt({ since = 0, period }: Condition, minute: number): boolean {
  return !!period && minute > since && (minute - since) % period === 0;
}

/** What is due of it as that minute ends. */
export function stageAt(condition: Condition, minute: number): 'onset' | 'recurs' | 'ends' | 'both' | null {
  if (condition.waiting) return (condition.since ?? Infinity) <= minute ? 'onset' : null;
  const ends = (condition.endsAt ?? Infinity) <= minute;
  return recursAt(condition, minute) ? (ends ? 'both' : 'recurs') : ends ? 'ends' : null;
}

/** His conditions' part of a minute's end, the oldest first. */
export function runConditions(creature: Creature, play: Play): void {
  for (const condition of [...creature.conditions]) {
    const stage = stageAt(condition, play.minute);
    if (!stage || !creature.conditions.includes(condition)) continue;
    if (stage === 'onset') takeHold(creature, condition, play);
    const { every } = condition;
    const now =
      every && (stage === 'recurs' || stage === 'both')
        ? takeToll(creature, condition, every.toll, play)
        : condition;
    if (!creature.death && (stage === 'ends' || stage === 'both')) runOut(creature, now, play);
    if (creature.death) return;
  }
}

/** The first minute after `now` at whose end one of his conditions will change anything. */
export function nextDueOfConditions(creature: Creature, now: number): number {
  let due = Infinity;
  for (const condition of creature.conditions) {
    const { waiting, since = Infinity, endsAt = Infinity, period, every } = condition;
    due = Math.min(due, waiting ? since : endsAt);
    if (!waiting && every && period && wouldTell(creature, condition, every.toll))
      due = Math.min(due, now + period - ((now - since) % period));
  }
  return due;
}

/** Whether what recurs each round takes more from him than it gives. */
export function isWornDown({ conditions }: Creature): boolean {
  const mean = (points?: Expression): number => (points ? meanOf(points) : 0);
  const each = conditions.flatMap(({ period, every }) => (period === 1 && every ? every.toll : []));
  return each.reduce((sum, { damage, heals }) => sum + mean(damage) - mean(heals), 0) > 0;
}
