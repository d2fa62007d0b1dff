import { folded } from '../base/phrases';
import { dateName, DAY_NUMBERS } from '../calendar/date-system';
import type { DateSystem } from '../calendar/schema';
import { lineOf } from '../text/words';
import { daysEndedBy, lastDayOf, logEntryOf, type Entry } from './entry';
import type { Query } from './schema';

const FIGHT_MARKS: Record<string, string> = { fightBegan: '#began', fightEnded: '#ended' };

function linesOf(entry: Entry, dateSystem: DateSystem): string[] {
  return logEntryOf(entry)
    .events.map((event) => lineOf(event, dateSystem))
    .flatMap(({ text, sums = [] }) => [text, ...sums]);
}

const wordsIn = (text: string): string[] => text.match(/\p{L}+/gu) ?? [];

/** A word may be part of a longer one, but a number is found only whole. */
function finderOf(term: string): (text: string) => boolean {
  const literal = term.replace(/[\\^$.*+?()[\]{}|]/g, '\\$&');
  const pattern = new RegExp(literal.replace(/^(?=\d)/, '(?<!\\d)').replace(/(?<=\d)$/, '(?!\\d)'));
  return (text) => pattern.test(text);
}

/** A stretch of entries in brief, so that a search can pass it by unread. */
export interface Digest {
  firstDay: number;
  lastDay: number;
  /** Every word of its log, the ids of those in it, and whether a fight begins or ends in it. */
  words: string;
}

export function digestOf(entries: Entry[]): Digest {
  const said = new Set(entries.flatMap((entry) => linesOf(entry, DAY_NUMBERS)));
  const words = new Set(wordsIn(folded([...said].join(' '))));
  for (const entry of entries) {
    for (const event of entry.events) {
      words.add(FIGHT_MARKS[event.type] ?? '');
      // Ids of more than two parts are a fight's monsters, who are found by name.
      if ('who' in event && event.who.split('-').length === 2) words.add(event.who);
    }
  }
  const days = entries.flatMap((entry) => [entry.day, entry.day + daysEndedBy(entry)]);
  return { firstDay: Math.min(...days), lastDay: Math.max(...days), words: [...words].join(' ') };
}

export interface EntryFilter {
  mayHold(digest: Digest): boolean;
  passes(entry: Entry): boolean;
}

export const ENDS_A_FIGHT: EntryFilter = {
  mayHold: ({ words }) => words.includes('#ended'),
  passes: ({ events }) => events.some(({ type }) => type === 'fightEnded'),
};

export function filterFor(
  { text = '', who, fight, from = -Infinity, to = Infinity }: Query,
  dateSystem: DateSystem,
): EntryFilter {
  const terms = folded(text).split(/\s+/).filter(Boolean);
  const finders = terms.map(finderOf);
  // A digest does not know the calendar, so a word that may be part of a date rules nothing out.
  const dates = folded(JSON.stringify(dateSystem.calendar));
  const typedWords = terms.flatMap(wordsIn);
  const words = typedWords.filter((word) => !dates.includes(word));
  const name = folded(who?.name ?? '');
  const naming = new RegExp(`(?<![\\p{L}\\d])${name.replace(/[^\p{L}\d ]/gu, '.')}(?![\\p{L}\\d])`, 'u');
  return {
    mayHold: (digest) =>
      digest.lastDay >= from &&
      digest.firstDay <= to &&
      words.every((word) => digest.words.includes(word)) &&
      (fight !== 'beginnings' || digest.words.includes('#began')) &&
      (!who || digest.words.includes(who.id) || wordsIn(name).every((word) => digest.words.includes(word))),
    passes(entry) {
      if (entry.day > to || lastDayOf(entry) < from) return false;
      if (fight === 'beginnings' && !entry.events.some(({ type }) => type === 'fightBegan')) return false;
      if (!who && terms.length === 0) return true;
      const said = folded(linesOf(entry, dateSystem).join(' '));
      if (who && !entry.events.some((event) => 'who' in event && event.who === who.id) && !naming.test(said))
        return false;
      if (finders.every((finds) => finds(said))) return true;
      // Numbers are a day or a year only beside a word of the date, as in "12 Mirtul".
      const date = folded(dateName(dateSystem, entry.day, 'long'));
      const namesDate = wordsIn(date).some((word) => typedWords.some((typed) => word.startsWith(typed)));
      return namesDate && finders.every((finds) => finds(`${said} ${date}`));
    },
  };
}
