// Finds the labels in running text, and with each its value where that has a fixed shape.

import { checkFigures } from './entry';
import { TIERED } from './tiers';
import { isAbbreviation, LABEL, labelFor, UNIT, WORD_START, type Label, type LabelField } from './vocabulary';

export interface Token {
  /** Null for a run of ability scores. */
  label: Label | null;
  printed: string;
  start: number;
  /** Where its value ends, or begins if that is free text. */
  end: number;
  /** Null for free text, which runs to the next stop. */
  value: string | null;
  /** A figure before its label with no punctuation before it, as in “drains 2 hp”: it may be prose. */
  loose: boolean;
}

export const ASIDE = '\\((?:[^()]|\\([^()]{0,200}\\)){0,400}\\)|\\[[^[\\]]{0,200}\\]';

const VITAL = '\\b(?:AC|HD|hp)\\b';
// Brackets with two vital figures hold a stat line of their own.
const ASIDES = `(?: ?\\[[-+]?\\d\\d?\\]| ?(?!.[^()]{0,80}${VITAL}[^()]{1,80}${VITAL})(?:${ASIDE})|\\n(?:${ASIDE})(?=[;,])){0,3}`;
const ASIDES_HERE = new RegExp(ASIDES, 'iy');
const DICE = '\\d{1,9}(?: \\d/\\d)?(?:(?:[-+/d]| [-+] | \\+|[-+/]\\s|\\n[-+/])\\d{1,9}){0,4}';

const SCORE =
  '(?:s|str?|strength|i|int?|intelligence|w|wis?|wisdom|d|de?x|dexterity|c|co?n?|constitution|ch[ar]?|charisma|com?|cms?)' +
  '[.:]?\\s?(?:[3-9]|[12]\\d)(?:/\\d\\d|\\(\\d\\d\\))?(?![\\d/]|[-+d]\\d)';
const LABEL_AFTER = '(?:hd|hit dice|hps?|hit points?|ac|thac[0o]|xp|attacks?|damage|dmg)\\b';
// In “2 HD 9 hp” the chain ends on a label, and in “Orcs 4 HD 1 AC 6” on a figure.
const CHAIN_END = `(?=(?: ${DICE} ?${LABEL_AFTER}){0,6}(?: each| apiece)?(?: ?(?:[;,.|()\\]]|\\n(?!-?\\d+[-+;,])|$)| and | ${LABEL}))`;
const FIGURE_FIRST = `(?<![-+.]|\\d,)(-?\\d{1,3}(?:,\\d{3})|-?${DICE})\\s?(${LABEL_AFTER})${CHAIN_END}( each| apiece)?`;

const TOKEN = new RegExp(
  `${WORD_START}(?:(${SCORE}(?:[,;|\\s]{1,3}${SCORE}){1,7})|${FIGURE_FIRST}|(${LABEL})\\.?( ?[:=])?\\s?)`,
  'gi',
);

// “hp 9, 7, 2 claws” lists two: a later figure is not hp if it counts something or has a label of its own.
const POINTS = `\\d{1,9}(?: ?[x×@] ?\\d{1,9})?(?!\\d)${ASIDES}`;
const COUNTS_SOMETHING = `\\d{1,9}(?:,\\d{3}){0,2} ?${UNIT}|\\d{1,9}(?:[-+d]\\d| (?!${LABEL}[.:]? ?\\d)[a-z]{2,20}(?:s|men)\\b)|1 (?!and|each|${LABEL})[a-z]`;
const MORE_POINTS = `(?:,?\\s(?:and|&)\\s|,\\s?|[ /])(?!${FIGURE_FIRST}|${COUNTS_SOMETHING})${POINTS}`;
const EACH = '(?:\\s(?:each|ea|apiece|respectively)\\b)?';
const ALTERNATIVES = `[-+]?\\d{1,9}(?:(?: ?/ ?|\\s(?:or|to)\\s|-)-?\\d{1,9}){0,6}${ASIDES}`;

