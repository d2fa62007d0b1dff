import { counted, figure, listOf, percent } from '../base/phrases';
import { daysLeftBound, type AidOutlook, type Price } from '../forecast/outlook';
import type { Peril } from '../forecast/triage';
import { ABILITY_NAMES } from '../model/abilities';
import type { Campaign } from '../model/campaign-schema';
import { isAilment } from '../model/conditions';
import { hasAny } from '../model/cure-lists';
import { partyOf } from '../model/roster';
import { TALLIES } from '../model/rule-set';
import { rollsOnHisGo } from '../rules/near-death/dying';
import { needOf } from '../rules/recovery/casting';
import { dayOf } from '../rules/recovery/day';
import { curesLeft, isAtWork } from '../rules/recovery/healers';
import { careOn } from '../rules/recovery/plan';
import { rulesOf } from '../rules/rule-sets/built-in';
import { endWords, weaknessName } from './condition-words';

/** The end of this round: where it leaves him, and the rolls that it calls for with their targets. */
function nextRoundOf({ creature, next, odds }: Peril, state: Campaign): string {
  const onGo = state.fight && rollsOnHisGo(creature, rulesOf(state));
  if (odds[1]?.alive === 0) return onGo ? 'dies in this round' : 'dies as this round ends';
  const rolls = next.checks.map(({ reason, target = 0, sides, about }, i) => {
    if (reason === 'shockRisk') return `${target}% to need shock`;
    if (reason === 'save') return `save on ${figure(target + 1)} or more`;
    if (reason === 'choice') return 'your choice';
    if (reason === 'systemShock') return `${i > 0 ? 'then ' : 'shock, '}passing on ${figure(target)} or less`;
    return `${about ? `${about} check` : `d${sides}`} against ${figure(target)}`;
  });
  const running = creature.conditions.flatMap((one) =>
    one.countdown ? `${one.name} ${endWords(one, state.minute)}` : [],
  );
  const hp = next.hp === null ? ['hit points by the dice'] : next.hp === creature.hp ? [] : [figure(next.hp)];
  const ending = [...hp, ...rolls].join(', ');
  const later = `${percent(1 - (odds.at(-1)?.alive ?? 1))} to be dead in ${counted(odds.length - 1, 'round')}`;
  const tallies = TALLIES.map((of) => creature.fallen[of] && `${of}: ${creature.fallen[of]}`);
  return (
    [
      ending
        ? `${onGo && !creature.hadGo ? 'on his go' : 'at round’s end'}: ${ending}`
        : creature.hadGo
          ? 'has had his go this round'
          : next.graced && 'a round of grace',
      ...running,
      ...tallies,
    ]
      .filter(Boolean)
      .join('; ') || later
  );
}

export function untendedOf(state: Campaign, { creature }: Peril): string {
  const days = daysLeftBound(state, creature);
  if (days === null) return 'mends with rest';
  return days === Infinity
    ? 'does not mend without magic or a physician'
    : `dies in ${counted(days, 'day')} without magic or a physician`;
}

export function priceWords({ sure, forGood, more, dies }: Price): string {
  return [
    ...sure.map(weaknessName),
    ...forGood.map(([ability, points]) => `${ABILITY_NAMES[ability]} ${figure(-points)} for good`),
    more && 'what the dice bring',
    dies > 0 && `${percent(dies)} to die`,
  ]
    .filter(Boolean)
    .join('; ');
}

export function deathPointWords(diesAt: number): string {
  return Number.isFinite(diesAt) ? `dies at ${figure(diesAt)}` : 'no death point';
}

export function dangerOf(state: Campaign, peril: Peril): string {
  if (
    peril.bleeding ||
    peril.next.hp === null ||
    peril.next.hp < peril.creature.hp ||
    peril.creature.conditions.some(({ countdown }) => countdown)
  )
    return nextRoundOf(peril, state);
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
    needOf(peril.creature, 'light', rulesOf(state))
  )
    return `stable; ${tender.name} tends today`;
  return physician ? `stable, under ${physician.name}` : `stable; ${untendedOf(state, peril)}`;
}

/** What matters about an aid: stopping the rolls where that is in doubt, and otherwise waking him. */
export function outlookText(outlook: AidOutlook | null): string {
  if (!outlook) return '';
  const { wakes, steadies, pending, dies } = outlook;
  if (dies) return `${percent(wakes)} to wake, ${percent(dies)} to die`;
  if (pending && steadies < 1e-12) return 'takes some rounds';
  if (steadies > 1 - 1e-12) return wakes > 0 ? `${percent(wakes)} to wake` : 'steadies, will not wake';
  return steadies > 0 ? `${percent(steadies)} to stop the dying` : 'not enough alone';
}
