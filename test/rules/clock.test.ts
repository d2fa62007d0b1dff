import { apply } from '@vigil/rules/commands/apply';
import { tableDice } from '@vigil/rules/dice/sources';
import { timeOfDay } from '@vigil/rules/model/time';
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { SEEDED, settings } from './random-play';
import { isAccepted, PARTY, Table } from './table';

const when = ({ state }) => `${state.day} ${timeOfDay(state.minute)}`;
const halt = ({ events }) => events.at(-1).halt;
const timers = ({ state }) => state.timers.map(({ name }) => name);

describe('the time of day', () => {
  test.each([
    ['time 1', '1 06:01'],
    ['time 3 turns', '1 06:30'],
    ['time 1 hour 30 minutes', '1 07:30'],
    ['until 18:00', '1 18:00'],
    ['until 6 pm', '1 18:00'],
    ['until midnight', '1 00:00'],
    ['until 5:59', '1 05:59'],
    ['until dawn', '2 06:00'],
    ['time 3 days', '4 06:00'],
  ])('after “%s” from the first dawn it is day and hour %s', (line, then) =>
    expect(when(new Table().type(line))).toBe(then),
  );

  test('a round is a minute, in a fight or out of it', () => {
    expect(when(new Table().endRound().startFight().endRound())).toBe('1 06:02');
  });

  test('the day ends, and heals, when the minute before dawn has ended', () => {
    const table = new Table().type('bra 10').type('until 5:59');
    expect(table.who('Brannoc').hp).toBe(52);
    expect([when(table.endRound()), table.who('Brannoc').hp]).toEqual(['2 06:00', 53]);
  });

  test('ending the day passes all the time that is left', () => {
    const table = new Table().type('until 18:00').type('bra effect ague 13 hours').type('lantern').endDays(1);
    expect([when(table), timers(table), table.who('Brannoc').conditions.length]).toEqual(['2 06:00', [], 1]);
    expect([when(table.type('time 5 hours')), table.who('Brannoc').conditions]).toEqual(['2 07:00', []]);
  });

  test('time does not pass in a fight but by its rounds', () => {
    expect(() => new Table().startFight().type('time 1 turn')).toThrow('A fight is running');
  });
});

describe('lights and timers', () => {
  test.each([
    ['torch', 30],
    ['candle 4', 40],
    ['lantern', 360],
    ['lantern 2 pints', 720],
    ['timer patrol 2 hours', 120],
  ])('“%s” ends with its %ith minute', (line, minutes) => {
    const table = new Table().type(line).type(`time ${minutes - 1}`);
    expect([timers(table).length, timers(table.endRound()).length]).toEqual([1, 0]);
  });

  test('a torch burns in a fight too', () => {
    expect(timers(new Table().type('torch').type('time 29').startFight().endRound())).toEqual([]);
  });

  test('dousing puts out the oldest', () => {
    const table = new Table().type('torch').type('time 2 turns').type('torch').type('douse');
    expect(when(table.type('time 1 hour'))).toBe('1 06:50');
  });
});

describe('passing time', () => {
  // prettier-ignore
  const STOPS = [
    ['a light that goes out', () => new Table().type('torch'), 'goesOut', '1 06:30'],
    ['a timer', () => new Table().type('timer patrol 2 hours'), 'isDue', '1 08:00'],
    ['a spell’s end', () => new Table().type('bra bless'), 'ends', '1 06:06'],
    ['a poison that lands', () => new Table().type('bra venom a failed', 2), 'takesHold', '1 06:20'],
    ['a fall', () => new Table().type('kin poison 6 -2'), 'falls', '1 06:06'],
    ['a death', () => new Table().type('kin venom j failed', 3), 'dies', '1 06:03'],
    ['a waking', () => new Table().type('kin 12').type('kin ring of regeneration'), 'wakes', '1 06:10'],
  ];

  test.each(STOPS)('stops at %s', (_, scene, why, then) => {
    const table = scene().type('time 8 hours');
    expect([halt(table).why, when(table)]).toEqual([why, then]);
  });

  test.each(STOPS)('goes past %s when it is told to', (_, scene) => {
    const table = scene().type('time 8 hours nonstop');
    expect([halt(table), when(table)]).toEqual([null, '1 14:00']);
  });

  test('days stop in their middle for a poison, and not for a torch', () => {
    expect(when(new Table().type('torch').endDays(3, true))).toBe('4 06:00');
    expect(when(new Table().type('bra venom h failed', 3).endDays(3, true))).toBe('1 09:00');
  });

  test('what recurs first comes after its interval, and comes a last time as it ends', () => {
    const table = new Table().type('bra poison 3 -2');
    const hp = [0, 1, 2, 3].map(() => table.endRound().who('Brannoc').hp);
    expect(hp).toEqual([60, 58, 56, 56]);
  });

  test('conditions run oldest first', () => {
    const hp = (first, second) => new Table().type(first).type(second).endRound().who('Brannoc').hp;
    expect([hp('bra regen 1 +2', 'bra poison 1 -2'), hp('bra poison 1 -2', 'bra regen 1 +2')]).toEqual([
      60, 62,
    ]);
  });
});

