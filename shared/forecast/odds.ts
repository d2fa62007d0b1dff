import { branches, type Branch } from '../dice/branching';
import type { Dice } from '../dice/dice';
import { ownDice } from '../dice/own-dice';
import type { Campaign } from '../model/campaign-schema';
import { scratchCopy } from '../model/creature';
import type { Creature } from '../model/creature-schema';
import type { GameEvent } from '../model/events';
import type { Play } from '../model/play';
import { endRoundOf, nextDue } from '../rules/clock/creature-round';
import { stageAt } from '../rules/conditions/course';
import { nextRegeneration } from '../rules/conditions/regeneration';
import { hasReached, thresholdsOf } from '../rules/near-death/lasting-harm';
import { rulesOf } from '../rules/rule-sets/built-in';

export type Setting = Pick<Campaign, 'rules' | 'options' | 'day' | 'minute'>;

export interface Fate {
  creature: Creature;
  events: GameEvent[];
  sampled?: boolean;
}

type Rule = (copy: Creature, play: Play) => void;

/** Past so many ways for one step to go, or for all the rounds together, the odds are estimated from `SAMPLES` plays. */
const MOST_WAYS = { step: 600, rounds: 4000 };
const SAMPLES = 200;
/** A state as unlikely as this is followed no further. All of them together come to less than a billionth. */
const NEGLIGIBLE = 1e-15;

function player(setting: Setting, creature: Creature, rule: Rule): (dice: Dice) => Fate {
  const [rules, { options, day, minute }] = [rulesOf(setting), setting];
  return (dice) => {
    const fate: Fate = { creature: scratchCopy(creature), events: [] };
    rule(fate.creature, {
      rules,
      options,
      day,
      minute,
      dice,
      foretelling: true,
      log: (event) => fate.events.push(event),
    });
    return fate;
  };
}

/** Every way that one of the game's own rules can turn out for a copy of him or, if there are too many, a sample. */
export function fates(setting: Setting, creature: Creature, rule: Rule): Branch<Fate>[] {
  const play = player(setting, creature, rule);
  return (
    branches(play, MOST_WAYS.step) ??
    Array.from({ length: SAMPLES }, (_, i) => ({
      chance: 1 / SAMPLES,
      result: { ...play(ownDice(i)), sampled: true },
    }))
  );
}

export function isSample([first]: Branch<Fate>[]): boolean {
  return !!first?.result.sampled;
}

export function chanceThat<T>(outcomes: Branch<T>[], holds: (result: T) => boolean): number {
  return outcomes.reduce((sum, { chance, result }) => sum + (holds(result) ? chance : 0), 0);
}

export interface RoundOdds {
  alive: number;
  /** Con that he can expect to have lost from now until then. */
  conLost: number;
  /** For each of `thresholdsOf`, the chance that he has reached it. */
  harms: number[];
  estimated?: true;
}

interface Node {
  creature: Creature;
  /** By what is due in the round. */
  next: Map<string, Branch<Node>[]>;
}

/** All that the rules have changed in him. */
function keyOf(creature: Creature, start: Creature): string {
  if (creature.death) return `dead ${creature.con} ${creature.conLostToShock} ${creature.hp}`;
  let key = '';
  for (const field in creature) {
    const value = creature[field as keyof Creature];
    if (value !== start[field as keyof Creature]) key += field + JSON.stringify(value);
  }
  return key;
}

/** Who he may be after each round, with the chance of each. Equal states are merged. Null if there are too many. */
function exactly(
  setting: Setting,
  start: Creature,
  rounds: number,
  opening: Rule,
): Branch<Creature>[][] | null {
  const nodes = new Map<string, Node>();
  const nodeOf = (creature: Creature): Node => {
    const key = keyOf(creature, start);
    const node = nodes.get(key) ?? { creature, next: new Map() };
    nodes.set(key, node);
    return node;
  };
  let ways = 0;
  const onward = (node: Node, minute: number): Branch<Node>[] | null => {
    const { creature, next } = node;
    if (creature.death) return [{ chance: 1, result: node }];
    const regrows = nextRegeneration(creature, setting.options, minute - 1) === minute;
    const due = `${regrows}${creature.conditions.map((condition) => stageAt(condition, minute)).join()}`;
    const known = next.get(due);
    if (known) return known;
    const found =
      ways < MOST_WAYS.rounds &&
      branches(player({ ...setting, minute }, creature, endRoundOf), MOST_WAYS.step);
    if (!found) return null;
    ways += found.length;
    const steps = found.map(({ chance, result }) => ({ chance, result: nodeOf(result.creature) }));
    // A condition that has changed may carry this minute's time.
    if (
      found.every(({ result }) => result.creature.death || result.creature.conditions === creature.conditions)
    )
      next.set(due, steps);
    return steps;
  };

  const opened = branches(player(setting, start, opening), MOST_WAYS.step);
  if (!opened) return null;
  const first = new Map<Node, number>();
  for (const { chance, result } of opened)
    first.set(nodeOf(result.creature), chance + (first.get(nodeOf(result.creature)) ?? 0));
  const all = [first];
  for (let round = 1; round <= rounds; round++) {
    const chances = new Map<Node, number>();
    for (const [node, chance] of all[round - 1] ?? []) {
      if (chance < NEGLIGIBLE) continue;
      const steps = onward(node, setting.minute + round);
      if (!steps) return null;
      for (const step of steps)
        chances.set(step.result, (chances.get(step.result) ?? 0) + chance * step.chance);
    }
    all.push(chances);
  }
  return all.map((chances) =>
    Array.from(chances, ([{ creature }, chance]) => ({ chance, result: creature })),
  );
}

function bySample(setting: Setting, start: Creature, rounds: number, opening: Rule): Branch<Creature>[][] {
  let plays = Array.from({ length: SAMPLES }, (_, i) => ownDice(i)).map((dice) => ({
    chance: 1 / SAMPLES,
    result: player(setting, start, opening)(dice).creature,
    dice,
  }));
  const [all, rules] = [[plays], rulesOf(setting)];
  for (let minute = setting.minute + 1; minute <= setting.minute + rounds; minute++) {
    const now = { ...setting, minute };
    plays = plays.map((one) =>
      nextDue(one.result, { ...now, rules, minute: minute - 1 }) > minute
        ? one
        : { ...one, result: player(now, one.result, endRoundOf)(one.dice).creature },
    );
    all.push(plays);
  }
  return all;
}

/** The odds after 0, 1, … `rounds` rounds with no aid, from now or from just after `opening`. */
export function oddsByRound(
  setting: Setting,
  creature: Creature,
  rounds: number,
  opening: Rule = () => {},
): RoundOdds[] {
  const due = thresholdsOf(creature, rulesOf(setting), setting.options);
  const exact = exactly(setting, creature, rounds, opening);
  return (exact ?? bySample(setting, creature, rounds, opening)).map((ways) => ({
    alive: chanceThat(ways, ({ death }) => !death),
    conLost: ways.reduce((sum, { chance, result }) => sum + chance * (creature.con - result.con), 0),
    harms: due.map((threshold) => chanceThat(ways, (one) => hasReached(one, threshold))),
    ...(!exact && { estimated: true }),
  }));
}
