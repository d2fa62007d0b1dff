import { branches, type Branch } from '../dice/branching';
import type { Campaign } from '../model/campaign-schema';
import { scratchCopy } from '../model/creature';
import type { Creature } from '../model/creature-schema';
import type { GameEvent } from '../model/events';
import type { Options } from '../model/options';
import type { Play } from '../model/play';
import { endRoundOf } from '../rules/clock/creature-round';
import { hasReached } from '../rules/near-death/permanent-damage';
import { rulesOf } from '../rules/near-death/rule-sets';
import { rulesFor } from '../rules/near-death/status';

export type Setting = Pick<Campaign, 'rules' | 'options' | 'day'>;

export interface Fate {
  creature: Creature;
  events: GameEvent[];
}

/** Every way that one of the game's own rules can turn out for a copy of him. */
export function fates(
  setting: Setting,
  creature: Creature,
  rule: (copy: Creature, play: Play) => void,
): Branch<Fate>[] {
  // Which scar he takes changes nothing that is foretold, and would multiply the branches by ten thousand.
  const options: Options = { ...setting.options, permanentDamage: false };
  return branches((dice) => {
    const fate: Fate = { creature: scratchCopy(creature), events: [] };
    rule(fate.creature, {
      rules: rulesOf(setting),
      options,
      day: setting.day,
      dice,
      log: (event) => fate.events.push(event),
    });
    return fate;
  });
}

export function chanceThat<T>(outcomes: Branch<T>[], holds: (result: T) => boolean): number {
  return outcomes.reduce((sum, { chance, result }) => sum + (holds(result) ? chance : 0), 0);
}

export interface RoundOdds {
  alive: number;
  /** Con that he can expect to have lost from now until then. */
  conLost: number;
  scar: number;
  loss: number;
}

interface Node {
  creature: Creature;
  next?: Branch<Node>[];
}

function keyOf({
  hp,
  maxHp,
  tempHp,
  con,
  woundsOpen,
  freshWound,
  death,
  effects,
  weaknesses,
}: Creature): string {
  if (death) return `dead ${con}`;
  const timers = effects.map(({ name, rounds }) => name + rounds).join();
  return `${hp} ${maxHp} ${tempHp} ${con} ${woundsOpen} ${freshWound} ${timers} ${JSON.stringify(weaknesses)}`;
}

/** The exact odds after 0, 1, … `rounds` rounds with no aid. Equal states are merged, and each is played once. */
export function oddsByRound(setting: Setting, creature: Creature, rounds: number): RoundOdds[] {
  const nodes = new Map<string, Node>();
  const nodeOf = (state: Creature): Node => {
    const key = keyOf(state);
    const node = nodes.get(key) ?? { creature: state };
    nodes.set(key, node);
    return node;
  };
  const onward = (node: Node): Branch<Node>[] =>
    (node.next ??= fates(setting, node.creature, endRoundOf).map(({ chance, result }) => ({
      chance,
      result: nodeOf(result.creature),
    })));

  const due = rulesFor(creature, rulesOf(setting)).thresholds?.(creature, setting.options);
  const odds: RoundOdds[] = [];
  // A timer that outlasts these rounds would only keep equal states from merging.
  const effects = creature.effects
    .filter(({ hp }) => hp !== 0)
    .map((effect) => ((effect.rounds ?? 0) > rounds ? { ...effect, rounds: null } : effect));
  let chances = new Map([[nodeOf({ ...creature, effects }), 1]]);
  for (let round = 0; round <= rounds; round++) {
    const now = { alive: 0, conLost: 0, scar: 0, loss: 0 };
    const next = new Map<Node, number>();
    for (const [node, chance] of chances) {
      const { death, con } = node.creature;
      if (!death) now.alive += chance;
      now.conLost += chance * (creature.con - con);
      if (hasReached(node.creature, due?.scar)) now.scar += chance;
      if (hasReached(node.creature, due?.loss)) now.loss += chance;
      for (const step of onward(node))
        next.set(step.result, (next.get(step.result) ?? 0) + chance * step.chance);
    }
    odds.push(now);
    chances = next;
  }
  return odds;
}
