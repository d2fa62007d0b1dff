import { replay, replayUpTo } from '@vigil/rules/history/replay';
import { describe, expect, test } from 'vitest';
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

describe('days from format 1 are replayed with the physicians that they had', () => {
  const party = [
    { name: 'Hob', maxHp: 40, hp: 10, con: 10 },
    { name: 'Odo', maxHp: 9, con: 10, healingSlots: 5 },
  ];
  const physician = { id: 'physician-odo', name: 'Odo', slots: 5, fee: 10, member: 'pc-1' };
  const ward = () => new Table({ party }).run({ type: 'keepPhysician', physician }).type('hob under odo');
  const days = (days) => dayChanges.command({ type: 'endDays', days, watchful: false });
  const seen = ({ creatures, physicians }) => [creatures['pc-0'].hp, physicians[physician.id]?.owed];

  test('he stays past full health, and so saves his patient later', () => {
    const table = ward().run(days(10)).overrule('Hob', { hp: -7 }).run(days(5));
    expect(seen(table.state)).toEqual([18, 150]);
    expect(seen(table.endDays(20).state)).toEqual([40, 200]);
  });

  test('he attends though away, and goes when his patient leaves bed', () => {
    const table = ward().type('hob bed').overrule('Odo', { away: true }).run(days(10));
    expect(seen(table.state)).toEqual([40, 60]);
  });

  test.each([
    { type: 'dismissPhysician', id: physician.id },
    { type: 'remove', who: 'pc-1' },
  ])('$type leaves no bill', (command) => {
    expect(ward().run(days(2)).run(dayChanges.command(command)).state.physicians).toEqual({});
  });

  test('so are both parts of an advance that a correction splits', () => {
    const table = ward();
    const base = table.state;
    const { state, events } = table.run(days(20));
    const advance = { n: 1, day: 1, round: 1, command: days(20), rolls: [], events };
    const command = { type: 'keepNote', id: 'note-1', note: { day: 9, text: 'Rain' } };
    const correction = { change: { kind: 'day', day: 9, command }, faces: {} };
    expect(seen(replay(base, state, [advance], correction).state)).toEqual([40, 200]);
    expect(seen(replayUpTo(base, advance, 9).state)).toEqual([40, 80]);
  });
});
