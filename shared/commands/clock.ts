import * as z from 'zod';
import { name, whole } from '../base/fields';
import { LIMITS } from '../base/limits';
import { refuse } from '../base/refusal';
import { spanSchema } from '../model/condition-schema';
import { MINUTES_IN, timeOfDay } from '../model/time';
import { advance } from '../rules/clock/advance';
import { endTimer, setTimer } from '../rules/conditions/timers';
import { command, format1 } from './definition';

const error = 'The time to pass must be from a round to ten years.';
const minutes = z
  .int({ error })
  .min(1, { error })
  .max(LIMITS.daysInOneStep * MINUTES_IN.day, { error });

export const clockCommands = {
  /** So many minutes, or on to that minute. A watchful one stops at whatever the GM must tell the table. */
  passTime: command(
    { minutes: minutes.optional(), to: z.int().optional(), watchful: z.boolean() },
    (state, { minutes, to, watchful }, play) => {
      const last = to ?? state.minute + (minutes ?? refuse(error));
      if (last <= state.minute)
        refuse(`It is already ${timeOfDay(state.minute)}, and ${timeOfDay(last)} has passed.`);
      advance(state, { minutes: last - state.minute, watchful }, play);
    },
  ),

  /** Only a replay gives `minutes`: the advance that it stands for had stopped so far into a further day. */
  endDays: command(
    {
      days: whole('The number of days', 1, LIMITS.daysInOneStep),
      minutes: minutes.optional(),
      watchful: z.boolean(),
      untilFit: z.boolean().optional(),
      format1,
    },
    (state, stretch, play) => advance(state, stretch, play),
  ),

  setTimer: command(
    { name: name('The timer’s name'), light: z.boolean(), lasts: spanSchema('The length') },
    (state, { name, light, lasts }, play) => setTimer(state, name, light, lasts, play),
  ),

  endTimer: command({ name: name('The timer’s name'), nth: z.int().min(0) }, (state, { name, nth }, play) =>
    endTimer(state, name, nth, play),
  ),
};
