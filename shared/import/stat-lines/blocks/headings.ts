// The headings over a block's columns, and the names that they make with its title.

import { quoted } from '../../fields/wording';
import type { Line } from '../page';
import { nameOfOne } from '../plurals';
import { titleAbove, type Title } from '../titles';
import { cellsOf, filled, LONGEST_LINE, wordsOf } from './rows';

export interface Headings {
  index: number;
  texts: string[];
  /** A title in the corner above the labels. */
  corner: Title | null;
  doubts: string[];
}

const QUALIFIER =
  /^(?:giant|great|greater|lesser|dire|huge|large|small|common|wild|war|king|cave|sea|winter|black|white|red)$/i;

const keysOf = (name: string): string[] =>
  name.match(/\p{L}{3,}/gu)?.map((word) => nameOfOne(word, true).toLowerCase()) ?? [];
const nounsOf = (title: string): string[] => keysOf(title.split(',', 1)[0] ?? '');

/** As the books' indexes have it: “Giant, Hill”. A heading that is a whole name stands alone. */
export function nameUnder(title: string, heading: string): string {
  if (title === '' || heading === '') return title || heading;
  if (nounsOf(title).some((word) => heading.toLowerCase().includes(word))) return heading;
  if (!title.includes(',')) return `${title}, ${heading}`;
  return title.toLowerCase().endsWith(`, ${heading.toLowerCase()}`) ? title : `${title} (${heading})`;
}

export function headingsAbove(lines: Line[], first: number, top: number, count: number): Headings | null {
  let index = first - 1;
  while (index > top && lines[index]?.text === '') index--;
  const line = index >= top ? lines[index] : undefined;
  if (!line || line.text.length > LONGEST_LINE || line.style === 'heading') return null;
  const texts = filled(cellsOf(line.text)).map(({ text }) => text);
  const headings: Headings = { index, texts, corner: null, doubts: [] };
  if (texts.length === count) {
    // Narrow columns wrap their headings.
    const upper = index > top ? filled(cellsOf(lines[index - 1]?.text.slice(0, LONGEST_LINE) ?? '')) : [];
    if (upper.length !== count) return headings;
    return { ...headings, index: index - 1, texts: texts.map((text, at) => `${upper[at]?.text} ${text}`) };
  }
  if (texts.length === count + 1) {
    const corner = titleAbove([{ text: texts[0] ?? '', style: null }], 1, 0);
    const outer = titleAbove(lines, index, Math.max(top, index - 3));
    return { ...headings, texts: texts.slice(1), corner: corner && !outer ? { ...corner, index } : null };
  }

  // Words with single spaces are headings only under a title: alone, they are the title.
  const words = texts.length === 1 && !/[,.]/.test(line.text) ? wordsOf(texts[0] ?? '') : [];
  const title = words.length >= count ? titleAbove(lines, index, top) : null;
  if (!title) return null;
  if (words.length === count) return { ...headings, texts: words };
  const parted = partedHeadings(words, count, title.text);
  if (!parted && title.index < index - 1) return null;
  const reading = parted
    ? `are parted as ${quoted(parted.join(' | '))}`
    : `${quoted(line.text)} cannot be parted`;
  return { ...headings, texts: parted ?? [], doubts: [`The headings ${reading}.`] };
}

/** Tries each sign of where a name ends, until one gives a name to each column. */
function partedHeadings(words: string[], count: number, title: string): string[] | null {
  const keys = words.map((word) => keysOf(word)[0] ?? word);
  const times = new Map<string, number>();
  for (const key of [...keys, ...nounsOf(title)]) times.set(key, (times.get(key) ?? 0) + 1);
  const recurs = (at: number): boolean => (times.get(keys[at] ?? '') ?? 0) > 1;
  const tiesToLast: ((at: number) => boolean)[] = [
    (at) => /^\p{Ll}/u.test(words[at] ?? ''),
    (at) => recurs(at) && !recurs(at - 1) && !recurs(0),
    (at) => QUALIFIER.test(words[at - 1] ?? ''),
    (at) => recurs(at) && !recurs(at - 1),
    (at) => !recurs(at - 1),
    (at) => !recurs(at),
  ];
  const partings = tiesToLast.map((ties) =>
    words
      .map((word, at) => (at === 0 ? word : (ties(at) ? ' ' : '\n') + word))
      .join('')
      .split('\n'),
  );
  return partings.find(({ length }) => length === count) ?? null;
}
