import { recapOf } from '@vigil/rules/export/recap';
import { bestPlanning } from '@vigil/rules/forecast/best-plan';
import { finished } from '@vigil/rules/forecast/recovery';
import { cureListOf } from '@vigil/rules/rules/character/spell-slots';
import { owedBy } from '@vigil/rules/rules/recovery/bill';
import { careOn } from '@vigil/rules/rules/recovery/plan';
import { describe, expect, test } from 'vitest';
import { cleric, cures, endDay, fighter, paladin, priest, ward } from './ward';

/** What is planned for so many days from today. */
const days = (table, name, count) =>
  Array.from({ length: count }, (_, i) => careOn(table.who(name), table.state.day + i));
const doings = (table, name, count) =>
  days(table, name, count).map(({ pursuit, activity }) => pursuit?.name ?? activity);
const plan = (table, from, to, care) =>
  table.run({ type: 'plan', who: [table.who('Hob').id], from, to, care });
const TRAINING = { activity: 'active', pursuit: { name: 'Training', fee: 5 } };

describe('Best plan', () => {
  function adoptBest(table) {
    const { plans, forecast } = finished(bestPlanning(table.state, { by: null }));
    table.run({ type: 'adoptPlans', plans, hire: null });
    return forecast;
  }

  test.each([
    ['a pursuit', TRAINING, 'Training'],
    ['a stretch of exertion', { activity: 'active' }, 'active'],
  ])('puts a patient to bed around %s', (_, care, doing) => {
    const table = plan(ward([fighter('Hob', 28)]), 3, 4, care);
    // Four days in bed at 3 hp, and two that heal nothing.
    expect(adoptBest(table).allFitOn).toBe(7);
    expect(doings(table, 'Hob', 6)).toEqual(['bed', 'bed', doing, doing, 'bed', 'bed']);
    expect(table.said.join()).not.toContain('gives up');
    expect([table.endDays(5).who('Hob').hp, endDay(table).who('Hob').hp]).toEqual([37, 40]);
  });

  test('lets him finish a pursuit that he has begun', () => {
    const table = ward([fighter('Hob', 34)]).type('hob trains 2');
    expect(adoptBest(table).allFitOn).toBe(5);
    expect(doings(table, 'Hob', 4)).toEqual(['Training', 'Training', 'bed', 'bed']);
  });

  test.each([34, 40])('puts a healer who has just been raised to bed, beside one with %i of 40 hp', (hp) => {
    const table = ward([fighter('Hob', hp), cleric('Odo', { light: 1 })]);
    table.type('odo slay').endDays(2).type('odo raise 9', 1).type('odo rest');
    // From 1 hp to 30, at 3 a day.
    expect(adoptBest(table).allFitOn).toBe(13);
    expect(doings(table, 'Odo', 2)).toEqual(['bed', 'bed']);
  });
});

describe('a pursuit', () => {
  const hob = () => ward([fighter('Hob', 10)]);
  const finishes = (table) => endDay(table).said.includes('Hob has finished training');

  test('that he has begun is given up for bed, and the log says so', () => {
    const table = hob().type('hob trains 3').type('hob bed');
    expect(table.said).toContain('Hob gives up training.');
    expect(doings(table, 'Hob', 3)).toEqual(['bed', 'bed', 'bed']);
  });

  test('that has yet to begin stands when he is sent to bed', () => {
    const table = plan(hob(), 2, 3, TRAINING).type('hob bed');
    expect(table.said.join()).not.toContain('gives up');
    expect(doings(table, 'Hob', 4)).toEqual(['bed', 'Training', 'Training', 'bed']);
  });

  test('goes on through a day of fighting, which is active and is paid for', () => {
    const table = hob().type('hob busy carving 2 4 gp').startFight().run({ type: 'endFight' });
    expect(days(table, 'Hob', 2)).toMatchObject([
      { activity: 'active', pursuit: { name: 'Carving' } },
      { activity: 'rest', pursuit: { name: 'Carving' } },
    ]);
    expect([table.endDays(2).who('Hob').hp, owedBy(table.state)]).toEqual([11, 8]);
  });

  test('can begin on a day on which he has fought', () => {
    const table = hob().startFight().run({ type: 'endFight' }).type('hob busy carving 1 4 gp');
    expect(endDay(table).said).toContain('Hob has finished carving');
    expect([table.who('Hob').hp, owedBy(table.state)]).toEqual([10, 4]);
  });

  test.each([
    [3, [false, true, false, true, false]],
    [4, [false, true, false, false, true]],
  ])('ends on its own last day, though another of its name begins on day %i', (from, ends) => {
    const table = plan(plan(hob(), 1, 2, TRAINING), from, from + 1, TRAINING);
    expect(ends.map(() => finishes(table))).toEqual(ends);
    expect(owedBy(table.state)).toBe(20);
  });
});

describe('a priest of level 7', () => {
  const listOf = (className) =>
    cureListOf(ward([cleric('Odo', null, { className, level: 7, wis: 12 })]).who('Odo'));

  test.each(['', 'Friar'])('whose class is “%s” has a cleric’s cures', (className) => {
    expect(listOf(className)).toEqual(cures({ light: 3, serious: 1 }));
  });

  test('who is a monk has none', () => {
    expect(listOf('Monk')).toEqual(cures());
  });
});

