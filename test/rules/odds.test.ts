import { apply } from '@vigil/rules/commands/apply';
import { tableDice } from '@vigil/rules/dice/sources';
import { compareRuleSets, sampleCharacter } from '@vigil/rules/forecast/comparison';
import { oddsByRound } from '@vigil/rules/forecast/odds';
import {
  bindingOutlook,
  cureOutlook,
  daysLeftBound,
  raisingOutlook,
  spiritsOutlook,
} from '@vigil/rules/forecast/outlook';
import { triage } from '@vigil/rules/forecast/triage';
import { describe, expect, test } from 'vitest';
import { Table } from './table';

describe('a seeded simulation agrees with the exact odds', () => {
  const [TRIALS, ROUNDS] = [2000, 5];
  test.each([
    ['Redemption Death', new Table().type('kin 16', 1)],
    ['Redemption Death, poisoned', new Table().type('kin 13', 1).type('kin poison 2')],
    ['Death’s Door', new Table({ rules: 'deaths-door' }).type('kin 20')],
    ['Death’s Door, regenerating', new Table({ rules: 'deaths-door' }).type('kin 22').type('kin regen 1')],
  ])('%s', (_, table) => {
    const seen = { alive: 0, conLost: 0, scar: 0 };
    for (let trial = 0; trial < TRIALS; trial++) {
      let state = { ...table.state, dice: { ...table.state.dice, seed: `trial ${trial}` } };
      for (let round = 1; round <= ROUNDS; round++)
        state = apply(state, { type: 'endRound', round }, tableDice(state.dice)).state;
      const { death, con } = state.creatures['pc-0'];
      seen.alive += Number(!death) / TRIALS;
      seen.conLost += (11 - con) / TRIALS;
      seen.scar += Number(con <= 8) / TRIALS;
    }
    const exact = oddsByRound(table.state, table.who('Kinthalas'), ROUNDS)[ROUNDS];
    expect(exact.alive).toBeLessThan(0.99);
    // Three standard errors.
    expect(Math.abs(seen.alive - exact.alive)).toBeLessThan(0.034);
    expect(Math.abs(seen.scar - (exact.harms[0] ?? 0))).toBeLessThan(0.034);
    expect(Math.abs(seen.conLost - exact.conLost)).toBeLessThan(0.08);
  });
});

test('the chance of the scar and limb thresholds is that of enough failures in a row', () => {
  const table = new Table({ rules: 'deaths-door' }).type('kin 13');
  const odds = oddsByRound(table.state, table.who('Kinthalas'), 6);
  expect(odds[1].conLost).toBeCloseTo(0.25, 12);
  expect([odds[2].harms[0], odds[5].harms[1]]).toEqual([0, 0]);
  expect(odds[3].harms[0]).toBeCloseTo(0.25 * 0.3 * 0.35, 12);
  expect(odds[6].harms[1]).toBeCloseTo(0.25 * 0.3 * 0.35 * 0.4 * 0.45 * 0.5, 12);
});

test('each aid shows what it would do', () => {
  const redemption = new Table().type('kin 17', 1);
  const kin = redemption.who('Kinthalas');
  expect(cureOutlook(redemption.state, kin, { cure: 'light' })).toEqual({ wakes: 3 / 8, steadies: 1 });
  expect(cureOutlook(redemption.state, kin, { cure: 'potion' }).wakes).toBe(13 / 16);
  expect(spiritsOutlook(redemption.state, kin)).toBeNull();
  expect(daysLeftBound(redemption.state, kin)).toBe(6);

  const door = new Table({ rules: 'deaths-door' }).type('kin 14');
  const { wakes, steadies } = bindingOutlook(door.state, door.who('Kinthalas'), door.who('Odo'));
  expect(steadies).toBeCloseTo((13 / 20) * (2 / 3), 12);
  expect(wakes).toBeCloseTo((13 / 20) * (1 / 3), 12);
});

test('triage puts first whoever is likeliest to die next, and the stable last', () => {
  const table = new Table().type('kin 22 fire', 1).type('bra 64', 20, 1).type('odo 44', 1);
  expect(triage(table.state).map(({ creature }) => creature.name)).toEqual(['Odo', 'Brannoc', 'Kinthalas']);
  expect(triage(table.state)[0].next).toMatchObject({ hp: -9, checks: [{ target: 18 }, { target: 72 }] });
});

test('running the rounds is bounded, since Con 25 never fails', () => {
  const table = new Table({
    rules: 'deaths-door',
    options: { conRegeneration: false },
    party: [{ name: 'Titan', maxHp: 9, con: 25 }],
  })
    .type('tit 12')
    .run({ type: 'runRounds' });
  expect(table.said.at(-1)).toBe('100 rounds run. Still dying: Titan.');
});

test('the dead show the odds and the cost of a raising', () => {
  const table = new Table().type('odo slay').endDays(4);
  expect(raisingOutlook(table.state, table.who('Odo'), 'raise-dead', 9)).toMatchObject({
    chance: 0.94,
    raised: { con: 14, maxHp: 30, hp: 1, conditions: [{ kind: 'raising', days: { left: 4, spent: 'bed' } }] },
  });
  expect(raisingOutlook(table.state, table.who('Odo'), 'raise-dead', 3)).toMatch(/dead 4 days/);
});

test('the same wound under each rule set', () => {
  const [redemption, door, ten, zero] = compareRuleSets(sampleCharacter(11), 5);
  expect(redemption.alive[1]).toBeCloseTo(0.65 * 0.9556, 12);
  expect([door.alive[1], ten.alive, zero.alive[0]]).toEqual([1, [1, 1, 1, 0, 0, 0], 0]);
});
