import { capitalised } from '../base/phrases';
import { refuse } from '../base/refusal';
import { PURSUITS } from '../model/care';
import { daysTyped } from './day-verbs';
import { DAYS, daysIn, pattern, type Verb } from './verb';

export const TOWN_VERBS: Verb[] = [
  {
    forms: [
      ['lodges', 'Lodging and meals go on the bill, from today or for some days'],
      ['camps', 'They no longer do'],
    ],
    pattern: pattern(String.raw`(?:(lodges?)|camps?)(?: (?:for )?(${DAYS}))?`),
    command: ([, lodges, days], { who, state }) => ({
      ...daysTyped(who, days, state),
      care: { lodged: !!lodges },
    }),
  },
  {
    forms: [
      ['trains 14', 'Training for so many days, which are active; add “5 gp” a day'],
      ['researches 3 weeks', 'Research, which counts as rest'],
      ['busy carousing 4', 'An activity of your own, which counts as rest'],
    ],
    pattern: pattern(
      String.raw`(?:(trains?)|(research(?:es)?)|busy (.+?))(?: (?:for )?(${DAYS}))?(?: (?:at )?(\d+(?:\.\d+)?) ?gp)?`,
    ),
    command([, trains, researches, own = '', length, fee = '0'], { who, state }) {
      const days = length ?? refuse('Add how long it takes: “trains 14”, or “researches 3 weeks”.');
      const { name, activity } = trains
        ? PURSUITS.training
        : researches
          ? PURSUITS.research
          : { name: capitalised(own), activity: 'rest' as const };
      return {
        ...daysTyped(who, days, state),
        care: { activity, pursuit: { name, fee: Number(fee) } },
        afterFight: true,
      };
    },
  },
  {
    forms: [['deadline the ship sails 6', 'A deadline, so many days from today']],
    alone: true,
    pattern: pattern(`deadline(?: (.+?))??(?: (?:in )?(${DAYS}))?`),
    command([, text, length], { state, newId }) {
      if (!text || !length) refuse('Say what falls due, and in how many days: “deadline the ship sails 6”.');
      return {
        type: 'keepNote',
        id: newId,
        note: { day: state.day + daysIn(length), text: capitalised(text), deadline: true },
      };
    },
  },
];
