import { holdsStatLines, statRowsIn, type StatRow } from '@vigil/rules/import/stat-lines/stat-rows';
import { describe, expect, it } from 'vitest';
import { cellsIn, doubtsIn, namesIn } from './stat-text';

type Cells = StatRow['cells'];

describe('the figures of a stat line', () => {
  it.each([
    'Marl ox: AC 5; HD 4+1; hp 19; Dmg 1d10',
    'Marl ox | AC 5 | HD 4+1 | hp 19 | Dmg 1d10',
    '| Marl ox | AC 5 | HD 4+1 | hp 19 | Dmg 1d10 |',
    'Marl ox\tAC 5\tHD 4+1\thp 19\tDmg 1d10',
    'Marl ox – AC 5 – HD 4+1 – hp 19 – Dmg 1d10',
    'Marl ox AC5 HD4+1 hp19 D1d10',
    'Marl ox: AC=5 HD=4+1 hp=19 Dmg=1d10',
    'Marl ox. Armour Class 5, Hit Dice 4+1, Hit Points 19, Damage 1d10.',
    'Marl ox (4+1 HD, 19 hp, AC 5, 1d10 damage)',
    'Marl ox | AC 5 | 4+1 HD (19 hp) | Dmg 1d10',
    'Marl ox, 4+1 HD (AC 5; hp 19; Dmg 1d10)',
    'Marl ox 4+1 HD 19 hp 5 AC 1d10 dmg',
    'Marl ox [AC: 5 | HD: 4+1* (19 hp) | Dmg: 1d10]',
    'Marl ox: AC 5; HD 4+1 (hp 19); Dmg 1d10',
    '> - **Marl ox:** **AC** 5; *HD* 4+1; __hp 19__; `Dmg 1d10`',
    '3. [Marl ox](oxen.md): <b>AC</b> 5, HD 4+1, hp 19, D 1d10<br>',
    '## Marl ox\nIt is slow to anger.\n\n**AC** 5, **HD** 4+1 (19hp), **Dmg** 1d10',
    'Marl ox:\nAC 5;\nHD 4+1;\nhp 19;\nDmg 1d10',
  ])('are the same in %j', (text) => {
    expect(statRowsIn(text)).toMatchObject([{ line: 1, doubts: [] }]);
    expect(cellsIn(text)).toEqual([{ name: 'Marl ox', ac: '5', hitDice: '4+1', hp: '19', damage: '1d10' }]);
  });

  it.each<[string, Cells]>([
    ['SA poison, web; SD Nil; MR 20%', { special: 'poison, web; magic resistance 20%' }],
    ['ML Steady (11-12); XP 1,400; Save F4', { morale: 'Steady (11-12)', xp: '1,400', saves: 'F4' }],
    ['SV D12 W13 P14 B15 S16 (F2)', { saves: 'D12 W13 P14 B15 S16 (F2)' }],
    ['MV 6, Fl 18 (C); regenerates 3 hp a round', { notes: 'MV 6, Fl 18 (C); regenerates 3 hp a round' }],
    [
      'Att 2 × claw (1d4), 1 × bite (2d6)',
      { attacks: '2 × claw (1d4), 1 × bite (2d6)', damage: '1d4/1d4/2d6' },
    ],
    ['bite 1d6, morale 8', { damage: '1d6', morale: '8', notes: 'bite 1d6' }],
    ['hp 8 per head', { hp: '8', notes: 'hp 8 per head' }],
  ])('go to their cells from %j', (figures, cells) => {
    expect(cellsIn(`Newt: HD 2; ${figures}`)).toEqual([{ name: 'Newt', hitDice: '2', ...cells }]);
  });

  it.each(['3-8', '1-4 hp', '1/2', '12 + 2', 'special'])('keep Hit Dice of %s as printed', (hitDice) => {
    expect(cellsIn(`Newt: AC 7; HD ${hitDice}; #AT 1`)).toMatchObject([{ hitDice }]);
  });

  it.each([
    'Holt: S 17, I 9, W 10, D 12, C 15, Ch 8; AC 4; hp 22; D 1-8',
    'Holt (Str 18/76, Dex 12, Con 15): AC 4; hp 22; D 1-8',
    'Holt S17 I9 W10 D12 C15 Ch8 AC 4 hp 22 D 1-8',
    'Holt: D 12; AC 4; hp 22; D 1-8',
  ])('may follow ability scores in %j', (text) => {
    expect(cellsIn(text)).toEqual([
      { name: 'Holt', ac: '4', hp: '22', damage: '1-8', notes: expect.stringContaining('12') },
    ]);
  });

  it('are doubted if one comes twice', () => {
    const text = 'Newt: AC 6; HD 1; AC 9 asleep; Dmg 1d8';
    expect(cellsIn(text)).toMatchObject([{ ac: '6', damage: '1d8' }]);
    expect(doubtsIn(text)).toMatch(/second “AC”/);
  });
});

