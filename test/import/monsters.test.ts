import { describe, expect, it } from 'vitest';
import { read, refusalOf } from './reading';

const monsters = (text: string) => read(text, 'bestiary').monsters;

function withCell(header: string, cell: string, kind: 'bestiary' | 'statlines' = 'bestiary') {
  return read(header === 'HD' ? `Name\tHD\nImp\t${cell}` : `Name\tHD\t${header}\nImp\t2\t${cell}`, kind);
}

describe('a monster’s cell', () => {
  it.each([
    ['Morale', 'Steady (11-12)', { morale: 12 }],
    ['Morale', 'Average<br>(8-10)', { morale: 10 }],
    ['ML', 'Elite', { morale: 14 }],
    ['XP Value', '1,400', { xp: 1400 }],
    ['XP', '1.400', { xp: 1400 }],
    ['XP', '35000', { xp: 35_000 }],
    ['Size', "L (8' tall)", { size: 'L' }],
    ['Size', 'Man-sized', { size: 'M' }],
    ['Save as', 'Fighter: 4', { saves: 'Fighter: 4' }],
    ['Saves', 'D12 W13 P14 B15 S16 (F2)', { saves: '12/13/14/15/16' }],
    ['Damage/Attack', '1-6 (&times;4)', { damage: '1-6 (×4)' }],
    ['Damage', '1 martial', { damage: '1 martial' }],
    ['Damage', '1/1/2', { damage: '1/1/2' }],
    ['AC', '６', { ac: 6 }],
    ['THAC0', 'N/A', { thac0: null }],
    [
      'Special Attacks\tSpecial Defenses\tMagic Resistance',
      'Drain\tNil\t30%',
      { special: 'Drain; magic resistance 30%' },
    ],
  ])('under %s, %s, is read with nothing to say', (header, cell, figures) => {
    expect(withCell(header, cell)).toMatchObject({ monsters: [{ ...figures, notes: '' }], leftOut: [] });
  });

  it.each([
    ['HD', '3-8', { hitDice: '3' }],
    ['HD', '4 to 7', { hitDice: '4' }],
    ['HD', '10-12 HD', { hitDice: '10' }],
    ['HD', '6+6 or 9+9', { hitDice: '6+6' }],
    ['HD', '1d4 hp or 1', { hitDice: '1d4 hp' }],
    ['HD', '1-1 to 2', { hitDice: '1-1' }],
    ['AC', 'Overall 2, underside 4', { ac: 2 }],
    ['AC', '-2/4/6', { ac: -2 }],
    ['THAC0', '17-13', { thac0: 17 }],
    ['THAC0', '5-6 HD: 15; 7-8 HD: 13', { thac0: 15 }],
    ['AC', '#DIV/0!', { ac: null }],
    ['THAC0', 'Varies', { thac0: null }],
    ['XP', '6+6 HD: 6,000; 9+9 HD: 9,000', { xp: 6000 }],
    ['Size', 'L-H', { size: 'L' }],
    ['Morale', 'Special', {}],
  ])('under %s, %s, comes in, is doubted, and stays in the notes', (header, cell, figures) => {
    expect(withCell(header, cell)).toMatchObject({
      monsters: [{ ...figures, notes: `${header} ${cell}` }],
      leftOut: [expect.stringContaining(`${header} holds “${cell}”`)],
    });
  });

  it.each([
    ...['1-Jan', 'Jan-01', '01/01/2026', '1/1/26', '2025-01-01', '01. Jan', '45658'].map(
      (date) => ['HD', date, { hitDice: '1-1' }] as const,
    ),
    ['HD', '2-Jan', { hitDice: '1/2' }],
    ['HD', '01.02.2026', { hitDice: '1/2' }],
    ['HD', '8-Mar', { hitDice: '3' }],
    ['Damage', '6-Jan', { damage: '1-6' }],
    ['Damage', '46065', { damage: '2-12' }],
    ['Damage', 'Mar-18', { damage: '3-18' }],
    ['Damage', '1948-04-01', { damage: '4-48' }],
    ['Attacks', '2-Mar', { attacks: '3/2' }],
    ['AC', '7-Mar', { ac: null }],
  ])('under %s, %s, is known for a date', (header, cell, figures) => {
    const { monsters, leftOut } = withCell(header, cell);
    expect(monsters).toMatchObject([figures]);
    expect(leftOut.join()).toContain('into a date');
  });

  it.each([
    ['2-8', { count: 8, appearing: { dice: [{ count: 2, sides: 4 }], bonus: 0 } }],
    ['1d6+1', { count: 7, appearing: { dice: [{ count: 1, sides: 6 }], bonus: 1 } }],
    ['1-12 (1-30 in lair)', { count: 12, appearing: { dice: [{ count: 1, sides: 12 }], bonus: 0 } }],
    ['3', { count: 3, appearing: undefined }],
  ])('counts %s', (cell, numbers) => {
    const [{ count, appearing }] = withCell('No. Appearing', cell, 'statlines').troops;
    expect({ count, appearing }).toEqual(numbers);
  });
});

