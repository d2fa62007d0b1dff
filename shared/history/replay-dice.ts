import { usualAnswer, type Ask, type Reason } from '../dice/dice';
import { dieId, placeOf, rollKey } from '../dice/roll-key';
import type { CampaignDice, Roll } from '../dice/schema';
import { legalFace, seededFace, type DiceSource } from '../dice/sources';
import type { Campaign } from '../model/campaign-schema';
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

type Moment = Pick<Entry, 'day' | 'round'>;

interface Action {
  /** The entry that it stands in for, if it is not newly inserted. */
  was?: Moment & Pick<Entry, 'rolls'>;
  /** When it begins in the replay. */
  start: Moment;
  /** Tells its dice from those of every other action. */
  label: string;
  /** The GM may set any of its dice, and not only those that are newly needed. */
  settable: boolean;
  /** The dice of later turns that it may now take first. */
  ahead?: () => Roll[];
}

/** The key that a die had when its action began at `was`, and not at `start`. Rounds start again with each day. */
function keyWhen(was: Moment, start: Moment, key: string): string {
  const place = placeOf(key);
  const inFirstRounds = place.day === start.day && place.round >= start.round;
  return rollKey({
    ...place,
    day: place.day - start.day + was.day,
    round: inFirstRounds ? place.round - start.round + was.round : place.round,
  });
}

/**
 * Hands replayed commands the dice that they had. A die is found by who rolled, why and when, counting time
 * from the start of its own action, so that inserting a round or a day before it does not lose it.
 */
export class ReplayDice {
  readonly settable: SettableDie[] = [];
  /** The old dice that the replay has passed and not used. */
  private readonly unused = new Map<string, Roll>();
  private readonly takenEarly = new Set<Roll>();
  /** New dice go on from where the old line of play had reached. */
  private count: number;

  constructor(
    private readonly tip: CampaignDice,
    private readonly facesSet: Record<string, number>,
  ) {
    this.count = tip.count;
  }

  /** A source of dice for each command of one action, given the state that the command starts from. */
  sourceFor(action: Action): (state: Campaign) => DiceSource {
    const rolls = action.was?.rolls.filter((roll) => !this.takenEarly.has(roll));
    const own = new Map(rolls?.map((roll) => [dieId(roll), roll]));
    for (const [id, roll] of own) this.unused.set(id, roll);
    return (state) => ({
      answer: (ask) => this.answer(ask, action, own),
      drawn: () => this.count - state.dice.count,
      replayed: !action.settable,
    });
  }

  private answer(ask: Ask, action: Action, own: Map<string, Roll>): Pick<Roll, 'face' | 'real'> {
    const old = this.takeOldRoll(ask, action, own);
    // Drawn even if the GM sets its face, so that setting one die does not change the next.
    const usual = old ?? {
      face: usualAnswer(ask) ?? seededFace(this.tip.seed, this.count++, ask.sides),
      real: false,
    };
    const id = `${action.label}|${dieId(ask)}`;
    const set = this.facesSet[id];
    const roll = set === undefined ? usual : { face: legalFace(set, ask), real: true };
    const { name, reason, sides } = ask;
    if (action.settable || !old)
      this.settable.push({ id, name, reason, sides, face: roll.face, fresh: !old });
    return roll;
  }

  /** The action's own die; or else that of a cure which now comes later or sooner than it did. */
  private takeOldRoll(ask: Ask, { start, was, ahead }: Action, own: Map<string, Roll>): Roll | undefined {
    const idThen = dieId({ ...ask, key: keyWhen(was ?? start, start, ask.key) });
    const id = own.has(idThen) ? idThen : dieId(ask);
    const roll = own.get(id) ?? this.unused.get(id);
    own.delete(id);
    this.unused.delete(id);
    if (roll) return roll;
    const early = ahead?.().find((later) => dieId(later) === idThen && !this.takenEarly.has(later));
    if (early) this.takenEarly.add(early);
    return early;
  }
}
