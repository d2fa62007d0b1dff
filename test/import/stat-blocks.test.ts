import { statRowsIn } from '@vigil/rules/import/stat-lines/stat-rows';
import { describe, expect, it } from 'vitest';
import { cellsIn, doubtsIn, namesIn } from './stat-text';

const FIGURES = `CLIMATE/TERRAIN: Any marsh
TREASURE: Nil
NO. APPEARING: 2-8
ARMOR CLASS: 5
MOVEMENT: 9, Sw 12
HIT DICE: 4+2
THAC0: 17
NO. OF ATTACKS: 2
DAMAGE/ATTACK: 1-6/1-6
SPECIAL ATTACKS: Drowning
SPECIAL DEFENSES: Nil
MAGIC RESISTANCE: 20%
SIZE: L (8' tall)
MORALE: Steady (11-12)
XP VALUE: 1,400`;

const LURKER = {
  name: 'Fen Lurker',
  count: '2-8',
  ac: '5',
  hitDice: '4+2',
  thac0: '17',
  attacks: '2',
  damage: '1-6/1-6',
  special: 'Drowning; magic resistance 20%',
  size: "L (8' tall)",
  morale: 'Steady (11-12)',
  xp: '1,400',
  notes: 'Climate/terrain: Any marsh; Movement: 9, Sw 12',
};

const PROSE = `Lurkers wait in the reeds for days, and then strike.
Size matters little to them.

Combat: A lurker drags down any foe of 4 HD or less.
Treasure: What sinks is left to lie.`;

describe('a stat block', () => {
  it.each<[string, (figures: string) => string]>([
    ['colons', (text) => text],
    ['tabs', (text) => text.replaceAll(': ', '\t')],
    ['runs of spaces', (text) => text.replaceAll(': ', ':      ')],
    ['single spaces', (text) => text.replaceAll(': ', ' ')],
    ['blank lines', (text) => text.replaceAll('\n', '\n\n')],
    ['values under their labels', (text) => text.replaceAll(': ', ':\n')],
    ['bold labels in a list', (text) => text.replace(/^(.*?): /gm, '- **$1:** ')],
    [
      'a Markdown table',
      (text) => `| Stat | Value |\n|---|---|\n${text.replace(/^(.*?): (.*)/gm, '| $1 | $2 |')}`,
    ],
    ['two labels to a line', (text) => text.replace(/\n(.*\n?)/g, '    $1')],
    ['one line', (text) => text.replaceAll('\n', ' ')],
    ['wrapped values', (text) => text.replace('Any marsh', 'Any\nmarsh').replace('9, Sw', '9,\nSw')],
    ['wrapped labels', (text) => text.replace('SPECIAL ', 'SPECIAL\n').replace('MAGIC ', 'MAGIC\n')],
    ['a page break', (text) => text.replace('THAC0', '\n47\nBEASTS OF THE FENS\n\nTHAC0')],
  ])('is read with %s, alone or among others', (_, laidOut) => {
    const entry = `Fen Lurker\n${laidOut(FIGURES)}\n`;
    expect(cellsIn(entry)).toEqual([LURKER]);
    expect(cellsIn(`${entry}\n${entry}\n${PROSE}\n\n${entry}`)).toEqual([LURKER, LURKER, LURKER]);
    expect(doubtsIn(entry)).toBe('');
  });

  it.each([
    'Fen Lurker\n\n',
    '# Monsters\n\n## Fen Lurker\n*Large beast*\n',
    `### Fen Lurker\n\n${PROSE}\n\n#### Statistics\n`,
    'The last beast ends here.\nFen Lurker\n\nIt is seldom seen, and never twice.\n',
    'Fen Lurker\nA thing of mud and patience\n',
    'NAME: Fen Lurker\n',
  ])('takes its name from the title in %j', (above) => {
    expect(cellsIn(above + FIGURES)).toEqual([LURKER]);
  });

  it('is a row even with no title, and takes none from its own figures', () => {
    expect(namesIn(`Treasure Mimic\n${FIGURES}\n${FIGURES}`)).toEqual(['Treasure Mimic', undefined]);
  });

  it('takes no figure from the next block', () => {
    const text = `Newt\nARMOR CLASS: 7\nHIT DICE: 1\nSIZE: S\n\nFen Lurker\n${FIGURES.replace('Any marsh', 'Any\nMarsh')}`;
    expect(cellsIn(text)).toEqual([
      { name: 'Newt', ac: '7', hitDice: '1', size: 'S' },
      { ...LURKER, notes: LURKER.notes.replace('marsh', 'Marsh') },
    ]);
  });

  it('pairs labels with values that a PDF lists after them, with a doubt', () => {
    const text = `Fen Lurker\n${FIGURES.replace(/: .*/g, ':')}\n${FIGURES.replace(/^.*?: /gm, '')}\n${PROSE}`;
    expect(cellsIn(text)).toEqual([LURKER]);
    expect(doubtsIn(text)).toMatch(/paired in order/);
  });

  it('is read in the words of the first edition', () => {
    const text = `NEWT\nNo. Encountered: 1d6\nArmour Class: 7\nHit Dice: 3 (14 hp)\nMagic Resistance: Standard
Aura: Faint\nDamage: 1d4\nLevel/XP: 2/65 + 2/hp`;
    expect(cellsIn(text)).toEqual([
      {
        name: 'NEWT',
        count: '1d6',
        ac: '7',
        hitDice: '3',
        hp: '14',
        damage: '1d4',
        xp: '93',
        notes: 'Aura: Faint; XP 65 + 2/hp',
      },
    ]);
  });

  it('keeps rows with labels of its own as notes', () => {
    const text = `Newt
| Armor Class | 7  | Morale    | 8 |
| Swim        | 12 | Alignment | N |
| Hit Dice    | 1  |           |   |
| Aura        | Faint |`;
    expect(cellsIn(text)).toEqual([
      { name: 'Newt', ac: '7', morale: '8', hitDice: '1', notes: 'Swim: 12; Alignment: N; Aura: Faint' },
    ]);
  });

  it('doubts its name where two lines could be its title', () => {
    const text = `FEN LURKER\nMarsh horror\n${FIGURES}`;
    expect(namesIn(text)).toEqual(['FEN LURKER']);
    expect(doubtsIn(text)).toMatch(/not from “Marsh horror”/);
  });

  it('takes the number in the wilds where none appear in dungeons', () => {
    expect(cellsIn(FIGURES.replace('2-8', '0 (3-12)'))).toMatchObject([{ count: '3-12' }]);
  });

  it('keeps its place among stat lines', () => {
    const rows = statRowsIn(`Newt: AC 7; HD 1\n\nFen Lurker\n${FIGURES}\nMarl ox: AC 5; HD 4`);
    expect(rows.map(({ line, cells }) => `${line} ${cells.name}`)).toEqual([
      '1 Newt',
      '3 Fen Lurker',
      '19 Marl ox',
    ]);
  });
});

