import { bestiaryCsv, partyCsv } from '@vigil/rules/export/csv';
import { SIZE_IDS } from '@vigil/rules/model/actions';
import { CLASS_GROUPS } from '@vigil/rules/model/classes';
import { bareMonster, newCreature } from '@vigil/rules/model/creature';
import { startingBestiary } from '@vigil/rules/rules/combat/starting-bestiary';
import fc from 'fast-check';
import { expect, it } from 'vitest';
import { Table } from '../rules/table';
import { read } from './reading';

const RUNS = { seed: 7, numRuns: 300 };
const whole = (min: number, max: number) => fc.integer({ min, max });
const words = fc
  .string({ unit: fc.constantFrom(...'ab É龍=+-@\'",;|\t\n/1', '="', 'Name', 'Con'), maxLength: 12 })
  .map((text) => text.trim());
const name = words.filter(Boolean);
const sometimes = <T>(some: fc.Arbitrary<T>) => fc.option(some, { nil: undefined, freq: 2 });
const saves = sometimes(fc.constantFrom('13/15/14/16/16', '3/5/4/4/6', 'F4', '8 HD'));
const score = fc.option(whole(1, 25));

const sheet = fc
  .record({
    ...{ name, player: words, className: words, notes: words, group: fc.constantFrom(...CLASS_GROUPS) },
    ...{
      role: fc.constantFrom('pc', 'henchman', 'monster'),
      level: whole(0, 99),
      healingSlots: whole(0, 30),
      thac0: sometimes(whole(-20, 30)),
      saves,
    },
    ...{ hp: whole(-9, 9999), maxHp: whole(1, 9999), ac: fc.option(whole(-20, 20)), con: whole(1, 25) },
    ...{
      str: score,
      strPercentile: fc.option(whole(1, 100), { freq: 2 }),
      dex: score,
      int: score,
      wis: score,
      cha: score,
    },
  })
  .map((made) => ({ ...made, hp: Math.min(made.hp, made.maxHp), str: made.strPercentile ? 18 : made.str }));

const monster = fc.record({
  ...{ name, notes: words, hitDice: fc.constantFrom('1-1', '1/2', '4+1', '3', '1-4 hp', '12+1-2') },
  ...{ attacks: fc.oneof(words, fc.constant('3/2')), damage: fc.oneof(words, fc.constant('1-6')) },
  ...{ ac: fc.option(whole(-20, 20)), thac0: fc.option(whole(-20, 30)), regenerates: whole(0, 999) },
  ...{
    special: sometimes(name.filter((text) => !/^-+$/.test(text))),
    saves,
    morale: sometimes(whole(2, 20)),
    xp: sometimes(whole(0, 99_999)),
  },
  size: fc.option(fc.constantFrom(...SIZE_IDS)),
});

it('writes a party that imports again unchanged', () => {
  const roundTrip = fc.property(fc.array(sheet, { minLength: 1 }), (sheets) => {
    const csv = partyCsv(sheets.map((made) => newCreature('pc-1', made)));
    expect(read(csv, 'party').characters).toEqual(sheets);
  });
  fc.assert(roundTrip, RUNS);
});

it('writes a bestiary that imports again unchanged', () => {
  const distinct = fc.uniqueArray(monster, { minLength: 1, selector: (made) => made.name.toLowerCase() });
  const roundTrip = fc.property(distinct, (monsters) => {
    expect(read(bestiaryCsv(monsters), 'bestiary')).toEqual({ kind: 'bestiary', monsters, leftOut: [] });
  });
  const classics = Object.values(startingBestiary()).map(({ special, morale, xp, ...columns }) => columns);
  fc.assert(roundTrip, { ...RUNS, examples: [[classics]] });
});

it('marks formulas and date-like figures as text, and leaves numbers alone', () => {
  const csv = bestiaryCsv([{ ...bareMonster('=cmd()', '1-1'), ac: -2, attacks: '3/2', notes: '@home' }]);
  expect(csv.split('\r\n')[1]).toBe("'=cmd(),-2,'1-1,,'3/2,,,0,'@home");
});

it('does not bring the dead back to life', () => {
  const ana = newCreature('pc-1', { name: 'Ana', group: 'rogue', level: 1, maxHp: 4, con: 9 });
  const bo = { ...ana, name: 'Bo', con: 0, death: { day: 3, cause: 'poison', inBattle: true, final: false } };
  expect(read(partyCsv([ana, bo]), 'party')).toMatchObject({
    characters: [{ name: 'Ana' }],
    leftOut: ['Row 3 (Bo) is left out: Bo is marked as dead.'],
  });
});

it('brings the away, the hidden and the retired back as they were', () => {
  const ana = newCreature('pc-1', { name: 'Ana', group: 'rogue', level: 1, maxHp: 4, con: 9 });
  const party = [
    ana,
    { ...ana, name: 'Bo', away: true, hidden: true },
    { ...ana, name: 'Cy', retired: true },
  ];
  const { characters, leftOut } = read(partyCsv(party), 'party');
  expect(characters.map((sheet) => newCreature('pc-1', sheet))).toEqual(party);
  expect(leftOut).toEqual([
    'Row 3 (Bo): Bo comes in marked as away and hidden.',
    'Row 4 (Cy): Cy comes in marked as retired.',
  ]);
});

it('a beast comes back by its Hit Dice, with no class or Con', () => {
  const csv = partyCsv([new Table().type('1x mule joins').who('Mule')]);
  expect(csv).not.toContain('warrior');
  expect(read(csv, 'party').characters).toMatchObject([
    { name: 'Mule', hitDice: '3', damage: '1d2/1d6', nearDeath: false },
  ]);
});
