import { expect, test } from 'vitest';
import { dayChanges } from '../../electron/storage/to-format-2-days';
import { Table } from '../rules/table';

test.each([
  [
    'set days',
    [
      ['physician-a', false],
      [null, false],
    ],
    [true, false],
  ],
  [
    'no end',
    [
      ['physician-a', false],
      ['physician-a', false],
    ],
    [false, false],
  ],
  [
    'until healed, or the day of leaving',
    [
      ['physician-a', true],
      [null, false],
    ],
    [false, false],
  ],
])('a physician of format 1 planned for %s', (_, steps, retained) => {
  const plan = steps.map(([physician, untilHealed]) => ({ physician, untilHealed }));
  const { creatures } = dayChanges.state({ creatures: { 'pc-0': { plan } }, physicians: {} });
  expect(creatures['pc-0'].plan.map((step) => step.retained)).toEqual(retained);
});

test('a change of rule set from format 1 is replayed with the physicians that it brought', () => {
  const command = dayChanges.command({ type: 'setRules', rules: 'redemption' });
  expect(new Table({ rules: 'minus-ten' }).run(command).state.options.physician).toBe('replaces');
});
