import { describe, expect, it } from 'vitest';
import { read, refusalOf, sample } from './reading';

const party = sample('party.csv');
const bestiary = sample('bestiary.csv');
const one = (csv: string) => read(csv, 'party').characters[0];

describe('a party', () => {
  it('is read with every column', () => {
    const { characters, leftOut } = read(party, 'party');
    expect(characters.map(({ group }) => group).join(' ')).toBe(
      'warrior warrior priest warrior wizard rogue',
    );
    expect(characters[1]).toEqual({
      ...{ name: 'Brannoc', player: 'Alex', role: 'pc', className: 'Fighter', group: 'warrior', level: 7 },
      ...{ hp: 55, maxHp: 62, ac: 2, str: 18, strPercentile: 76, dex: 13, con: 16, int: 8, wis: 9, cha: 12 },
      ...{ healingSlots: 0, notes: '' },
    });
    expect(characters[2]).toMatchObject({ healingSlots: 3, notes: 'Cure light, twice' });
    expect(leftOut).toEqual([]);
  });

  const split = (delimiter: string) => party.replace(/,(?! )/g, delimiter);
  it.each([
    ['semicolons', split(';')],
    ['copied cells', split('\t').replaceAll('"', '')],
    ['a sep line', `sep=;\n${split(';')}`],
    ['a Markdown table', split(' | ').replace(/^.+$/gm, '| $& |').replace('\n', '\n|---|---|\n')],
    ['a title and empty rows', `The party, in spring\n,,,\n\n${party.replaceAll('\n', '\n\n')},,,\n`],
    ['stray spaces', split(' , ')],
    ['no-break spaces', party.replaceAll(' ', '\u00a0')],
    ['Windows line ends and a mark', `\uFEFF${party.replaceAll('\n', '\r\n')}`],
    ['a row of totals', `${party}Total,,,,177,194\n`],
    ['a number format', party.replace(',62,', ',62.00,')],
    ['other spellings', party.replace('HP,Max HP', 'hit points,HP (max)').replace('Con,', 'CONSTITUTION,')],
  ])('reads the same with %s', (_, text) => {
    expect(read(text, 'party').characters).toEqual(read(party, 'party').characters);
  });

  it('may have a column for each character', () => {
    const { characters } = read('Name,Ana,Bo\nClass,Druid,Bard\nLevel,2,3\nHP,5/9,14\nCon,12,8', 'party');
    expect(characters).toMatchObject([
      { name: 'Ana', group: 'priest', hp: 5, maxHp: 9, con: 12 },
      { name: 'Bo', group: 'rogue', hp: 14, maxHp: 14, con: 8 },
    ]);
  });

  it('takes 12/30, 18/00, a level in the class and a nickname in quotes', () => {
    expect(one('con\tname\thit points\tstr\tclass\n9\t"Lucky" Pip\t12/30\t18/00\tF4/MU5')).toMatchObject({
      ...{ name: '"Lucky" Pip', hp: 12, maxHp: 30, strPercentile: 100, group: 'warrior', level: 5 },
    });
    expect(one('Name,Class,Level,Current HP,HP,Con\nAna,Mage (F),3rd,−2,9,9')).toMatchObject({
      ...{ group: 'wizard', level: 3, hp: -2, maxHp: 9 },
    });
  });

  it('takes a race, and a level for each class', () => {
    expect(one('Name,Race,Class,Level,HP,Con\nAna,Elf,F/M,4/5,20,9')).toMatchObject({
      race: 'Elf',
      level: 5,
      levels: [4, 5],
    });
  });

  it('names what it leaves out and what it chose', () => {
    const { leftOut } = read('Heroes\nName,Deity,Class,Level,HP,Con\nAna,Tyr,Fighter,4/5,20,9', 'party');
    expect(leftOut).toEqual([
      'Row 1 is left out: “Heroes”.',
      'Column B (Deity) is left out.',
      'There is one column of hit points, so a single figure is read as both current and maximum.',
      'Row 3 (Ana): Level holds “4/5”, which is read as level 5.',
    ]);
  });

  it.each([
    [party.replace('13,16,8', '13,,8'), /^Row 3 \(Brannoc\) is left out: Con is empty.*never guessed/],
    [`\n\n${party.replace('13,16,8', '13,26,8')}`, /^Row 5 .* Con holds “26”.*1 to 25/],
    [party.replace('Mage', 'Baker'), /^Row 6 .* Class holds “Baker”/],
    [party.replace('Mage,6', 'Mage,'), /^Row 6 .* Level is empty/],
    [party.replace('55,62', '55,'), /^Row 3 .* Max HP is empty/],
    [party.replace('55,62', '63,62'), /more than the maximum of 62/],
    [party.replace('55,62', '55/60,62'), /Make them agree/],
    [party.replace('5/5', '05-Apr'), /^Row 5 .* Level .* into a date/],
    [party.replaceAll('"', ''), /^Row 4 .* more cells than the header/],
    [party.replace('twice"', 'twice'), /^Row 4 .* more cells than the header/],
  ])('comes in without its one bad row, which is named (%#)', (text, message) => {
    const { characters, leftOut } = read(text, 'party');
    expect(characters).toHaveLength(5);
    expect(leftOut).toEqual([expect.stringMatching(message)]);
  });

  it('keeps a character whose Dex cannot be read, and says so', () => {
    const { characters, leftOut } = read(party.replace('18/76,13', '18/76,high'), 'party');
    expect(characters[1]).toMatchObject({ name: 'Brannoc', dex: null, con: 16 });
    expect(leftOut).toEqual([expect.stringMatching(/Dex holds “high”, which is left blank/)]);
  });

  it('takes the first of two columns for one figure, and names the other', () => {
    const { characters, leftOut } = read(party.replace('Wis', 'Constitution'), 'party');
    expect([characters[0].con, leftOut]).toEqual([11, ['Column L (Constitution) is left out.']]);
  });

  it.each([
    [party.replace('Con,', 'Luck,'), /no column for Con/],
    ['Name,Class,Level,Current HP,Con\nAna,Mage,1,3,9', /no column for Max HP/],
    ['Dear Odo', /no header row/],
  ])('cannot come in unaided without a needed column (%#)', (text, message) => {
    expect(refusalOf(text, 'party')).toMatch(message);
  });

  it.each(['Name,Character', 'Name,Character name', 'Player,Name'])(
    'tells player from character in %s',
    (header) => {
      expect(one(`${header},Class,Level,HP,Con\nSam,Ana,Mage,1,4,9`)).toMatchObject({
        name: 'Ana',
        player: 'Sam',
      });
    },
  );

  it.each([
    ['Saves', '13/15/14/16/16'],
    ['Saving throws', '13 15 14 16 16', '13 15 14 16 16'],
    ['Save as', 'F4', 'F4'],
    ['Spells,PPDM,RSW,PP,BW,Save vs. spell', 'sleep,13,15,14,16,16'],
    ['Breath,Spell,Paralyzation/Poison/Death,Petrification/Polymorph,Rod/Staff/Wand', '16,16,13,14,15'],
    ['Death,Wands,Paralysis,Breath,Spells', '13,15,14,16,16'],
  ])('takes THAC0, and saves from %s', (header, cells, saves = '13/15/14/16/16') => {
    const text = `Name,Class,Level,HP,Con,THAC0,${header}\nAna,Fighter,4,30,9,17,${cells}`;
    expect(one(text)).toMatchObject({ thac0: 17, saves });
  });
});

describe('a bestiary', () => {
  it('is read with every column', () => {
    const { monsters } = read(bestiary, 'bestiary');
    expect(monsters.map(({ hitDice }) => hitDice)).toEqual(['1-1', '1', '2', '4+1', '6+6', '1/2', '1-4 hp']);
    expect(monsters[4]).toEqual({
      ...{ name: 'Troll', hitDice: '6+6', ac: 4, thac0: 13, attacks: '3', damage: '1d4+4/1d4+4/1d8+4' },
      ...{ size: 'L', regenerates: 3, notes: 'Regenerates 3 a round' },
    });
  });

  it('reads the same from a spreadsheet’s ways of writing Hit Dice', () => {
    const written = bestiary.replace('1/2', '0.5').replace('1-1', '"=""1-1"""').replace('1-4', '1–4');
    expect(read(written, 'bestiary')).toEqual(read(bestiary, 'bestiary'));
  });

  it('closes no quotation across rows that was never meant to', () => {
    const text = bestiary.replace('Orc', '"Orc').replace('Disease', '"Disease, filth"');
    expect(read(text, 'bestiary').monsters).toHaveLength(7);
  });
});
