import { entryOf } from '@vigil/rules/history/entry';
import { replay } from '@vigil/rules/history/replay';
import { timeOfDay } from '@vigil/rules/model/time';
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { SEEDED, settings } from './random-play';
import { isAccepted, Table } from './table';

const NOTE = { type: 'keepNote', id: 'note-a', note: { day: 1, text: 'Rain' } };

/** A table that keeps its entries. */
class Evening extends Table {
  constructor(setting = {}) {
    super(setting);
    [this.base, this.entries] = [[], []];
  }

  run(command, ...faces) {
    const before = this.state;
    super.run(command, ...faces);
    this.base?.push(before);
    this.entries?.push({ n: this.entries.length, at: 0, ...entryOf(before, command, this.outcome) });
    return this;
  }

  corrected(at, change) {
    const { state, dropped } = replay(this.base[at], this.state, this.entries.slice(at), {
      change,
      faces: {},
    });
    expect(dropped).toEqual([]);
    return state;
  }

  onDay(at, day, line) {
    return this.corrected(at, { kind: 'day', day, command: this.read(line).command });
  }
}

const when = (state) => `${state.day} ${timeOfDay(state.minute)}`;
const brannoc = (state) => state.creatures['pc-1'];

describe('a correction that changes nothing leaves everything as it was', () => {
  // prettier-ignore
  const LINES = [
    'time 3', 'time 3 turns', 'time 5 hours', 'time 2 days', 'time 3 days nonstop', 'until 18:00', 'until 5:58', 'until dawn', 'torch', 'timer patrol 1d6 hours',
    'bra venom b', 'kin venom c', 'odo venom g', 'bra venom o', 'odo venom p', 'kin venom h', 'bra rot', 'odo wasting', 'bra drain', 'bra 20', 'kin 14', 'bra ring of regeneration',
  ];
  const step = fc.oneof(
    { weight: 6, arbitrary: fc.constantFrom(...LINES).map((line) => (table) => table.type(line)) },
    fc.constantFrom(
      (table) => table.endDays(3, true),
      (table) => table.endDays(1),
      (table) => table.endRound(),
    ),
  );
  const played = (check) =>
    fc.assert(
      fc.property(
        settings,
        fc.noBias(fc.array(step, { minLength: 8, maxLength: 16 })),
        fc.nat(),
        (setting, steps, pick) => {
          const table = new Evening(setting).type('torch');
          for (const one of steps) isAccepted(() => one(table));
          check(table, pick);
        },
      ),
      SEEDED,
    );

  test('before the time passed', () => {
    played((table) =>
      expect({ ...table.corrected(0, { kind: 'insert', command: NOTE }), notes: {} }).toEqual(table.state),
    );
  });

  test('on any day that ended', () => {
    played((table, pick) => {
      fc.pre(table.state.day > 1);
      const day = 1 + (pick % (table.state.day - 1));
      const at = table.entries.findLastIndex((entry) => entry.day <= day);
      expect({ ...table.corrected(at, { kind: 'day', day, command: NOTE }), notes: {} }).toEqual(table.state);
    });
  });
});

test('a blow on a day in the middle of “time 3 days” heals from that day on', () => {
  const state = new Evening().type('until 18:00').type('time 3 days').onDay(1, 2, 'bra 10');
  expect([when(state), brannoc(state).hp]).toEqual(['4 18:00', 54]);
});

test('an advance that stopped in the middle of a day still stops there', () => {
  const table = new Evening().type('timer patrol 53 hours').endDays(9, true);
  expect(when(table.state)).toBe('3 11:00');
  const state = table.onDay(1, 2, 'bra 10');
  expect([when(state), brannoc(state).hp, state.timers]).toEqual(['3 11:00', 53, []]);
});

test('striking out a poison leaves the time that it stopped', () => {
  const state = new Evening()
    .type('bra venom a failed', 2)
    .type('time 8 hours')
    .corrected(0, { kind: 'strike' });
  expect([when(state), brannoc(state).hp]).toEqual(['1 06:20', 62]);
});

test('a poison that is put in lands in the time that followed, and does not stop it', () => {
  const table = new Evening().type('time 8 hours');
  const state = table.corrected(0, { kind: 'insert', command: table.read('bra venom a failed').command });
  expect([when(state), brannoc(state).hp]).toEqual(['1 14:00', 47]);
});

test('a time of day that was reached is reached again', () => {
  const state = new Evening().type('time 2 hours').type('until 18:00').corrected(0, { kind: 'strike' });
  expect(when(state)).toBe('1 18:00');
});
