import { figure, signed } from '../base/phrases';
import type { Rolled } from '../dice/expression';
import { ABILITY_NAMES } from '../model/abilities';
import type { Injury } from '../model/creature-schema';
import { CURES } from '../model/cures';
import type { CreatureEvent } from '../model/events';
import { figureWords } from '../model/figures';
import type { Part } from '../model/rule-set';
import type { StepEvents } from '../model/step-events';
import { timedWords } from './condition-words';
import { change, checkSum, type Line } from './line';

export const STATE_WORDS = {
  unconscious: 'unconscious',
  awake: 'awake, but has no turn',
  acting: 'able to act',
};

export function injuryName({ kind, part }: Injury): string {
  return kind === 'other' ? part : `${kind}: ${part}`;
}

/** A figure with its dice and what it came to. */
export function figureSum({ expression, faces, total }: Rolled): string {
  const written = figureWords(expression);
  if (written === figure(total)) return written;
  return /^1?d\d+$/.test(written)
    ? `${written}: ${total}`
    : `${written}${faces.length > 0 ? ` (${faces.join(', ')})` : ''} = ${figure(total)}`;
}

export const diceSums = (rolled?: Rolled): string[] => (rolled ? [figureSum(rolled)] : []);

const dieSum = (e: StepEvents['fateRolled']): string =>
  checkSum(e, e.sides, figureWords(e.figure) === figure(e.target) ? undefined : figureWords(e.figure));

export const STEP_LINES: { [K in keyof StepEvents]: (event: CreatureEvent<K>) => Line } = {
  fateRolled: (e) => ({
    text: `${e.name} rolls ${e.face}, which is ${e.passed ? 'within' : 'over'} ${figure(e.target)}`,
    sums: [dieSum(e)],
    topic: 'bleeding',
  }),
  aidChecked: (e) => ({
    text: `${e.name}’s first aid ${e.passed ? 'works' : 'fails'}`,
    sums: [dieSum(e)],
    topic: 'aid',
  }),
  scoreChecked: (e) => ({
    text: `${e.name} ${e.passed ? 'passes' : 'fails'} a ${ABILITY_NAMES[e.ability]} check`,
    sums: [checkSum(e, 20, e.modifier ? `${e.score} ${signed(e.modifier)}` : undefined)],
    tone: e.passed ? 'plain' : 'blood',
    topic: 'bleeding',
  }),
  compared: (e) => ({
    text: `For ${e.name}, ${figure(e.left.total)} is ${e.passed ? '' : 'not '}${e.compares} ${figure(e.right.total)}`,
    sums: [e.left, e.right].filter(({ faces }) => faces.length > 0).map(figureSum),
  }),
  chose: (e) => ({ text: `${e.name}: ${e.question} ${e.yes ? 'Yes.' : 'No.'}` }),
  // A row that starts in lower case goes on from his name.
  tableRolled: ({ name, table, rolled, text, harmful }) => ({
    text: !text
      ? `${name} rolls on ${table}`
      : /^\p{Ll}/u.test(text)
        ? `${name} ${text}`
        : `${name}: ${text}`,
    sums: [`${table}, ${figureSum(rolled)}`],
    tone: harmful ? 'warning' : 'plain',
    topic: 'permanentDamage',
  }),
  tableGone: (e) => ({
    text: `${e.name} should roll on ${e.table}, which the rules no longer have. Rule on it yourself.`,
    tone: 'warning',
  }),
  tallied: (e) => ({ text: `${e.name}’s ${e.of}: ${e.count}` }),
  injured: (e) => ({
    text: `${e.name} is marked for good (${injuryName(e.injury)})`,
    tone: 'warning',
    topic: 'permanentDamage',
  }),
  countdownBegan: ({ name, effect, lasts, spent }) => ({
    text: `${effect} for ${name}: ${timedWords(lasts)}${spent === 'rest' ? ' of rest' : spent ? ' in bed' : ''}`,
    sums: lasts.faces.length > 0 ? diceSums(lasts) : [],
    tone: 'warning',
  }),
  timeRanOut: (e) => ({ text: `${e.effect}: the time is up for ${e.name}`, tone: 'warning' }),
  rallied: (e) => ({
    text: `${e.name} ${e.hp > 0 ? 'rallies' : 'is lifted'}: ${change(e)}`,
    sums: diceSums(e.rolled),
    tone: 'mending',
  }),
  became: (e) => ({ text: `${e.name} is ${STATE_WORDS[e.state]}`, tone: 'warning' }),
  steadied: (e) => ({
    text: `${e.name} is ${e.stable ? 'no longer dying' : 'dying'}`,
    tone: e.stable ? 'mending' : 'blood',
  }),
  cureWasted: (e) => ({
    text: `${CURES[e.cure].name} does nothing for ${e.name}`,
    tone: 'warning',
    topic: 'aid',
  }),
  lived: (e) => ({ text: `${e.name} is spared, at ${figure(e.hp)}`, tone: 'mending', topic: 'death' }),
  reminded: (e) => ({ text: `${e.name}: ${e.text}`, tone: 'warning' }),
  restRolled: (e) => ({
    text: `${e.name}’s rest is worth ${Math.max(0, e.rolled.total)}`,
    sums: diceSums(e.rolled),
    tone: 'quiet',
    topic: 'rest',
  }),
};

// prettier-ignore
export const PART_WORDS: Record<Part, string> = {
  name: 'its name', summary: 'its summary', credit: 'its credit', death: 'the death point', awakeDownTo: 'when he is awake',
  actsDownTo: 'when he can act', dying: 'when he is dying', brush: 'what counts as a brush with death', falls: 'the blow that fells him',
  struck: 'a hit while he is down', round: 'each round', turn: 'each turn', hour: 'each hour', day: 'each day', doomed: 'when he would die',
  monstersDie: 'when monsters die', cured: 'cures',
  back: 'coming back', binding: 'binding', spirits: 'spirits', cure: 'cures', aidMayReachZero: 'cures', healing: 'natural healing',
  harms: 'lasting harm', tables: 'tables',
};
