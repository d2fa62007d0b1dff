import { capitalised } from '../../base/phrases';
import { quoted } from '../fields/wording';

export interface Heading {
  name: string;
  /** As printed: a number, a range or dice. */
  count: string | null;
}

const NUMBER_WORDS = (
  'one two three four five six seven eight nine ten eleven twelve thirteen fourteen fifteen sixteen ' +
  'seventeen eighteen nineteen twenty'
).split(' ');

const COUNT = `\\d+(?:[-d]\\d+(?:\\+\\d+)?)?|${NUMBER_WORDS.join('|')}`;
const AFTER_NAME = new RegExp(` ?[([][x×]? ?(${COUNT})(?: total)?[)\\]]| [x×] ?(\\d+)$`, 'i');
// In "level 3 fighter" and "room 4 guards" the number is no count.
const BEFORE_NAME = new RegExp(
  `(?:^|(?<!level|type|room|area) )(${COUNT})(?: ?[x×])? (?=\\p{L})(?!hd\\b|level\\b|headed\\b|eye)`,
  'iu',
);

const SINGULARS: [RegExp, string][] = [
  [/(m)en$/i, '$1an'],
  [/(wol|el|dwar|thie)ves$/i, '$1f'],
  [/(zomb|pix|nix|brown|gen|kelp|selk|faer|valkyr)ies$/i, '$1ie'],
  [/ies$/i, 'y'],
  [/(ss|ch|sh|[^a]x)es$/i, '$1'],
  [/(?<![sui]|cyclop)s$/i, ''],
];

export function readHeading(printed: string, leftOut: string[]): Heading {
  const heading = printed.replace(/^[-•*· ]+/, '').replace(/[-:(,.* ]{1,9}$/, '');
  const after = AFTER_NAME.exec(heading);
  if (after) return { name: heading.replace(after[0], ''), count: numeral(after[1] ?? after[2] ?? '') };

  const before = BEFORE_NAME.exec(heading);
  if (!before) return { name: heading.replace(/^an? /i, ''), count: null };
  if (before.index > 0) leftOut.push(`This text is left out: ${quoted(heading.slice(0, before.index))}`);
  return { name: heading.slice(before.index + before[0].length), count: numeral(before[1] ?? '') };
}

/** A fight numbers its monsters, as in "Gnoll 3", so it wants the name of one. */
export function nameOfOne(name: string, several: boolean): string {
  if (!several) return capitalised(name);
  const cut = name.search(/[- ](?:of|at|with|in)[- ]|,| \(|$/);
  const plural = name.slice(0, cut);
  const [ending, singular] = SINGULARS.find(([pattern]) => pattern.test(plural)) ?? [/$/, ''];
  const inCapitals = plural === plural.toUpperCase();
  const one = plural.replace(ending, singular);
  return capitalised((inCapitals ? one.toUpperCase() : one) + name.slice(cut));
}

function numeral(count: string): string {
  return String(NUMBER_WORDS.indexOf(count.toLowerCase()) + 1 || count);
}
