import { retyped } from '@vigil/rules/command-line/retyped';
import { forecast } from '@vigil/rules/forecast/recovery';
import { spanOf } from '@vigil/rules/model/time';
import { asPlayersKnow } from '@vigil/rules/players/secrets';
import { slipOf } from '@vigil/rules/players/slip';
import { AFFLICTIONS, eachRound, REGENERATION, SPELLS } from '@vigil/rules/rules/conditions/catalogue';
import { describe, expect, test } from 'vitest';
import { endDay, fighter, paladin, priest, ward } from './ward';

const alone = (hp = 40) => ward([fighter('Hob', hp)]);
const pass = (table, minutes) => table.run({ type: 'passTime', minutes, watchful: false });
const names = (table) => table.who('Hob').conditions.map(({ name }) => name);
const minutesLeft = (table) => table.who('Hob').conditions.map(({ endsAt }) => endsAt - table.state.minute);
const keep = (table, terms) => table.run({ type: 'keepCondition', id: 'own-1', terms });

describe('a retyped line', () => {
  function expectSameCommand(table, line) {
    const { command } = table.read(line);
    expect(command.type).toBe('afflict');
    expect(table.read(retyped(command, table.state)).command).toEqual(command);
  }

  test.each(Object.keys({ ...SPELLS, ...AFFLICTIONS, ...REGENERATION }))('gives “%s” again', (word) =>
    expectSameCommand(alone(), `hob ${word}`),
  );

  test.each([
    'haste level 9',
    'haste 4',
    'bless 0',
    'bless level 4 2 rounds a level',
    'wizard protection level 7',
    'poisoned 5 -3',
    'regeneration +2',
    'venom d saved',
    'venom a onset 2 hours save -2 failed',
    'ghoul touch 1d4 turns save +1',
    'effect burning 3 -2',
    'effect fever 2 days onset 1 hour',
  ])('keeps every term of “%s”', (typed) => expectSameCommand(alone(), `hob ${typed}`));

  test('names only what differs from the usual terms', () => {
    const table = alone();
    const again = (line) => retyped(table.read(line).command, table.state);
    expect(['hob hold person level 3', 'hob haste lvl 9', 'hob poison class d saved'].map(again)).toEqual([
      'Hob held',
      'Hob haste level 9',
      'Hob venom D saved',
    ]);
  });

  test('gives one of the GM’s own again', () => {
    const table = keep(alone(), { name: 'Marsh fever', kind: 'disease', lasts: spanOf(3, 'day') });
    expectSameCommand(table, 'hob marsh fever');
    expectSameCommand(table, 'hob marsh fever 5 days -1');
  });
});

describe('a player’s slip', () => {
  function slip(table) {
    const known = asPlayersKnow(table.state);
    const { facts, lines } = slipOf(known, known.creatures[table.who('Hob').id], forecast(known));
    return [...facts.slice(1), ...lines].filter(Boolean);
  }

  test.each([
    ['poison', 'hob centipede bite failed', 'hob neutralize', [6, 6]],
    ['disease', 'hob rot', 'hob cure disease', [1]],
  ])('gives no dates while a timed %s is at work, and gives them once it is cured', (_, ill, cure, faces) => {
    const table = alone(30).type(ill, ...faces);
    expect(slip(table)).toEqual(['30/40 hp', 'In bed 0 days']);
    // Ten days of rest, at 1 hp each.
    expect(slip(table.type(cure))[1]).toMatch(/^Fit .*\b11$/);
  });

  test('does not give away a poison that has yet to show', () => {
    expect(slip(alone(30).type('hob venom p failed', 3))).toEqual(slip(alone(30)));
  });
});

describe('a length', () => {
  test.each([
    ['1 hour 30 minutes', 90],
    ['1 hour and 2 turns', 80],
    ['1 day 2 hours 5 rounds', 1565],
    ['1 week 2 days', 9 * 1440],
  ])('of “%s” is %i minutes for a spell, an effect, a timer and the clock', (length, minutes) => {
    const table = alone().type(`hob bless ${length}`).type(`hob effect dazed ${length}`);
    expect([names(table), minutesLeft(table)]).toEqual([
      ['Bless', 'Dazed'],
      [minutes, minutes],
    ]);
    const { timers, minute } = table.type(`timer patrol ${length}`).state;
    expect(timers).toMatchObject([{ name: 'Patrol', endsAt: minute + minutes }]);
    expect(table.read(`time ${length}`).command.minutes).toBe(minutes);
  });

  test.each([
    ['an hour', 60],
    ['for 3 turns', 30],
    ['an hour and 30 minutes', 90],
  ])('of “%s” is no part of a name', (length, minutes) => {
    const table = alone().type(`hob effect dazed ${length}`).type(`timer patrol ${length}`);
    expect([names(table), minutesLeft(table)]).toEqual([['Dazed'], [minutes]]);
    expect(table.state.timers).toMatchObject([{ name: 'Patrol', endsAt: table.state.minute + minutes }]);
  });

  test('is no name for an effect', () => {
    expect(() => alone().type('hob effect 3 turns')).toThrow('Give a name before “3 turns”.');
  });

  test('can go by the caster’s level', () => {
    expect(minutesLeft(alone().type('hob bless level 4 3 rounds and 2 a level'))).toEqual([11]);
  });

  test.each([
    ['hob effect dazed 1.5 hours', '1.5 hours'],
    ['hob effect dazed 1/2 hour', '1/2 hour'],
    ['hob effect dazed 2 hours or so', '2 hours or so'],
    ['timer patrol 1.5 hours 10', '1.5 hours'],
  ])('that is not understood in “%s” is refused, and not taken for a name', (line, length) => {
    expect(() => alone().type(line)).toThrow(`“${length}” is no length of time.`);
  });

  test('may follow a name that holds a number', () => {
    expect(alone().type('timer room 12 guards 2 turns').state.timers[0].name).toBe('Room 12 guards');
  });
});