describe('listed hit points', () => {
  it.each([
    ['5', '2x7, 3x5', '7, 7, 5, 5, 5'],
    ['5', '7x2, 5x3', '7, 7, 5, 5, 5'],
    ['5', '2x7, 5x3', '7, 7, 5, 5, 5'],
    ['7', '2x7', '2, 2, 2, 2, 2, 2, 2'],
    ['3', '2 (x3)', '2, 2, 2'],
    ['3', '9, 7 and 12', '9, 7, 12'],
    ['3', '9, 7, 12, 2 claws 1d4', '9, 7, 12'],
    ['3', '9, 7, 12, 2 HD', '9, 7, 12'],
    ['3', '9 apiece', '9 each'],
    ['3', '1-4 each', '1-4'],
  ])('for %s monsters, %j, are %j', (count, printed, hp) => {
    const text = `${count} newts: AC 7, hp ${printed}`;
    expect(statRowsIn(text)).toMatchObject([{ cells: { count, hp }, doubts: [] }]);
  });

  it('are doubted where no count settles them', () => {
    expect(doubtsIn('Newts: AC 7; hp 2x7')).toBe('Its hp, “2x7”, are read as “7, 7”.');
  });
});

describe('a heading', () => {
  it.each([
    ['2-8 bone geese, AC 7, HD 1', 'Bone goose', '2-8'],
    ['Reed wives (2d4): AC 7; HD 1', 'Reed wife', '2d4'],
    ['4. 1-6 newts, AC 7, HD 1', 'Newt', '1-6'],
    ['A pair of newts (AC 7, HD 1)', 'Newt', '2'],
    ['Guard room: 3 newts, AC 7, HD 1', 'Newt', '3'],
    ['**Newts (6).** They are asleep. AC 7, HD 1', 'Newt', '6'],
    ['Four newts lurk behind the altar (AC 7; HD 1).', 'Newt', '4'],
    ['In the corner lurks a cave newt (AC 7, HD 1).', 'Cave newt', undefined],
    ['Holt: male human fighter; AC 4; hp 22', 'Holt', undefined],
    ['Holt the Bold, 3rd-level fighter: AC 4; hp 22', 'Holt the Bold, 3rd-level fighter', undefined],
    ['AC 4; hp 22', undefined, undefined],
  ])('in %j names %s', (text, name, count) => {
    expect(cellsIn(text).map((cells) => [cells.name, cells.count])).toEqual([[name, count]]);
  });

  it('starts a monster even where the line break is lost', () => {
    expect(cellsIn('Newt: AC 6; HD 1; Dmg 1d6 Marl ox: AC 5; HD 4')).toMatchObject([
      { damage: '1d6' },
      { name: 'Marl ox' },
    ]);
  });
});

describe('prose', () => {
  const MODULE = `12. THE PUMP ROOM. Anyone of 4 HD or less is sickened, and the steam does damage 2d6.
Newts (2): AC 7, HD 1, D 1-4, they attack on sight and flee at 2 hp.

Treasure: a chest holds chain mail (AC 5) and 50 gp.
The keeper (7 hit points) will not fight. Marl ox: AC 5; HD 4+1; Dmg 1d10 The ox is chained.`;

  it('is read into no field, and is named', () => {
    const leftOut: string[] = [];
    expect(statRowsIn(MODULE, leftOut).map(({ line, cells }) => [line, cells])).toEqual([
      [2, { name: 'Newt', count: '2', ac: '7', hitDice: '1', damage: '1-4' }],
      [5, { name: 'Marl ox', ac: '5', hitDice: '4+1', damage: '1d10' }],
    ]);
    expect(leftOut.join()).toMatch(/PUMP ROOM.*Treasure: a chest.*The ox is chained/);
  });

  it('may interrupt the figures, with a doubt', () => {
    const text = 'Newts (4): AC 6; HD 1. They hide in the straw. THAC0 19; Dmg 1d8';
    expect(cellsIn(text)).toEqual([
      { name: 'Newt', count: '4', ac: '6', hitDice: '1', thac0: '19', damage: '1d8' },
    ]);
    expect(doubtsIn(text)).toMatch(/after prose/);
  });

  it('does not hide a monster that lacks Hit Dice', () => {
    expect(namesIn('3 newts, AC 7, HD 1\n\n2 pilgrims, AC 9, #AT 1')).toEqual(['Newt', 'Pilgrim']);
  });

  it.each(['Creatures of 4 HD or less sleep.', 'Name,HD,AC\nNewt,1,6', 'Name\tHD\tAC\thp\nNewt\t1\t6\t4'])(
    'such as %j holds no stat line',
    (text) => {
      expect(holdsStatLines(text)).toBe(false);
    },
  );

  it('may fill many pages before the first monster', () => {
    expect(holdsStatLines(`${'The road goes on. '.repeat(10_000)}\nNewt: HD 1`)).toBe(true);
  });
});
