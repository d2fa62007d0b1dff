import type { Id } from '../base/fields';
import type { Campaign } from '../model/campaign-schema';
import type { Care } from '../model/care-schema';
import { barring } from '../model/conditions';
import { isFit } from '../model/creature';
import type { Creature } from '../model/creature-schema';
import { creatureOf } from '../model/roster';
import { isAtHand, physiciansOf, priestsOf } from '../rules/recovery/physicians';
import { careOn } from '../rules/recovery/plan';
import { healersOf, onward, patientsOf, planned, type Plans } from './planned';
import { playOut, type Played } from './playing';
import { awaitedOf, forecasting, PLAYS, quantile, type Forecast } from './recovery';

/** Everyone fit as soon as may be or, given a day, as cheaply as is nine times in ten in time for its morning. */
export interface Aim {
  by: number | null;
}

export interface BestPlan {
  /** Empty if none is better than the present one. */
  plans: Plans;
  forecast: Forecast;
  present: Forecast;
  tried: number;
}

/** One thing to be settled for one character, with its alternatives. */
interface Choice {
  who: Id;
  field: 'activity' | 'physician' | 'priest';
  options: (string | null)[];
}

/** For each choice, the option that is taken. */
type Picks = (string | null)[];

/** What some plays made of a plan. The days are counted from today. */
export interface Merit {
  deaths: number;
  typical: number;
  late: number;
  mean: number;
  cost: number;
  /** Each one's own days, added up. */
  days: number;
}

type Ranking = (merit: Merit) => number[];

/** Plays for sifting. The best few are then played as often as a forecast. */
const SIFTING = 24;
const FINALISTS = 6;
/** Up to so many plans are all tried. */
const FEW = 200;
/** In character-days and dice. Past this it settles for the best so far. */
const MOST_WORK = 2_500_000;

export function rankingFor({ by }: Aim, today: number): Ranking {
  return ({ deaths, typical, late, mean, cost, days }) =>
    by === null
      ? [deaths, typical, late, cost, mean, days]
      : [deaths, Math.max(0, late - (by - today)), cost, typical, mean, days];
}

/** Typical days move in steps, which give a search nothing to follow. */
const BY_THE_MEAN: Ranking = ({ deaths, mean, days, cost }) => [deaths, mean, days, cost];

export function compared(a: number[], b: number[]): number {
  return a.map((value, i) => value - (b[i] ?? 0)).find((gap) => Math.abs(gap) > 1e-9) ?? 0;
}

function choicesFor(state: Campaign, creature: Creature): Choice[] {
  const who = creature.id;
  const physicians = physiciansOf(state).filter((one) => isAtHand(state, one) && one.member !== who);
  const choices: Choice[] = [
    { who, field: 'activity', options: ['bed', 'rest'] },
    { who, field: 'physician', options: [null, ...physicians.map(({ id }) => id)] },
    { who, field: 'priest', options: [null, ...priestsOf(state).map(({ id }) => id)] },
  ];
  return choices.filter(({ options }) => options.length > 1);
}

/** Every healer tends, since that costs nothing: one who is put to bed starts when he gets up. */
function plansOf(state: Campaign, choices: Choice[], picks: Picks): Plans {
  const cares = new Map<Id, Partial<Care>>();
  for (const healer of healersOf(state)) {
    const idles = isFit(healer) && careOn(healer, state.day).activity === 'bed';
    cares.set(healer.id, { tends: true, ...(idles && { activity: 'rest' }) });
  }
  for (const [i, { who, field }] of choices.entries())
    cares.set(who, {
      ...cares.get(who),
      [field]: picks[i],
      ...(picks[i] === 'bed' && { untilHealed: true }),
    });
  const alike = new Map<string, { who: Id[]; care: Partial<Care> }>();
  for (const [id, care] of cares) {
    const key = JSON.stringify(care);
    alike.set(key, { care, who: [...(alike.get(key)?.who ?? []), id] });
  }
  return [...alike.values()].flatMap(({ who, care }) => onward(who, state.day, { care }));
}

/** The plans that differ from this one in one choice, or by putting all who share an option onto another. */
function* neighbours(choices: Choice[], picks: Picks): Generator<Picks> {
  for (const field of ['physician', 'priest', 'activity'] as const) {
    const options = [...new Set(choices.flatMap((one) => (one.field === field ? one.options : [])))];
    for (const to of options)
      for (const from of [undefined, ...options.filter((option) => option !== to && picks.includes(option))])
        yield choices.map((one, i) =>
          one.field === field && one.options.includes(to) && (from === undefined || picks[i] === from)
            ? to
            : (picks[i] ?? null),
        );
  }
  // Taking a priest from one patient only passes his cures to the next, so all but one must be tried without him.
  for (const [i, { field }] of choices.entries())
    if (field !== 'activity' && picks[i])
      yield picks.map((pick, j) => (j !== i && pick === picks[i] ? null : pick));
  for (const [i, { options }] of choices.entries()) for (const option of options) yield picks.with(i, option);
}

function everyPlan(choices: Choice[]): Picks[] {
  return choices.reduce<Picks[]>(
    (all, { options }) => all.flatMap((picks) => options.map((option) => [...picks, option])),
    [[]],
  );
}

