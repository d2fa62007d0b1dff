import { bestPlanning } from '@vigil/rules/forecast/best-plan';
import { planned } from '@vigil/rules/forecast/planned';
import { playOut } from '@vigil/rules/forecast/playing';
import { finished, forecast } from '@vigil/rules/forecast/recovery';
import { owedBy } from '@vigil/rules/rules/recovery/bill';
import seedrandom from 'seedrandom';
import { beforeAll, describe, expect, test } from 'vitest';
import { cleric, fighter, hpOf, paladin, physician, priest, ward } from './ward';

const best = ({ state }, by = null, few?) => finished(bestPlanning(state, { by }, few));

/** Without `dice` the healers have only hands, heal and nursing, so that one play tells all about a plan. */
function randomWard(seed, dice = false) {
  const random = seedrandom(`ward ${seed}`);
  const from = (low, high) => low + Math.floor(random() * (high - low + 1));
  const hurt = (sheet) => {
    const maxHp = from(10, 45);
    return { ...sheet, maxHp, hp: from(1, maxHp - 1), con: from(12, 18) };
  };
  const healer = {
    ...(dice ? cleric('Odo', { light: from(1, 2) }) : paladin('Odo', from(1, 3))),
    healingSlots: from(0, 1) * 2,
    herbalism: from(0, 1) === 1,
  };
  const others = ['Hob', 'Pip'].slice(0, dice ? 1 : 2).map((name) => hurt(fighter(name, 1)));
  const hired = [
    physician('Leech', from(5, 7), from(1, 6)),
    ...[
      [],
      [physician('Quack', from(5, 10), from(2, 12))],
      [priest('Abbot', { heal: 1 }, from(0, 30), from(0, 1) === 1)],
    ][from(0, 2)],
  ];
  const options = { physician: from(0, 1) ? 'replaces' : 'adds' };
  return {
    table: ward([...others, from(0, 3) ? hurt(healer) : healer], hired, { options }),
    days: from(1, 9),
  };
}

function everyPlan({ party, creatures, physicians, day }) {
  const hired = (priests) => [
    null,
    ...Object.values(physicians).flatMap(({ id, priest }) => (!!priest === priests ? id : [])),
  ];
  const caresOf = ({ name, hp, maxHp }) =>
    (name === 'Odo' ? [true, false] : [false]).flatMap((tends) =>
      ['bed', 'rest'].flatMap((activity) =>
        (hp < maxHp ? hired(false) : [null]).flatMap((physician) =>
          (hp < maxHp ? hired(true) : [null]).map((priest) => ({
            tends,
            activity,
            untilHealed: activity === 'bed',
            physician,
            priest,
          })),
        ),
      ),
    );
  return party.reduce(
    (all, id) =>
      all.flatMap((plans) =>
        caresOf(creatures[id]).map((care) => [...plans, { who: [id], from: day, to: null, care }]),
      ),
    [[]],
  );
}

/** The days until all are fit, typically and nine times in ten, and the mean cost. */
function resultOf(state, plans) {
  const adopted = planned(state, plans);
  const plays = [playOut(adopted, 0)];
  while (plays[0].rolled && plays.length < 200) plays.push(playOut(adopted, plays.length));
  const days = plays
    .map(({ endings }) => Math.max(...endings.map(({ fitOn }) => fitOn)) - state.day)
    .sort((a, b) => a - b);
  const [typical, late] = [0.5, 0.9].map((share) => days[Math.ceil(days.length * share) - 1]);
  return { typical, late, cost: plays.reduce((sum, { bill }) => sum + bill.toCome, 0) / plays.length };
}

const least = (results, of) => Math.min(...results.map(of));

function trialsOn(seeds, dice) {
  return seeds.map((seed) => {
    const { table, days } = randomWard(seed, dice);
    return { seed, table, days, all: everyPlan(table.state).map((plans) => resultOf(table.state, plans)) };
  });
}

/** Wherever Best plan does worse than the best of all plans: by how many days or, with the same days, how much gold. */
function missesIn(trials, aim, few?) {
  return trials.flatMap(({ seed, table, days, all }) => {
    const { state } = table;
    const delay = aim === 'soonest' ? ({ typical }) => typical : ({ late }) => Math.max(0, late - days);
    const found = resultOf(state, best(table, aim === 'soonest' ? null : state.day + days, few).plans);
    const late = delay(found) - least(all, delay);
    const rivals = all.filter(
      (one) => delay(one) === delay(found) && (aim !== 'soonest' || one.late <= found.late),
    );
    const cheapest = least(rivals, ({ cost }) => cost);
    return late > 0
      ? { seed, days: late }
      : found.cost > cheapest + 0.005
        ? { seed, gold: found.cost - cheapest, of: cheapest }
        : [];
  });
}

describe.each([
  ['where no die is rolled', 16, false],
  ['with cures to roll', 2, true],
])('against trying every plan, %s', (_, count, dice) => {
  let trials;
  beforeAll(() => void (trials = trialsOn([...Array(count).keys()], dice)), 120_000);

  test.each(['soonest', 'cheapest'])('the %s is found', (aim) => expect(missesIn(trials, aim)).toEqual([]));

  test.each(['soonest', 'cheapest'])('the %s is found by the search that large parties get', (aim) =>
    expect(missesIn(trials, aim, 0)).toEqual([]),
  );
});

test('the search takes a priest from two patients at once, where either would have the other’s cure', () => {
  expect(missesIn(trialsOn([83], false), 'soonest', 0)).toEqual([]);
});

describe('Best plan', () => {
  const inTown = () =>
    ward([fighter('Hob', 10)], [physician('Leech', 6, 2), priest('Abbot', { heal: 1 }, 0, true)]);

  test.each([
    [null, 2, 30 * 50],
    [6, 6, 5 * 2],
    [11, 11, 0],
  ])('by day %s, has him fit on day %i for %i gp, and that comes true', (by, day, cost) => {
    const table = inTown();
    const { plans, forecast: promised, present } = best(table, by);
    expect([present.allFitOn, promised.allFitOn, promised.bill.toCome]).toEqual([31, day, cost]);
    table.run({ type: 'adoptPlans', hire: null, plans }).endDays(day - 1);
    expect([hpOf(table), owedBy(table.state)]).toEqual([[40], cost]);
  });

  test('promises the forecast that follows its adoption, and then has nothing to add', () => {
    const table = ward([fighter('Hob', 2), fighter('Pip', 9), cleric('Odo', { light: 3 })]);
    const { plans, forecast: promised } = best(table);
    expect(forecast(table.run({ type: 'adoptPlans', hire: null, plans }).state)).toEqual(promised);
    expect(best(table).plans).toEqual([]);
  });

  test('puts a life before the cost', () => {
    const { forecast: promised, present } = best(ward([fighter('Hob', -5)], [physician('Leech', 5, 90)]), 60);
    expect([present.allLive, promised.allLive]).toEqual([0, 1]);
  });

  test('reports progress that never goes back', () => {
    const shares = [...bestPlanning(randomWard(1, true).table.state, { by: null })];
    expect(shares.length).toBeGreaterThan(10);
    expect(shares).toEqual(shares.toSorted((a, b) => a - b));
    expect(shares.at(-1)).toBeLessThanOrEqual(1);
  });
});
