import type { Id } from '../base/fields';
import { LIMITS } from '../base/limits';
import { refuse } from '../base/refusal';
import type { Command } from '../commands/commands';
import { parseExpression, type Expression } from '../dice/expression';
import type { Campaign } from '../model/campaign-schema';
import type { Targets } from './names';

export interface Aim extends Targets {
  state: Campaign;
}

/** One thing that can be typed after a name. */
export interface Verb {
  /** For completion and the help: what to type, and what it does. */
  forms: [typed: string, does: string][];
  pattern: RegExp;
  command(parts: (string | undefined)[], aim: Aim): Command;
}

export const POINTS = String.raw`(?:\d*d\d+|\d+)(?:[+-](?:\d*d\d+|\d+))*`;

export function pattern(source: string): RegExp {
  return new RegExp(`^(?:${source})$`, 'i');
}

/** Checked here as well as by the command's schema, because a preview runs before that does. */
export function pointsTyped(typed = ''): Expression {
  const points = parseExpression(typed) ?? refuse(`“${typed}” is neither a number nor dice such as 2d6+1.`);
  const dice = points.dice.reduce((sum, { count }) => sum + count, 0);
  if (points.dice.some(({ count, sides }) => count < 1 || sides < 1 || sides > LIMITS.sides))
    refuse(`A die has 1 to ${LIMITS.sides} sides.`);
  if (dice > LIMITS.dice) refuse(`One roll can have ${LIMITS.dice} dice at most.`);
  if (Math.abs(points.bonus) > LIMITS.hp || (dice === 0 && points.bonus < 1))
    refuse(`Points run from 1 to ${LIMITS.hp}.`);
  return points;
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
