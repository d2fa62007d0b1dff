import type { Creature } from '../character/schema';
import type { Dice } from '../dice/dice';
import type { CreatureEvents, GameEvent } from '../log/events';
import type { RuleSet } from '../near-death/rule-set';
import type { Options } from './options';

/** All that a rule may know besides the creature before it. The game, the odds and the forecast each make one. */
export interface Play {
  readonly rules: RuleSet;
  readonly options: Options;
  readonly day: number;
  readonly dice: Dice;
  readonly log: (event: GameEvent) => void;
}

export function tell<K extends keyof CreatureEvents>(
  play: Play,
  creature: Pick<Creature, 'id' | 'name'>,
  type: K,
  data: CreatureEvents[K],
): void {
  play.log({ type, who: creature.id, name: creature.name, ...data } as GameEvent);
}
