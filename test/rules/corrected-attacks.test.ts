import { differences } from '@vigil/rules/history/differences';
import { entryOf } from '@vigil/rules/history/entry';
import { replay } from '@vigil/rules/history/replay';
import { expect, test } from 'vitest';
import { Table } from './table';

const PARTY = [{ name: 'Pip', maxHp: 40, con: 12, ac: 5 }];

/** Plays the lines, each with its faces, and then corrects the first. */
function corrected(scene, lines, changeFor, faces = {}) {
  const table = new Table({ rules: 'minus-ten', party: PARTY }).type(scene);
  const [base, change] = [table.state, changeFor(table)];
  const entries = lines.map(([line, ...dice], n) => {
    const [before, { command }] = [table.state, table.read(line)];
    return { ...entryOf(before, command, table.run(command, ...dice).outcome), n, at: 0 };
  });
  const result = replay(base, table.state, entries, { change, faces });
  const said = differences(
    { state: table.state, entries },
    { state: result.state, entries: result.newEntries },
  );
  return { ...result, said: said.map(({ text }) => text) };
}
const as = (kind, line) => (table) => ({ kind, command: table.read(line).command });
const ITS_DICE = () => ({ kind: 'dice' });

test('a band keeps its morale dice when another of it is the one who fell', () => {
  const { dice, state } = corrected(
    '4x gnoll 9',
    [['gn1 9'], ['gnolls morale', 1, 2]],
    as('replace', 'gn2 9'),
  );
  expect([dice, state.fight.morale[0].broken]).toEqual([[], false]);
});

test('the preview says when morale now fails', () => {
  const correct = (faces) => corrected('4x gnoll 9', [['gnolls morale', 1, 2]], ITS_DICE, faces);
  const tens = Object.fromEntries(correct().dice.map(({ id }) => [id, 10]));
  expect(correct(tens).said).toContain('Gnoll 1–4: morale now fails');
});

test('a fireball still falls on the rest when one of its targets had died before it', () => {
  const { dropped, state } = corrected('4x gnoll 9', [['gn* 20 fire vs spell']], as('insert', 'gn1 9'));
  expect([dropped, Object.values(state.creatures).filter(({ death }) => death).length]).toEqual([[], 4]);
});

test('turning one miss into a hit leaves the other attacks their damage and saves', () => {
  const correct = (faces) => corrected('1x ghoul', [['ghoul attack pip', 2, 2, 20, 5, 20]], ITS_DICE, faces);
  const { dice } = correct({ [correct().dice[0].id]: 20 });
  expect(dice.filter(({ fresh }) => !fresh).map(({ face }) => face)).toEqual([20, 2, 20, 5, 20]);
  expect(dice.find(({ reason }) => reason === 'save').fresh).toBe(true);
});
