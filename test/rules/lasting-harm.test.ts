import { PATH_IDS, PATHS } from '@vigil/rules/model/paths';
import { adjustmentsOf, armourClassOf } from '@vigil/rules/rules/character/adjustments';
import { formatScore, scoreOf } from '@vigil/rules/rules/character/scores';
import { injuryName } from '@vigil/rules/text/step-lines';
import { describe, expect, test } from 'vitest';
import { Table } from './table';

const spread = (runs) =>
  runs.flatMap(([faces, result]) => Array(faces).fill(result)).map((result, i) => [i + 1, result]);
const sides = (faces, ...parts) =>
  parts.flatMap((part) => [
    [faces, `left ${part}`],
    [faces, `right ${part}`],
  ]);

function saved(sheet, ...faces) {
  const party = [{ name: 'Maren', maxHp: 10, hp: -1, con: 4, originalCon: 8, ...sheet }];
  return new Table({ rules: 'deaths-door', party })
    .type('mar +1', ...faces)
    .who('Maren')
    .injuries.map(injuryName);
}

describe('every result of both tables', () => {
  const scars = spread([[39, 'torso'], [10, 'head'], ...sides(10, 'arm', 'leg'), [11, null]]);
  const losses = spread([
    [4, 'left arm'],
    [5, 'right arm'],
    ...sides(5, 'leg'),
    ...sides(10, 'foot', 'hand'),
    ...sides(5, 'eye', 'ear'),
    [10, 'Table 1'],
    [11, null],
  ]);

  test('there are 100 of each', () => expect([scars.length, losses.length]).toEqual([100, 100]));
  test.each(scars)('Table 1, %i: %s', (face, part) =>
    expect(saved({ conLostToShock: 2 }, face)).toEqual(part ? [`scar: ${part}`] : []),
  );
  test.each(losses)('Table 2, %i: %s', (face, part) => {
    const sheet = { conLostToShock: 4, tables: [{ name: 'Table 1', rolled: true }] };
    if (part === 'Table 1') expect(saved(sheet, face, 40)).toEqual(['scar: head']);
    else expect(saved(sheet, face)).toEqual(part ? [`lost: ${part}`] : []);
  });
});

describe('what lowered scores cost', () => {
  const figures = (sheet) =>
    adjustmentsOf(new Table({ party: [{ name: 'A', maxHp: 1, con: 9, ...sheet }] }).who('A')).map(
      ({ now }) => now,
    );

  test.each([
    [1, null, -5, -4],
    [3, null, -3, -1],
    [5, null, -2, -1],
    [6, null, -1, 0],
    [8, null, 0, 0],
    [16, null, 0, 1],
    [18, null, 1, 2],
    [18, 50, 1, 3],
    [18, 51, 2, 3],
    [18, 76, 2, 4],
    [18, 99, 2, 5],
    [18, 100, 3, 6],
    [19, null, 3, 7],
    [25, null, 7, 14],
  ])('Str %i/%s gives %i to hit and %i damage', (str, strPercentile, ...expected) =>
    expect(figures({ str, strPercentile })).toEqual(expected),
  );

  test.each([
    [1, -6, 5],
    [2, -4, 5],
    [6, 0, 1],
    [7, 0, 0],
    [15, 0, -1],
    [18, 2, -4],
    [20, 3, -4],
    [21, 4, -5],
    [24, 5, -6],
  ])('Dex %i gives %i to reactions and %i to AC', (dex, ...expected) =>
    expect(figures({ dex })).toEqual(expected),
  );

  test('a penalty comes off the 18 of exceptional Strength, and lost Dexterity worsens AC', () => {
    const brannoc = new Table().type('bra 63', 20, 1).type('bra +5').who('Brannoc');
    expect([
      formatScore(brannoc, 'str', brannoc.str),
      formatScore(brannoc, 'str', scoreOf(brannoc, 'str')),
    ]).toEqual(['18/76', '13']);
    expect(adjustmentsOf(brannoc)[1]).toEqual({ name: 'Damage', permanent: 4, now: 0 });
    expect(armourClassOf(brannoc)).toBe(4);
  });
});

