import { describe, expect, it } from 'vitest';
import { read, refusalOf, sample } from './reading';

const lines = sample('stat-lines.txt');
const briefly = (text: string) =>
  read(text, 'statlines').troops.map(
    ({ count, monster, hp }) => `${count} ${monster.name}, HD ${monster.hitDice}: ${hp.join(' ')}`,
  );

describe('stat lines', () => {
  it('give counts, listed hp and every figure', () => {
    expect(briefly(lines)).toEqual([
      '12 Gnoll, HD 2: 9 9 9 9 9 9 9 9 9 9 9 9',
      '2 Ogre, HD 4+1: 24 19',
      '4 Goblin guard, HD 1-1: 6 5 4 3',
      '1 Wight, HD 4+3: 23',
    ]);
    expect(read(lines, 'statlines').troops.map(({ monster }) => monster)).toMatchObject([
      { ac: 5, thac0: 19, attacks: '1', damage: '2d4', size: 'L', morale: 11, xp: 35, notes: 'MV 9' },
      { ac: 5, thac0: null, damage: '1-10' },
      { damage: '1d6 (spear)', notes: 'INT Low; AL LE; MV 6' },
      { special: expect.stringContaining('energy drain') },
    ]);
  });

  it('read the same wherever a line is broken', () => {
    const whole = read(lines, 'statlines');
    for (const { index } of lines.matchAll(/ /g)) {
      expect(read(`${lines.slice(0, index)}\n${lines.slice(index + 1)}`, 'statlines')).toEqual(whole);
    }
    expect(read(lines.replace('1–1', '1–\n1').replace('energy', 'en-\nergy'), 'statlines')).toEqual(whole);
    expect(briefly(lines.toLowerCase())).toEqual(briefly(lines));
  });

  it.each([
    [
      'Here are two dire wolves (AC 6, HD 3+3, hp 20, 17) and 3 zombies (AC 8; HD 2; hp 9, 8 and 7).',
      ['2 Dire wolf, HD 3+3: 20 17', '3 Zombie, HD 2: 9 8 7'],
    ],
    ['Skeletons x2 AC 7 HD 1 hp 4\nGhoul AC 6 HD 2', ['2 Skeleton, HD 1: 4 4', '1 Ghoul, HD 2: ']],
    [
      'Harpies (2)\nINT Low; AC 7; HD 7\nOgre\nINT Low; AC 5; HD 4+1',
      ['2 Harpy, HD 7: ', '1 Ogre, HD 4+1: '],
    ],
    [
      '1. Level 3 fighter: AC −2; hp 20\n2. Rats (3): HD ½; hp 1-4',
      ['1 Level 3 fighter, HD 20 hp: 20', '3 Rat, HD 1/2: '],
    ],
    ['Lizard men (4): AC 5; HD 2+1; hp 9 (x2), 4', ['4 Lizard man, HD 2+1: 9 9 4']],
    ['Troll\nARMOR CLASS: 4\nHIT DICE: 6+6\nSIZE: L', ['1 Troll, HD 6+6: ']],
    ['Vampire: AC 1; HD 8+3; SA summons wolves (AC 7; HD 2)', ['1 Vampire, HD 8+3: ']],
  ])('are read from %j', (text, troops) => {
    expect(briefly(text)).toEqual(troops);
  });

  it('name the prose round them', () => {
    const { troops, leftOut } = read(
      'The guards sleep.\nOrc: AC 6; HD 1; Dmg 1d8.\nThey carry gold.',
      'statlines',
    );
    expect(troops[0]?.monster).toMatchObject({ name: 'Orc', damage: '1d8' });
    expect(leftOut.join()).toMatch(/The guards sleep.*They carry gold/);
  });

  it('can fill a bestiary, with both of two gnolls', () => {
    const { monsters } = read(`${lines}Gnoll: AC 3; HD 2`, 'bestiary');
    expect(monsters.map(({ name, ac }) => `${name} ${ac}`)).toEqual([
      'Gnoll 5',
      'Ogre 5',
      'Goblin guard 6',
      'Wight 5',
      'Gnoll (AC 3) 3',
    ]);
  });

  it.each([
    ['Orcs (2): AC 6; HD 1; hp 1, 2, 3', /hp for 3, and the count is 2/],
    ['Ogre: AC 5; MV 9', /^Line 1 \(Ogre\).* neither HD nor hp/],
    ['Orcs (501): HD 1', /1 to 500/],
    ['AC 6; HD 1', /no name/],
  ])('are refused for %j', (text, message) => {
    expect(refusalOf(text, 'statlines')).toMatch(message);
  });
});
