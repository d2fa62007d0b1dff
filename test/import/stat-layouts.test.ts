import { IMPORT_LIMITS } from '@vigil/rules/import/fields/limits';
import { statRowsIn } from '@vigil/rules/import/stat-lines/stat-rows';
import fc from 'fast-check';
import { expect, it } from 'vitest';
import { cellsIn } from './stat-text';

const LABELS = {
  ac: ['AC', 'Armor Class'],
  hitDice: ['HD', 'Hit Dice'],
  hp: ['hp', 'Hit Points'],
  thac0: ['THAC0', 'THAC0'],
  attacks: ['#AT', 'No. of Attacks'],
  damage: ['Dmg', 'Damage/Attack'],
  special: ['SA', 'Special Attacks'],
  size: ['SZ', 'Size'],
  morale: ['ML', 'Morale'],
  xp: ['XP', 'XP Value'],
} as const;
type Field = keyof typeof LABELS;
type Monster = Record<Field | 'name', string>;

const figure = (min: number, max: number) => fc.integer({ min, max }).map(String);
const monster: fc.Arbitrary<Monster> = fc.record({
  name: fc.constantFrom(
    'Fen Lurker',
    'Slag imp',
    'Éowyn',
    'Newt, Giant',
    'Will-o’-the-moor',
    'Treasure Mimic',
    'Al Harun',
  ),
  ac: figure(-10, 10),
  hitDice: fc.oneof(figure(1, 20), fc.constantFrom('4+1', '1-1', '1/2', '3-8')),
  hp: figure(1, 200),
  thac0: figure(1, 20),
  attacks: fc.constantFrom('1', '3', '3/2', '1 or 2'),
  damage: fc.constantFrom('1d8', '1-3/1-3/2-8', '2d4+1 (spear)', 'by weapon', '1'),
  special: fc.constantFrom('Poison', 'Drains 2 hp a round', 'Web, paralysis (1d4 turns)'),
  size: fc.constantFrom('S', 'M', "L (9' tall)"),
  morale: fc.constantFrom('8', 'Steady (11-12)'),
  xp: fc.constantFrom('15', '420', '1,400'),
});
const monsters = fc.array(monster, { minLength: 1, maxLength: 4 });
const order = fc.shuffledSubarray(Object.keys(LABELS) as Field[], { minLength: 10 });
const between = fc.constantFrom(
  '\n',
  '\n\n',
  '\n\nThey guard 30 gp, and flee at 2 hp. The door is locked.\n\n',
);
const bold = fc.constantFrom('', '**');

function readsBack(layout: fc.Arbitrary<[string, Monster[]]>): void {
  const same = fc.property(layout, ([text, written]) => {
    expect(cellsIn(text), text).toEqual(written);
  });
  fc.assert(same, { seed: 19, numRuns: 400 });
}

it('reads back monsters written as stat lines in any order and punctuation', () => {
  const brackets = fc.constantFrom([': ', ''], [' (', ')'], ['. ', '.'], ['\n', '']);
  const separator = fc.constantFrom('; ', ', ', ' | ', ';\n');
  readsBack(
    fc
      .tuple(monsters, order, between, bold, brackets, separator)
      .map(([written, fields, gap, mark, [open, close], comma]) => {
        const line = (one: Monster) =>
          fields.map((field) => `${mark}${LABELS[field][0]}${mark} ${one[field]}`).join(comma);
        return [
          written.map((one) => `${mark}${one.name}${mark}${open}${line(one)}${close}`).join(gap),
          written,
        ];
      }),
  );
});

it('reads back monsters written as blocks', () => {
  const separator = fc.constantFrom(': ', ':', ':\t', '\t', '    ', ' | ');
  const title = fc.constantFrom('\n', '\n\n');
  readsBack(
    fc
      .tuple(monsters, order, between, bold, title, separator)
      .map(([written, fields, gap, mark, below, colon]) => {
        const block = (one: Monster) =>
          fields.map((field) => `${mark}${LABELS[field][1]}${mark}${colon}${one[field]}`).join('\n');
        return [written.map((one) => one.name + below + block(one)).join(gap), written];
      }),
  );
});

it('reads back monsters written side by side', () => {
  readsBack(
    fc.tuple(monsters, order, fc.constantFrom('\t', '   ', ' | ')).map(([written, fields, gap]) => {
      const row = (label: string, field: keyof Monster) =>
        [label, ...written.map((one) => one[field])].join(gap);
      return [
        [row('', 'name'), ...fields.map((field) => row(`${LABELS[field][1]}:`, field))].join('\n'),
        written,
      ];
    }),
  );
});

it('gives rows for any jumble of labels, figures and marks', () => {
  const scrap = fc.oneof(
    fc.constantFrom(
      ...Object.values(LABELS).flat(),
      ...'\n\n\n\t   ;,:.|()[]*#',
      'Newt',
      '2',
      '1-4',
      '2x7',
      'Name',
    ),
    fc.string({ unit: 'binary', maxLength: 2 }),
  );
  const survives = fc.property(
    fc.array(scrap, { maxLength: 120, size: 'max' }),
    fc.constantFrom('', ' '),
    (scraps, space) => {
      const text = scraps.join(space);
      for (const { line, source } of statRowsIn(text)) {
        expect(line).toBeGreaterThan(0);
        expect(line).toBeLessThanOrEqual(text.split(/[\r\n]/).length);
        expect(source.length).toBeLessThanOrEqual(300);
      }
    },
  );
  fc.assert(survives, { seed: 19, numRuns: 2000 });
});

it('reads 1,000 blocks with their prose', () => {
  const prose = 'It waits in the reeds, and does 1d6 damage to any who come near.\n'.repeat(30);
  const text = Array.from(
    { length: 1000 },
    (_, at) => `Newt ${at}\nARMOR CLASS: 7\nHIT DICE: 1\nSIZE: S\n\n${prose}\n`,
  );
  const rows = statRowsIn(text.join(''));
  expect(rows.map(({ cells }) => cells.name)).toEqual(text.map((_, at) => `Newt ${at}`));
});

it.each([
  ['a: HD 1\n'.repeat(10_001), /10,000 stat lines/],
  ['; SA x'.repeat(IMPORT_LIMITS.statFigures + 1), /150,000 labelled figures/],
  ['x'.repeat(IMPORT_LIMITS.statLineText + 1), /4,000,000 characters/],
])('refuses text past a limit, naming it (%#)', (text, message) => {
  expect(() => statRowsIn(text)).toThrow(message);
});
