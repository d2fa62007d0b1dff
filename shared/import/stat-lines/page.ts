// Undoes typesetting and markup. Every line stays where it was, and so do the tabs, bars and runs of spaces
// that part columns.

import { plainDashes } from '../fields/wording';
import { withTiersClosedUp } from './tiers';
import { labelFor } from './vocabulary';

export interface Line {
  text: string;
  /** What its markup made of the whole line, which helps to tell a title. */
  style: 'heading' | 'bold' | 'italic' | null;
}

export const BLANK: Line = { text: '', style: null };

const MARKUP = /[#=<>*`_[{\\•·▪◦]|'''|^ *[-+] |^"/;
const HEADING = /^ {0,3}(?:#{1,6} (?!(?:of )?(?:att?|attacks|app|appearing)\b)|={2,6}|<h[1-6]>)/i;
const QUOTE_OR_BULLET = /^ {0,12}(?:> ?){1,5}(?: {0,8}[-+*•·] )?|^ {0,12}(?:[-*] |\+ (?!\d+$)|[•·▪◦] ?)/;
const RULE = /^[-=_*~+|:\s]*$|^ {0,3}(?:```|~~~|:::)/;
const TAG = /<\/?(?:[biup]|em|strong|span|div|h[1-6]|li|ul|hr|sup|small)(?: [^<>\n]{0,200})?>/gi;

export function linesOf(text: string): Line[] {
  const lines = withTiersClosedUp(asTyped(text)).split('\n').map(withoutMarkup);
  // A narrow column cuts a label in two: “SPECIAL” over “ATTACKS:”.
  for (const [at, { text: upper }] of lines.entries()) {
    const lower = upper !== '' && upper.length < 12 ? (lines[at + 1]?.text ?? '') : '';
    const end = /^[A-Za-z/ ]{3,14}(?=:)|^[A-Z]{3,14}(?= \d)/.exec(lower)?.[0];
    if (end && /^[a-z]/i.test(upper) && labelFor(upper + end))
      [lines[at], lines[at + 1]] = [BLANK, { text: `${upper.trim()} ${lower}`, style: null }];
  }
  return lines;
}

export function oneLine(text: string): string {
  return text
    .replace(/(?<=\p{Ll})-\n(?=\p{Ll})/gu, '')
    .replace(/(?<=\S[-+/])\n|\n(?=[-+/]\d)/g, '')
    .replace(/\s+/g, ' ')
    .trim();
}

function asTyped(text: string): string {
  // Normalising sorts each run of accents in quadratic time. No language stacks more than 30 (UAX #15).
  const streamSafe = text.replace(/([\p{M}\uff9e\uff9f]{30})[\p{M}\uff9e\uff9f]+/gu, '$1');
  return plainDashes(streamSafe.replace(/(?<=\d)(?=[¼-¾])/g, ' ').normalize('NFKC'))
    .replace(/\r\n?/g, '\n')
    .replaceAll('⁄', '/')
    .replace(/\u00ad\n/g, '-\n')
    .replace(/[\u00ad\u200b\ufeff]|(?!\s)\p{Cc}(?:\[[\d;]{1,12}m)?/gu, '')
    .replace(/[^\S\n\t ]|&nbsp;|<br ?\/?>/gi, ' ');
}

function withoutMarkup(printed: string): Line {
  if (RULE.test(printed)) return BLANK;
  if (!MARKUP.test(printed)) return { text: printed, style: null };
  const marked = printed.replace(QUOTE_OR_BULLET, '');
  const text = marked
    .replace(/^"([^"]*(?:""[^"]*){0,20})"$/, '$1')
    .replace(HEADING, '')
    .replace(TAG, '')
    .replace(/!\[[^[\]]{0,200}\]\([^()]{0,300}\)|\{#[^{}]{0,80}\}/g, '')
    .replace(
      /\[\[(?:[^[\]|]{0,200}\|)?([^[\]]{0,200})\]\]|\[([^[\]]{1,200})\]\((?!\d+\))[^()\s]{0,300}\)/g,
      '$1$2',
    )
    .replace(/\\(?=[^\w\s]|_|$)/g, '')
    .replace(/(?<=\d)\*(?=\d)/g, 'x')
    .replace(/[*`]|(?<![\p{L}\d])_{1,3}|_{1,3}(?![\p{L}\d])|'''|(?: #{1,6}|={2,6}) ?$/gu, '')
    .replace(/ [•·] /g, ' | ');
  return { text: text.trim() === '' ? '' : text, style: styleOf(marked) };
}

function styleOf(marked: string): Line['style'] {
  if (HEADING.test(marked)) return 'heading';
  const marks = /^([*_]{1,3})[^*_]+\1$/.exec(marked.trim())?.[1];
  if (!marks) return null;
  return marks.length > 1 ? 'bold' : 'italic';
}