describe('a day is held open', () => {
  test('by a fight, until a minute has ended after it, and the next dawn does not move', () => {
    const table = new Table().type('until 5:59').startFight().endRound().endRound();
    expect(when(table)).toBe('1 06:01');
    expect(when(table.run({ type: 'endFight' }).endRound())).toBe('2 06:02');
    expect(when(table.endDays(1))).toBe('3 06:00');
  });

  test('by one who bleeds, until he is bound', () => {
    const table = new Table({ rules: 'minus-ten' }).type('until 5:58').type('kin 13').type('time 4');
    expect(when(table)).toBe('1 06:02');
    expect(() => table.endDays(1)).toThrow('Kinthalas is losing ground');
    expect(when(table.type('kin bind').type('time 1'))).toBe('2 06:03');
  });

  test('by one who begins to bleed while it is being ended, until he is dead', () => {
    const table = new Table({ rules: 'minus-ten' }).type('until 4:58').type('kin venom h failed', 1);
    table.overrule('Kinthalas', { maxHp: 20, hp: 19 }).endDays(1);
    expect(table.who('Kinthalas').death.day).toBe(1);
    // He is at −1 at 05:58, and bleeds in that minute and the next eight.
    expect(when(table)).toBe('2 06:06');
  });
});

describe('for any ailments', () => {
  // prettier-ignore
  const LINES = [
    ...[...'abcdgiknop'].map((letter) => `venom ${letter}`), 'rot', 'wasting', 'ghast touch', 'shadow touch', 'centipede bite',
    'ring of regeneration', 'troll regeneration', 'regen 20', 'poison 9 -2', 'poison 2 turns', 'aid level 9', 'haste', 'held 1d6+2',
    '7', '13', '15 fire', '38', '64', 'bed', 'drain',
  ];
  const party = [...PARTY, { name: 'Titan', maxHp: 70, hp: 40, con: 23 }];
  const scenes = fc.noBias(
    fc.record({
      setting: settings,
      start: fc.constantFrom('6:01', '18:07', '5:00', '5:45', '5:57'),
      lines: fc.array(fc.tuple(fc.constantFrom('kin', 'bra', 'odo', 'tit'), fc.constantFrom(...LINES)), {
        minLength: 3,
        maxLength: 10,
      }),
    }),
  );

  function setUp({ setting, start, lines }) {
    const table = new Table({ ...setting, party }).type(`until ${start}`).type('torch');
    for (const line of lines) isAccepted(() => table.type(line.join(' ')));
    return table.state;
  }

  /** The round's number is left out, since only rounds that are ended one by one are counted. */
  function after(start, commands) {
    let state = start;
    const dice = commands.flatMap((command) => {
      const outcome = apply(state, command(state), tableDice(state.dice));
      state = outcome.state;
      return outcome.rolls.map(({ sides, face }) => `${face} of ${sides}`);
    });
    return { state: { ...state, round: 0 }, dice };
  }
  const passing = (minutes) => () => ({ type: 'passTime', minutes, watchful: false });
  const sum = (pieces) => pieces.reduce((a, b) => a + b);

  test('passing time in pieces equals passing it at once', () => {
    const piece = fc.oneof(...[12, 200, 4000].map((max) => fc.integer({ min: 1, max })));
    fc.assert(
      fc.property(scenes, fc.array(piece, { minLength: 2, maxLength: 6 }), (scene, pieces) => {
        const start = setUp(scene);
        expect(after(start, pieces.map(passing))).toStrictEqual(after(start, [passing(sum(pieces))]));
      }),
      { ...SEEDED, numRuns: 150 },
    );
  });

  test('passing time equals ending that many rounds', () => {
    const round = ({ round }) => ({ type: 'endRound', round });
    fc.assert(
      fc.property(scenes, fc.noBias(fc.integer({ min: 1, max: 130 })), (scene, minutes) => {
        const start = setUp(scene);
        expect(after(start, Array(minutes).fill(round))).toStrictEqual(after(start, [passing(minutes)]));
      }),
      SEEDED,
    );
  });

  test('stopping on the way changes nothing', () => {
    fc.assert(
      fc.property(scenes, (scene) => {
        const start = setUp(scene);
        const table = Object.assign(new Table(), { state: start });
        const to = start.minute + 2000;
        while (table.state.minute < to) table.run({ type: 'passTime', to, watchful: true });
        expect({ ...table.state, round: 0 }).toStrictEqual(after(start, [passing(2000)]).state);
      }),
      SEEDED,
    );
  });
});

test.each([
  ['time 0', 'from a round to ten years'],
  ['time 11 years', 'from a round to ten years'],
  ['time -3 turns', 'no length of time'],
  ['time 1.5 hours', 'no length of time'],
  ['time 3 fortnights', 'no length of time'],
  ['time', 'Say how long'],
  ['until 25:00', 'no time of day'],
  ['until 18:60', 'no time of day'],
  ['timer patrol', 'how long it runs'],
  ['timer patrol 0 turns', 'a round or more'],
  ['candle 0', 'a round or more'],
  ['kin held 0 turns', 'a round or more'],
  ['kin held 1d4-9', 'a round or more'],
  ['kin held 1d0', 'sides of a die'],
  ['kin held 0d6', 'number of dice'],
  ['kin held 101 years', '100 years at most'],
  ['kin held soon', 'no length'],
  ['kin venom b onset 0 turns', 'a round or more'],
  ['kin venom q', 'from A to P'],
  ['kin drain 0', 'from 1 to 99'],
])('“%s” is refused with the reason', (line, reason) => expect(() => new Table().type(line)).toThrow(reason));
