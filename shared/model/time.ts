import { counted } from '../base/phrases';
import { flat, formatExpression, parseExpression, type Expression } from '../dice/expression';

// Time is a count of minutes, in which day N dawns at N × 1,440. A day runs from dawn to dawn.

export const MINUTES_IN = {
  round: 1,
  turn: 10,
  hour: 60,
  day: 1440,
  week: 7 * 1440,
  month: 30 * 1440,
  year: 365 * 1440,
} as const;
export type Unit = keyof typeof MINUTES_IN;
export const UNITS = Object.keys(MINUTES_IN) as Unit[];

const DAWN_ON_THE_CLOCK = 6 * MINUTES_IN.hour;

export function dawnOf(day: number): number {
  return day * MINUTES_IN.day;
}

/** The day in which that minute ends. The last before dawn belongs to the day that it closes. */
export function dayEnding(minute: number): number {
  return Math.ceil(minute / MINUTES_IN.day) - 1;
}

export function timeOfDay(minute: number): string {
  const since = (minute + DAWN_ON_THE_CLOCK) % MINUTES_IN.day;
  return [Math.floor(since / 60), since % 60].map((part) => String(part).padStart(2, '0')).join(':');
}

const NAMED_HOURS: Record<string, string> = {
  dawn: '6:00',
  morning: '6:00',
  noon: '12:00',
  dusk: '18:00',
  midnight: '0:00',
};

/** The next time after `now` that the clock shows `18:30`, `6 pm` or `noon`. Null if that is no time of day. */
export function nextTimeOfDay(typed: string, now: number): number | null {
  const word = typed.trim().toLowerCase();
  const named = Object.hasOwn(NAMED_HOURS, word) ? NAMED_HOURS[word] : undefined;
  const [, hours, minutes = '0', half] =
    /^(\d\d?)(?:[:.h]?(\d\d))? ?(?:([ap])\.?m\.?)?$/.exec(named ?? word) ?? [];
  const [hour, minute] = [Number(hours), Number(minutes)];
  if (!(half ? hour >= 1 && hour <= 12 : hour * 60 + minute <= MINUTES_IN.day) || minute > 59) return null;
  const shown = (half ? (hour % 12) + (half === 'p' ? 12 : 0) : hour) * 60 + minute;
  const ahead = (shown - DAWN_ON_THE_CLOCK - now) % MINUTES_IN.day;
  return now + (ahead > 0 ? ahead : ahead + MINUTES_IN.day);
}

/** A length of time that may be dice, and may grow with the caster's level. */
export interface Span {
  amount: Expression;
  unit: Unit;
  perLevel?: number;
}

export function spanOf(amount: number | Expression, unit: Unit, perLevel?: number): Span {
  return { amount: typeof amount === 'number' ? flat(amount) : amount, unit, ...(perLevel && { perLevel }) };
}

const UNIT_WORDS: Record<Unit, string> = {
  round: 'r|rds?|rounds?|mins?|minutes?',
  turn: 't|turns?',
  hour: 'h|hrs?|hours?',
  day: 'days?',
  week: 'w|wks?|weeks?',
  month: 'months?',
  year: 'yrs?|years?',
};
export const UNIT_PATTERN = Object.values(UNIT_WORDS).join('|');

export function unitTyped(word: string): Unit | undefined {
  return UNITS.find((unit) => new RegExp(`^(?:${UNIT_WORDS[unit]})$`, 'i').test(word));
}

const SPAN = new RegExp(String.raw`^(.*?) ?(${UNIT_PATTERN})?$`, 'i');
const SEVERAL = new RegExp(String.raw`^((?:\d+|an?) ?(?:${UNIT_PATTERN})),? (?:and )?(\d+ ?[a-z].*)$`, 'i');
const A_LEVEL = /^(?:(.+?),? (?:and|\+) )?(\d+)( ?[a-z]+)? ?(?:a |per |\/ ?)level$/i;

/** `3 turns`, `1d6+2`, `1 hour 30 minutes`, `2 rounds a level` or `3 rounds and 1 a level`. With no unit it is rounds. */
export function parseSpan(typed: string): Span | null {
  const text = typed.trim().replace(/\s+/g, ' ');
  const [, base, each, eachUnit = ''] = A_LEVEL.exec(text) ?? [];
  if (each) {
    const [fixed, more] = [parseSpan(base ?? `0${eachUnit}`), parseSpan(each + eachUnit)];
    const agree = fixed && more && (!eachUnit || fixed.unit === more.unit);
    return agree ? spanOf(fixed.amount, fixed.unit, Number(each)) : null;
  }
  const [, first, rest] = SEVERAL.exec(text) ?? [];
  if (first && rest) {
    const [large, small] = [parseSpan(first), parseSpan(rest)];
    const each =
      large && small && small.amount.dice.length === 0
        ? MINUTES_IN[large.unit] / MINUTES_IN[small.unit]
        : NaN;
    return large && small && Number.isInteger(each)
      ? spanOf(large.amount.bonus * each + small.amount.bonus, small.unit)
      : null;
  }
  const [, figure = '', word] = SPAN.exec(text) ?? [];
  const amount = word && /^(an?)?$/i.test(figure) ? flat(1) : parseExpression(figure);
  return amount && spanOf(amount, unitTyped(word ?? '') ?? 'round');
}

export function formatSpan({ amount, unit, perLevel }: Span): string {
  const fixed = amount.dice.length > 0 ? `${formatExpression(amount)} ${unit}s` : counted(amount.bonus, unit);
  if (!perLevel) return fixed;
  return amount.dice.length + amount.bonus === 0
    ? `${counted(perLevel, unit)} a level`
    : `${fixed} and ${perLevel} a level`;
}

/** In the two largest units that it has: "2 turns and 3 rounds", "5 hours and 20 minutes". */
export function formatMinutes(minutes: number): string {
  const [large, small]: [Unit, Unit] =
    minutes >= MINUTES_IN.day
      ? ['day', 'hour']
      : minutes >= MINUTES_IN.hour
        ? ['hour', 'round']
        : ['turn', 'round'];
  const [many, rest] = [Math.floor(minutes / MINUTES_IN[large]), minutes % MINUTES_IN[large]];
  const few = Math.floor(rest / MINUTES_IN[small]);
  const parts = [
    many > 0 && counted(many, large),
    (few > 0 || many === 0) && counted(few, large === 'hour' ? 'minute' : small),
  ];
  return parts.filter(Boolean).join(' and ');
}
