import type { Id } from '../base/fields';
import { capitalised } from '../base/phrases';
import { refuse } from '../base/refusal';
import type { Command } from '../commands/commands';
import { highestOf, parseExpression, type Expression } from '../dice/expression';
import type { Campaign } from '../model/campaign-schema';
import { parsePoints } from '../model/printed-damage';
import { MINUTES_IN, parseSpan, UNIT_PATTERN, type Span } from '../model/time';
import type { Targets } from './names';

export interface Aim extends Targets, Pick<Context, 'state' | 'newId'> {
  /** The line names them, and they are not just the selection. */
  named: boolean;
}

/** One thing that can be typed after a name. */
export interface Verb {
  /** For completion and the help: what to type, and what it does. */
  forms: [typed: string, does: string][];
  pattern: RegExp;
  /** It is for the whole party, and takes no names. */
  alone?: true;
  /** It makes do with nobody chosen. */
  unaimed?: true;
  command(parts: (string | undefined)[], aim: Aim): Command;
}

export const POINTS = String.raw`(?:\d*d\d+|\d+)(?:[+-](?:\d*d\d+|\d+))*`;

export function pattern(source: string): RegExp {
  return new RegExp(`^(?:${source})$`, 'i');
}

export function pointsTyped(typed = ''): Expression {
  const points = parseExpression(typed);
  // "8-2" is 6, but "2-8" is a range.
  return (
    (points && highestOf(points) < 0 && parsePoints(typed)) ||
    (points ?? refuse(`“${typed}” is neither a number nor dice such as 2d6+1.`))
  );
}

/** A verb typed without the number that it needs. */
export function lacking(source: string, advice: string): Verb {
  return { forms: [], pattern: pattern(source), command: () => refuse(advice) };
}

export function one({ who }: Aim): string {
  const [id, other] = who;
  return id && !other ? id : refuse('That is for one at a time.');
}

export interface Context {
  state: Campaign;
  selection: Id[];
  /** For anything that the line adds. */
  newId: Id;
}

const UNIT = `(?:${UNIT_PATTERN})`;
export const LENGTH = String.raw`${POINTS}(?: ?${UNIT}(?:(?: and)? \d+ ?${UNIT})*(?:(?: and \d+)? (?:a|per) level)?)?`;

/** After a name, where “an hour” cannot be taken for anything else. */
export const LENGTH_IN_WORDS = String.raw`${LENGTH}|an? ${UNIT}(?:(?: and)? \d+ ?${UNIT})*`;

/** A name that holds a length is a length that was not understood. */
export function nameTyped(typed: string): string {
  if (new RegExp(String.raw`^\d[\d.,/d]* ?${UNIT}$`, 'i').test(typed))
    refuse(`Give a name before “${typed}”.`);
  const [length] = new RegExp(String.raw`(?<= )\d[\d.,/d]* ?${UNIT}\b.*`, 'i').exec(typed) ?? [];
  if (length) refuse(`“${length}” is no length of time. End with one in whole numbers, such as 90 minutes.`);
  return capitalised(typed);
}

export const DAYS = String.raw`\d+(?: ?(?:days?|w|weeks?|months?))?`;

export function daysIn(typed: string): number {
  const { amount, unit } = spanTyped(/^\d+$/.test(typed) ? `${typed} days` : typed);
  return (amount.bonus * MINUTES_IN[unit]) / MINUTES_IN.day;
}

export function spanTyped(typed: string): Span {
  return parseSpan(typed) ?? refuse(`“${typed}” is no length of time. Type one such as 5, 1d6+2 or 3 turns.`);
}
