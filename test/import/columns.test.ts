import { bestiaryCsv } from '@vigil/rules/export/csv';
import { describe, expect, it } from 'vitest';
import { read } from './reading';

const monsters = (text: string) => read(text, null).monsters;
const fromJson = (json: unknown) => read(JSON.stringify(json), null);
const markdown = (...rows: string[]) =>
  rows
    .map((row) => `|${row}|\n`)
    .toSpliced(1, 0, '|---|---|\n')
    .join('');

describe('special powers', () => {
  const special = 'Spores; defences: Poisonous skin; magic resistance 20%';

  it.each([
    'Name,HD,MR,Special Defenses,SA\nCap,2,20%,Poisonous skin,Spores',
    markdown('Name|HD|SD|Special Attacks|Magic Resistance', 'Cap|2|Poisonous skin|Spores|20'),
    '[{"name":"Cap","hd":2,"specialDefenses":"Poisonous skin","mr":"20%","specialAttacks":["Spores"]}]',
    '[{"name":"Cap","hd":2,"special":{"defenses":"Poisonous skin","mr":20,"attacks":"Spores"}}]',
  ])('put attacks before defences, and are exported as they came (%#)', (text) => {
    expect(monsters(text)).toMatchObject([{ special }]);
    expect(monsters(bestiaryCsv(monsters(text)))).toMatchObject([{ special }]);
  });

  it.each([
    ['Magic Resistance', '90%', 'magic resistance 90%'],
    ['Magic Resistance', 'Standard', undefined],
    ['MR', 'Immune to poison', 'defences: magic resistance Immune to poison'],
    ['SD', 'Poison', 'defences: Poison'],
  ])('may be a lone %s of %s', (heading, cell, expected) => {
    expect(monsters(`Name,HD,${heading}\nCap,2,${cell}`)[0].special).toBe(expected);
  });

  it('keep their sort when a later table has them in another order', () => {
    const page = `${markdown('Name|HD|SA|SD', 'A|1|Gaze|Hide')}\n${markdown('Name|HD|SD|SA', 'B|1|Hide|Gaze')}`;
    expect(monsters(page).map((one) => one.special)).toEqual(Array(2).fill('Gaze; defences: Hide'));
  });
});

describe('a JSON entry', () => {
  const claws = { name: 'claw', count: 2, damage: '1d3' };

  it.each([
    [
      { attacks: [claws, { damage: '1d6', effect: 'paralysis' }] },
      { attacks: '3', damage: '1d3/1d3/1d6 + paralysis' },
    ],
    [
      { attacks: [claws, { name: 'or bow', damage: '1d6' }] },
      { attacks: '2 or 1', damage: '1d3/1d3 or 1d6' },
    ],
    [{ attacks: [{ damage: '1d4', effect: 'flee or die' }] }, { damage: '1d4 + special (flee or die)' }],
    [
      { attacks: [{ count: 2, effect: 'drain' }], dmg: '1d8' },
      { attacks: '2', damage: '1d8', special: 'drain' },
    ],
    [{ hd: { count: 4, bonus: 1 } }, { hitDice: '4+1' }],
    [{ hd: { dice: 1, sides: 8, modifier: -1 } }, { hitDice: '1-1' }],
    [{ damage: { count: 2, sides: 6, bonus: 1 } }, { damage: '2d6+1' }],
  ])('reads %j', (given, expected) => {
    expect(fromJson([{ name: 'Imp', hd: 2, ...given }]).monsters).toMatchObject([expected]);
  });

  it('may spell its keys in its own way', () => {
    const list = [
      { name: 'A', hd: 2, ac: 5, damage: '1d6' },
      { Monster: 'B', HD: 3, armor_class: 4, dmg: '1d8' },
    ];
    expect(fromJson(list)).toMatchObject({
      monsters: [{}, { name: 'B', hitDice: '3', ac: 4, damage: '1d8' }],
      leftOut: [],
    });
  });

  it('is named if it is only text', () => {
    expect(fromJson([{ name: 'A', hd: 2 }, 'Orc']).leftOut.join()).toMatch(/^Entry 2 \(Orc\) is left out/);
    expect(fromJson({ A: { hd: 2 }, Orc: 'HD 1' }).leftOut).toEqual(['The key “Orc” is left out: “HD 1”.']);
  });

  it.each(['Harptos', { year: 1357 }])('is no calendar for standing beside one (%#)', (calendar) => {
    expect(fromJson({ calendar, monsters: [{ name: 'A', hd: 2 }] }).kind).toBe('bestiary');
  });
});