const IMP = { name: 'Slag imp', hitDice: '1+1', ac: 7 };
const OX = { name: 'Marl ox', hitDice: '4', ac: 5 };

it.each([
  ['an unknown first header', 'Beast,HD,AC\nSlag imp,1+1,7\nMarl ox,4,5'],
  ['headers down the side', 'Stat,Slag imp,Marl ox\nHD,1+1,4\nAC,7,5'],
  ['more of a party’s headers', 'Name,HD,AC,Level,Str,Con\nSlag imp,1+1,7,1,9,9\nMarl ox,4,5,3,19,9'],
  ['a heading over each', '# Slag imp\n|AC|HD|\n|--|--|\n|7|1+1|\n\n# Marl ox\n|HD|AC|\n|--|--|\n|4|5|'],
  ['a code fence', '```csv\nName,HD,AC\nSlag imp,1+1,7\nMarl ox,4,5\n```'],
])('finds the monsters of a table with %s', (_, text) => {
  expect(read(text, null).monsters).toMatchObject([IMP, OX]);
});

describe('a JSON list', () => {
  const [imp, ox] = [
    { hit_dice: '1+1', ArmorClass: 7 },
    { hit_dice: 4, ArmorClass: '5' },
  ];
  const named = [
    { name: IMP.name, ...imp },
    { name: OX.name, ...ox },
  ];

  it.each([
    ['an array', named],
    ['a wrapped array', { name: 'Fen beasts', notes: 'Mine', version: 2, data: { monsters: named } }],
    ['an object keyed by name', { [IMP.name]: imp, [OX.name]: ox }],
    ['an object keyed by id', { monsters: { a1: named[0], a2: named[1] } }],
    ['groups', { fiends: [named[0]], beasts: [named[1]] }],
    [
      'nested figures',
      [
        { title: IMP.name, stats: imp },
        { title: OX.name, stats: ox },
      ],
    ],
    [
      'wrapped figures',
      [
        { name: IMP.name, hd: '1+1', ac: { value: 7, why: 'hide' } },
        { name: OX.name, hd: 4, ac: 5 },
      ],
    ],
    ['rows', [['Name', 'HD', 'AC'], Object.values(IMP), Object.values(OX)]],
  ])('may be %s', (_, json) => {
    expect(read(JSON.stringify(json, null, 1), null)).toMatchObject({
      kind: 'bestiary',
      monsters: [IMP, OX],
    });
  });

  it('names the kinds under a title by both', () => {
    const pages = [{ title: 'Bear', data: { Black: imp, 'Cave Bear': ox } }];
    expect(monsters(JSON.stringify(pages)).map(({ name }) => name)).toEqual(['Bear, Black', 'Cave Bear']);
  });

  it('joins lists, and takes damage from listed attacks', () => {
    const attacks = [
      { name: 'claw', damage: '1d4' },
      { name: 'bite', damage: '1d6' },
    ];
    expect(
      monsters(JSON.stringify({ name: 'Imp', hd: 2, attacks, special: ['Fear', 'Poison'] })),
    ).toMatchObject([{ attacks: '2', damage: '1d4/1d6', special: 'Fear, Poison' }]);
  });

  it('names an odd entry and the keys that it leaves out', () => {
    expect(read(JSON.stringify([...named, { name: 'Rumour', diet: 'fear' }]), 'bestiary').leftOut).toEqual([
      'The key (diet) is left out.',
      expect.stringMatching(/^Entry 3 \(Rumour\) is left out/),
    ]);
  });

  it('may hold a party', () => {
    const json = {
      party: [{ name: 'Ana', class: 'Mage', level: 3, hp: { current: 5, max: 9 }, scores: { con: 12 } }],
    };
    expect(read(JSON.stringify(json), null)).toMatchObject({
      characters: [{ name: 'Ana', hp: 5, maxHp: 9, con: 12 }],
    });
  });
});

describe('Markdown', () => {
  it('gives every table of monsters in a page, each by its own header', () => {
    const page = `# The fen, "as told", by Odo

| **Monster** | HD | AC | Notes |
|:--|:-:|--:|--|
| [Slag imp](imps.md) | **1+1** | 7 | Fire \\| smoke |

## Treasure

Roll | Item
-----|-----
1 | A ring

## Beasts

| Name | AC | HD |
|---|---|---|
| *Marl ox* | 5 | 4 |
`;
    const { monsters, leftOut } = read(page, 'bestiary');
    expect(monsters).toMatchObject([{ ...IMP, notes: 'Fire | smoke' }, OX]);
    expect(leftOut).toContain('The table that begins in row 9 is left out: “Roll, Item”.');
  });

  it('is not made of prose with commas in it', () => {
    expect(refusalOf('Dear Odo, I write in haste.\nThe orcs came, and left.\nYours, Pip', null)).toMatch(
      /cannot tell/,
    );
  });
});
