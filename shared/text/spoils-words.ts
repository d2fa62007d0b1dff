import { figure, withCommas } from '../base/phrases';
import type { CampaignEvent } from '../model/events';
import type { Fate } from '../model/spoils';
import type { Spoils } from '../model/spoils-schema';
import { totalOf, worthOfShare } from '../rules/combat/spoils';
import type { Line } from './line';

export const FATE_WORDS: Record<Fate, string> = {
  slain: 'Slain',
  fled: 'Fled',
  taken: 'Taken',
  standing: 'Still standing',
};

export const xpWords = (xp: number): string => `${withCommas(xp)} XP`;

export function foeWords({ kind, count }: Spoils['foes'][number]): string {
  return count > 1 ? `${count} × ${kind}` : kind;
}

export function fatesWords({ foes }: Spoils, worth: boolean): string[] {
  return Object.entries(FATE_WORDS).flatMap(([fate, word]) => {
    const lines = foes.filter((line) => line.fate === fate);
    const each = lines.map(
      (line) => `${foeWords(line)}${worth ? ` (${withCommas(line.count * line.xp)})` : ''}`,
    );
    return lines.length > 0 ? `${word}: ${each.join(', ')}` : [];
  });
}

export function sharesWords(spoils: Spoils, isNamed: (who: string) => boolean = () => true): string {
  return spoils.shares
    .flatMap(({ who, name, share }) =>
      share && isNamed(who) ? `${name} ${withCommas(worthOfShare(spoils, share))}` : [],
    )
    .join(', ');
}

export function spoilsLine({ spoils, adjusted }: CampaignEvent<'xpShared'>): Line {
  return {
    text: `The fight is ${adjusted ? 'now ' : ''}worth ${xpWords(totalOf(spoils))}`,
    sums: [
      ...fatesWords(spoils, true),
      spoils.extra ? `The GM’s award: ${figure(spoils.extra)}` : '',
      sharesWords(spoils),
    ].filter(Boolean),
    topic: 'experience',
  };
}
