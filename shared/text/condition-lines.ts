import { counted } from '../base/phrases';
import { ABILITY_NAMES } from '../model/abilities';
import { sumOf } from '../model/actions';
import type { ConditionEvents } from '../model/condition-events';
import { REMEDIES, type ConditionKind } from '../model/conditions';
import type { CreatureEvent } from '../model/events';
import { formatSpan } from '../model/time';
import type { TopicId } from '../model/topic';
import { daysWords, effectWords, recurringWords, timedSums, timedWords, tollWords } from './condition-words';
import { change, checkSum, rolledSum, termsOf, type Line } from './line';

function topicOf(kind?: ConditionKind): { topic?: TopicId } {
  return kind === 'poison' || kind === 'disease' ? { topic: kind } : {};
}

function began({ name, terms, onset, lasts }: CreatureEvent<'conditionBegan'>): Line {
  const { outcome, whenHurt, kind } = terms;
  const recurring = recurringWords(terms);
  const effects = effectWords(terms).join(', ');
  const length = lasts
    ? `for ${timedWords(lasts)}`
    : terms.lasts
      ? `for ${formatSpan(terms.lasts)}`
      : outcome
        ? ''
        : daysWords(terms) || (terms.eases ? 'easing day by day' : 'until ended');
  const what = [recurring, length, outcome && `${terms.lasts ? 'then ' : ''}${tollWords(outcome)}`]
    .filter(Boolean)
    .join(', ');
  const when = onset ? `in ${timedWords(onset)}: ` : whenHurt ? 'once hurt: ' : '';
  return {
    text: `${terms.name} on ${name}, ${when}${what}`,
    sums: [...(effects ? [effects] : []), ...timedSums('onset', onset), ...timedSums('length', lasts)],
    ...topicOf(kind),
  };
}

const SPARED = { immune: 'is immune to', hasIt: 'already has', saved: 'saves against' };

const levelWords = ({ level, className }: ConditionEvents['levelRestored']): string =>
  `level ${level}${className && ` as a ${className}`}`;

export const CONDITION_LINES: { [K in keyof ConditionEvents]: (event: CreatureEvent<K>) => Line } = {
  saveRolled({ name, against, about, face, base, modifiers, passed }) {
    const reached = face + sumOf(modifiers) >= base;
    return {
      text: `${name} ${passed ? 'saves' : 'fails to save'} against ${against}${about && ` (${about})`}`,
      sums: [
        `d20: ${face}${termsOf(modifiers)} ${reached ? '≥' : '<'} ${base}${reached === passed ? '' : `, but a ${face} always ${passed ? 'saves' : 'fails'}`}`,
      ],
      tone: passed ? 'plain' : 'warning',
      topic: 'saves',
    };
  },
  chanceRolled: (e) => ({
    text: `${e.name} ${e.passed ? 'is exposed to' : 'escapes'} ${e.about}`,
    sums: [checkSum(e, 100)],
  }),
  spared: (e) => ({ text: `${e.name} ${SPARED[e.why]} ${e.effect}` }),
  conditionBegan: began,
  tookHold: ({ name, effect, kind, lasts }) => ({
    text: `${effect} takes hold of ${name}${lasts ? `, for ${timedWords(lasts)}` : ''}`,
    sums: timedSums('length', lasts),
    tone: 'warning',
    ...topicOf(kind),
  }),
  effectEnded: (e) => ({ text: `${e.effect} ends for ${e.name}`, tone: 'warning' }),
  regenerated: (e) => ({
    text: `${e.effect} mends ${e.name}: ${change(e)}`,
    sums: e.times ? [`${e.times} times`] : [],
    tone: 'mending',
  }),
  scoreLost: ({ name, effect, ability, points, score, forGood, times }) => ({
    text: `${effect} takes ${points} ${ABILITY_NAMES[ability]} from ${name}${forGood ? ' for good' : ''}${score === null ? '' : `, leaving ${score}`}`,
    sums: times ? [`${times} times`] : [],
    tone: 'warning',
  }),
  remedied: ({ name, spell, by, helped, hours }) => ({
    text: `${REMEDIES[spell].name} for ${name}${by ? `, by ${by}` : ''}`,
    sums: !helped
      ? ['It has nothing to work on.']
      : hours
        ? [`Each onset is ${counted(hours, 'hour')} longer.`]
        : [],
    tone: helped ? 'mending' : 'plain',
    topic: spell === 'restoration' ? 'drain' : spell === 'cure-disease' ? 'disease' : 'poison',
  }),
  levelDrained: (e) => ({
    text: `${e.name} is drained to ${levelWords(e)}`,
    sums: [
      `maximum hp ${e.maxHpFrom} → ${e.maxHp}${e.rolled.faces.length > 0 ? `: ${rolledSum(e.rolled)}` : ''}`,
    ],
    tone: 'blood',
    topic: 'drain',
  }),
  levelRestored: (e) => ({
    text: `${e.name} is restored to ${levelWords(e)}`,
    sums: [`maximum hp ${e.maxHpFrom} → ${e.maxHp}`],
    tone: 'mending',
    topic: 'drain',
  }),
};
