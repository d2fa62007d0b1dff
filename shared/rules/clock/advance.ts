import { LIMITS } from '../../base/limits';
import { listOf, withCommas } from '../../base/phrases';
import { objection, refuse } from '../../base/refusal';
import type { Campaign } from '../../model/campaign-schema';
import { isFit } from '../../model/creature';
import type { GameEvent, Passing } from '../../model/events';
import type { Play } from '../../model/play';
import { partyOf, snapshot } from '../../model/roster';
import { dawnOf, MINUTES_IN } from '../../model/time';
import { bleedingOf } from '../near-death/status';
import { herald } from './deadlines';
import { folding } from './folding';
import { Clock } from './passing';
import { copyBack, scratchWard, type Scratch } from './ward';
import { Watch } from './watch';

/** So many days' ends and then so many minutes, or minutes alone. */
export interface Stretch {
  days?: number;
  minutes?: number;
  watchful: boolean;
  /** It stops on the first morning that finds all the living fit. */
  untilFit?: boolean;
  format1?: boolean;
}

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

export function requirePassable(state: Campaign, { days, minutes = 0 }: Stretch): void {
  if (days) requireQuiet(state);
  else if (state.fight) refuse('A fight is running. End its rounds one by one, or end the fight.');
  if (state.day + (days ?? 0) + minutes / MINUTES_IN.day > LIMITS.day)
    refuse(`A campaign can last ${LIMITS.day} days at most.`);
}

/** Lets the stretch pass on a copy. It returns why it stopped short, if it did, and the minutes since its last whole day. */
export function passStretch(
  scratch: Scratch,
  stretch: Stretch,
  outer: Omit<Play, 'day' | 'minute'>,
  isEnough = (): boolean => false,
): Pick<Passing, 'halt'> & { minutes: number } {
  const { ward } = scratch;
  const { days, minutes = 0, watchful, untilFit, format1 } = stretch;
  const watch = new Watch(days === undefined ? 'minutes' : untilFit ? 'recovery' : 'days');
  let [lines, since, told] = [0, ward.minute, ward.day];
  const log = folding((event: GameEvent) => {
    if (event.type !== 'dayEnded' && ward.day !== told) outer.log({ type: 'dayBegan', day: ward.day });
    told = ward.day;
    // Only what the minutes bring can go on without end.
    if (ward.minute !== dawnOf(ward.day + 1)) lines++;
    if (event.type === 'dayEnded' && days !== undefined) since = ward.minute;
    watch.see(event);
    outer.log(event);
  });
  const clock = new Clock(
    scratch,
    { ...outer, log, dice: (die) => (watch.seeDie(die), outer.dice(die)) },
    format1,
    herald(scratch, log),
  );
  const first = ward.day;
  const allFit = (): boolean =>
    !!untilFit &&
    ward.day > first &&
    ward.minute === since &&
    scratch.party.every((one) => one.death ?? (one.role === 'monster' || isFit(one)));
  const tooMuch = (): boolean => lines >= LIMITS.workInOneRun;
  const stops = (): boolean =>
    tooMuch() || isEnough() || allFit() || (watchful && watch.stops(ward.minute === since));

  const day = ward.day + (days ?? 0);
  clock.run({ day }, stops);
  const minute = ward.day < day ? Infinity : ward.minute + minutes;
  if (ward.day === day) clock.run({ minute }, stops);
  const halt = clock.isSpent || tooMuch() ? { name: '', why: 'tooMuch' as const } : watch.halt;
  return { halt: ward.minute < minute ? halt : null, minutes: ward.minute - since };
}

/** Runs `pass` on a plain copy of the campaign, and then keeps what it changed. */
function onCopy<T>(state: Campaign, outer: Play, pass: (scratch: Scratch, play: Play) => T): T {
  const before = snapshot(state);
  const scratch = scratchWard(before);
  const { ward } = scratch;
  const result = pass(scratch, {
    ...outer,
    dice(die) {
      // A die is known by its day and round.
      if (state.day !== ward.day) [state.day, state.round] = [ward.day, ward.round];
      return outer.dice(die);
    },
  });
  copyBack(state, before, scratch);
  return result;
}

export function advance(state: Campaign, stretch: Stretch, play: Play): void {
  const before = snapshot(state);
  requirePassable(before, stretch);
  const { halt, minutes } = onCopy(state, play, (scratch, own) => passStretch(scratch, stretch, own));
  state.round = 1;

  const changes = partyOf(snapshot(state)).flatMap(({ id, name, hp, death }) => {
    const was = before.creatures[id];
    return was && (was.hp !== hp || (death && !was.death))
      ? { name, from: was.hp, hp, died: death !== null }
      : [];
  });
  const passing = { days: state.day - before.day, today: state.day, halt, changes };
  const time = { minutes, now: state.minute };
  if (stretch.days === undefined) play.log({ type: 'timePassed', ...passing, ...time });
  else play.log({ type: 'daysPassed', ...passing, ...(minutes > 0 && time) });
}

/** After a round outside a fight, which may have been the last before dawn, or the last that held the day open. */
export function endDayIfDue(state: Campaign, play: Play): void {
  if (!state.fight && state.minute >= dawnOf(state.day + 1))
    onCopy(state, play, (scratch, own) =>
      new Clock(scratch, own, false, herald(scratch, own.log)).endDaysDue(),
    );
}
