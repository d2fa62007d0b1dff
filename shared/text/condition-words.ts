import { counted, figure, listOf, signed } from '../base/phrases';
import { formatExpression } from '../dice/expression';
import { ABILITIES, ABILITY_NAMES, MODIFIED, MODIFIED_NAMES } from '../model/abilities';
import { SITUATIONS } from '../model/actions';
import type { Timed } from '../model/condition-events';
import type { Condition, ConditionTerms, Toll } from '../model/condition-schema';
import type { Bar, Ender } from '../model/conditions';
import { formatMinutes, formatSpan, MINUTES_IN, type Span } from '../model/time';
import { rolledSum } from './line';

export const BAR_WORDS: Record<Bar, string> = {
  acting: 'cannot act',
  rising: 'helpless',
  fighting: 'no fighting or spells',
  cures: 'no cure works but heal',
  healing: 'regains no hp',
};

export const ENDER_WORDS: Record<Ender, string> = {
  cure: 'a cure',
  heal: 'heal',
  'neutralize-poison': 'neutralize poison',
  'cure-disease': 'cure disease',
  restoration: 'restoration',
};

const SPENT = { any: '', rest: ' of rest', bed: ' in bed' };

const present = (parts: (string | false | undefined | 0)[]): string[] =>
  parts.filter((part) => !!part) as string[];

/** "all scores −5", or "Str −4", "Dex −2" and "saves −1". */
export function modifierWords({ modifiers = {} }: Pick<Condition, 'modifiers'>): string[] {
  const alike = modifiers.str && ABILITIES.every((ability) => modifiers[ability] === modifiers.str);
  const rest = alike ? MODIFIED.slice(ABILITIES.length) : MODIFIED;
  return present([
    alike && `all scores ${signed(modifiers.str ?? 0)}`,
    ...rest.map((what) => {
      const points = modifiers[what];
      return (
        points &&
        (what === 'ac'
          ? `AC ${Math.abs(points)} ${points < 0 ? 'better' : 'worse'}`
          : `${MODIFIED_NAMES[what]} ${signed(points)}`)
      );
    }),
  ]);
}

export function tollWords({ damage, kind, heals, loses, dies }: Toll): string {
  return listOf(
    present([
      damage && `−${formatExpression(damage)} hp${kind && kind !== 'poison' ? ` (${kind})` : ''}`,
      heals && `+${formatExpression(heals)} hp`,
      loses &&
        `${ABILITY_NAMES[loses.ability]} −${loses.points}${loses.forGood ? ' for good' : ''}${loses.downTo ? ` (down to ${loses.downTo})` : ''}`,
      dies && 'death',
    ]),
  );
}

function intervalWords(span: Span): string {
  return formatSpan(span) === counted(1, span.unit)
    ? `${span.unit === 'hour' ? 'an' : 'a'} ${span.unit}`
    : `every ${formatSpan(span)}`;
}

export function recurringWords({ every }: ConditionTerms): string {
  return every ? `${tollWords(every.toll)} ${intervalWords(every.span)}` : '';
}

/** What holds while it lasts. */
export function effectWords(terms: ConditionTerms): string[] {
  const {
    onlyAgainst,
    halvesScores,
    situation,
    attacks,
    tempHp,
    bars = [],
    slowsHealing,
    killsAtZero,
    foesToo,
  } = terms;
  const modifiers = modifierWords(terms).join(', ');
  return present([
    modifiers &&
      `${modifiers}${onlyAgainst ? ` against ${onlyAgainst}` : ''}${foesToo ? ', and the opposite for foes' : ''}`,
    halvesScores && 'all scores halved',
    situation && `initiative ${signed(SITUATIONS[situation])}`,
    attacks && `${attacks} the attacks`,
    tempHp && `${formatExpression(tempHp)} temporary hp`,
    ...bars.map((bar) => BAR_WORDS[bar]),
    slowsHealing && `${slowsHealing} points of rest make 1 hp`,
    killsAtZero && 'kills when it has taken all',
  ]);
}

export function timedWords({ total, unit }: Timed): string {
  return counted(total, unit);
}

export function timedSums(label: string, timed?: Timed): string[] {
  return timed?.faces.length ? [`${label}: ${rolledSum(timed)} ${timed.unit}s`] : [];
}

