import type { Command } from '../commands/commands';
import type { Campaign } from '../model/campaign-schema';
import type { Condition } from '../model/condition-schema';
import { isAilment } from '../model/conditions';
import type { Creature } from '../model/creature-schema';
import { partyOf } from '../model/roster';
import { endWords, minutesLeft } from './condition-words';
import { namesOf } from './ward-words';

export interface Running {
  name: string;
  /** Empty for one of the party's timers. */
  holder: string;
  end: string;
  minutes: number;
  ailing: boolean;
  /** What ends it now. */
  ending: Command;
}

/** The party's timers, soonest first. */
export function timersRunning({ timers, minute }: Campaign): Running[] {
  return timers
    .map((timer, i): Running => {
      const { name } = timer;
      const nth = timers.slice(0, i).filter((other) => other.name === name).length;
      const minutes = minutesLeft(timer, minute) ?? Infinity;
      return {
        name,
        holder: '',
        end: endWords(timer, minute),
        minutes,
        ailing: false,
        ending: { type: 'endTimer', name, nth },
      };
    })
    .sort((a, b) => a.minutes - b.minutes);
}

/** Everything that the clock will bring or end, soonest first. */
export function runningOut(state: Campaign): Running[] {
  // Those who share a spell, and its end, share a line.
  const shared = new Map<string, { condition: Condition; minutes: number; holders: Set<Creature> }>();
  for (const creature of partyOf(state).filter(({ death }) => !death)) {
    for (const condition of creature.conditions) {
      const minutes = minutesLeft(condition, state.minute);
      const key = `${condition.waiting} ${minutes} ${condition.name}`;
      if (minutes !== null)
        shared.set(key, {
          condition,
          minutes,
          holders: (shared.get(key)?.holders ?? new Set<Creature>()).add(creature),
        });
    }
  }
  const conditions = [...shared.values()].map(({ condition, minutes, holders }): Running => {
    const { name } = condition;
    const ending: Command = { type: 'endEffect', who: [...holders].map(({ id }) => id), name, left: minutes };
    return {
      name,
      holder: namesOf([...holders]),
      end: endWords(condition, state.minute),
      minutes,
      ailing: isAilment(condition),
      ending,
    };
  });
  return [...timersRunning(state), ...conditions].sort((a, b) => a.minutes - b.minutes);
}
