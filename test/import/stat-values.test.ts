import { formatExpression } from '@vigil/rules/dice/expression';
import { statRowsIn, type StatRow } from '@vigil/rules/import/stat-lines/stat-rows';
import { describe, expect, it } from 'vitest';
import { read } from './reading';
import { cellsIn, doubtsIn } from './stat-text';

describe('figures that vary with Hit Dice', () => {
  it.each([
    'Gust\nARMOR CLASS: 2\nHIT DICE: 6, 10, or 14\nTHAC0: 6 Hit Dice: 15\n10 Hit Dice: 11\nXP VALUE: 6 Hit Dice: 1,400\n10 Hit Dice: 4,000',
    'Gust\n**Armor Class:** 2\n**Hit Dice:** 6-10\n**THAC0:** 9-10 Hit Dice: 11\n5-8 Hit Dice: 15\n**XP Value:**\n6 Hit Dice: 1,400',
    'Gust\nARMOR CLASS: 2\nHIT DICE: 6-10\nTHAC0: 17 (4-5 HD), 15 (6+ HD)\nXP VALUE: 5 HD: 975; 6 HD: 1,400',
    'Gust: AC 2; HD 6, 10 or 14; THAC0 15 (6 HD), 11 (10 HD); XP 6 Hit Dice: 1,400',
    'Gust: AC 2; HD 6; THAC0 4 HD: 17, 6 HD: 15; XP 1,400',
  ])('are those of the Hit Dice taken in %j', (text) => {
    const troops = read(`${text}\n\nNewt\nArmor Class: 7 Hit Dice: 1\nTHAC0: 19`, 'statlines').troops;
    expect(troops.map(({ monster }) => monster)).toMatchObject([
      { name: 'Gust', hitDice: '6', thac0: 15, xp: 1400 },
      { name: 'Newt', hitDice: '1', ac: 7 },
    ]);
    expect(doubtsIn(text)).toMatch(/THAC0 varies with Hit Dice/);
  });

  it('are not made of a THAC0 that comes before the Hit Dice', () => {
    expect(cellsIn('Gust: AC 2; HD 6-10\nNewt: THAC0: 19 HD: 1 AC: 7')[1]).toMatchObject({
      thac0: '19',
      hitDice: '1',
    });
  });
});

describe('damage given blow by blow', () => {
  it.each([
    ['2 × fin (1d2 + paralysis), 1 × bite (1d6)', '1d2 + paralysis/1d2 + paralysis/1d6'],
    ['1 × weapon (1d8 or by weapon)', '1d8 or by weapon'],
    ['1 × weapon (1d8 or by weapon), 1 × bite (1d2)', '1d8 (or by weapon)/1d2'],
    ['[2 × fin (1d2), 1 × bite (1d6)] or breath', '1d2/1d2/1d6'],
    ['1 × bite (1d6), 1 × gaze (paralysis)', '1d6/paralysis'],
    ['1 weapon (sling)', undefined],
  ])('in %j is %j', (attacks, damage) => {
    const [row] = statRowsIn(`Newt: AC 7, HD 1, Att ${attacks}, ML 8`);
    expect([row?.cells.attacks, row?.cells.damage, row?.doubts]).toEqual([attacks, damage, []]);
  });

  it.each(['Att 1d4 fins at 1d2 apiece', 'pouch 2-8'])('is doubted and not read from %j', (words) => {
    const [row] = statRowsIn(`Newt: AC 7; HD 1; ${words}`);
    expect(row?.cells.damage).toBeUndefined();
    expect(row?.doubts.join()).toMatch(/damage/);
  });
});

it.each<[string, StatRow['cells']]>([
  ['hp 9, 250 gp', { hp: '9', notes: '250 gp' }],
  ['hp 9, 2,000sp', { hp: '9', notes: '2,000sp' }],
  ["hp 9, 50' rope", { hp: '9', notes: "50' rope" }],
  ['hp 9; XP 20+2/hp', { hp: '9', xp: '38', notes: 'XP 20+2/hp' }],
  ['CL/XP 3/60', { xp: '60' }],
  ['MR 5%; SD immune to poison; SA rot', { special: 'rot; defences: immune to poison; magic resistance 5%' }],
])('reads %j with no doubt', (figures, cells) => {
  const [row] = statRowsIn(`Newt: HD 2, ${figures}`);
  expect([row?.cells, row?.doubts]).toEqual([{ name: 'Newt', hitDice: '2', ...cells }, []]);
});

it.each<[string, StatRow['cells'], RegExp]>([
  ['Newt: AC 15; HD 2', { ac: '15' }, /ascending, change it to 5/],
  ['Newt: HD 2; hp 4/9', { hp: '9' }, /full health/],
  ['Newt: HD 2; hp 4, 9', { hp: '4, 9' }, /no count/],
  ['Newts (2): HD 2; hp 4, 8; XP 20+2/hp', { xp: '32' }, /average hp/],
])('doubts %j', (text, cells, doubt) => {
  expect(cellsIn(text)).toMatchObject([cells]);
  expect(doubtsIn(text)).toMatch(doubt);
});

it.each([
  ['20-200', '20d10'],
  ['3-6', '1d4+2'],
  ['1-50', '1d50'],
])('rolls a count of %s as %s', (range, dice) => {
  const [troop] = read(`Newts (${range}): HD 1`, 'statlines').troops;
  expect(troop?.appearing && formatExpression(troop.appearing)).toBe(dice);
});

it('parts columns whose values wrap with only single spaces between them', () => {
  const text =
    'Eel\nMud Reef\nARMOR CLASS: 7 6\nHIT DICE: 1 2\nDAMAGE: 1-2/ 1-4/\n1-3 1-6\nSPECIAL ATTACKS: Coils for 1-2 Coils for 2-5';
  expect(cellsIn(text)).toMatchObject([
    { damage: '1-2/1-3', special: 'Coils for 1-2' },
    { damage: '1-4/1-6', special: 'Coils for 2-5' },
  ]);
});

it('takes the first XP of a list by rank', () => {
  const text = 'Newt\nARMOR CLASS: 7\nHIT DICE: 1\nXP VALUE:\nHunter 35\nElder 120';
  expect(read(text, 'statlines').troops).toMatchObject([{ monster: { xp: 35 } }]);
});