describe('the mark at the end of a night', () => {
  const mark = (table, note) => table.run({ type: 'endNight', note });
  const marks = ({ state }) => state.nights.map(({ note, playedOn }) => [note, playedOn]);
  const marked = () => mark(ward([fighter('Hob', 10)]), 'first');

  test.each(['hob 3', 'time 1 turn', '1x ogre 20'])('is played on from by “%s”', (line) => {
    expect(marks(marked().type(line))).toEqual([['first', true]]);
  });

  test('is not played on from by plans and corrections', () => {
    expect(marks(marked().type('hob bed').overrule('Hob', { maxHp: 44 }))).toEqual([['first', false]]);
  });

  test('gives way to a second that is made before any more play', () => {
    const table = mark(endDay(marked()), 'second');
    expect(marks(mark(table, 'third'))).toEqual([
      ['first', true],
      ['third', false],
    ]);
  });
});

describe('a hired priest', () => {
  const hired = (byTheBook, hp = 34) =>
    ward([fighter('Hob', hp)], [priest('Abbot', { heal: 1, serious: 1, light: 1 }, 3, byTheBook)]);

  test('who charges by the book casts his lightest cure first', () => {
    const table = endDay(hired(true).type('hob under abbot'), 6);
    expect([table.who('Hob').hp, owedBy(table.state)]).toEqual([40, 3 + 6 * 10]);
  });

  test('who charges by the book goes on to greater cures while they are needed', () => {
    const table = endDay(hired(true, 20).type('hob under abbot'), 6, 4, 4);
    expect([table.who('Hob').hp, owedBy(table.state)]).toEqual([40, 3 + 6 * 10 + 9 * 20 + 5 * 50]);
  });

  test('who has only a fee casts his greatest first', () => {
    const table = endDay(hired(false).type('hob under abbot'));
    expect([table.who('Hob').hp, table.outcome.rolls, owedBy(table.state)]).toEqual([40, [], 3]);
  });

  test.each([
    [false, [3, 3, 6]],
    [true, [103, 603, 706]],
  ])('takes his fee with the first remedy of each day (by the book: %s)', (byTheBook, owed) => {
    const table = hired(byTheBook, 40);
    const neutralize = () => table.type('hob venom g failed', 6, 6).type('hob neutralize by abbot').state;
    const first = neutralize();
    const second = table.type('hob rot', 1).type('hob cure disease by abbot').state;
    endDay(table);
    expect([first, second, neutralize()].map(owedBy)).toEqual(owed);
  });

  test('is refused a remedy above his level', () => {
    expect(() => hired(true).type('hob drain', 4).type('hob restoration by abbot')).toThrow(
      'Restoration takes a priest of level 14, which Abbot is not.',
    );
  });
});

describe('a remedy from one of the party', () => {
  const beside = (caster) => ward([fighter('Hob', 40), caster]);

  test.each([
    ['neutralize poison', 7, 'hob venom g failed'],
    ['cure disease', 5, 'hob rot'],
  ])('such as %s takes a priest of level %i, whatever level is typed', (spell, level, ailment) => {
    const ailing = (level) => beside(cleric('Odo', null, { level })).type(ailment);
    for (const line of [`hob ${spell} by odo`, `hob ${spell} 9 by odo`])
      expect(() => ailing(level - 1).type(line)).toThrow(`a priest of level ${level}, which Odo is not`);
    expect(ailing(level).type(`hob ${spell} by odo`).who('Hob').conditions).toEqual([]);
  });

  test('may be a paladin’s cure of disease at any level, but not of poison', () => {
    const table = beside(paladin('Ala', 1)).type('hob rot').type('hob cure disease by ala');
    expect(table.who('Hob').conditions).toEqual([]);
    expect(() => table.type('hob venom g failed').type('hob neutralize by ala')).toThrow('which Ala is not');
  });
});

describe('declaring a cure', () => {
  const party = () => ward([fighter('Hob', 10), fighter('Pip', 40), cleric('Odo', { light: 1 })]);
  const warnings = (table, line) =>
    table
      .startFight()
      .type(line)
      .events.flatMap(({ type, hindrance }) => (type === 'warned' ? hindrance : []));

  test('warns if it is spent, or was never on his list', () => {
    expect(warnings(party().type('hob clw by odo', 1), 'odo will clw hob')).toEqual(['noCure']);
    expect(warnings(party(), 'odo will csw hob')).toEqual(['noCure']);
  });

  test.each(['odo will clw hob', 'odo will potion hob', 'pip will clw hob'])(
    'does not warn of “%s”',
    (line) => expect(warnings(party(), line)).toEqual([]),
  );
});

test('the recap tells the cures that are cast on the fallen, and only sums up the rest', () => {
  const table = ward([fighter('Hob', 0, 8), fighter('Pip', 10), cleric('Odo', { light: 2 })]);
  const { events } = table.type('odo cures now', 5, 4);
  expect([table.who('Hob').hp, table.who('Pip').hp]).toEqual([5, 14]);
  const [story, healing] = recapOf(table.state, [{ day: 1, events }], 1, 1).split('## Healing');
  expect(story).toContain('- Cure light wounds for Hob by Odo\n- Hob wakes\n');
  expect(story).not.toContain('Pip');
  expect(healing).toContain('- Pip: 4 hp from 1 cure by Odo\n');
});

test.each([
  ['3', 3],
  ['3 days', 3],
  ['for 3 days', 3],
  ['1 week', 7],
])('a healer who “tends %s” does so for %i days', (length, count) => {
  const table = ward([fighter('Hob', 10), paladin('Ala', 1)]).type('hob active');
  expect(table.type(`ala tends ${length}`).endDays(9).who('Hob').hp).toBe(10 + 2 * count);
});