const SHAPES: Partial<Record<LabelField, RegExp>> = Object.fromEntries(
  Object.entries({
    ac: ALTERNATIVES,
    thac0: `${TIERED}|${ALTERNATIVES}(?:(?<=HD\\)),\\s\\d\\d? \\([-+\\d]{1,7} ?HD\\)){0,20}`,
    hitDice: `${DICE}(?:\\.\\d{1,2}|\\+(?!\\d))?(?:(?:(?:, \\d\\d?){1,5},?)?\\s(?:or|to)\\s${DICE})?(?: ?(?:hp|hit points?)\\b(?![.:= ]{0,3}\\d|\\n\\d+(?:[;,]| each)))?${ASIDES}`,
    hp: `(?:\\d{1,9}(?:-\\s?|d)\\d{1,9}(?:[-+]\\d{1,9})?${ASIDES}|${POINTS}(?:${MORE_POINTS}){0,600})${EACH}`,
    xp: `${TIERED}|(?:\\d\\d? ?/ ?(?=\\d))?(?:\\d{1,3}(?:,\\d{3}){1,2}(?![-\\dd]| ?${UNIT})|\\d{1,9})(?:,\\s?\\d{1,9}(?![-\\dd]| [a-z]|(?:,\\d{3})? ?${UNIT})){0,99}(?: ?\\+ ?\\d{1,9}(?: ?/ ?hp| per hp)?)?${EACH}${ASIDES}`,
    morale: `${TIERED}|(?:[a-z-]{3,20}\\s){0,2}(?:\\d{1,2}(?:-\\d{1,2})?${ASIDES}|\\(\\d[^()]{0,20}\\))`,
    size: `(?:[tsmlhg](?:[-/][tsmlhg])?|tiny|small|medium|large|huge|gargantuan)\\b${ASIDES}`,
    saves: `D ?\\d\\d?(?:,?\\s[WPBS] ?\\d\\d?){4}${ASIDES}`,
  }).map(([field, shape]) => [field, new RegExp(shape, 'iy')]),
);

/** The text has single spaces, and none at the ends of its lines. */
export function tokensIn(text: string): Token[] {
  const tokens: Token[] = [];
  TOKEN.lastIndex = 0;
  for (let match = TOKEN.exec(text); match; match = TOKEN.exec(text)) {
    const token = tokenOf(text, match);
    if (!token) continue;
    checkFigures(tokens.push(token));
    // The figure in “#AT 1 HD” is spoken for.
    TOKEN.lastIndex = token.end + (token.value === null && /\d/.test(text.charAt(token.end)) ? 1 : 0);
  }
  return tokens;
}

function tokenOf(text: string, match: RegExpExecArray): Token | null {
  const [whole, scores, figure, labelAfter = '', each = '', printed = '', colon] = match;
  const [start, end] = [match.index, match.index + whole.length];
  const before = text.slice(Math.max(0, start - 2), start);
  const apart = start === 0 || /[;,:.|([\n] ?$/.test(before);

  if (scores) return { label: null, printed: '', start, end, value: scores, loose: false };
  if (figure) {
    const label = labelFor(labelAfter) ?? labelFor(`${labelAfter}s`);
    ASIDES_HERE.lastIndex = end;
    const asides = ASIDES_HERE.exec(text)?.[0] ?? '';
    return {
      label,
      printed: labelAfter,
      start,
      end: end + asides.length,
      value: figure + each + asides,
      loose: !apart,
    };
  }

  const label = labelFor(printed);
  if (!label || label.field === 'name') return null;
  const ahead = text.slice(end, end + 20);
  const fits = label.begins?.test(ahead) ?? false;
  if (!isLabelHere(printed, label, { before, apart, fits, colon: colon !== undefined })) return null;
  if (!/^[^\s;,|)]/.test(ahead)) return null;

  const shape = SHAPES[label.field];
  if (shape) shape.lastIndex = end;
  const value = (fits || label.field === 'thac0' ? shape?.exec(text)?.[0] : null) ?? null;
  return {
    label,
    printed: printed + (colon ? ':' : ''),
    start,
    end: end + (value?.length ?? 0),
    value,
    loose: false,
  };
}

interface Setting {
  before: string;
  /** It follows punctuation or starts a line. */
  apart: boolean;
  /** What follows is the sort of value that it takes. */
  fits: boolean;
  colon: boolean;
}

/** “Damage”, “at” and “Al” are also plain words, and “D” ends many a name. */
function isLabelHere(printed: string, label: Label, { before, apart, fits, colon }: Setting): boolean {
  if (colon) return apart || (fits && isAbbreviation(printed)) || /^[A-Z#]/.test(printed);
  const listed = /[;|]\s?$|,\s$/.test(before);
  const afterFigure = /[\d)"”'’] $/.test(before);
  if (/^(?:ac|hd|hp|thac.|dmg|#.*)$/i.test(printed))
    return fits || listed || (apart && label.field === 'attacks');
  if (!isAbbreviation(printed)) return fits && (apart || (afterFigure && /^[A-Z]/.test(printed)));
  if (/^(?:at|d)$/.test(printed)) return fits && listed;
  if (printed === 'D') return (fits && (apart || afterFigure)) || (listed && !before.startsWith(','));
  if (printed === printed.toUpperCase()) return fits || listed || (!label.begins && printed !== 'SW');
  if (printed === 'At' || printed === 'Sw') return false;
  return (
    apart &&
    (fits ||
      printed === 'Att' ||
      /^atk$/i.test(printed) ||
      (!label.begins && printed === printed.toLowerCase()))
  );
}