describe('the GM’s hand', () => {
  test('is logged, and rolls nothing', () => {
    const table = new Table().overrule('Kinthalas', { hp: -4, woundsOpen: true });
    expect(table.said).toEqual([
      'The GM sets Kinthalas’s sheet by hand',
      'hp: 12 → −4',
      'wounds open: no → yes',
    ]);
    expect(table.endRound(100).who('Kinthalas').hp).toBe(-5);
  });

  test('mends a mistyped depth, so that it does not set the weakness', () => {
    const table = new Table({ rules: 'deaths-door' }).type('kin 21').type('kin hp -2').type('kin +5');
    expect(table.who('Kinthalas').conditions).toMatchObject([
      { kind: 'weakness', modifiers: { str: -2 }, days: { left: 2 } },
    ]);
  });

  test.each([
    [{ con: 0 }, 'Con must be a whole number from 1 to 25.'],
    [{ hp: 13 }, 'more than the maximum'],
    [{ hp: -11 }, 'would be dead'],
    [{ level: 'abc' }, 'The level must be a whole number'],
    [{ name: '  ' }, 'cannot be empty'],
    [{ strPercentile: 50 }, 'Only Strength 18'],
  ])('refuses %o', (changes, reason) =>
    expect(() => new Table().overrule('Kinthalas', changes)).toThrow(reason),
  );

  test('can take a death back', () => {
    const table = new Table().type('kin 30');
    expect(() => table.overrule('Kinthalas', { death: null })).toThrow('would be dead');
    expect(table.overrule('Kinthalas', { death: null, hp: 3 }).who('Kinthalas')).toMatchObject({
      death: null,
      con: 11,
      brushes: [],
    });
  });

  test('the retired neither heal nor fight', () => {
    const table = new Table().type('kin 5').overrule('Kinthalas', { retired: true }).endDays(3).startFight();
    expect([table.who('Kinthalas').hp, table.space(1, 2).order]).toEqual([7, ['1 Brannoc', '2 Odo']]);
  });
});

describe('changing the rule set', () => {
  const to = (table, rules) => table.run({ type: 'setRules', rules });

  test('one who is down goes on under the new rules, from the depth that he had', () => {
    const table = to(new Table().type('kin 16', 1).type('kin bind'), 'deaths-door')
      .endRound(100)
      .type('kin +9');
    expect(table.who('Kinthalas')).toMatchObject({
      hp: 5,
      con: 10,
      conditions: [{ name: 'Back from death’s door', modifiers: { str: -4 }, days: { left: 4 } }],
    });
  });

  test('a weakness runs the course that it began', () => {
    const table = to(new Table().type('kin 16', 1).type('kin +9'), 'dead-at-zero').endDays(2);
    expect(scoreOf(table.who('Kinthalas'), 'str')).toBe(13);
  });

  test('it is refused if it would kill', () => {
    expect(() => to(new Table().type('kin 22', 1), 'minus-ten')).toThrow('Kinthalas would already be dead');
  });

  test('one who only reached 0 has no after-effects under a house rule', () => {
    expect(
      to(new Table({ rules: 'minus-ten' }).type('kin 12'), 'redemption')
        .type('kin +2')
        .who('Kinthalas').conditions,
    ).toEqual([]);
  });

  test('the options stand, and the log says where the new rules usually differ', () => {
    expect(to(new Table(), 'deaths-door').state.options.physician).toBe('replaces');
    const without = to(new Table({ rules: 'deaths-door' }), 'redemption');
    expect(without.state.options.physician).toBe('off');
    expect(without.said[1]).toBe('The options stand. Usual with these rules is “Physicians: replace rest”.');
    expect(to(new Table({ options: { physician: 'adds' } }), 'deaths-door').state.options.physician).toBe(
      'adds',
    );
  });
});

describe('the hereafter', () => {
  const record = (table, changes) => table.run({ type: 'recordSoul', who: 'pc-0', changes });
  const dead = () => new Table().type('kin slay');

  test.each(PATH_IDS)('the path "%s" can be taken to each of its endings', (path) => {
    for (const ending of PATHS[path].endings)
      expect(record(record(dead(), { path }), { ending }).said).toEqual([
        `Kinthalas’s soul: the ending: ${ending}`,
      ]);
    expect(() => record(record(dead(), { path }), { ending: 'picnic' })).toThrow('no such ending');
  });

  test('the hall knows whether he fell in battle', () => {
    expect(record(dead(), { path: 'hall' }).who('Kinthalas').soul.manner).toBe('did not fall in battle');
    expect(
      record(new Table().startFight().type('kin 40'), { path: 'hall' }).who('Kinthalas').soul.manner,
    ).toBe('fell in battle');
  });

  test('the restless depart only when every wrong is righted', () => {
    const table = record(dead(), { path: 'restless', checklist: [{ text: 'A debt', mark: null }] });
    expect(() => record(table, { ending: 'departs' })).toThrow('every wrong');
  });

  test('a destroyed soul cannot be raised; after another ending he can, and the record stays', () => {
    expect(() => record(dead(), { path: 'trial', ending: 'destruction' }).type('kin raise 9')).toThrow(
      'destroyed',
    );
    expect(
      record(dead(), { path: 'trial', ending: 'hell' }).type('kin raise 9', 1).who('Kinthalas'),
    ).toMatchObject({ hp: 1, pastSouls: [{ ending: 'hell' }] });
  });
});
