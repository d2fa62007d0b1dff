import { nextStep, previousStep } from '@vigil/rules/commands/next-step';
import { replay } from '@vigil/rules/history/replay';
import { expect, test } from 'vitest';
import { Table } from './table';

const ORDER = ['ban1 init 3', 'kin init 2', 'bra init 4', 'odo init 8', 'wolf init 9'];

/** Plays the steps, and then corrects the first of them. Kinthalas, the bandits, Brannoc, Odo and a wolf act in that order. */
function corrected(before, steps, line?: string) {
  const table = new Table().type('2x bandit 5').type('1x wolf 5');
  const play = (step) => {
    const command = typeof step === 'string' ? table.read(step).command : step(table.state);
    const { day, round } = table.state;
    return { day, round, command, rolls: [], events: table.run(command).events };
  };
  [...ORDER, ...before].forEach(play);
  const base = table.state;
  const change = line ? { kind: 'replace', command: table.read(line).command } : { kind: 'strike' };
  const entries = steps.map(play);
  const { state, dropped } = replay(base, table.state, entries, { change, faces: {} });
  expect(dropped).toEqual([]);
  table.state = state;
  return table.restOfRound();
}

const spaces = (n: number) => Array(n).fill(nextStep);

test('striking out a hold gives nobody a second turn', () => {
  expect(corrected(spaces(1), ['kin wait', nextStep, 'kin act', nextStep])).toEqual(['Odo', 'Wolf']);
});

test('nor does striking out what parted a row', () => {
  expect(corrected([], ['ban2 do flee +2', ...spaces(5)])).toEqual(['Odo', 'Wolf']);
});

test('nor does correcting the die of the one who went first', () => {
  expect(corrected(['kin init 1'], ['kin init 2', ...spaces(3)], 'kin init 10')).toEqual([
    'Brannoc',
    'Odo',
    'Wolf',
  ]);
});

test('a step back is still a step back', () => {
  expect(corrected([], ['odo 1', ...spaces(4), previousStep])).toEqual(['Brannoc', 'Odo', 'Wolf']);
});

test('a turn that is struck out is still to come', () => {
  expect(corrected(spaces(1), spaces(2))).toEqual(['Brannoc', 'Bandit 1–2', 'Odo', 'Wolf']);
});