/** Every plan meets the same dice. One who is not fit by `until` counts as fit the day after. */
export function meritOf(
  state: Campaign,
  awaited: number[],
  until: number,
  most: number,
): Merit & { work: number } {
  const plays = [playOut(state, 0, { until, billed: true })];
  while (plays[0]?.rolled && plays.length < most)
    plays.push(playOut(state, plays.length, { until, billed: true }));
  const mean = (of: (played: Played) => number): number =>
    plays.reduce((sum, played) => sum + of(played), 0) / plays.length;
  const daysOf = ({ endings }: Played): number[] =>
    awaited.map((i) => Math.min(endings[i]?.fitOn ?? 0, until + 1) - state.day);
  const lengths = plays.map((played) => Math.max(0, ...daysOf(played)));
  return {
    deaths: mean(({ endings }) => endings.filter(({ diesOn }) => diesOn < Infinity).length),
    typical: quantile(lengths, 0.5),
    late: quantile(lengths, 0.9),
    mean: lengths.reduce((sum, days) => sum + days, 0) / plays.length,
    cost: mean(({ bill }) => bill.toCome),
    days: mean((played) => daysOf(played).reduce((sum, days) => sum + days, 0)),
    work: mean(({ work }) => work) * plays.length,
  };
}

/** Who should lie in bed, who should tend, and which physicians and priests to use. */
export function* bestPlanning(state: Campaign, aim: Aim, few = FEW): Generator<number, BestPlan> {
  const choices = patientsOf(state).flatMap((id) =>
    state.creatures[id]?.away === false ? choicesFor(state, creatureOf(state, id)) : [],
  );
  const stateWith = (picks: Picks): Campaign => planned(state, plansOf(state, choices, picks));
  const healers = new Set(healersOf(state).flatMap((one) => (barring(one, 'rising') ? [] : one.id)));
  const thrifty: Picks = choices.map(({ who, field, options }) =>
    field === 'activity' && healers.has(who) ? 'rest' : (options[0] ?? null),
  );
  const lavish: Picks = choices.map(
    ({ field, options }, i) => (field === 'activity' ? thrifty[i] : options.at(-1)) ?? null,
  );

  // Nobody waits for one whom no care can make fit, and no plan is played for much longer than a good one takes.
  const hopes = [lavish, thrifty, lavish.map((pick) => (pick === 'rest' ? 'bed' : pick))].map(
    (picks) => playOut(stateWith(picks), 0).endings,
  );
  const soonest = (i: number): number => Math.min(...hopes.map((endings) => endings[i]?.fitOn ?? Infinity));
  const awaited = awaitedOf(state).filter((i) => soonest(i) < Infinity);
  const longest = Math.max(state.day, ...awaited.map(soonest));
  const until = Math.max(longest + (longest - state.day) + 14, (aim.by ?? 0) + 1);

  const sifted = new Map<string, { picks: Picks; merit: Merit }>();
  let work = 0;
  function* sift(picks: Picks): Generator<number, Merit> {
    const key = picks.join();
    const known = sifted.get(key)?.merit;
    if (known) return known;
    const merit = meritOf(stateWith(picks), awaited, until, SIFTING);
    sifted.set(key, { picks, merit });
    work += merit.work;
    yield 0.85 * Math.max(sifted.size / (sifted.size + 100), Math.min(1, work / MOST_WORK));
    return merit;
  }
  function* descend(start: Picks, rank: Ranking): Generator<number, Picks> {
    let [best, score] = [start, rank(yield* sift(start))];
    for (let from: Picks | null = null; from !== best;) {
      from = best;
      for (const picks of neighbours(choices, from)) {
        if (work > MOST_WORK) return best;
        const its = rank(yield* sift(picks));
        if (compared(its, score) < 0) [best, score] = [picks, its];
      }
    }
    return best;
  }

  const rank = rankingFor(aim, state.day);
  if (choices.reduce((count, { options }) => count * options.length, 1) <= few)
    for (const picks of everyPlan(choices)) yield* sift(picks);
  else {
    yield* descend(yield* descend(lavish, BY_THE_MEAN), rank);
    yield* descend(thrifty, rank);
  }

  const byRank = (a: { merit: Merit }, b: { merit: Merit }): number => compared(rank(a.merit), rank(b.merit));
  const finalists = [...sifted.values()].sort(byRank).slice(0, FINALISTS);
  const judged: { plans: Plans; merit: Merit }[] = [];
  // The present plan is first, so that it stands unless another is better.
  for (const plans of [[], ...finalists.map(({ picks }) => plansOf(state, choices, picks))]) {
    judged.push({ plans, merit: meritOf(planned(state, plans), awaited, until, PLAYS.usual) });
    yield 0.85 + (0.1 * judged.length) / (FINALISTS + 1);
  }
  const plans = judged.sort(byRank)[0]?.plans ?? [];
  const mornings = aim.by === null ? [] : [aim.by];
  const present = yield* nearlyDone(forecasting(state, { mornings }));
  const forecast =
    plans.length > 0 ? yield* nearlyDone(forecasting(planned(state, plans), { mornings })) : present;
  return { plans, forecast, present, tried: sifted.size };
}

function* nearlyDone<T>(work: Generator<number, T>): Generator<number, T> {
  for (let step = work.next(); ; step = work.next()) {
    if (step.done) return step.value;
    yield 0.97;
  }
}
