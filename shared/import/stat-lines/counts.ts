// How many there are, where a heading says so before or after the name.

import { quoted } from '../fields/wording';
import { isPlural } from './plurals';
import { UNIT } from './vocabulary';

const NUMBER_WORDS = (
  'one two three four five six seven eight nine ten eleven twelve thirteen fourteen fifteen sixteen ' +
  'seventeen eighteen nineteen twenty'
).split(' ');
const OTHER_NUMBERS: Record<string, number> = {
  'a pair of': 2,
  'a dozen': 12,
  thirty: 30,
  forty: 40,
  fifty: 50,
};

export const COUNT = `\\d*d\\d+(?:[-+]\\d+)?|\\d+(?:-\\d+)?|${[...NUMBER_WORDS, ...Object.keys(OTHER_NUMBERS)].join('|')}`;

/** After one of these, a number measures a monster and does not count it. */
export const MEASURE =
  `(?:${UNIT}|(?:hd|hit di[ec]e?|levels?|lvl|head(?:s|ed)?|eye[sd]?|arms|legs|tentacles|fingers|thumbs|toes|teeth|` +
  'rounds?|turns?|years?|of)\\b)';

const ALONE = new RegExp(
  ` ?[([][x×]? ?(${COUNT})[x×]?(?: total| each| in all)?[)\\]]|,? [x×] ?(${COUNT})$|(?:,| -) (${COUNT})$`,
  'i',
);
const WITH_WORDS = new RegExp(
  ` ?[([]((${COUNT})(?![-\\d])(?! ?${MEASURE})([,;:]| )[^()[\\]]{1,120})[)\\]]`,
  'i',
);
const ONE_SORT = new RegExp(`^(\\d+) (?!${MEASURE}|(?:with|in|on|are|is|have|has|or|to)\\b)\\p{L}`, 'iu');

export interface CountAfter {
  /** The heading without it. */
  rest: string;
  count: string | null;
  /** Its brackets, if they hold more than the count. */
  aside: string;
  doubts: string[];
}

export function countAfterName(heading: string): CountAfter {
  const none = { rest: heading, count: null, aside: '', doubts: [] };
  const alone = ALONE.exec(heading);
  if (alone)
    return {
      ...none,
      rest: heading.replace(alone[0], ''),
      count: numeral(alone[1] ?? alone[2] ?? alone[3] ?? ''),
    };

  const bare = / (\d{1,3})$/.exec(heading);
  if (bare && isPlural(heading.slice(0, bare.index))) {
    const doubts = [`Its count is read as ${bare[1]} from ${quoted(heading)}.`];
    return { ...none, rest: heading.slice(0, bare.index), count: bare[1] ?? null, doubts };
  }

  const found = WITH_WORDS.exec(heading);
  if (!found) return none;
  const [brackets, aside = '', first = '', mark] = found;
  if (mark === ' ' && !isPlural(heading.slice(0, found.index)))
    return /^\d/.test(first) ? { ...none, doubts: [`${quoted(aside)} is not read as its count.`] } : none;

  const sorts = aside.split(/[,;] | and | ?[&+] /).map((sort) => Number(ONE_SORT.exec(sort)?.[1] ?? 0));
  const summed = sorts.length > 1 && !sorts.includes(0);
  const count = summed ? String(sorts.reduce((sum, sort) => sum + sort)) : numeral(first);
  const sure = mark !== ' ' ? !/^\d+, \d+(?:,|$)/.test(aside) : !/\d/.test(aside.slice(first.length));
  const doubts = sure ? [] : [`Its count is read as ${count} from ${quoted(aside)}.`];
  return { rest: heading.replace(brackets, ''), count, aside, doubts };
}

export function numeral(count: string): string {
  const word = count.toLowerCase();
  return String(OTHER_NUMBERS[word] ?? (NUMBER_WORDS.indexOf(word) + 1 || count));
}
