import { refuse } from '../base/refusal';
import type { Command } from '../commands/commands';
import type { Campaign } from '../model/campaign-schema';
import { MINUTES_IN, nextTimeOfDay, parseSpan } from '../model/time';
import { burningTime, LIGHTS, type Light } from '../rules/conditions/catalogue';
import { theOnly } from './names';
import { LENGTH_IN_WORDS, nameTyped, pattern, spanTyped, type Verb } from './verb';

const NONSTOP = '( (?:nonstop|anyway|regardless))?';

function minutesTyped(typed: string): number {
  const span = parseSpan(typed);
  if (!span || span.perLevel || span.amount.dice.length > 0)
    refuse(
      `“${typed}” is no length of time. Type whole numbers, as in “time 3 turns” or “time 1 hour 30 minutes”.`,
    );
  return span.amount.bonus * MINUTES_IN[span.unit];
}

/** Goes on to a time of day, or by a length of time. */
export function passingTyped(
  typed: string,
  { minute }: Pick<Campaign, 'minute'>,
  until: boolean,
  watchful: boolean,
): Command {
  // A bare number after "time" is rounds.
  const to = until || !/^\d+$/.test(typed) ? nextTimeOfDay(typed, minute) : null;
  if (to !== null) return { type: 'passTime', to, watchful };
  if (until || typed.includes(':'))
    refuse(`“${typed}” is no time of day. Type 18:30, 6 pm, noon, midnight or dawn.`);
  return { type: 'passTime', minutes: minutesTyped(typed), watchful };
}

export function lighting(light: Light, count?: number): Command {
  return { type: 'setTimer', name: LIGHTS[light].name, light: true, lasts: burningTime(light, count) };
}

export const CLOCK_VERBS: Verb[] = [
  {
    forms: [
      ['time 3 turns', 'Pass rounds, turns, hours or days; add “nonstop” to stop for nothing'],
      ['until 18:00', 'Go on to a time of day'],
    ],
    alone: true,
    pattern: pattern(`(?:time (until |till |to )?|(until |till ))(.+?)${NONSTOP}|time|until`),
    command: ([, to, until, typed, nonstop], { state }) =>
      passingTyped(
        typed ?? refuse('Say how long, or until when: “time 3 turns”, “until 18:00”.'),
        state,
        !!(to ?? until),
        !nonstop,
      ),
  },
  {
    forms: [
      ['torch', 'Light a torch'],
      ['lantern', 'Light a lantern; add its pints of oil'],
      ['candle', 'Light a candle; add its inches'],
    ],
    alone: true,
    pattern: pattern(
      String.raw`(?:light (?:a )?)?(torch|lantern|candle)(?: (\d+)(?: pints?| inch(?:es)?)?| (\d.*))?`,
    ),
    command([, word = '', count, length]) {
      const light = word.toLowerCase() as Light;
      if (count && !LIGHTS[light].counted)
        refuse('Light one at a time, or give its length with a unit: “torch 6 turns”.');
      const lit = lighting(light, count ? Number(count) : undefined);
      return length && lit.type === 'setTimer' ? { ...lit, lasts: spanTyped(length) } : lit;
    },
  },
  {
    forms: [['timer patrol 2 hours', 'A timer of your own, which the players do not see']],
    alone: true,
    pattern: pattern(`timer(?: (.+?))??(?: (?:for )?(${LENGTH_IN_WORDS}))?`),
    command: ([, name = 'timer', length]) => ({
      type: 'setTimer',
      name: nameTyped(name),
      light: false,
      lasts: spanTyped(length ?? refuse('End with how long it runs: “timer patrol 2 hours”.')),
    }),
  },
  {
    forms: [['douse', 'Put out a light or end a timer, by name']],
    alone: true,
    pattern: pattern('douse(?: (.+))?|(?:end|put out) (.+)'),
    command([, doused, ended], { state }) {
      const typed = doused ?? ended;
      const names = [
        ...new Set(state.timers.filter(({ kind }) => typed ?? kind === 'light').map(({ name }) => name)),
      ];
      const name = typed ? theOnly(typed, names, (one) => one) : names.length === 1 ? names[0] : undefined;
      if (!name) refuse(typed ? `Nothing called “${typed}” is running there.` : 'Say which: “douse torch”.');
      return { type: 'endTimer', name, nth: 0 };
    },
  },
];
