import type { Id } from '../base/fields';
import type { Campaign } from '../model/campaign-schema';
import { partyOf } from '../model/roster';
import { isBleeding } from '../rules/near-death/status';
import { rulesOf } from '../rules/rule-sets/built-in';
import { playOut, type Diary, type Ending, type Played } from './playing';
import { isDoomed } from './reading';

/** From one time in ten to nine in ten. */
export type Range = [low: number, high: number];

/** His diary is that of one typical play, and his figures are those of them all. */
export interface Prognosis extends Diary {
  /** If he lives, the first day that he starts fit. Null if that is typically never. */
  fitOn: number | null;
  fitRange: Range | null;
  /** The chance that he dies and, if he does, when and of what. */
  death: { chance: number; day: number; range: Range; cause: string } | null;
  /** He is still losing ground by the round, and is taken to be aided now. */
  aided: boolean;
  /** How he stands on each morning that was asked about. */
  mornings: Map<number, { hp: number | null; range: Range | null; fit: number }>;
}

export interface Forecast {
  /** The day from which it runs. */
  from: number;
  prognoses: Map<Id, Prognosis>;
  /** 1 where no die comes into it, and it is exact. */
  plays: number;
  /** The first day on which all who are awaited start fit, if typically they all live to see one. */
  allFitOn: number | null;
  allFitRange: Range | null;
  /** The chance that none of them dies. */
  allLive: number;
  /** The days' ends until all the living have full hit points. */
  healedIn: number | null;
  settled: Played['settled'];
  bill: Played['bill'];
}

export interface Question {
  /** The days to foresee, even if nothing changes in them. */
  atLeast?: number;
  /** Whom "everyone" means. */
  among?: Id[];
  mornings?: number[];
}

export const PLAYS = { usual: 200, fewest: 20 };
/** Character-days and dice. Past this, a very long forecast makes do with fewer plays. */
const MOST_WORK = 1_500_000;

export function quantile(values: number[], share: number): number {
  return (
    values.toSorted((a, b) => (a < b ? -1 : a > b ? 1 : 0))[Math.ceil(values.length * share) - 1] ?? Infinity
  );
}

function medianOf(values: number[]): number | null {
  const median = quantile(values, 0.5);
  return Number.isFinite(median) ? median : null;
}

/** Its high end may be Infinity. */
function rangeOf(values: number[]): Range {
  return [quantile(values, 0.1), quantile(values, 0.9)];
}

const lives = ({ diesOn }: Ending): boolean => diesOn === Infinity;

function figuresOf(endings: Ending[], mornings: number[]): Omit<Prognosis, keyof Diary | 'aided'> {
  const fitDays = endings.filter(lives).map(({ fitOn }) => fitOn);
  const deaths = endings.filter((ending) => !lives(ending));
  const deathDays = deaths.map(({ diesOn }) => diesOn);
  const [fitOn, diesOn] = [medianOf(fitDays), medianOf(deathDays)];
  const morning = (day: number, i: number): NonNullable<ReturnType<Prognosis['mornings']['get']>> => {
    const living = endings.flatMap((ending) => ending.mornings[i] ?? []);
    const likely = living.length * 2 > endings.length;
    const fit = endings.filter((ending) => ending.fitOn <= day).length / endings.length;
    return { hp: likely ? medianOf(living) : null, range: likely ? rangeOf(living) : null, fit };
  };
  return {
    fitOn,
    fitRange: fitOn === null ? null : rangeOf(fitDays),
    death:
      diesOn === null
        ? null
        : {
            chance: deaths.length / endings.length,
            day: diesOn,
            range: rangeOf(deathDays),
            cause: deaths.find((ending) => ending.diesOn === diesOn)?.cause ?? '',
          },
    mornings: new Map(mornings.map((day, i) => [day, morning(day, i)])),
  };
}

/** The play that is nearest to what is typical for each, and above all for everyone. */
function mostTypical(
  plays: Played[],
  figures: ReturnType<typeof figuresOf>[],
  allFitOn: number | null,
  allFit: number[],
): number {
  const gap = (day: number, typical: number | null): number =>
    day === (typical ?? Infinity) ? 0 : Math.min(1000, Math.abs(day - (typical ?? Infinity)));
  const distances = plays.map(({ endings }, n) =>
    endings.reduce(
      (sum, { fitOn, diesOn }, i) => {
        const his = figures[i];
        if (!his) return sum;
        return (
          sum +
          (isDoomed(his) ? gap(diesOn, his.death?.day ?? null) : gap(fitOn, his.fitOn) + gap(diesOn, null))
        );
      },
      50 * gap(allFit[n] ?? Infinity, allFitOn),
    ),
  );
  return distances.indexOf(Math.min(...distances));
}

/** The places in the party of those who are waited for: not the dead, and not a captive. */
export function awaitedOf(state: Campaign, among?: Id[]): number[] {
  return partyOf(state).flatMap(({ id, role, death }, i) =>
    role !== 'monster' && !death && (among?.includes(id) ?? true) ? i : [],
  );
}

/** It yields the share that is done after each play, so that whoever runs it can show progress or give up. */
export function* forecasting(
  state: Campaign,
  { atLeast = 0, among, mornings = [] }: Question = {},
): Generator<number, Forecast> {
  const first = playOut(state, 0, { diaryFor: atLeast, mornings });
  const plays = [first];
  for (let work = 0; first.rolled && plays.length < (work < MOST_WORK ? PLAYS.usual : PLAYS.fewest);) {
    yield plays.length / PLAYS.usual;
    plays.push(playOut(state, plays.length, { mornings }));
    work += plays.at(-1)?.work ?? 0;
  }

  const [party, awaited] = [partyOf(state), awaitedOf(state, among)];
  const figures = party.map((_, i) =>
    figuresOf(
      plays.flatMap(({ endings }) => endings[i] ?? []),
      mornings,
    ),
  );
  const allFit = plays.map(({ endings }) =>
    Math.max(state.day, ...awaited.map((i) => endings[i]?.fitOn ?? Infinity)),
  );
  const lived = allFit.filter((_, n) => awaited.every((i) => plays[n]?.endings[i]?.diesOn === Infinity));
  const anyDoomed = awaited.some((i) => figures[i] && isDoomed(figures[i]));
  const allFitOn = anyDoomed ? null : medianOf(lived);
  const nth = mostTypical(plays, figures, allFitOn, allFit);
  const typical = nth === 0 ? first : playOut(state, nth, { diaryFor: atLeast });
  return {
    from: state.day,
    prognoses: new Map(
      party.flatMap((creature, i) => {
        const [diary, his] = [typical.diaries.get(creature.id), figures[i]];
        return diary && his
          ? [[creature.id, { ...diary, ...his, aided: isBleeding(creature, rulesOf(state)) }] as const]
          : [];
      }),
    ),
    plays: plays.length,
    allFitOn,
    allFitRange: allFitOn === null ? null : rangeOf(lived),
    allLive: lived.length / plays.length,
    healedIn: medianOf(plays.map(({ healedIn }) => healedIn)),
    settled: typical.settled,
    bill: typical.bill,
  };
}

export function finished<T>(work: Generator<number, T>): T {
  for (;;) {
    const { done, value } = work.next();
    if (done) return value;
  }
}

/** Today's plans played forward with no new harm, until nothing changes any more or as far as an advance can reach. */
export function forecast(state: Campaign, question?: Question): Forecast {
  return finished(forecasting(state, question));
}