describe('blocks side by side', () => {
  const GRID = [
    ['', 'Moor', 'Crag'],
    ['ARMOR CLASS:', '3 (5)', '0'],
    ['HIT DICE:', '12 + 2', '14'],
    ['THAC0:', '9', '7'],
    ['SPECIAL ATTACKS:', 'Hurls peat', 'Hurls rocks'],
    ['MORALE:', 'Elite (13-14)', 'Champion (16)'],
  ];

  it.each<[string, (cells: string[]) => string]>([
    ['tabs', (cells) => cells.join('\t')],
    ['aligned columns', (cells) => cells.map((cell) => cell.padEnd(20)).join('')],
    ['two spaces', (cells) => cells.join('  ')],
    ['single spaces', (cells) => cells.join(' ')],
    ['bars', (cells) => `| ${cells.join(' | ')} |`],
  ])('are parted by %s', (_, line) => {
    const text = `Giant\n${GRID.map(line).join('\n')}`;
    expect(cellsIn(text)).toEqual([
      {
        name: 'Giant, Moor',
        ac: '3 (5)',
        hitDice: '12 + 2',
        thac0: '9',
        special: 'Hurls peat',
        morale: 'Elite (13-14)',
      },
      {
        name: 'Giant, Crag',
        ac: '0',
        hitDice: '14',
        thac0: '7',
        special: 'Hurls rocks',
        morale: 'Champion (16)',
      },
    ]);
    expect(doubtsIn(text)).toBe('');
  });

  it('keep wrapped and missing cells in their columns', () => {
    const text = `Newts
                  Newt        King Newt
ARMOR CLASS:      7           5
HIT DICE:         1           4
SPECIAL ATTACKS:  Nil         Spits a
                              blinding mud
MORALE:                       16`;
    expect(cellsIn(text)).toEqual([
      { name: 'Newt', ac: '7', hitDice: '1' },
      { name: 'King Newt', ac: '5', hitDice: '4', special: 'Spits a blinding mud', morale: '16' },
    ]);
  });

  it('join headings that wrap', () => {
    expect(namesIn('\tMoor\tCrag\n\tGiant\tGiant\nAC\t3\t0\nHD\t12\t14\nSZ\tH\tH')).toEqual([
      'Moor Giant',
      'Crag Giant',
    ]);
  });

  it('may each have their own labels', () => {
    const text =
      'Imp               Newt\nARMOR CLASS: 5    ARMOR CLASS: 7\nHIT DICE: 2       HIT DICE: 1\nSIZE: T           SIZE: S';
    expect(cellsIn(text)).toEqual([
      { name: 'Imp', ac: '5', hitDice: '2', size: 'T' },
      { name: 'Newt', ac: '7', hitDice: '1', size: 'S' },
    ]);
  });

  it('are not made of a column of prose', () => {
    const text =
      'Imp\nARMOR CLASS: 5     Imps are small, and\nHIT DICE: 2        live in the marshes\nSIZE: T            of the north.';
    expect(cellsIn(text)).toEqual([{ name: 'Imp', ac: '5', hitDice: '2', size: 'T' }]);
  });

  it('doubt a row that cannot be parted, and a column with no heading', () => {
    const doubts = doubtsIn('Newt\nARMOR CLASS: 7 5\nHIT DICE: 1 4\nDAMAGE: 1-4 by weapon or 2-8');
    expect(doubts).toMatch(/cannot be parted among the 2 columns/);
    expect(doubts).toMatch(/column 2 of 2/);
  });
});
