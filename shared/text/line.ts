import { figure } from '../base/phrases';
import type { Check } from '../dice/dice';
import type { Rolled } from '../dice/expression';
import type { Modifier } from '../model/actions';
import type { Source, TopicId } from '../model/topic';

export type Tone = 'grave' | 'blood' | 'warning' | 'mending' | 'heading' | 'quiet' | 'plain';

/** An event in words. */
export interface Line {
  text: string;
  /** The arithmetic, one sum an item. */
  sums?: string[];
  tone?: Tone;
  /** The rule behind it. */
  topic?: TopicId;
  /** Whose rule it is, where that is not whoever its topic rests on. */
  source?: Source;
}

export function checkSum({ face, target, passed }: Check, sides: number, working?: string): string {
  return `d${sides}: ${face} ${passed ? '≤' : '>'} ${figure(target)}${working ? ` (${working})` : ''}`;
}

/** To follow a figure: " + 2 Str − 1 Weakness". */
export function termsOf(modifiers: Modifier[]): string {
  return modifiers
    .map(({ label, value }) => ` ${value < 0 ? '−' : '+'} ${Math.abs(value)} ${label}`)
    .join('');
}

export function rolledSum({ expression, faces, total }: Rolled): string {
  return faces.length === 0 ? `${total}` : `${expression} (${faces.join(', ')}) = ${total}`;
}

export function change({ from, hp }: { from: number; hp: number }): string {
  return `${figure(from)} → ${figure(hp)}`;
}
