// Texts that a careless reader takes seconds or minutes over. `npm run bench -- freezes` has the timings.

import { IMPORT_LIMITS } from '@vigil/rules/import/fields/limits';
import type { ImportKind } from '@vigil/rules/import/imported';
import { expect, it } from 'vitest';
import { fantasyCalendar, simpleCalendar } from './calendar-files';
import { read, refusalOf } from './reading';

const filled = (run: string, size = IMPORT_LIMITS.size - 100): string => run.repeat(size / run.length);
const inStatLine = (run: string): string => filled(run, IMPORT_LIMITS.statLineText - 1000);
const CELLS = /1,000,000 cells and quotation marks/;

it.each<[string, ImportKind, () => string, RegExp]>([
  ['25,000 stat lines', 'statlines', () => 'a: HD 1\n'.repeat(25_000), /10,000 stat lines/],
  [
    'labels, and then a second HD',
    'statlines',
    () => `Orc: HD 1${inStatLine('; SA x')}; HD 1`,
    /150,000 labelled/,
  ],
  ['quotation marks', 'bestiary', () => `Name,HD\n${filled('"')}`, CELLS],
  ['commas', 'bestiary', () => `Name,HD\n${filled(',')}`, CELLS],
  ['old line ends', 'bestiary', () => `Name,HD${filled('\r')}x`, /1,000,000 lines/],
  [
    'a long, wide table on its side',
    'bestiary',
    () => `Name${',Orc'.repeat(255)}\nHD${',1'.repeat(255)}${'\nx'.repeat(19_000)}`,
    CELLS,
  ],
  ['empty lists', 'calendar', () => `{"calendars":[${filled('[],')}0]}`, /500,000 values/],
  [
    'weeks of bad names',
    'calendar',
    () =>
      fantasyCalendar({ timespans: Array(490).fill({ name: 'a', length: 1, week: Array(1000).fill(0) }) }),
    /timespans\.0\.week\.0/,
  ],
])('refuses %s, naming the limit or the fault', (_, kind, text, message) => {
  expect(refusalOf(text(), kind)).toMatch(message);
});

it.each<[string, () => string]>([
  ['brackets after Hit Dice', () => `Orc: HD 1 ${inStatLine('(')}`],
  ['stacked accents', () => `Orc: HD 1 ${inStatLine('\u0301\u0323')}`],
  ['stray quotation marks', () => `Name,HD\nOrc,1\n"\n${filled('"x', 1e6)}${filled(' ', 1e7)},1`],
])('reads the orc before %s', (_, text) => {
  expect(read(text(), 'bestiary').monsters[0]).toMatchObject({ name: 'Orc', hitDice: '1' });
});

it('names 10,000 different orcs apart', () => {
  const rows = Array.from({ length: 10_000 }, (_, i) => `Orc,1,${i}`);
  const { monsters } = read(['Name,HD,XP', ...rows].join('\n'), 'bestiary');
  expect(new Set(monsters.map(({ name }) => name)).size).toBe(10_000);
});

it('reads a monster whose figures go on repeating in prose', () => {
  const text = `Orc: HD 1${'; SA x'.repeat(15_000)}${' or HD 2'.repeat(10_000)}`;
  expect(read(text, 'statlines').troops).toMatchObject([{ monster: { name: 'Orc', hitDice: '1' } }]);
});

it('names the right line far down a text', () => {
  expect(read(`${'Orc: HD 1\n'.repeat(400)}Elf: AC 5`, 'statlines').leftOut.at(-1)).toMatch(
    /^Line 401 \(Elf\)/,
  );
});

it('reads a full bestiary with every cell in quotation marks', () => {
  const rows = Array.from({ length: 10_000 }, (_, i) => `"Beast ${i}","2"${',"a, b"'.repeat(20)}`);
  const text = [`Name,HD${',More'.repeat(20)}`, ...rows].join('\n');
  expect(read(text, 'bestiary').monsters).toHaveLength(10_000);
});

it('reads a calendar that comes with 3,000 notes', () => {
  const note = Object.fromEntries(Array.from({ length: 100 }, (_, i) => [`field${i}`, i]));
  const file = { ...JSON.parse(simpleCalendar({ id: 'own' })), notes: { own: Array(3000).fill(note) } };
  expect(read(JSON.stringify(file), 'calendar').leftOut).toContain('Its notes (3000) are left out.');
});
