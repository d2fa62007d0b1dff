import { LIMITS } from '../../base/limits';
import type { Rolled } from '../../dice/expression';
import { sameName } from '../../model/conditions';
import type { Creature } from '../../model/creature-schema';
import type { CureId } from '../../model/cures';
import type { DamageKind } from '../../model/damage-kinds';
import { tell, type Play } from '../../model/play';
import { rollerOf } from '../../model/rolls';
import type { Step, Test, Trigger } from '../../model/rule-set';
import { dropConditions } from '../character/doses';
import { rollFigure, type Moment } from '../character/quantities';
import { giveCondition, loseScoreForGood, startCountdown } from './after-effects';
import { causeAfter, passes } from './checks';
import { regain } from './coming-back';
import { die, hasGrace, markDepth, perish, survives } from './dying';
import { isBleeding, rulesFor, setStable, takeStock } from './status';
import { traitsOf } from './traits';

// The one piece of code that runs a rule set's steps, for the game, the odds and the forecast alike.

export interface Occasion extends Moment {
  trigger?: Trigger;
  /** What he dies of, if a step kills him. */
  cause: string;
  kind?: DamageKind;
  byHeal?: boolean;
  spared?: boolean;
  cure?: CureId;
  wasted?: boolean;
}

const CAUSES: Partial<Record<Trigger, string>> = {
  round: 'blood loss',
  turn: 'blood loss',
  hour: 'blood loss',
  day: 'untended wounds',
};

function holds(test: Test, creature: Creature, play: Play, occasion: Occasion): boolean {
  switch (test.is) {
    case 'kind':
      return test.kinds.some((kind) => kind === (creature.fallen.kind ?? occasion.kind));
    case 'cure':
      return test.cures.some((cure) => cure === occasion.cure);
    case 'dying':
      return isBleeding(creature, play.rules);
    case 'healed':
      return !!occasion.byHeal;
    case 'under':
      return creature.conditions.some((condition) => sameName(condition, test));
    case 'option':
      return play.options[test.option];
    case 'figure': {
      const [left, right] = [test.left, test.right].map((typed) =>
        rollFigure(creature, typed, { reason: 'figure' }, play, occasion),
      ) as [Rolled, Rolled];
      const passed =
        test.compares === 'exactly'
          ? left.total === right.total
          : test.compares === 'at least'
            ? left.total >= right.total
            : left.total <= right.total;
      if (left.faces.length + right.faces.length > 0)
        tell(play, creature, 'compared', { left, compares: test.compares, right, passed });
      return passed;
    }
  }
}

function moveHp(
  creature: Creature,
  { do: how, hp }: Extract<Step, { hp: string }>,
  play: Play,
  occasion: Occasion,
): void {
  const rolled = rollFigure(creature, hp, { reason: 'toll' }, play, occasion);
  const by =
    how === 'set' ? rolled.total - creature.hp : Math.max(0, rolled.total) * (how === 'lose' ? -1 : 1);
  const dice = rolled.faces.length > 0 && { rolled };
  if (by > 0)
    return regain(creature, by, play, (gain) => tell(play, creature, 'rallied', { ...gain, ...dice }));
  if (by === 0) return;
  creature.hp = Math.max(-LIMITS.day, creature.hp + by);
  markDepth(creature, play);
  tell(play, creature, occasion.trigger === 'round' ? 'bled' : 'sank', { hp: creature.hp, ...dice });
  survives(creature, occasion.cause, play, occasion);
}

export function rollOnTable(name: string, creature: Creature, play: Play, occasion: Occasion): void {
  const found = traitsOf(play.rules).tables.get(name);
  // A countdown may outlast its table.
  if (!found) return tell(play, creature, 'tableGone', { table: name });
  // Which mark he takes changes nothing that is foretold.
  if (play.foretelling && found.onlyMarks) return;
  const { table, reason } = found;
  const rolled = rollFigure(creature, table.roll, { reason, about: name }, play, occasion);
  const row = table.rows.find(({ to }) => rolled.total <= to) ?? table.rows.at(-1);
  if (!row) return;
  tell(play, creature, 'tableRolled', { table: name, rolled, text: row.text, harmful: row.steps.length > 0 });
  runSteps(row.steps, creature, play, occasion, row.text !== '');
}

