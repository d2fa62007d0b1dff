// A PDF breaks lines anywhere, so a line break does not end a stat line. The text is cut at its labels
// instead, and what lies between two labels is one's value and perhaps the next monster's heading.

import { refuse } from '../../base/refusal';
import { quoted } from '../fields/wording';
import { isVital, labelsIn, type Label } from './labels';

export interface Entry {
  line: number;
  heading: string;
  stats: { field: Label['field']; label: string; value: string }[];
}

interface Draft {
  headingAt: number;
  labels: Label[];
  fields: Set<Label['field']>;
  /** No heading comes before any of the labels up to this one. */
  searched: number;
}

const LONGEST_ASIDE = 400;

export function entriesIn(text: string, leftOut: string[]): Entry[] {
  const drafts = draftsIn(text, leftOut);
  const lineAt = lineCounter(text);
  const leaveOut = (prose: string): void => {
    if (/\p{L}{4}/u.test(prose))
      leftOut.push(`This text is left out: ${quoted(prose.replace(/^\W+/, '').trim())}`);
  };
  leaveOut(text.slice(0, drafts[0]?.headingAt));

  return drafts.flatMap(({ headingAt, labels }, at) => {
    const next = drafts[at + 1]?.headingAt ?? text.length;
    if (!labels.some(isVital)) {
      leaveOut(text.slice(headingAt, next));
      return [];
    }
    const lastValueAt = labels.at(-1)?.end ?? next;
    const end = lastValueAt + valueLength(text.slice(lastValueAt, next));
    leaveOut(text.slice(end, next));
    return {
      line: lineAt(headingAt),
      heading: oneLine(text.slice(headingAt, labels[0]?.start)),
      stats: labels.map((label, place) => ({
        field: label.field,
        label: oneLine(text.slice(label.start, label.end)),
        value: oneLine(text.slice(label.end, labels[place + 1]?.start ?? end)).replace(/ ?[;,.]$/, ''),
      })),
    };
  });
}

function draftOf(headingAt: number, labels: Label[]): Draft {
  return { headingAt, labels, fields: new Set(labels.map(({ field }) => field)), searched: 0 };
}

function draftsIn(text: string, leftOut: string[]): Draft[] {
  const drafts: Draft[] = [];
  const lineAt = lineCounter(text);
  for (const label of labelsIn(text)) {
    const draft = drafts.at(-1);
    const previous = draft?.labels.at(-1);
    const gap = text.slice(Math.max(previous?.end ?? 0, label.start - LONGEST_ASIDE), label.start);
    const opener = gap.trimEnd().at(-1);
    const opens = opener === ':' || (opener === '(' && (isVital(label) || /\n|\)/.test(gap)));
    const headingAt = opens || !draft ? headingBefore(text, label, previous) : null;

    if (!draft || headingAt !== null) {
      drafts.push(draftOf(headingAt ?? label.start, [label]));
    } else if (gap.length < LONGEST_ASIDE && gap.lastIndexOf('(') > gap.lastIndexOf(')')) {
      if (label.field === 'hitDice') {
        leftOut.push(`Line ${lineAt(label.start)} has Hit Dice in an aside, which is not read as a monster.`);
      }
    } else if (label.field === null || !draft.fields.has(label.field)) {
      draft.labels.push(label);
      draft.fields.add(label.field);
    } else if (isVital(label)) {
      const next = splitOff(text, draft, label);
      if (next) drafts.push(next);
    }
  }
  return drafts;
}

/** A repeated figure shows that a monster began earlier, under a heading with no colon or bracket. */
function splitOff(text: string, draft: Draft, repeat: Label): Draft | null {
  const { labels } = draft;
  for (let at = labels.length; at > draft.searched; at--) {
    const label = labels[at];
    if (label && isVital(label)) break;
    const headingAt = headingBefore(text, label ?? repeat, labels[at - 1]);
    if (headingAt !== null) return draftOf(headingAt, [...labels.splice(at), repeat]);
  }
  draft.searched = labels.length - 1;
  if (!repeat.setApart) return null;
  return refuse(
    `Line ${lineCounter(text)(repeat.start)} has a second ${quoted(text.slice(repeat.start, repeat.end).trim())} ` +
      'with no name before it. Start each monster on a new line, as in “Orcs (4): AC 6; HD 1”.',
  );
}

/** Where a monster's name starts, if one comes just before this label. */
function headingBefore(text: string, label: Label, previous: Label | undefined): number | null {
  const from = Math.max(previous?.end ?? 0, label.start - LONGEST_ASIDE);
  const gap = text.slice(from, label.start).trimEnd();
  if (gap.endsWith(';')) return null;
  // Brackets hold counts and asides, and a short word's full stop is an abbreviation's: neither is a break.
  const masked = gap
    .replace(/\([^()]*\)|\b[A-Z][a-z]\./g, (aside) => '_'.repeat(aside.length))
    .replace(/[^\p{L}\d]{1,80}$/u, '');
  const starts = [...masked.matchAll(/(?:\n|[.;:!?] |\)[,.]? (?:and )?)\s*/g)].map(
    (end) => end.index + end[0].length,
  );
  if (!previous && from === 0) starts.unshift(0);

  let start = starts.pop();
  // A name that a line break has cut goes on in lower case.
  if (
    start &&
    starts.length > 0 &&
    /[\p{L}\d] ?\n\p{Ll}/u.test(masked.slice(Math.max(0, start - 3), start + 1))
  ) {
    start = starts.pop();
  }
  return start !== undefined && /\p{L}/u.test(masked.slice(start)) ? from + start : null;
}

/** The last value ends at the bracket round the stat line, or where a new sentence or paragraph starts. */
function valueLength(tail: string): number {
  let depth = 0;
  for (const { 0: mark, index } of tail.matchAll(
    /[()]|\.\s(?=\p{Lu})|\n\n|(?<![;,])\n(?=\p{Lu}|\d+(?:\.|$))/gmu,
  )) {
    if (mark === '(') depth++;
    else if (depth === 0) return index;
    else if (mark === ')') depth--;
  }
  return tail.length;
}

/** Gives the line of each index in turn. It counts on from the last, so they must not fall. */
function lineCounter(text: string): (index: number) => number {
  let [line, at] = [1, 0];
  return (index) => {
    for (; at < index; at++) if (text[at] === '\n') line++;
    return line;
  };
}

function oneLine(text: string): string {
  return text
    .replace(/(?<=\p{Ll})-\n(?=\p{Ll})/gu, '')
    .replace(/(?<=[-+/])\n|\n(?=[-+/]\d)/g, '')
    .replace(/\s+/g, ' ')
    .trim();
}
