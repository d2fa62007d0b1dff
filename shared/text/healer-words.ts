import { capitalised, counted, listOf } from '../base/phrases';
import { isDoomed } from '../forecast/reading';
import type { Forecast } from '../forecast/recovery';
import type { Campaign } from '../model/campaign-schema';
import type { Creature } from '../model/creature-schema';
import { hasAny, LISTED_CURES, type CureList } from '../model/cure-lists';
import { CURES, type CureId } from '../model/cures';
import type { CreatureEvent } from '../model/events';
import { partyOf } from '../model/roster';
import { cureListOf } from '../rules/character/spell-slots';
import { change, type Line } from './line';
import { inDays, namesOf } from './ward-words';

/** "cure light wounds ×3 and heal". */
export function curesWords(cures: { cure: CureId }[]): string {
  const kinds = [...new Set(cures.map(({ cure }) => cure))];
  return listOf(
    kinds.map((kind) => {
      const count = cures.filter(({ cure }) => cure === kind).length;
      return `${CURES[kind].name.toLowerCase()}${count > 1 ? ` ×${count}` : ''}`;
    }),
  );
}

export function healersIn(cures: { by: string | null }[]): string {
  return listOf([...new Set(cures.flatMap(({ by }) => by ?? []))]);
}

export function treatedLine({ name, cures, from, hp }: CreatureEvent<'treated'>): Line {
  const by = healersIn(cures);
  const what = cures.length > 1 ? counted(cures.length, 'cure') : capitalised(curesWords(cures));
  const alike = new Map<string, string[]>();
  for (const { cure, by: healer, rolled } of cures) {
    const label = `${healer ? `${healer}, ` : ''}${CURES[cure].name.toLowerCase()}${rolled?.faces.length ? `, ${rolled.expression}` : ''}`;
    const dice =
      rolled && rolled.faces.length > 0 && rolled.faces.join() !== `${rolled.total}`
        ? ` (${rolled.faces.join(', ')})`
        : '';
    alike.set(label, [...(alike.get(label) ?? []), rolled ? `${rolled.total}${dice}` : 'all']);
  }
  return {
    text: `${what} for ${name}${by && ` by ${by}`}: ${change({ from, hp })}`,
    sums: [...alike].map(([label, totals]) => `${label}: ${totals.join(' + ')}`),
    tone: 'mending',
    topic: 'healers',
  };
}

/** "5 clw, 1 csw", or in full. */
export function listWords(list: CureList, short = false): string {
  const held = LISTED_CURES.toReversed().filter((cure) => list[cure] > 0);
  return held
    .map((cure) =>
      short ? `${list[cure]} ${CURES[cure].word}` : `${CURES[cure].name.toLowerCase()} ×${list[cure]}`,
    )
    .join(', ');
}

/** What idle healers would make of the forecast. Null if they would change nothing that it tells. */
export function offerWords(
  state: Campaign,
  healers: Creature[],
  now: Forecast,
  tended: Forecast,
): string | null {
  const saved = partyOf(state).filter(({ id }) => {
    const [before, after] = [now.prognoses.get(id), tended.prognoses.get(id)];
    return before && after && isDoomed(before) && !isDoomed(after);
  });
  const { allFitOn, allFitRange } = tended;
  const sooner = (day: number | null, than: number | null): boolean => (day ?? Infinity) < (than ?? Infinity);
  const helped = partyOf(state).filter(({ id }) =>
    sooner(tended.prognoses.get(id)?.fitOn ?? null, now.prognoses.get(id)?.fitOn ?? null),
  );
  const gains = [
    saved.length > 0 && `${namesOf(saved)} ${saved.length > 1 ? 'live' : 'lives'}`,
    allFitOn !== null && sooner(allFitOn, now.allFitOn)
      ? `everyone is fit ${inDays(tended, allFitOn, allFitRange)}`
      : helped.some((one) => !saved.includes(one)) &&
        `${namesOf(helped)} ${helped.length > 1 ? 'mend' : 'mends'} sooner`,
  ].filter((gain) => typeof gain === 'string');
  const care = healers.some((one) => hasAny(cureListOf(one))) ? 'cures' : 'nursing';
  return gains.length > 0
    ? `With ${namesOf(healers)}’s ${care}, ${gains.join(' and ')}.`.replace('characters’s', 'healers’')
    : null;
}

export const PRIORITY_WORDS = { first: 'first', usual: 'by need', none: 'never' };
