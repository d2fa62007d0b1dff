import { nextCount, nextStep, previousStep, stepIn, waitStep } from '@vigil/rules/commands/next-step';
import { replay } from '@vigil/rules/history/replay';
import { INITIATIVE_MODES } from '@vigil/rules/model/options';
import { turnOrder } from '@vigil/rules/rules/combat/turn-order';
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { SEEDED } from './random-play';
import { Table } from './table';

const ORDER = ['ban1 init 3', 'kin init 2', 'bra init 4', 'odo init 8', 'wolf init 9'];

/** Kinthalas, the bandits, Brannoc, Odo and a wolf act in that order. What is played can be corrected from its first step. */
class Round extends Table {
  entries = [];

  constructor(before = [], options = {}) {
    super({ options });
    this.type('2x bandit 5')
      .type('1x wolf 5')
      .play(...ORDER, ...before);
    [this.base, this.entries] = [this.state, []];
  }

  play(...steps) {
    for (const step of steps) {
      const command = typeof step === 'string' ? this.read(step).command : step(this.state);
      const { day, round } = this.state;
      const { events, rolls } = this.run(command);
      this.entries.push({ n: this.entries.length, day, round, command, rolls, events });
    }
    return this;
  }

  /** With no line, it is struck out. */
  correct(line?: string) {
    const tip = this.state;
    this.state = this.base;
    const change = line ? { kind: 'replace', command: this.read(line).command } : { kind: 'strike' };
    const { state, dropped, newEntries } = replay(this.base, tip, this.entries, { change, faces: {} });
    return Object.assign(this, { state, dropped, entries: newEntries });
  }
}

function corrected(before, steps, line?: string) {
  const round = new Round(before).play(...steps).correct(line);
  expect(round.dropped).toEqual([]);
  return round.restOfRound();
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

test('a spell that was lost while another held his action stays lost', () => {
  const lost = new Round(['odo will clw kin']).play(
    'kin 5',
    ...spaces(2),
    'ban* wait 20',
    'odo 6',
    ...spaces(3),
  );
  expect(lost.correct('kin 4').who('Kinthalas').hp).toBe(8);
});

describe('the die of the one who went first', () => {
  test('in a round that is over, he acts on his new count', () => {
    const round = new Round([
      'kin 5',
      'odo will clw kin',
      'odo init 1',
      'kin init 7',
      'bra init 10',
      'ban1 init 9',
    ]);
    round.play('odo init 1', nextStep);
    expect(round.acting).toBe('Odo');
    round.play(...spaces(2), 'odo 3', ...spaces(3)).correct('odo init 3');
    expect(round.state.round).toBe(2);
    expect(round.who('Kinthalas').hp).toBeGreaterThan(7);
  });

  test('a count that has not come leaves the turn where it was, and costs a spell that was hit', () => {
    const round = new Round(['odo cast sleep 1']).play('odo init 1', ...spaces(3), 'odo 6');
    const { acting } = round;
    expect(round.correct('odo init 9').acting).toBe(acting);
    expect(round.entries.flatMap(({ events }) => events.map(({ type }) => type))).toContain('spellSpoiled');
    expect(round.restOfRound()).toEqual(['Bandit 1–2', 'Brannoc', 'Wolf']);
  });

  test('with no turn yet over, the new order stands', () => {
    expect(corrected([], ['kin init 2', nextStep], 'kin init 10').at(-1)).toBe('Kinthalas');
  });
});

test('a die that is corrected to an earlier count saves a spell, and its turn is still to be played', () => {
  const round = new Round(['odo cast sleep 1']).play('odo init 8', ...spaces(3), 'odo 6');
  expect(round.said.join()).toContain('sleep');
  expect(round.correct('odo init 2').restOfRound()).toEqual(['Brannoc', 'Odo', 'Wolf']);
  expect(round.entries.flatMap(({ events }) => events.map(({ type }) => type))).not.toContain('spellSpoiled');
});

test('a count that was passed stays passed', () => {
  const steps = ['odo init 4', ...spaces(2), nextCount, nextCount];
  expect(corrected([], steps, 'odo init 5')).toEqual(['Wolf']);
});

describe.each(INITIATIVE_MODES)('under %s initiative', (initiative) => {
  const NAMES = ['kin', 'bra', 'odo', 'ban1', 'ban2', 'wolf'];
  const STEPS = [
    nextStep,
    nextStep,
    nextStep,
    nextCount,
    previousStep,
    waitStep,
    (state) => stepIn(state, []),
  ];
  const typed = (deeds) => NAMES.flatMap((name) => deeds.map((deed) => `${name} ${deed}`));
  const moves = (deeds) =>
    fc.array(
      fc.noBias(
        fc.oneof(fc.constantFrom(...STEPS), fc.constantFrom(...STEPS), fc.constantFrom(...typed(deeds))),
      ),
      {
        minLength: 4,
        maxLength: 24,
      },
    );
  const played = (first, steps) => {
    const round = new Round(['kin 5', 'odo will clw kin', 'bra dart x2'], { initiative }).play(
      first,
      nextStep,
    );
    for (const step of steps) {
      try {
        round.play(step);
      } catch (error) {
        // A refusal is thrown as a plain Error. Any other kind is a fault.
        if (error.constructor !== Error) throw error;
      }
    }
    return round;
  };

  test('a correction that changes nothing changes no turn', () => {
    fc.assert(
      fc.property(
        moves(['act', 'wait', 'wait +3', 'init 1', 'init 7', '1', '5', 'leave', 'haste']),
        (steps) => {
          const round = played('bra 1', steps);
          const { state } = round;
          expect(round.correct('bra 1').dropped).toEqual([]);
          expect(round.state).toEqual(state);
        },
      ),
      { ...SEEDED, numRuns: 200 },
    );
  });

  test('a corrected die, and one corrected back, leave the same turns to come', () => {
    const toCome = (round) => [
      round.acting,
      turnOrder(round.state)
        .flatMap(({ due, pass }) => due.map((id) => `${id} ${pass}`))
        .sort(),
    ];
    const die = fc.integer({ min: 1, max: 10 });
    fc.assert(
      fc.property(fc.constantFrom(...NAMES), die, die, moves(['haste', 'split']), (name, was, is, steps) => {
        const round = played(`${name} init ${was}`, steps);
        fc.pre(round.acting && round.state.fight.taken.length > 0);
        const before = toCome(round);
        expect(toCome(round.correct(`${name} init ${is}`))).toEqual(before);
        expect(toCome(round.correct(`${name} init ${was}`))).toEqual(before);
      }),
      { ...SEEDED, numRuns: 200 },
    );
  });
});
