import { LIMITS } from '../base/limits';
import { counted, gold, listOf, percent, withCommas } from '../base/phrases';
import { dateName } from '../calendar/date-system';
import { isDoomed } from '../forecast/reading';
import type { Forecast, Prognosis, Range } from '../forecast/recovery';
import type { Campaign } from '../model/campaign-schema';
import { ACTIVITY_NAMES } from '../model/care';
import type { Condition } from '../model/condition-schema';
import { bedDaysOwed, isAilment } from '../model/conditions';
import type { Creature } from '../model/creature-schema';
import { partyOf } from '../model/roster';
import type { RuleSet } from '../model/rule-set';
import { reachOf } from '../rules/clock/advance';
import { usualLastDayToRaise } from '../rules/hereafter/raising';
import { owedBy, withFee } from '../rules/recovery/bill';
import { DAYS_IN_A_WEEK_OF_REST, weeklyBonusOf } from '../rules/recovery/natural-healing';
import { physicianOf } from '../rules/recovery/physicians';
import { careOn } from '../rules/recovery/plan';
import { endWords, nameShown, weaknessName } from './condition-words';
import type { Line } from './line';

export function bedCount(creature: Creature, rules: RuleSet): string {
  const { bedDays, bedStreak } = creature;
  const bonus = weeklyBonusOf(creature, rules);
  const week =
    bonus > 0 && `${bedStreak % DAYS_IN_A_WEEK_OF_REST} of ${DAYS_IN_A_WEEK_OF_REST} toward +${bonus}`;
  return [`In bed ${counted(bedDays, 'day')}`, week].filter(Boolean).join(' · ');
}

/** What is wrong with him besides his hit points. A handout has no `now`, and does not say how long a poison will run. */
export function ailments({ death, conditions, drains }: Creature, now: number | null): string {
  const named = (condition: Condition): string => {
    if (condition.kind === 'weakness') return weaknessName(condition);
    if (condition.kind === 'raising')
      return `Helpless: owes ${counted(condition.days?.left ?? 0, 'day')} in bed`;
    return now === null ? nameShown(condition) : `${condition.name} ${endWords(condition, now)}`;
  };
  const drained = drains.length > 0 ? [`${counted(drains.length, 'level')} drained`] : [];
  return death ? '' : [...conditions.filter(isAilment).map(named), ...drained].join('; ');
}

function horizonOf(state: Campaign): string {
  const days = reachOf(state);
  return days < LIMITS.daysInOneStep ? `${withCommas(days)} days` : 'ten years';
}

/** What will be charged from today, and whether that has an end. */
export function feesText(state: Campaign, { bill, settled, plays }: Forecast): string {
  const sum = plays > 1 && bill.toCome > 0 ? `about ${gold(Math.ceil(bill.toCome))}` : gold(bill.toCome);
  if (!settled && bill.toCome > 0) return `${sum} within ${horizonOf(state)}`;
  if (bill.daily === 0) return sum;
  return `${bill.toCome > 0 ? `${sum} and then ` : ''}${gold(bill.daily)} a day`;
}

/** Empty if nothing is owed or will be. */
export function billText(state: Campaign, foreseen: Forecast): string {
  const { toCome, daily } = foreseen.bill;
  const owed = owedBy(state);
  if (owed + toCome + daily === 0) return '';
  const ends = toCome + daily === 0 || (foreseen.settled && daily === 0);
  const total = ends ? `, ${gold(withFee(owed, toCome))} in all` : '';
  return `The bill: ${gold(owed)} so far and ${feesText(state, foreseen)} to come${total}.`;
}

/** "in 5 days", or "in about 5 days (4 to 7)". */
export function inDays({ from, plays }: Forecast, day: number, range: Range | null): string {
  const [low, high] = range ?? [day, day];
  if (plays === 1 || (low === day && high === day)) return `in ${counted(day - from, 'day')}`;
  return `in about ${counted(day - from, 'day')} (${low - from} ${high === Infinity ? 'or more' : `to ${high - from}`})`;
}

/** A chance that comes from plays, which show what is likely and never what is certain. */
function roughly(chance: number): string {
  return `about ${percent(Math.min(0.99, Math.max(0.01, chance)))}`;
}

function deathWords(state: Campaign, { day, range, cause }: NonNullable<Prognosis['death']>): string {
  return `of ${cause} ${range[0] === range[1] ? 'on' : 'around'} ${dateName(state.dateSystem, day)}`;
}

