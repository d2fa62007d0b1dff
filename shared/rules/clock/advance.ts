import { dequal } from 'dequal';
import { LIMITS } from '../../base/limits';
import { listOf, withCommas } from '../../base/phrases';
import { objection, refuse } from '../../base/refusal';
import { together } from '../../dice/dice';
import type { Campaign } from '../../model/campaign-schema';
import type { DayRecord } from '../../model/care';
import { scratchCopy } from '../../model/creature';
import type { Creature } from '../../model/creature-schema';
import type { CampaignEvents } from '../../model/events';
import type { Play } from '../../model/play';
import { partyOf, snapshot } from '../../model/roster';
import { bleedingOf } from '../near-death/rule-sets';
import { dayOf, endDayOf, physiciansAtWork } from '../recovery/day';
import { withFee, type Ward } from '../recovery/physicians';

export type Halt = NonNullable<CampaignEvents['daysPassed']['halt']>;

function requireQuiet(state: Campaign): void {
  const bleeding = bleedingOf(state).map(({ name }) => name);
  if (bleeding.length > 0) {
    refuse(
      `The day cannot end while ${listOf(bleeding)} ${bleeding.length > 1 ? 'are' : 'is'} losing ground by the round.`,
    );
  }
  if (state.fight) refuse('End the fight before the day.');
}

export function whyDayCannotEnd(state: Campaign): string | null {
  return objection(() => requireQuiet(state));
}

/** How many days one advance, or the forecast, can cover for a party of this size. */
export function reachOf(state: Campaign): number {
  return Math.min(LIMITS.daysInOneStep, Math.floor(LIMITS.characterDays / partyOf(state).length));
}

export function requireWithinReach(state: Campaign, days: number): void {
  const reach = reachOf(state);
  if (days > reach)
    refuse(`With ${partyOf(state).length} characters, one advance can be ${withCommas(reach)} days at most.`);
}

/** Plain copies of the party for days to run on: a draft is far too slow for a year of them. */
export function scratchWard(state: Campaign): { ward: Ward; party: Creature[] } {
  const party = partyOf(state).map(scratchCopy);
  const creatures = {
    ...state.creatures,
    ...Object.fromEntries(party.map((creature) => [creature.id, creature])),
  };
  const { physicians, rules, options } = state;
  return { ward: { creatures, physicians, rules, options }, party };
}

/** Field by field, so that the patches hold only what the days changed. */
function copyBack(state: Campaign, before: Campaign, party: Creature[]): void {
  for (const creature of party) {
    const was = before.creatures[creature.id];
    const changed = Object.entries(creature).filter(
      ([field, value]) => !dequal(was?.[field as keyof Creature], value),
    );
    Object.assign(state.creatures[creature.id] ?? {}, Object.fromEntries(changed));
  }
}

/** A watchful advance halts after a day on which someone dies, wakes or rolls. */
export function endDays(
  state: Campaign,
  days: number,
  watchful: boolean,
  outer: Play,
  physiciansStay = false,
): void {
  const before = snapshot(state);
  requireQuiet(before);
  if (before.day + days > LIMITS.day) refuse(`A campaign can last ${LIMITS.day} days at most.`);
  const { ward, party } = scratchWard(before);
  const halts: Halt[] = [];
  const play: Play = {
    ...outer,
    dice(die) {
      halts.push({ name: die.name, why: 'rolls' });
      return outer.dice(die);
    },
    log(event) {
      if (event.type === 'died' || event.type === 'woke')
        halts.push({ name: event.name, why: event.type === 'died' ? 'dies' : 'wakes' });
      outer.log(event);
    },
  };

  let passed = 0;
  for (; passed < days && !(watchful && halts.length > 0); passed++) {
    const today = { ...play, day: state.day };
    const planned = party.map((creature) => ({
      creature,
      ...dayOf(ward, creature, today.day, physiciansStay),
    }));
    const records: DayRecord[] = [];
    play.log({ type: 'dayEnded', day: today.day, records });
    records.push(...together(planned, (day) => endDayOf(day.creature, day, today)));
    for (const { id, fee } of physiciansAtWork(planned)) {
      const physician = state.physicians[id];
      if (physician) physician.owed = withFee(physician.owed, fee);
    }
    state.day += 1;
    state.round = 1;
  }
  copyBack(state, before, party);

  const halt =
    halts.find(({ why }) => why === 'dies') ?? halts.find(({ why }) => why === 'wakes') ?? halts[0];
  const changes = party.flatMap(({ id, name, hp, death }) => {
    const was = before.creatures[id];
    return was && (was.hp !== hp || (death && !was.death))
      ? { name, from: was.hp, hp, died: death !== null }
      : [];
  });
  outer.log({
    type: 'daysPassed',
    days: passed,
    today: state.day,
    halt: (passed < days && halt) || null,
    changes,
  });
}
