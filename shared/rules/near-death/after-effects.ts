import { LIMITS } from '../../base/limits';
import type { Rolled } from '../../dice/expression';
import { ABILITIES, ABILITY_NAMES } from '../../model/abilities';
import type { Timed } from '../../model/condition-events';
import type { Condition } from '../../model/condition-schema';
import { sameName } from '../../model/conditions';
import type { Creature } from '../../model/creature-schema';
import { tell, type Play } from '../../model/play';
import { roll } from '../../model/rolls';
import type { ConditionStep, Step } from '../../model/rule-set';
import type { Unit } from '../../model/time';
import { loseCon } from '../character/constitution';
import { minutesOf, withDose } from '../character/doses';
import { rollFigure, type Moment } from '../character/quantities';
import { takeStock } from './status';

// What a rule set's steps leave on him: conditions, countdowns and lost scores.

const DAYS = {
  day: ['any', 1],
  week: ['any', 7],
  'day of rest': ['rest', 1],
  'day in bed': ['bed', 1],
} as const;
const within = (limit: number, value: number): number => Math.max(-limit, Math.min(limit, value));

function byTheClock(
  length: Rolled,
  unit: Unit,
  { minute }: Play,
): { timed: Timed; clock: { since: number; endsAt: number } } {
  const timed = { ...length, total: within(LIMITS.hp, length.total), unit };
  return { timed, clock: { since: minute, endsAt: minute + minutesOf(timed) } };
}

/** Past the limit, the oldest of its name gives way. */
function put(creature: Creature, condition: Condition): void {
  const alike = creature.conditions.filter((other) => sameName(other, condition));
  const kept =
    alike.length < LIMITS.conditions
      ? creature.conditions
      : creature.conditions.filter((other) => other !== alike[0]);
  creature.conditions = withDose(kept, condition);
}

/** One whose length comes to nothing is not given. */
export function giveCondition(creature: Creature, step: ConditionStep, play: Play, moment: Moment): void {
  const { name, lasts, bars, eases, firstDay, endedBy, again } = step;
  const length = lasts && rollFigure(creature, lasts.count, { reason: 'length', about: name }, play, moment);
  if (length && length.total < 1) return;
  const pool = again === 'merges' ? creature.conditions.find((other) => sameName(other, step)) : undefined;
  const modifiers = { ...pool?.modifiers };
  for (const { on, by } of step.modifiers) {
    const { total } = rollFigure(creature, by, { reason: 'figure', about: name }, play, moment);
    for (const what of total === 0 ? [] : on === 'scores' ? ABILITIES : [on])
      modifiers[what] = within(99, total + (modifiers[what] ?? 0));
  }
  const unit = lasts?.unit ?? 'day';
  const minutes =
    length && (unit === 'round' || unit === 'turn' || unit === 'hour')
      ? byTheClock(length, unit, play)
      : null;
  const [spent, each] = DAYS[unit as keyof typeof DAYS] ?? [];
  const condition: Condition = {
    name,
    kind: minutes || again === 'adds' || again === 'merges' ? 'effect' : 'weakness',
    ...((again === 'beside' || again === 'adds') && { again: 'adds' }),
    ...(Object.keys(modifiers).length > 0 && { modifiers }),
    ...(bars.length > 0 && { bars: [...bars] }),
    ...(length && spent && { days: { left: within(LIMITS.hp, length.total) * each, spent } }),
    ...(eases && { eases: { ...eases } }),
    ...(firstDay && { firstDay }),
    ...(endedBy.length > 0 && { endedBy: [...endedBy] }),
  };
  put(creature, { ...condition, ...minutes?.clock });
  if (condition.kind === 'weakness')
    tell(play, creature, 'weakened', {
      weakness: condition,
      ...(length?.faces.length && { rolled: length }),
    });
  else tell(play, creature, 'conditionBegan', { terms: condition, ...(minutes && { lasts: minutes.timed }) });
}

/** It carries its own steps, so that it runs its course whatever is edited later. One that is running is not started again. */
export function startCountdown(
  creature: Creature,
  step: Extract<Step, { do: 'countdown' }>,
  play: Play,
  moment: Moment,
  graced = false,
): void {
  const { name, count, unit, then } = step;
  if (creature.conditions.some((other) => other.countdown && sameName(other, step))) return;
  const length = rollFigure(
    creature,
    count,
    { reason: 'length', about: `${name}, in ${unit}s` },
    play,
    moment,
  );
  const restful = unit === 'day of rest' || unit === 'day in bed';
  const { timed, clock } = byTheClock(
    { ...length, total: Math.max(1, length.total) },
    restful ? 'day' : unit,
    play,
  );
  if (graced) clock.endsAt += 1;
  const spent = restful && DAYS[unit][0];
  put(creature, {
    name,
    kind: 'countdown',
    countdown: { while: step.while, then },
    ...(spent ? { days: { left: timed.total, spent } } : clock),
  });
  takeStock(creature, play.rules);
  if (creature.conditions.at(-1)?.countdown?.then === then)
    tell(play, creature, 'countdownBegan', { effect: name, lasts: timed, ...(spent && { spent }) });
}

/** For good. True if the score has fallen so low that he dies. */
export function loseScoreForGood(
  creature: Creature,
  step: Extract<Step, { do: 'loseScore' }>,
  shock: boolean,
  play: Play,
  moment: Moment,
): boolean {
  const ability =
    step.ability === 'random'
      ? (ABILITIES[roll(play.dice, creature, 'whichScore', ABILITIES.length) - 1] ?? 'str')
      : step.ability;
  const points = Math.max(
    0,
    rollFigure(creature, step.points, { reason: 'figure', about: ABILITY_NAMES[ability] }, play, moment)
      .total,
  );
  const before = creature[ability];
  if (ability === 'con') {
    const lost = Math.min(points, creature.con);
    for (let i = 0; i < lost; i++) loseCon(creature, shock ? 'shock' : 'condition', play);
    creature.conLostToShock += lost;
    if (creature.episode && lost > 0)
      creature.episode = { ...creature.episode, conLost: creature.episode.conLost + lost };
  } else if (points > 0) {
    creature[ability] = before && Math.max(1, before - points);
    if (creature.str !== 18) creature.strPercentile = null;
    tell(play, creature, 'scoreLost', {
      effect: play.rules.name,
      ability,
      points,
      score: creature[ability],
      forGood: true,
    });
  }
  return step.diesUnder > 0 && before !== null && before - points < step.diesUnder;
}
