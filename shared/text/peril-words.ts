import { counted, figure, listOf, percent } from '../base/phrases';
import { daysLeftBound, type AidOutlook } from '../forecast/outlook';
import type { Peril } from '../forecast/triage';
import type { Campaign } from '../model/campaign-schema';
import { isAilment } from '../model/conditions';
import { hasAny } from '../model/cure-lists';
import { partyOf } from '../model/roster';
import { needOf } from '../rules/recovery/casting';
import { dayOf } from '../rules/recovery/day';
import { curesLeft, isAtWork } from '../rules/recovery/healers';
import { careOn } from '../rules/recovery/plan';

/** The end of this round: where it leaves him, and the rolls that it calls for with their targets. */
function nextRoundOf({ creature, next, odds }: Peril): string {
  if (odds[1]?.alive === 0) return 'dies as this round ends';
  const rolls = next.checks.map(({ reason, target = 0 }, i) =>
    reason === 'shockRisk'
      ? `${target}% to need shock`
      : reason === 'save'
        ? `save on ${figure(target + 1)} or more`
        : `${i > 0 ? 'then ' : 'shock, '}passing on ${figure(target)} or less`,
  );
  return `at round’s end: ${[...(next.hp === creature.hp && rolls.length > 0 ? [] : [figure(next.hp)]), ...rolls].join(', ')}`;
}

export function untendedOf(state: Campaign, { creature }: Peril): string {
  const days = daysLeftBound(state, creature);
  return days === null ? 'mends with rest' : `dies in ${counted(days, 'day')} without magic or a physician`;
}

export function dangerOf(state: Campaign, peril: Peril): string {
  if (peril.bleeding || peril.next.hp < peril.creature.hp) return nextRoundOf(peril);
  if (peril.lastRound)
    return `dies in ${counted(peril.lastRound, 'round')} at most, of ${listOf(peril.creature.conditions.filter(isAilment).map(({ name }) => name))}`;
  const { physician } = dayOf(state, peril.creature, state.day);
  const tender = partyOf(state).find(
    (one) => isAtWork(one, careOn(one, state.day)) && hasAny(curesLeft(one)),
  );
  if (
    tender &&
    !physician &&
    peril.creature.priority !== 'none' &&
    !peril.creature.away &&
    needOf(peril.creature, false)
  )
    return `stable; ${tender.name} tends today`;
  return physician ? `stable, under ${physician.name}` : `stable; ${untendedOf(state, peril)}`;
}

/** What matters about an aid: stopping the rolls where that is in doubt, and otherwise waking him. */
export function outlookText(outlook: AidOutlook | null): string {
  if (!outlook) return '';
  const { wakes, steadies } = outlook;
  if (steadies > 1 - 1e-12) return wakes > 0 ? `${percent(wakes)} to wake` : 'steadies, will not wake';
  return steadies > 0 ? `${percent(steadies)} to stop the rolls` : 'not enough alone';
}