export function daysWords({ days }: ConditionTerms): string {
  if (!days) return '';
  return days.left === 1 && days.spent === 'rest'
    ? 'until a day of rest'
    : `for ${counted(days.left, 'day')}${SPENT[days.spent]}`;
}

export function weaknessName(weakness: Condition): string {
  return present([
    modifierWords(weakness).join(', ') || weakness.name.toLowerCase(),
    daysWords(weakness),
  ]).join(' ');
}

/** A condition that nobody has yet, whole. */
export function termsWords(terms: ConditionTerms): string {
  const { spares, chance, save, onset, whenHurt, lasts, eases, outcome, endedBy = [] } = terms;
  const lasting = present([...effectWords(terms), recurringWords(terms)]).join(', ');
  const length = present([lasts && `for ${formatSpan(lasts)}`, daysWords(terms)]).join(', ');
  return present([
    chance && `${chance}% chance`,
    save &&
      `save against ${save.against}${save.modifier ? ` at ${signed(save.modifier)}` : ''}${save.lesser ? ` for ${tollWords(save.lesser)}` : ''}`,
    spares && `${spares} are immune`,
    onset && `after ${formatSpan(onset)}${whenHurt ? ' from the first hurt' : ''}`,
    present([lasting, length]).join(' '),
    eases && `eases by ${eases.usual} a day, or ${eases.bed} in bed`,
    outcome && `${lasts ? 'then ' : ''}${tollWords(outcome)}`,
    endedBy.length > 0 && `${endedBy.map((ender) => ENDER_WORDS[ender]).join(' or ')} ends it`,
  ]).join('; ');
}

/** The minutes until it takes hold or ends. Null if the clock brings neither. */
export function minutesLeft({ waiting, since, endsAt, stoppedAt }: Condition, now: number): number | null {
  const next = waiting ? since : endsAt;
  return next === undefined ? null : Math.max(1, next - (stoppedAt ?? now));
}

/** For a tag: bare rounds, or else the largest unit that fits twice. */
export function shortTime(minutes: number): string {
  const unit = (['day', 'hour', 'turn'] as const).find((one) => minutes >= 2 * MINUTES_IN[one]);
  return unit ? counted(Math.round(minutes / MINUTES_IN[unit]), unit) : figure(minutes);
}

/** How it will end, or take hold. */
export function endWords(condition: Condition, now: number): string {
  const { waiting, eases, days, firstDay, endedBy, outcome, kind, endsWithDay } = condition;
  const left = minutesLeft(condition, now);
  if (waiting)
    return left === null
      ? 'starts once hurt'
      : `${kind === 'poison' ? 'lands' : 'takes hold'} in ${formatMinutes(left)}`;
  if (left !== null && kind === 'countdown') return `runs out in ${formatMinutes(left)}`;
  if (left !== null)
    return `${outcome?.dies ? 'kills' : kind === 'light' ? 'out' : 'ends'} in ${formatMinutes(left)}`;
  if (eases) {
    const cure = endedBy?.includes('cure')
      ? `, and ${firstDay ? 'a cure after today' : 'a cure'} ends it`
      : '';
    return `eases by ${eases.usual} a day, or ${eases.bed} in bed${cure}`;
  }
  if (days?.spent === 'any' || endsWithDay)
    return (days?.left ?? 1) === 1 ? 'ends with today' : `ends in ${days?.left} days`;
  return days
    ? `${kind === 'countdown' ? 'runs out' : 'ends'} after ${counted(days.left, 'day')}${SPENT[days.spent]}`
    : 'lasts until it is ended';
}

/** What it does to him, or will. */
export function workWords(condition: Condition): string {
  const { outcome, lasts, waiting } = condition;
  return present([
    ...effectWords(condition),
    recurringWords(condition),
    waiting && lasts && `for ${formatSpan(lasts)}`,
    outcome && (waiting || !outcome.dies) && `${lasts ? 'then ' : ''}${tollWords(outcome)}`,
  ]).join(', ');
}

export function conditionWords(condition: Condition, now: number): string {
  return present([workWords(condition), endWords(condition, now)]).join('; ');
}

/** For the players, whom a poison's class would tell what else it holds. */
export function nameShown({ name }: Pick<Condition, 'name'>): string {
  return name.replace(/^Poison [A-P]$/, 'Poison');
}
