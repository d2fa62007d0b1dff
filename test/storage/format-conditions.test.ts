import { cureListOf } from '@vigil/rules/rules/character/spell-slots';
import { describe, expect, test } from 'vitest';
import { migrate } from '../../electron/storage/migrations';
import { Table } from '../rules/table';
import { FROZEN_RULES, thaw } from './frozen';
import { scratchFolder } from './stored';

describe.each(FROZEN_RULES)('an upgraded campaign under %s', (rules) => {
  const upgraded = (state) => Object.assign(new Table(), { state: migrate('state', state, 1) });
  const effectsOn = ({ state }, id) =>
    state.creatures[id].conditions.flatMap(({ kind, name }) => (kind === 'effect' ? name : []));

  test('has neither regeneration by Con nor massive damage', () => {
    expect(upgraded(thaw(rules, scratchFolder()).state).state.options).toMatchObject({
      conRegeneration: false,
      massiveDamage: false,
    });
  });

  test('proposes a cleric’s list, and leaves him not tending', () => {
    const { state } = thaw(rules, scratchFolder());
    const odo = Object.values(state.creatures).find(({ name }) => name === 'Odo');
    const creatures = { ...state.creatures, [odo.id]: { ...odo, className: 'Cleric', level: 7, wis: 14 } };
    const now = upgraded({ ...state, creatures }).who('Odo');
    expect(cureListOf(now)).toEqual({ heal: 0, critical: 0, serious: 1, moderate: 0, light: 5, hands: 0 });
    expect(now.plan.filter(({ tends }) => tends)).toEqual([]);
  });

  test('ends each running effect in the round in which it would have ended', () => {
    const { state } = thaw(rules, scratchFolder());
    const affected = Object.values(state.creatures).filter(({ effects }) => effects.length > 0);
    const lengths = affected.flatMap(({ effects }) => effects.flatMap(({ rounds }) => rounds ?? []));
    expect(lengths).not.toEqual([]);
    const table = upgraded(state);
    table.state.dice.mode = 'automatic';
    for (let round = 1; round <= Math.max(...lengths); round++) {
      table.endRound();
      for (const { id, effects } of affected.filter(({ id }) => !table.state.creatures[id].death))
        expect(effectsOn(table, id)).toEqual(
          effects.flatMap(({ name, rounds }) => (rounds === null || rounds > round ? name : [])),
        );
    }
  });

  test.each([null, 1440])('ends an effect of %s rounds with the day, as it would have', (rounds) => {
    const { state } = thaw(rules, scratchFolder());
    const [id] = state.party;
    const effects = [{ name: 'Bless', rounds, hp: 0, holds: false, situation: null }];
    const creatures = { [id]: { ...state.creatures[id], hp: 1, death: null, effects } };
    const table = upgraded({ ...state, party: [id], creatures, fight: null, round: 5 });
    expect(effectsOn(table.type('until 5:59'), id)).toEqual(['Bless']);
    expect(effectsOn(table.endDays(1), id)).toEqual([]);
  });
});
