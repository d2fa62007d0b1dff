import type { Command, CommandOf } from '../commands/commands';
import type { Campaign } from '../model/campaign-schema';
import { dawnOf, MINUTES_IN } from '../model/time';
import { passingOf, type Entry } from './entry';

type Passing = CommandOf<'endDays' | 'passTime'>;

function stretch(command: Passing, days: number, minutes = 0): Passing {
  if (command.type === 'passTime' || days === 0) return { type: 'passTime', minutes, watchful: false };
  return {
    type: 'endDays',
    days,
    watchful: false,
    ...(minutes > 0 && { minutes }),
    ...(command.format1 && { format1: true }),
  };
}

/** Time is replayed for as long as it passed, whatever would now stop it. A time of day that was reached is reached again. */
export function asFarAsItWent(entry: Entry, command: Passing, daysLater: number): Command {
  const { days = 0, minutes, now } = passingOf(entry) ?? {};
  if (command.type === 'passTime' && command.to === now && now !== undefined)
    return { type: 'passTime', to: now + daysLater * MINUTES_IN.day, watchful: false };
  return stretch(command, days, minutes);
}

/** An action in which that day ended, as the commands up to its dawn and those from then on. */
export function splitAt(entry: Entry, day: number, base: Campaign): [before: Command[], after: Command[]] {
  const { command } = entry;
  const passing = passingOf(entry);
  if (!command) return [[], []];
  if (!passing || (command.type !== 'endDays' && command.type !== 'passTime')) return [[], [command]];
  const { days, minutes = 0 } = passing;
  const [daysBefore, minutesBefore] = [
    day - entry.day,
    day > entry.day ? Math.max(1, dawnOf(day) - base.minute) : 0,
  ];
  const parts: [number, number | undefined][] =
    command.type === 'endDays'
      ? [
          [daysBefore, 0],
          [days - daysBefore, minutes],
        ]
      : [
          [0, minutesBefore],
          [0, minutes - minutesBefore],
        ];
  const [before = [], after = []] = parts.map(([whole, rest = 0]) =>
    whole > 0 || rest > 0 ? [stretch(command, whole, rest)] : [],
  );
  return [before, after];
}
