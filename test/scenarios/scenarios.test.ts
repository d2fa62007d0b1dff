import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { playScenario } from './play';

for (const file of readdirSync(import.meta.dirname).filter((name) => name.endsWith('.json'))) {
  describe(file, () => {
    for (const scenario of JSON.parse(readFileSync(join(import.meta.dirname, file), 'utf8'))) {
      test(scenario.name, () => expect(playScenario(scenario)).toEqual([]));
    }
  });
}

describe('the runner fails', () => {
  const blow = { do: 'damage', who: 'Kin', amount: 17, type: 'cut' };
  test.each([
    ['a wrong expectation', { ...blow, rolls: [1], expect: { Kin: { hp: -4 } } }, /hp: expected -4, got -5/],
    ['a roll too few', blow, /too few rolls/],
    ['a roll too many', { ...blow, rolls: [1, 2] }, /too many rolls/],
    ['an impossible face', { ...blow, rolls: [101] }, /1 to 100/],
    ['a refusal that does not come', { ...blow, rolls: [1], refused: true }, /should have been refused/],
    ['an unknown step', { do: 'dance' }, /steps\[0\]/],
    ['an unknown field', { do: 'endRound', twice: true }, /twice/],
    ['an unknown expectation', { do: 'endRound', expect: { Kin: { mood: 1 } } }, /mood/],
    ['an unknown name', { do: 'heal', who: 'Bob', refused: true }, /nobody is called Bob/],
    ['wrong odds', { do: 'odds', who: 'Kin', rounds: 1, alive: 0.5 }, /expected 0.5, got 1/],
  ])('%s', (_, step, mismatch) => {
    const party = [{ name: 'Kin', maxHp: 12, con: 11 }];
    expect(playScenario({ name: 'x', rules: 'redemption', party, steps: [step] })).toEqual([
      expect.stringMatching(mismatch),
    ]);
  });
});
