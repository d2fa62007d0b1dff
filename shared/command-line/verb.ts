import type { Command } from '../campaign/commands';
import { LIMITS } from '../campaign/limits';
import { refuse } from '../campaign/refusal';
import type { Campaign } from '../campaign/schema';
import { parseExpression, type Expression } from '../dice/expression';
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
