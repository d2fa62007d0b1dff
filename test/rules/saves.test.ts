import { bareMonster } from '@vigil/rules/model/creature';
import { saveOf } from '@vigil/rules/rules/character/saves';
import { thac0Of } from '@vigil/rules/rules/character/thac0';
import { describe, expect, test } from 'vitest';
import { Table } from './table';

const tableOf = (sheet, more = {}) =>
  new Table({ party: [{ name: 'Hob', maxHp: 20, con: 12, ...sheet }], ...more });
const hob = (sheet) => tableOf(sheet).who('Hob');
const needs = (creature, against) => saveOf(creature, against).needs;
const five = (creature) =>
  ['death', 'wand', 'petrification', 'breath', 'spell'].map((against) => needs(creature, against)).join(' ');

function monster(hitDice, more = {}) {
  const troop = { id: 'troop-a', count: 1, hp: [], side: 'foes', hidden: false };
  const troops = [{ ...troop, monster: { ...bareMonster('Beast', hitDice), ...more } }];
  return new Table().run({ type: 'addMonsters', troops }).who('Beast');
}

describe('a character’s saves', () => {
  // prettier-ignore
  test.each([
    ['warrior', 0, 0, '16 18 17 20 19'], ['warrior', 1, 2, '14 16 15 17 17'], ['warrior', 3, 4, '13 15 14 16 16'],
    ['warrior', 5, 6, '11 13 12 13 14'], ['warrior', 7, 8, '10 12 11 12 13'], ['warrior', 9, 10, '8 10 9 9 11'],
    ['warrior', 11, 12, '7 9 8 8 10'], ['warrior', 13, 14, '5 7 6 5 8'], ['warrior', 15, 16, '4 6 5 4 7'],
    ['warrior', 17, 99, '3 5 4 4 6'],
    ['priest', 1, 3, '10 14 13 16 15'], ['priest', 4, 6, '9 13 12 15 14'], ['priest', 7, 9, '7 11 10 13 12'],
    ['priest', 10, 12, '6 10 9 12 11'], ['priest', 13, 15, '5 9 8 11 10'], ['priest', 16, 18, '4 8 7 10 9'],
    ['priest', 19, 99, '2 6 5 8 7'],
    ['rogue', 1, 4, '13 14 12 16 15'], ['rogue', 5, 8, '12 12 11 15 13'], ['rogue', 9, 12, '11 10 10 14 11'],
    ['rogue', 13, 16, '10 8 9 13 9'], ['rogue', 17, 20, '9 6 8 12 7'], ['rogue', 21, 99, '8 4 7 11 5'],
    ['wizard', 0, 0, '16 18 17 20 19'], ['wizard', 1, 5, '14 11 13 15 12'], ['wizard', 6, 10, '13 9 11 13 10'],
    ['wizard', 11, 15, '11 7 9 11 8'], ['wizard', 16, 20, '10 5 7 9 6'], ['wizard', 21, 99, '8 3 5 7 4'],
  ])('a %s of level %i to %i has %s', (group, from, to, figures) =>
    expect([from, to].map((level) => five(hob({ group, level })))).toEqual([figures, figures]),
  );

  test('a multi-class has his best of each', () => {
    expect(five(hob({ className: 'Fighter/Mage', level: 5, levels: [5, 4] }))).toBe('11 11 12 13 12');
  });

  test('a paladin has +2, and the sheet holds any further bonus', () => {
    expect(five(hob({ className: 'Paladin', saveBonus: 1 }))).toBe('11 13 12 14 14');
  });

  test('Death’s Door’s −1 applies', () => {
    const table = tableOf({}, { rules: 'deaths-door' }).type('hob 22').type('hob +9');
    expect(needs(table.who('Hob'), 'breath')).toBe(18);
  });

  // prettier-ignore
  test.each([[3, 0], [4, 1], [6, 1], [7, 2], [10, 2], [11, 3], [13, 3], [14, 4], [17, 4], [18, 5], [19, 5]])(
    'with Con %i a dwarf or a halfling adds %i against rods, spells and poison',
    (con, bonus) => {
      for (const race of ['Dwarf', 'Halfling'])
        expect(['wand', 'spell', 'poison', 'paralysis', 'death'].map((against) => needs(hob({ race, con }), against)))
          .toEqual([16 - bonus, 17 - bonus, 14 - bonus, 14, 14]);
    },
  );

  test('a gnome adds his against rods and spells only', () => {
    const gnome = hob({ race: 'Gnome', con: 19 });
    expect(['wand', 'spell', 'poison'].map((against) => needs(gnome, against))).toEqual([11, 12, 13]);
  });

  test('anyone else goes by Con against poison', () => {
    const bonuses = [1, 2, 3, 18, 19, 20, 21, 22, 23, 24, 25].map(
      (con) => 14 - needs(hob({ con }), 'poison'),
    );
    expect(bonuses).toEqual([-2, -1, 0, 0, 1, 1, 2, 2, 3, 3, 4]);
  });

  test('it is the Con in force that counts', () => {
    const table = tableOf({ race: 'Dwarf', con: 18 }).type('hob venom p failed', 1).type('time 1 hour');
    expect(needs(table.who('Hob'), 'poison')).toBe(12);
  });

  test('a 1 or a 20 means nothing special', () => {
    const dead = (saveBonus, face) => !!tableOf({ saveBonus }).type('hob venom f', face).who('Hob').death;
    expect([dead(13, 1), dead(-7, 20)]).toEqual([false, true]);
  });
});

describe('a monster', () => {
  // prettier-ignore
  test.each([
    ['1/2', 16], ['1-1', 16], ['1', 14], ['2', 14], ['2+1', 13], ['4', 13], ['4+1', 11], ['5+4', 11], ['5+5', 10], ['6+6', 10], ['20', 3],
  ])('of %s Hit Dice saves against death on %i', (hitDice, figure) =>
    expect(needs(monster(hitDice), 'death')).toBe(figure),
  );

  test('that is mindless uses half, rounded up, except against poison and death', () => {
    const mindless = monster('9', { mindless: true });
    expect([five(mindless), needs(mindless, 'poison')]).toEqual(['8 13 12 13 14', 8]);
  });

  // prettier-ignore
  test.each([
    ['1/2', 20], ['1-1', 20], ['1', 19], ['2+2', 19], ['2+3', 17], ['3', 17], ['4+1', 17], ['5', 15], ['6+6', 13], ['14', 7], ['15', 5], ['30', 5],
  ])('of %s Hit Dice has THAC0 %i', (hitDice, thac0) => expect(thac0Of(monster(hitDice))).toBe(thac0));

  test('has its printed THAC0, if it has one', () => {
    expect(thac0Of(monster('1', { thac0: 12 }))).toBe(12);
  });
});

test.each([
  ['warrior', [20, 20, 19, 18, 17, 14, 1]],
  ['priest', [20, 20, 20, 20, 18, 16, 8]],
  ['rogue', [20, 20, 20, 19, 19, 17, 11]],
  ['wizard', [20, 20, 20, 20, 19, 18, 14]],
])('a %s’s THAC0 goes by his level', (group, figures) =>
  expect([0, 1, 2, 3, 4, 7, 20].map((level) => thac0Of(hob({ group, level })))).toEqual(figures),
);

test('saves and THAC0 follow a drained level', () => {
  const drained = tableOf({ level: 5 }).type('hob drain').who('Hob');
  expect([five(drained), thac0Of(drained)]).toEqual(['13 15 14 16 16', 17]);
});
