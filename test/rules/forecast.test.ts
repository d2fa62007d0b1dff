import { idleHealersOf, planned, tending } from '@vigil/rules/forecast/planned';
import { forecast } from '@vigil/rules/forecast/recovery';
import { offerWords } from '@vigil/rules/text/healer-words';
import { expect, test } from 'vitest';
import { cleric, fighter, hpOf, paladin, ward } from './ward';

const slow = (seed = 'table') =>
  ward([fighter('Hob', 1, 150), fighter('Pip', 1, 150), cleric('Odo', { light: 1 })], [], { seed })
    .type('odo tends')
    .type('hob, pip active');

const untilFit = (table) =>
  table.run({ type: 'endDays', days: 200, watchful: false, untilFit: true }).state.day;

test('is exact where no die is involved', () => {
  // Each day Hob has 6 from the hands, 3 from bed and 3 from nursing.
  const table = ward([fighter('Hob', 1, 61), { ...paladin('Ala', 3), healingSlots: 2, herbalism: true }]);
  table.type('ala tends').type('hob bed');
  expect(forecast(table.state)).toMatchObject({ plays: 1, allFitOn: 6, allFitRange: [6, 6], allLive: 1 });
  expect(hpOf(table.endDays(4))).toEqual([49, 30]);
  expect(untilFit(table)).toBe(6);
});

test('is the same at every look, and leaves the campaign and its dice alone', () => {
  const { state } = slow();
  const before = structuredClone(state);
  const first = forecast(state);
  expect(first.plays).toBeGreaterThanOrEqual(200);
  expect(forecast(structuredClone(state))).toEqual(first);
  expect(state).toEqual(before);
});

test('owes nothing to the campaign’s seed, or to how many dice it has rolled', () => {
  const [one, other] = [slow('one'), slow('other').type('hob 2d6').type('hob hp 1').type('odo clw')];
  expect(forecast(slow('two').state)).toEqual(forecast(one.state));
  expect(forecast({ ...one.state, dice: other.state.dice })).toEqual(forecast(one.state));
  expect(other.state.dice.count).toBeGreaterThan(one.state.dice.count);
});

test('about eight in ten real advances land inside its range', () => {
  const {
    allFitOn,
    allFitRange: [low, high],
  } = forecast(slow().state);
  const days = Array.from({ length: 250 }, (_, i) => untilFit(slow(`real ${i}`)));
  const share = (holds) => days.filter(holds).length / days.length;
  expect(high - low).toBeGreaterThanOrEqual(8);
  // Both the range and the share come from samples, and each is good to about three in a hundred.
  expect(share((day) => day >= low && day <= high)).toBeGreaterThan(0.7);
  expect(share((day) => day >= low && day <= high)).toBeLessThan(0.9);
  expect(share((day) => day < low)).toBeGreaterThan(0.02);
  expect(share((day) => day > high)).toBeGreaterThan(0.02);
  expect(Math.abs(days.toSorted((a, b) => a - b)[125] - allFitOn)).toBeLessThanOrEqual(1);
});

test('says what an idle healer could do', () => {
  const { state } = ward([fighter('Hob', -2, 10), paladin('Ala', 6)]);
  const idle = idleHealersOf(state);
  const tended = planned(state, tending(state, idle));
  expect(forecast(state).prognoses.get('pc-0').death.chance).toBe(1);
  expect(offerWords(state, idle, forecast(state), forecast(tended))).toMatch(/^With Ala’s cures, Hob lives/);
  expect(idleHealersOf(tended)).toEqual([]);
});
