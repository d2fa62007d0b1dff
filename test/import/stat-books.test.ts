import { describe, expect, it } from 'vitest';
import { read } from './reading';
import { cellsIn, doubtsIn, namesIn } from './stat-text';

describe('a block whose labels are in capitals, with no colons', () => {
  it('keeps each row apart, known or not', () => {
    const [cells, other] = cellsIn(
      'PEAT HULK\nFREQUENCY Rare\nARMOUR CLASS 5 [15]\nHIT DICE 2+1\nMELEE ATTACKS 2 fists (1d6 blunt) \n' +
        'and 1 bite (1d4)\nSENSES Standard\nLAIR CHANCE 5%\nMORALE 12\nSPOOR Wet prints\nLOOT Cache 2\nEXPERIENCE 90',
    );
    expect(other).toBeUndefined();
    expect(cells).toMatchObject({
      hitDice: '2+1',
      damage: '1d6 blunt/1d6 blunt/1d4',
      morale: '12',
      xp: '90',
    });
    expect(cells?.notes).toContain('Spoor: Wet prints');
  });

  it('keeps its title under a paragraph that a label heads', () => {
    const text =
      'Special Attacks\nSpit. An eft can spit at anyone who is within ten feet of \nits pool.\n' +
      'OLM\nFREQUENCY Rare\nARMOUR CLASS 7 [13]\nHIT DICE 1';
    expect(cellsIn(text)).toEqual([{ name: 'OLM', ac: '7 [13]', hitDice: '1', notes: 'Frequency: Rare' }]);
  });

  it('parts columns whose labels and blows wrap', () => {
    const text =
      'NEWT\nMARSH CAVE\nSIZE Large Large\nNO. \nENCOUNTERED 2d4 1d3\nARMOUR CLASS 6 [14] 5 [15]\nHIT DICE 2 5\n' +
      'MELEE ATTACKS\n1 bite (1d4) \nand 1 tail (1d3 \nblunt)\n1 bite (2d4) \nand 1 tail (1d6 \nblunt)\nEXPERIENCE 20 +2/hp 90 +5/hp';
    expect(cellsIn(text)).toMatchObject([
      { name: 'NEWT, MARSH', count: '2d4', hitDice: '2', damage: '1d4/1d3 blunt' },
      { name: 'NEWT, CAVE', count: '1d3', hitDice: '5', damage: '2d4/1d6 blunt', xp: '90 +5/hp' },
    ]);
  });
});

it.each([
  ['Atk 2 hooves (1d4/1d4)', '1d4/1d4'],
  ['Atk 2 claws (1d3 each), bite (1d6)', '1d3/1d3/1d6'],
  ['Atk +1 flail (1d6+2) or sling x2 (1d4)', '1d6+2 or 1d4/1d4'],
  ['2×claw(1d2)+bite(1d8)', '1d2/1d2/1d8'],
  ['bite 1d2 (10% fever)', '1d2'],
  ['claw/claw/bite 1d2/1d2/1d8 + rot', '1d2/1d2/1d8 + rot'],
  ['atk horn/hoof 1d8/1d4 (on a charge)', '1d8/1d4'],
])('reads the damage in %s', (blows, damage) => {
  expect(cellsIn(`Newt: AC 6, HD 2, ${blows}, ML 7`)).toMatchObject([{ damage, morale: '7' }]);
});

it('marks a blow that it cannot read', () => {
  expect(doubtsIn('Newt: AC 6, HD 2, bite 1d4 then 1d6 a round, ML 7')).toMatch(/not read as damage/);
});

it.each([
  ['Newts (2): AC 6; HD 9; XP 1,400 each', { xp: '1,400 each' }],
  ['Newt: AC 6; HD 9; XP: 2,150 A newt is damp.', { xp: '2,150' }],
  ['Newt\nArmor Class: 0\nHit Dice: 90 (1,000 HP)\nMorale: 12', { hp: '1000' }],
  ['Newt Armor Class: 6 Hit Dice: 2 Attacks: 2 claws, 1 bite Damage: 1d4', { attacks: '2 claws, 1 bite' }],
])('does not cut a value at its own comma: %s', (text, cells) => {
  expect(cellsIn(text)).toMatchObject([cells]);
});

it('takes “each” for a sign that the name is a plural', () => {
  expect(namesIn('Cave newts: AC 7; HD 1; hp 3 each')).toEqual(['Cave newt']);
});

it('takes the descending figure of a pair, and doubts only one that does not add up', () => {
  const { monsters, leftOut } = read(
    'Newt: AC 4 [15]; HD 2; THAC0 18 [+1]\nEft: AC 13 [7]; HD 1\nOlm: AC 4 [8]; HD 1',
    'bestiary',
  );
  expect(monsters).toMatchObject([{ ac: 4, thac0: 18 }, { ac: 7 }, { ac: 4 }]);
  expect(leftOut).toEqual([expect.stringContaining('Olm')]);
});

it('joins a page’s title to the names under it, but not a book’s', () => {
  const names = (rows: string): string[] =>
    read(`title,name,HD\n${rows}`, 'bestiary').monsters.map(({ name }) => name);
  expect(names('Eft,Eft,1\nNewt,Greater,6\nNewt,Lesser,2')).toEqual(['Eft', 'Newt, Greater', 'Newt, Lesser']);
  expect(names('Fen Folio,Eft,1\nFen Folio,Newt,2')).toEqual(['Eft', 'Newt']);
});