describe('a table with no Name column', () => {
  it.each([
    ['Move|AC|HD', '12|4|6+6', ''],
    ['Alignment|AC|HD', 'CE|4|6+6', ''],
    ['AC|HD|Damage', '4|6+6|1d8', '### Statistics\n\n'],
    ['AC|HD|Damage', '4|6+6|1d8', '### Lair\n\n### Stats\n\n'],
  ])('takes the monster’s heading (%#)', (header, row, between) => {
    const page = ['Bog troll', 'Fen hag'].map((name) => `## ${name}\n\n${between}${markdown(header, row)}`);
    expect(monsters(page.join('\n'))).toMatchObject([
      { name: 'Bog troll', ac: 4, hitDice: '6+6' },
      { name: 'Fen hag', ac: 4, hitDice: '6+6' },
    ]);
  });

  it('keeps the names in its first column', () => {
    expect(monsters(`## Undead\n${markdown('Beast|HD|AC', 'Wight|4|5')}`)).toMatchObject([{ name: 'Wight' }]);
  });

  it.each([
    'Age\tAC\tXP\n1\t3\t1,400\n2\t2\t2,000',
    markdown('Age|AC|XP', '1|3|1,400', '2|2|2,000'),
    markdown('Age|HD|AC', '1|7|3', '2|9|2'),
  ])('yields to the dragon’s block above it (%#)', (ages) => {
    const block = '## Fen dragon\n\nARMOR CLASS: 0\nHIT DICE: 13\nTHAC0: 7\nDAMAGE/ATTACK: 1-8/1-8/2-20';
    expect(read(`${block}\n\n${ages}`, 'bestiary').monsters).toMatchObject([
      { name: 'Fen dragon', hitDice: '13' },
    ]);
  });

  it('may lie on its side with an empty corner', () => {
    expect(monsters('\tImp\tOx\nHD\t1\t4\nAC\t6\t5\nRegen\t3\t')).toMatchObject([
      { name: 'Imp', regenerates: 3 },
      { name: 'Ox', hitDice: '4' },
    ]);
  });
});

describe('headers', () => {
  it.each([
    ['yes', { name: 'Bran', player: '' }],
    ['3', { name: 'Bran', player: '' }],
    ['Ulf', { name: 'Ulf', player: 'Bran' }],
  ])('tell by its cells what PC means: %s', (cell, expected) => {
    expect(read(`Name,PC,Class,Level,HP,Con\nBran,${cell},Mage,1,4,9`, null).characters).toMatchObject([
      expected,
    ]);
  });

  it.each([
    ['D,W,P,B,S,Dmg', '12,13,14,15,16,1d8', { damage: '1d8', saves: '12/13/14/15/16' }],
    ['D,Damage', '12,1d8', { damage: '1d8' }],
    ['Attack,#AT', '+3,2', { attacks: '2' }],
  ])('prefer the plain spelling in %s', (header, cells, expected) => {
    expect(monsters(`Name,HD,${header}\nImp,1,${cells}`)).toMatchObject([expected]);
  });

  it('may have two rows', () => {
    const csv = 'Name,Class,Level,HP,,Scores,\n,,,Current,Max,Str,Con\nBran,Fighter,5,12,40,17,15';
    expect(read(csv, null)).toMatchObject({
      characters: [{ hp: 12, maxHp: 40, str: 17, con: 15 }],
      leftOut: [],
    });
  });
});

it.each(['Damage', 'Special', 'Notes', 'Mindless'])('marks a spreadsheet’s error under %s', (heading) => {
  expect(read(`Name,HD,${heading}\nImp,1,#N/A`, null).leftOut.join()).toContain(
    'an error in the spreadsheet',
  );
});

it('keeps a Strength whose percentile cannot be read', () => {
  const { characters, leftOut } = read(
    'Name,Class,Level,Max HP,HP,Con,Str,Str %\nBo,Fighter,1,9,9,9,18,high',
    null,
  );
  expect(characters).toMatchObject([{ str: 18, strPercentile: null }]);
  expect(leftOut.join()).toContain('Str % holds “high”');
});
