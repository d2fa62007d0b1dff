import { LIMITS } from '../../base/limits';
import { together } from '../../dice/dice';
import type { Condition } from '../../model/condition-schema';
import type { Play } from '../../model/play';
import { dawnOf } from '../../model/time';
import { endConditions } from '../conditions/course';
import { runTimers } from '../conditions/timers';
import { isBleeding } from '../near-death/status';
import { endPartyDay } from '../recovery/party-day';
import { endRoundOf, nextDue } from './creature-round';
import type { Scratch } from './ward';

/** The clock runs until that minute has ended, or until that day has begun. */
export interface Goal {
  minute?: number;
  day?: number;
}

type Hands = Pick<Play, 'rules' | 'options' | 'dice' | 'log' | 'foretelling'>;

const endsWithDay = (condition: Condition): boolean => !!condition.endsWithDay;

/** The one thing that moves time outside a fight, for the game and the forecast alike. It jumps from one due minute to the next. */
export class Clock {
  /** The minutes that have had something due in them, counted for each creature. */
  work = 0;
  private readonly play: Hands & { day: number; minute: number };

  constructor(
    private readonly scratch: Scratch,
    { rules, options, dice, log, foretelling }: Hands,
    /** Days of format 1 are played again as they were played then. */
    private readonly format1 = false,
    private readonly dawned = (): void => {},
  ) {
    this.play = {
      rules,
      options,
      dice,
      log,
      foretelling,
      day: scratch.ward.day,
      minute: scratch.ward.minute,
    };
  }

  get isSpent(): boolean {
    return this.work >= LIMITS.minutesInOneStep;
  }

  /** Ends the day if its dawn has come and nobody is losing ground. */
  endDaysDue(lastDay = Infinity): boolean {
    const { play, scratch } = this;
    const { ward, party } = scratch;
    const first = ward.day;
    while (
      ward.minute >= dawnOf(ward.day + 1) &&
      ward.day < lastDay &&
      !party.some((one) => isBleeding(one, play.rules))
    ) {
      endPartyDay(ward, party, play, this.format1);
      [ward.day, ward.round, play.day] = [ward.day + 1, 1, play.day + 1];
      this.dawned();
    }
    return ward.day > first;
  }

  /** `stops` is asked before each jump. */
  run({ minute: last = Infinity, day: lastDay = Infinity }: Goal, stops: () => boolean): void {
    const { play, scratch } = this;
    const { ward, party } = scratch;
    const dueOf = (creature: Scratch['party'][number]): number =>
      this.format1 ? Infinity : nextDue(creature, play);
    // An effect that format 1 began ends as soon as its day is ended, with no more lost.
    if (lastDay > ward.day && lastDay < Infinity && !this.format1)
      for (const creature of party)
        if (creature.conditions.some(endsWithDay)) endConditions(creature, endsWithDay, play);
    let dues = party.map(dueOf);
    while (ward.minute < last && ward.day < lastDay && !this.isSpent && !stops()) {
      let next = Math.min(last, dawnOf(ward.day + 1), ...dues);
      for (const { endsAt = Infinity } of ward.timers) next = Math.min(next, endsAt);
      const now = Math.max(next, ward.minute + 1);
      ward.minute = play.minute = now;

      const due = party.filter((_, i) => (dues[i] ?? Infinity) <= now);
      this.work += due.length;
      together(due, (creature) => endRoundOf(creature, play));
      if (ward.timers.length > 0) runTimers(ward, play);
      const dawned = this.endDaysDue(lastDay);
      dues = party.map((creature, i) => (dawned || (dues[i] ?? 0) <= now ? dueOf(creature) : (dues[i] ?? 0)));
    }
  }
}
