import { LIMITS } from '../../base/limits';
import { refuse } from '../../base/refusal';
import type { Campaign } from '../../model/campaign-schema';
import type { Play } from '../../model/play';
import { THE_GM } from '../../model/rolls';
import type { Span } from '../../model/time';
import { stageAt, started } from './course';

type Timed = Pick<Campaign, 'timers'>;

export function setTimer(state: Timed, name: string, light: boolean, span: Span, play: Play): void {
  if (state.timers.length >= LIMITS.conditions)
    refuse(`The party can have ${LIMITS.conditions} timers at most.`);
  const { condition, lasts } = started({ name, kind: light ? 'light' : 'effect', lasts: span }, THE_GM, play);
  state.timers = [...state.timers, condition];
  play.log({ type: 'timerSet', name, light, lasts });
}

/** `nth` counts from 0 among those of that name, the oldest first. */
export function endTimer(state: Timed, name: string, nth: number, play: Play): void {
  const timer =
    state.timers.filter((one) => one.name === name)[nth] ?? refuse(`No timer called ${name} is running.`);
  play.log({ type: 'timerEnded', name, light: timer.kind === 'light', early: true });
  state.timers = state.timers.filter((one) => one !== timer);
}

export function runTimers(state: Timed, play: Play): void {
  const over = state.timers.filter((timer) => stageAt(timer, play.minute));
  for (const { name, kind } of over)
    play.log({ type: 'timerEnded', name, light: kind === 'light', early: false });
  if (over.length > 0) state.timers = state.timers.filter((timer) => !over.includes(timer));
}