function chooses(
  { question, usually }: Extract<Step, { do: 'choose' }>,
  creature: Creature,
  play: Play,
): boolean {
  const yes =
    play.dice({
      ...rollerOf(creature),
      reason: 'choice',
      sides: 2,
      target: usually ? 2 : 0,
      about: question,
    }) === 1;
  tell(play, creature, 'chose', { question, yes });
  return yes;
}

/** `told` if a table's row has already put an injury into words. */
function take(step: Step, creature: Creature, play: Play, occasion: Occasion, told: boolean): void {
  switch (step.do) {
    case 'if':
      return runSteps(
        holds(step.test, creature, play, occasion) ? step.then : step.otherwise,
        creature,
        play,
        occasion,
      );
    case 'roll': {
      const { cause } = occasion;
      const passed = passes(creature, step, play, occasion);
      occasion.cause = causeAfter(step) ?? cause;
      runSteps(passed ? step.passed : step.failed, creature, play, occasion);
      occasion.cause = cause;
      return;
    }
    case 'choose':
      return runSteps(chooses(step, creature, play) ? step.yes : step.no, creature, play, occasion);
    case 'countdown':
      return startCountdown(
        creature,
        step,
        play,
        occasion,
        step.while === 'dying' && occasion.trigger === 'falls' && hasGrace(creature, play),
      );
    case 'table':
      return rollOnTable(step.table, creature, play, occasion);
    case 'lose':
    case 'gain':
    case 'set':
      return moveHp(creature, step, play, occasion);
    case 'loseScore':
      if (loseScoreForGood(creature, step, occasion.cause === 'shock', play, occasion))
        die(creature, occasion.cause, play);
      else if (survives(creature, occasion.cause, play, occasion)) takeStock(creature, play.rules);
      return;
    case 'condition':
    case 'end':
      if (step.do === 'end') dropConditions(creature, (condition) => sameName(condition, step), play);
      else giveCondition(creature, step, play, occasion);
      if (survives(creature, occasion.cause, play, occasion)) takeStock(creature, play.rules);
      return;
    case 'injury':
      if (creature.injuries.length < LIMITS.injuries)
        creature.injuries = [...creature.injuries, { ...step.injury }];
      return told ? undefined : tell(play, creature, 'injured', { injury: step.injury });
    case 'become':
      if (creature.hp > 0 || creature.fallen.made === step.state) return;
      creature.fallen = { ...creature.fallen, made: step.state };
      takeStock(creature, play.rules);
      return tell(play, creature, 'became', { state: step.state });
    case 'tally': {
      if (creature.hp > 0) return;
      const count = Math.min(LIMITS.tally, (creature.fallen[step.of] ?? 0) + 1);
      creature.fallen = { ...creature.fallen, [step.of]: count };
      return tell(play, creature, 'tallied', { of: step.of, count });
    }
    case 'tell':
      return tell(play, creature, 'reminded', { text: step.text });
    case 'stabilise':
    case 'relapse': {
      const was = isBleeding(creature, play.rules);
      setStable(creature, step.do === 'stabilise', play.rules);
      return was === isBleeding(creature, play.rules)
        ? undefined
        : tell(play, creature, 'steadied', { stable: was });
    }
    case 'live':
      occasion.spared = true;
      return;
    case 'waste':
      occasion.wasted = true;
      return;
    case 'die':
      return perish(creature, occasion.cause, play, occasion);
  }
}

export function runSteps(
  steps: Step[],
  creature: Creature,
  play: Play,
  occasion: Occasion,
  told = false,
): void {
  for (const step of steps) if (!creature.death) take(step, creature, play, occasion, told);
}

/** Within a trigger's steps, that trigger does not come again. */
export function inside(trigger: Trigger, play: Play): Play {
  return { ...play, within: [...(play.within ?? []), trigger] };
}

export function fire(trigger: Trigger, creature: Creature, play: Play, given?: Partial<Occasion>): Occasion {
  const steps = rulesFor(creature, play.rules).on[trigger];
  const occasion = { trigger, cause: CAUSES[trigger] ?? 'wounds', ...given };
  if (steps.length > 0)
    runSteps(steps, creature, trigger === 'doomed' ? inside(trigger, play) : play, occasion);
  return occasion;
}