describe('Aid’s temporary hp', () => {
  const temp = (table) => table.who('Hob').tempHp;

  test('end with it, after a round and one a level', () => {
    const table = alone().type('hob aid level 3', 6);
    expect([temp(pass(table, 3)), temp(pass(table, 1))]).toEqual([6, 0]);
  });

  test.each([
    [2, 6],
    [8, 8],
  ])('end with a second casting that rolls %i', (face, points) => {
    const table = pass(alone().type('hob aid level 3', 6), 2).type('hob aid level 3', face);
    expect([temp(pass(table, 3)), temp(pass(table, 1))]).toEqual([points, 0]);
  });

  test('do not take with them points from elsewhere, given before or since', () => {
    const before = pass(alone().type('hob temp 10').type('hob aid level 3', 6), 4);
    const since = pass(alone().type('hob aid level 3', 6).type('hob temp 4'), 4);
    expect([names(before), temp(before), names(since), temp(since)]).toEqual([[], 10, [], 4]);
  });
});

describe('ending a dose', () => {
  const end = (table, name, left?) => table.run({ type: 'endEffect', who: table.state.party, name, left });
  const touched = () => alone().type('hob shadow touch', 1, 1).type('hob shadow touch', 4, 4);

  test.each([
    [15, 75],
    [75, 15],
  ])('with %i minutes left leaves the one with %i', (left, other) => {
    expect(minutesLeft(end(pass(touched(), 5), 'Shadow’s touch', left))).toEqual([other]);
  });

  test('takes one of two that are alike', () => {
    const table = alone().type('hob shadow touch', 1, 1).type('hob shadow touch', 1, 1);
    expect(minutesLeft(end(table, 'Shadow’s touch', 20))).toEqual([20]);
  });

  test('goes by the onset of a poison that is waiting', () => {
    const table = alone().type('hob venom a failed', 1).type('hob venom a failed', 3);
    end(table, 'Poison A', 30);
    expect([pass(table, 10).who('Hob').hp, pass(table, 20).who('Hob').hp]).toEqual([25, 25]);
  });

  test('ends them all if none is picked', () => {
    expect(names(end(touched(), 'Shadow’s touch'))).toEqual([]);
  });
});

describe('an effect from an upgraded campaign', () => {
  function poisoned() {
    const table = alone(30);
    const terms = { name: 'Poison', kind: 'effect', every: eachRound(-1), endsWithDay: true };
    return table.run({ type: 'afflict', who: table.state.party, terms });
  }

  test('ends as the day is ended, with no more lost', () => {
    expect(endDay(poisoned()).who('Hob')).toMatchObject({ hp: 31, conditions: [], death: null });
  });

  test('still works while minutes pass', () => {
    const table = pass(poisoned(), 5);
    expect([table.who('Hob').hp, names(table)]).toEqual([25, ['Poison']]);
  });
});

describe('a condition of the GM’s own', () => {
  test.each([
    ['Haste', 8],
    ['Bless', 6],
    ['Web', 60],
  ])('takes the place of the built-in %s until it is dropped', (name, builtIn) => {
    const table = keep(alone(), { name, kind: 'effect', lasts: spanOf(2, 'hour') });
    expect(minutesLeft(table.type(`hob ${name}`))).toEqual([120]);
    table.run({ type: 'dropCondition', id: 'own-1' });
    expect(minutesLeft(table.type(`hob ${name}`))).toEqual([builtIn]);
  });
});

describe('the forecast, once today’s cures are spent', () => {
  const fitOn = (table) => forecast(table.state).prognoses.get(table.who('Hob').id).fitOn;

  // Active days bring no natural healing, so that nothing at all changes on the first.
  test('counts on a healer’s list being full again at dawn', () => {
    const table = ward([fighter('Hob', 10), paladin('Ala', 5)]);
    table.type('hob active').type('ala tends').type('hob hands by ala');
    expect(fitOn(table)).toBe(4);
    expect([1, 2, 3].map(() => endDay(table).who('Hob').hp)).toEqual([20, 30, 40]);
  });

  test('counts on a hired priest’s, and on his second fee', () => {
    const table = ward([fighter('Hob', 10)], [priest('Abbot', { heal: 1 }, 7, false)]);
    table.type('hob heal by abbot').type('hob 20').type('hob active').type('hob under abbot');
    expect([fitOn(table), forecast(table.state).bill.toCome]).toEqual([3, 7]);
  });
});
