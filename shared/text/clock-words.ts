import { counted, percent } from '../base/phrases';
import { dateName } from '../calendar/date-system';
import type { DateSystem } from '../calendar/schema';
import type { Danger } from '../forecast/dangers';
import type { Campaign } from '../model/campaign-schema';
import type { CampaignEvent, Halt, Passing } from '../model/events';
import { dawnOf, dayEnding, formatMinutes, timeOfDay } from '../model/time';
import { timedSums, timedWords } from './condition-words';
import { change, type Line } from './line';

function haltWords({ name, why, what }: Halt): string {
  switch (why) {
    case 'takesHold':
      return `${what} takes hold of ${name}`;
    case 'worsens':
      return `${what} tells on ${name}`;
    case 'ends':
      return `${what} ends for ${name}`;
    case 'goesOut':
      return `${name} goes out`;
    case 'isDue':
      return `the time is up for ${name}`;
    case 'fallsDue':
      return `${name}, today`;
    case 'finishes':
      return `${name} has finished ${what?.toLowerCase()}`;
    case 'tooMuch':
      return 'that is as much as one step can hold. Go on from here';
    default:
      return `${name} ${why}`;
  }
}

function passed(length: string, now: string, { halt, changes }: Passing): Line {
  return {
    text: `${length} on, it is ${now}${halt ? `. Stopped: ${haltWords(halt)}` : ''}`,
    sums: changes.map((it) => `${it.name} ${change(it)}${it.died ? ', dead' : ''}`),
    tone: 'heading',
  };
}

type Told = 'daysPassed' | 'timePassed' | 'timerSet' | 'timerEnded';

export const CLOCK_WORDS: { [K in Told]: (event: CampaignEvent<K>, dateSystem: DateSystem) => Line } = {
  daysPassed(e, dateSystem) {
    const date = dateName(dateSystem, e.today);
    const length = e.days === 0 && e.minutes ? formatMinutes(e.minutes) : counted(e.days, 'day');
    return passed(length, e.now === undefined ? date : `${timeOfDay(e.now)} on ${date}`, e);
  },
  timePassed: (e, dateSystem) =>
    passed(
      formatMinutes(e.minutes),
      `${timeOfDay(e.now)}${e.days > 0 ? ` on ${dateName(dateSystem, e.today)}` : ''}`,
      e,
    ),
  timerSet: ({ name, light, lasts }) => ({
    text: `${name} is ${light ? 'lit' : 'timed'}${lasts ? `, for ${timedWords(lasts)}` : ''}`,
    sums: timedSums('length', lasts),
  }),
  timerEnded: ({ name, light, early }) => ({
    text: light
      ? `${name} ${early ? 'is put' : 'goes'} out`
      : early
        ? `${name} is no longer timed`
        : `The time is up for ${name}`,
    tone: early ? 'plain' : 'warning',
  }),
};

/** "at 15:44", "when 3 Uktar ends" or "at 02:10 on 3 Uktar". */
export function whenWords(
  { dateSystem, day: today }: Pick<Campaign, 'dateSystem' | 'day'>,
  minute: number,
): string {
  const day = Math.max(today, dayEnding(minute));
  if (minute === dawnOf(day + 1)) return `when ${day === today ? 'today' : dateName(dateSystem, day)} ends`;
  return `at ${timeOfDay(minute)}${day === today ? '' : ` on ${dateName(dateSystem, day)}`}`;
}

export function dangerWords(state: Campaign, { name, chance, cause, soonest, punctual }: Danger): string {
  const when = `${whenWords(state, soonest)}${punctual ? '' : ' or later'}`;
  return chance === 1
    ? `${name} will die of ${cause} ${when}.`
    : `${name} may die of ${cause} ${when}: about ${percent(chance)}.`;
}
