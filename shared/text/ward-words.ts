import { LIMITS } from '../base/limits';
import { counted, gold, listOf, percent, withCommas } from '../base/phrases';
import { dateName } from '../calendar/date-system';
import { dayAllAreFit, type Forecast, type Prognosis } from '../forecast/recovery';
import type { Campaign } from '../model/campaign-schema';
import type { Creature } from '../model/creature-schema';
import { partyOf } from '../model/roster';
import { reachOf } from '../rules/clock/advance';
import { usualLastDayToRaise } from '../rules/hereafter/raising';
import { DAYS_IN_A_WEEK_OF_REST, weeklyBonusOf } from '../rules/recovery/day';
import { accountsOf, withFee } from '../rules/recovery/physicians';
import { weaknessName } from './creature-words';
import type { Line } from './line';

export function bedCount(creature: Creature): string {
  const { bedDays, bedStreak } = creature;
  const bonus = weeklyBonusOf(creature);
  const week = bonus > 0 && `${bedStreak} of ${DAYS_IN_A_WEEK_OF_REST} toward +${bonus}`;
  return [`In bed ${counted(bedDays, 'day')}`, week].filter(Boolean).join(' · ');
}

/** What is wrong with him besides his hit points, most pressing first. */
export function ailments({ death, bedDaysOwed, weaknesses }: Creature): string {
  return death
    ? ''
    : [
        ...(bedDaysOwed > 0 ? [`Helpless: owes ${counted(bedDaysOwed, 'day')} in bed`] : []),
        ...weaknesses.map(weaknessName),
      ].join('; ');
}

function horizonOf(state: Campaign): string {
  const days = reachOf(state);
  return days < LIMITS.daysInOneStep ? `${withCommas(days)} days` : 'ten years';
}

/** What physicians will charge from today, and whether that has an end. */
export function feesText(state: Campaign, { bill, settled }: Forecast): string {
  const sum = gold(bill.toCome);
  if (!settled && bill.toCome > 0) return `${sum} within ${horizonOf(state)}`;
  if (bill.daily === 0) return sum;
  return `${bill.toCome > 0 ? `${sum} and then ` : ''}${gold(bill.daily)} a day`;
}

/** Empty if nothing is owed or will be. */
export function billText(state: Campaign, foreseen: Forecast): string {
  const { toCome, daily } = foreseen.bill;
  const owed = accountsOf(state).reduce((sum, physician) => withFee(sum, physician.owed), 0);
  if (owed + toCome + daily === 0) return '';
  const ends = toCome + daily === 0 || (foreseen.settled && daily === 0);
  const total = ends ? `, ${gold(withFee(owed, toCome))} in all` : '';
  return `Physicians’ bill: ${gold(owed)} so far and ${feesText(state, foreseen)} to come${total}.`;
}

/** How it ends for him on this plan: a few words, and the detail beneath them. */
export function outcomeOf(
  state: Campaign,
  creature: Creature,
  { fitOn, diesOn, chance, milestones }: Prognosis,
  settled: boolean,
): Line {
  const date = (day: number): string => dateName(state.dateSystem, day);
  if (creature.death) {
    const last = usualLastDayToRaise(creature) ?? -Infinity;
    return { text: 'Dead', sums: last >= state.day ? [`raise by ${date(last)}`] : [], tone: 'quiet' };
  }
  if (diesOn !== null)
    return {
      text: `Dies ${date(diesOn)}`,
      sums: [chance < 1 ? 'or sooner' : diesOn === state.day ? 'as today ends' : 'as the day ends'],
      tone: 'blood',
    };
  if (fitOn === state.day) return { text: 'Fit', tone: 'quiet' };
  const odds = chance < 1 ? `, ${percent(chance)} to live` : '';
  if (fitOn === null && creature.bedDaysOwed > 0 && !milestones.some(({ what }) => what === 'leftBed')) {
    return { text: 'Stays helpless', sums: ['needs days in bed'], tone: 'warning' };
  }
  if (fitOn === null)
    return {
      text: settled ? 'Never heals' : `Not in ${horizonOf(state)}`,
      sums: [`on this plan${odds}`],
      tone: 'warning',
    };
  return {
    text: `Fit ${date(fitOn)}`,
    sums: [`in ${counted(fitOn - state.day, 'day')}${odds}`],
    tone: 'mending',
  };
}

/** The answer to the table's question. It tells nothing of anyone outside `party`. */
export function wardHeadline(
  state: Campaign,
  { prognoses, settled }: Forecast,
  party = partyOf(state),
): Line {
  const date = (day: number): string => dateName(state.dateSystem, day);
  const living = party.filter(({ death }) => !death);
  const allFitOn = dayAllAreFit(state, party, prognoses);
  const those = (fits: (prognosis: Prognosis) => boolean): Creature[] =>
    living.filter(({ id }) => [prognoses.get(id) ?? []].flat().some(fits));
  const names = (creatures: Creature[]): string =>
    creatures.length > 3 ? `${creatures.length} characters` : listOf(creatures.map(({ name }) => name));

  const aided = those((one) => one.aided);
  const chance = living.reduce((product, { id }) => product * (prognoses.get(id)?.chance ?? 1), 1);
  const sums = [
    aided.length > 0 && `This takes ${names(aided)} to be aided now.`,
    chance < 1 &&
      allFitOn !== null &&
      `The days roll dice: there is a ${percent(chance)} chance that all live to see it.`,
  ].filter((sum) => typeof sum === 'string');

  const doomed = those(({ diesOn }) => diesOn !== null);
  const first = Math.min(...doomed.map(({ id }) => prognoses.get(id)?.diesOn ?? Infinity));
  if (doomed.length > 0)
    return {
      text: `On this plan ${names(doomed)} will die, ${doomed.length > 1 ? 'the first ' : ''}when ${date(first)} ends.`,
      sums,
      tone: 'blood',
    };
  if (allFitOn === null)
    return {
      text: `On this plan ${names(those(({ fitOn }) => fitOn === null))} will ${settled ? 'never be fit' : `not be fit in ${horizonOf(state)}`}.`,
      sums,
      tone: 'warning',
    };
  const everyone = living.length < party.length ? 'Everyone alive' : 'Everyone';
  return {
    text:
      allFitOn === state.day
        ? `${everyone} is fit.`
        : `${everyone} is fit on ${date(allFitOn)}, in ${counted(allFitOn - state.day, 'day')}.`,
    sums,
  };
}
