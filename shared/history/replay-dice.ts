import type { Campaign } from '../campaign/schema';
import type { Ask, Reason } from '../dice/dice';
import type { Roll } from '../dice/schema';
import { legalFace, tableDice, type DiceSource } from '../dice/sources';
import type { Entry } from './entry';

/** A die that the GM may set in a correction: one of the corrected action's, or one that the replay newly needs. */
export interface SettableDie {
  id: string;
  name: string;
  reason: Reason;
  sides: number;
  face: number;
  fresh: boolean;
}

/**
 * Hands replayed commands the dice that they had. A die is found by who rolled, why and when, counting time
 * from the start of its own action, so that inserting a round or a day before it does not lose it.
 */
export class ReplayDice {
  readonly settable: SettableDie[] = [];
  private readonly leftOver = new Map<string, Roll>();
  private count: number;

  constructor(
    private readonly tip: Campaign['dice'],
    private readonly faces: Record<string, number>,
  ) {
    this.count = tip.count;
  }

  /** For the commands that stand in for `entry`, starting from `start`. `slot` tells their dice from all others. */
  sourceFor(
    entry: Pick<Entry, 'day' | 'round' | 'rolls'>,
    start: Campaign,
    slot: string,
    shown: boolean,
  ): (state: Campaign) => DiceSource {
    const own = new Map(entry.rolls.map((roll) => [`${roll.key}|${roll.sides}`, roll]));
    for (const [key, roll] of own) this.leftOver.set(key, roll);
    const oldKey = (ask: Ask): string => {
      const [who, reason, day, round, occurrence] = ask.key.split('|');
      const wasDay = Number(day) - start.day + entry.day;
      const wasRound =
        ask.day === start.day && Number(round) >= start.round
          ? Number(round) - start.round + entry.round
          : round;
      return [who, reason, wasDay, wasRound, occurrence, ask.sides].join('|');
    };

    const answer = (ask: Ask): Pick<Roll, 'face' | 'real'> => {
      const asIs = `${ask.key}|${ask.sides}`;
      // Failing its own, a die that an earlier action no longer used, such as a cure's that now comes later.
      const key = [oldKey(ask), asIs].find((candidate) => own.has(candidate)) ?? asIs;
      const old = own.get(key) ?? this.leftOver.get(key);
      own.delete(key);
      this.leftOver.delete(key);
      const id = `${slot}|${asIs}`;
      const set = this.faces[id];
      const usual = old ?? tableDice({ ...this.tip, mode: 'automatic', count: this.count++ }).answer(ask);
      const roll = set === undefined && usual ? usual : { face: legalFace(set ?? 0, ask), real: true };
      if (shown || !old)
        this.settable.push({
          id,
          name: ask.name,
          reason: ask.reason,
          sides: ask.sides,
          face: roll.face,
          fresh: !old,
        });
      return roll;
    };
    return (state) => ({ answer, drawn: () => this.count - state.dice.count });
  }
}