/** How it ends for him on this plan: a few words, and the detail beneath them. */
export function outcomeOf(state: Campaign, creature: Creature, foreseen: Forecast): Line {
  const date = (day: number): string => dateName(state.dateSystem, day);
  if (creature.death) {
    const last = usualLastDayToRaise(creature) ?? -Infinity;
    return { text: 'Dead', sums: last >= state.day ? [`raise by ${date(last)}`] : [], tone: 'quiet' };
  }
  const prognosis = foreseen.prognoses.get(creature.id);
  if (!prognosis) return { text: '' };
  const { fitOn, fitRange, death, milestones } = prognosis;
  if (death && isDoomed(prognosis)) {
    const about = death.range[0] === death.range[1] ? '' : 'about ';
    const sums = [`of ${death.cause}${death.chance < 1 ? `, ${roughly(death.chance)}` : ''}`];
    return { text: `Dies ${about}${date(death.day)}`, sums, tone: 'blood' };
  }
  if (fitOn === foreseen.from) return { text: 'Fit', tone: 'quiet' };
  const odds = death ? `, ${roughly(1 - death.chance)} to live` : '';
  if (fitOn === null && bedDaysOwed(creature) > 0 && !milestones.some(({ what }) => what === 'leftBed'))
    return { text: 'Stays helpless', sums: ['needs days in bed'], tone: 'warning' };
  if (fitOn === null)
    return {
      text: foreseen.settled ? 'Never heals' : `Not in ${horizonOf(state)}`,
      sums: [`on this plan${odds}`],
      tone: 'warning',
    };
  return {
    text: `Fit ${date(fitOn)}`,
    sums: [`${inDays(foreseen, fitOn, fitRange).replace(/about .*\((.*)\)/, '$1 days')}${odds}`],
    tone: death ? 'warning' : 'mending',
  };
}

export function namesOf(creatures: Pick<Creature, 'name'>[]): string {
  return creatures.length > 3 ? `${creatures.length} characters` : listOf(creatures.map(({ name }) => name));
}

/** The answer to the table's question. It tells nothing of anyone outside `party`, whom the forecast must be `among`. */
export function wardHeadline(state: Campaign, foreseen: Forecast, party = partyOf(state)): Line {
  const { prognoses, settled, allFitOn, allFitRange, from } = foreseen;
  const living = party.flatMap(({ id, name, death }) => {
    const prognosis = prognoses.get(id);
    return prognosis && !death ? { name, ...prognosis } : [];
  });
  const [aided, doomed] = [living.filter((one) => one.aided), living.filter(isDoomed)];
  const risked = living.flatMap(({ name, death }) =>
    death && death.chance < 1 ? `${name} ${roughly(death.chance)}` : [],
  );
  const sums = [
    ...(aided.length > 0 ? [`This takes ${namesOf(aided)} to be aided now.`] : []),
    ...(risked.length > 0 ? [`Chance of death: ${listOf(risked)}.`] : []),
  ];

  const [first, ...later] = doomed.toSorted((a, b) => (a.death?.day ?? 0) - (b.death?.day ?? 0));
  if (first?.death) {
    const will = first.death.chance === 1 ? 'will' : 'will probably';
    const others = later.length > 0 ? `, and so will ${namesOf(later)} in time` : '';
    return {
      text: `On this plan ${first.name} ${will} die ${deathWords(state, first.death)}${others}.`,
      sums,
      tone: 'blood',
    };
  }
  if (allFitOn === null) {
    const unfit = living.filter(({ fitOn }) => fitOn === null);
    const who = unfit.length > 0 ? namesOf(unfit) : 'someone';
    return {
      text: `On this plan ${who} will ${settled ? 'never be fit' : `not be fit in ${horizonOf(state)}`}.`,
      sums,
      tone: 'warning',
    };
  }
  const everyone = living.length < party.length ? 'Everyone alive' : 'Everyone';
  if (allFitOn === from) return { text: `${everyone} is fit.`, sums };
  const [days, date] = [inDays(foreseen, allFitOn, allFitRange), dateName(state.dateSystem, allFitOn)];
  return {
    text: `${everyone} is fit ${days.includes('about') ? `${days}, around ${date}` : `on ${date}, ${days}`}.`,
    sums,
  };
}

export function allFitWords(state: Campaign, foreseen: Forecast): string {
  const { allFitOn, allFitRange, prognoses, plays } = foreseen;
  if (allFitOn === null) return [...prognoses.values()].some(isDoomed) ? 'Not all live' : 'Never';
  return `${dateName(state.dateSystem, allFitOn)}${plays > 1 ? `, ${inDays(foreseen, allFitOn, allFitRange)}` : ''}`;
}

/** What his plan has for him on the first day that a fight has not already made active. */
export function plannedWords(state: Campaign, creature: Creature): string {
  const { activity, pursuit, tends, physician, priest } = careOn(
    creature,
    state.day + (creature.foughtOn === state.day ? 1 : 0),
  );
  const hired = [
    physician && `under ${physicianOf(state, physician)?.name}`,
    priest && `cured by ${physicianOf(state, priest)?.name}`,
  ];
  const tending = tends && (activity === 'bed' ? 'then tends' : 'tends');
  return [(pursuit?.name ?? ACTIVITY_NAMES[activity]).toLowerCase(), tending, ...hired]
    .filter(Boolean)
    .join(', ');
}
