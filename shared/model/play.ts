import type { Dice } from '../dice/dice';
import type { Creature } from './creature-schema';
import type { CreatureEvents, GameEvent } from './events';
import type { Options } from './options';
import type { RuleSet, Trigger } from './rule-set';

/** All that a rule may know besides the creature before it. The game, the odds and the forecast each make one. */
export interface Play {
  readonly rules: RuleSet;
  readonly options: Options;
  readonly day: number;
  /** While a minute is ending, this is the time at its end. */
  readonly minute: number;
  readonly dice: Dice;
  readonly log: (event: GameEvent) => void;
  /** It is for the odds or a forecast, which pass over tables that only mark him. */
  readonly foretelling?: boolean;
  /** The triggers whose steps are being taken, and so do not come again. */
  readonly within?: Trigger[];
}

export function tell<K extends keyof CreatureEvents>(
  play: Play,
  creature: Pick<Creature, 'id' | 'name'>,
  type: K,
  data: CreatureEvents[K],
): void {
  play.log({ type, who: creature.id, name: creature.name, ...data } as GameEvent);
}
