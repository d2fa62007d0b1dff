import { nextCount, nextStep, previousStep, stepIn, waitStep } from '@vigil/rules/commands/next-step';
import { entryOf } from '@vigil/rules/history/entry';
import { replay } from '@vigil/rules/history/replay';
import { INITIATIVE_MODES } from '@vigil/rules/model/options';
import { sceneOf } from '@vigil/rules/players/scene';
import { turnOrder } from '@vigil/rules/rules/combat/turn-order';
import { headlineOf } from '@vigil/rules/text/words';
import fc from 'fast-check';
import { applyPatches } from 'immer';
import { describe, expect, test } from 'vitest';
import { SEEDED } from './random-play';
import { isAccepted, Table } from './table';

const ORDER = ['ban1 init 3', 'kin init 2', 'bra init 4', 'odo init 8', 'jackal init 9'];

/** Kinthalas, the bannermen, Brannoc, Odo and a jackal act in that order. What is played can be corrected from its first step. */
class Round extends Table {
  entries = [];

  constructor(before = [], options = {}) {
    super({ options });
    this.type('2x bannerman 5')
      .type('1x jackal 5')
      .play(...ORDER, ...before);
    [this.base, this.entries] = [this.state, []];
  }

  play(...steps) {
    for (const step of steps) {
      const command = typeof step === 'string' ? this.read(step).command : step(this.state);
      const before = this.state;
      this.entries.push({ n: this.entries.length, ...entryOf(before, command, this.run(command).outcome) });
    }
    return this;
  }

  /** Corrects the first step, or the one whose first line says `at`. With no line, it is struck out. */
  correct(line?: string, { at = '', kind = line ? 'replace' : 'strike' } = {}) {
    const tip = this.state;
    const said = ({ events }) => headlineOf(events, tip.dateSystem).text;
    const kept = this.entries.slice(
      0,
      this.entries.findIndex((entry) => said(entry).includes(at)),
    );
    this.state = kept.reduce((state, { patches }) => applyPatches(state, patches), this.base);
    const change = { kind, command: line && this.read(line).command };
    const { state, dropped, newEntries } = replay(this.state, tip, this.entries.slice(kept.length), {
      change,
      faces: {},
    });
    return Object.assign(this, { state, dropped, entries: [...kept, ...newEntries] });
  }

  get happened() {
    return this.entries.flatMap(({ events }) => events.map(({ type }) => type));
  }
}

function corrected(before, steps, line?: string) {
  const round = new Round(before).play(...steps).correct(line);
  expect(round.dropped).toEqual([]);
  return round.restOfRound();
}

const spaces = (n: number) => Array(n).fill(nextStep);

test('striking out a hold gives nobody a second turn', () => {
  expect(corrected(spaces(1), ['kin wait', nextStep, 'kin act', nextStep])).toEqual(['Odo', 'Jackal']);
});

test('nor does striking out what parted a row', () => {
  expect(corrected([], ['ban2 do flee +2', ...spaces(5)])).toEqual(['Odo', 'Jackal']);
});

test('nor does correcting the die of the one who went first', () => {
  expect(corrected(['kin init 1'], ['kin init 2', ...spaces(3)], 'kin init 10')).toEqual([
    'Brannoc',
    'Odo',
    'Jackal',
  ]);
});

test('a step back is still a step back', () => {
  expect(corrected([], ['odo 1', ...spaces(4), previousStep])).toEqual(['Brannoc', 'Odo', 'Jackal']);
});

test('a turn that is struck out is still to come', () => {
  expect(corrected(spaces(1), spaces(2))).toEqual(['Brannoc', 'Bannerman 1–2', 'Odo', 'Jackal']);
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
    expect(round.happened).toContain('spellSpoiled');
    expect(round.restOfRound()).toEqual(['Bannerman 1–2', 'Brannoc', 'Jackal']);
  });

  test('with no turn yet over, the new order stands', () => {
    expect(corrected([], ['kin init 2', nextStep], 'kin init 10').at(-1)).toBe('Kinthalas');
  });
});

test('a die that is corrected to an earlier count saves a spell, and its turn is still to be played', () => {
  const round = new Round(['odo cast sleep 1']).play('odo init 8', ...spaces(3), 'odo 6');
  expect(round.said.join()).toContain('sleep');
  expect(round.correct('odo init 2').restOfRound()).toEqual(['Brannoc', 'Odo', 'Jackal']);
  expect(round.happened).not.toContain('spellSpoiled');
});

test('a spell that was saved so is not lost to the next blow, and the log says that its turn is to come', () => {
  const round = new Round(['odo cast sleep 1']).play('odo init 8', ...spaces(3), 'odo 6');
  expect(round.correct('odo init 1').happened).toContain('turnKept');
  expect(round.play('odo 2').happened).not.toContain('spellSpoiled');
});

test('a cure keeps its die wherever its count moves', () => {
  const round = new Round(['kin 11', 'odo will clw kin', 'ban1 init 10']).play('odo init 6', ...spaces(6));
  const { dice, creatures } = round.state;
  for (const die of [3, 1, 10, 6]) {
    round.correct(`odo init ${die}`);
    expect([round.state.dice, round.who('Kinthalas')]).toEqual([dice, creatures['pc-0']]);
  }
});

test('a hold or a step in that is inserted stands', () => {
  const held = new Round()
    .play(...spaces(3))
    .correct('kin wait', { at: 'Bannerman 1–2’s turn', kind: 'insert' });
  expect(held.restOfRound()).toEqual(['Brannoc', 'Odo', 'Jackal', 'Kinthalas']);
  const called = new Round([nextStep, waitStep])
    .play('jackal 2', ...spaces(2))
    .correct('kin act', { kind: 'insert' });
  expect(called.restOfRound()).toEqual(['Odo', 'Jackal']);
});

test('a turn that is struck out stays so through another correction, before it or after', () => {
  const round = new Round(['kin 11', 'odo will clw kin', 'odo init 1']).play('jackal 1', ...spaces(5));
  expect(round.correct('', { at: 'Odo’s turn' }).correct('jackal 1').who('Kinthalas').hp).toBe(1);
  const other = new Round().play('kin init 2', ...spaces(4)).correct('kin init 10');
  expect(other.correct('', { at: 'Brannoc’s turn' }).restOfRound()).toEqual(['Odo', 'Brannoc', 'Jackal']);
});

test('a correction does not move the players’ list while the hidden act', () => {
  const round = new Round(['jackal hide', 'jackal init 5'])
    .play('kin init 2', ...spaces(4))
    .correct('kin init 10');
  expect(sceneOf(round.state).turns.find(({ acting }) => acting).name).toBe('Brannoc');
});

test('one who died on his turn gets no other when his die is corrected and corrected back', () => {
  const round = new Round(['ban1 init 6']).play('jackal init 4', ...spaces(3), 'jackal 5', nextStep);
  expect(round.correct('jackal init 7').correct('jackal init 4').restOfRound()).toEqual([
    'Bannerman 1–2',
    'Odo',
  ]);
});

test('a count that was passed stays passed', () => {
  const steps = ['odo init 4', ...spaces(2), nextCount, nextCount];
  expect(corrected([], steps, 'odo init 5')).toEqual(['Jackal']);
});

describe.each(INITIATIVE_MODES)('under %s initiative', (initiative) => {
  const NAMES = ['kin', 'bra', 'odo', 'ban1', 'ban2', 'jackal'];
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
    for (const step of steps) isAccepted(() => round.play(step));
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
