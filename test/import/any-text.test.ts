import { objection } from '@vigil/rules/base/refusal';
import { todaySchema } from '@vigil/rules/calendar/schema';
import { IMPORT_LIMITS } from '@vigil/rules/import/fields/limits';
import type { ImportKind } from '@vigil/rules/import/imported';
import { readImport } from '@vigil/rules/import/read';
import { newSheetSchema } from '@vigil/rules/model/creature-schema';
import { monsterSchema, troopSchema } from '@vigil/rules/model/fight-schema';
import fc from 'fast-check';
import { expect, it } from 'vitest';
import { fantasyCalendar, simpleCalendar } from './calendar-files';
import { refusalOf, sample } from './reading';

const moon = {
  name: 'Pale',
  cycle: 8,
  shift: 1,
  cycleLength: 8,
  firstNewMoon: { year: 1, month: 0, day: 0 },
};
const leapDay = { name: 'Gift', timespan: 1, intercalary: true, day: 2, interval: '8,!4,2', offset: 1 };
const SAMPLES: [ImportKind, string][] = [
  ['party', sample('party.csv')],
  ['bestiary', sample('bestiary.csv')],
  ['statlines', sample('stat-lines.txt')],
  ['statlines', sample('full-block-name.txt')],
  ['calendar', simpleCalendar({ moons: [moon] })],
  ['calendar', fantasyCalendar({ leap_days: [leapDay] }, { epoch: null }, { moons: [moon] })],
];

/** Throws anything but a refusal, and any result that a command would not take. */
function readOrRefuse(text: string, kind: ImportKind | null): void {
  objection(() => {
    const imported = readImport(text, kind);
    if (imported.kind === 'party')
      newSheetSchema
        .refine(({ hp = 0, maxHp }) => hp <= maxHp)
        .array()
        .parse(imported.characters);
    if (imported.kind === 'bestiary') monsterSchema.array().parse(imported.monsters);
    if (imported.kind === 'statlines') troopSchema.array().parse(imported.troops);
    if (imported.kind === 'calendar') todaySchema.parse(imported.today);
  });
}

it.each(SAMPLES)('tells a dropped %s by its content', (kind, text) => {
  expect(readImport(text, null)).toEqual(readImport(text, kind));
});

it.each([
  ['Dear diary, today we met a dragon.', /cannot tell what that is/],
  [' \n', /nothing/],
  ['{"name": "vigil"}', /not a calendar/],
  ['{"calendar": ', /not valid JSON/],
  [`{"a":${'['.repeat(100_000)}`, /64 levels/],
  ['x'.repeat(IMPORT_LIMITS.size + 1), /16 MB/],
  [`Name,HD\n${'Orc,1\n'.repeat(IMPORT_LIMITS.rows)}`, /20,000 rows/],
  [`Name,HD\nOrc,1${',x'.repeat(300)}`, /256 columns/],
  ['Orc: HD 1\n'.repeat(10_001), /10,000 stat lines/],
])('refuses other text with the reason (%#)', (text, message) => {
  expect(refusalOf(text, null)).toMatch(message);
});

it('gives a result or a refusal for any damage to a good file', () => {
  const scrap = fc.oneof(
    fc.constantFrom(...'",;:\t\n()/-0 '),
    fc.constantFrom('null', '-1', '999999', '2147483647', '1e300', '0.5', '[]', '""', 'HD 1', '__proto__'),
    fc.string({ unit: 'binary', maxLength: 4 }),
  );
  const edits = fc.array(fc.tuple(fc.nat(), scrap), { minLength: 1, maxLength: 4 });
  const survives = fc.property(
    fc.constantFrom(...SAMPLES),
    edits,
    fc.boolean(),
    ([kind, text], changes, dropped) => {
      const words = text.split(/(\w+)/);
      const numbers = [...words.keys()].filter((at) => /^\d+$/.test(words[at] ?? ''));
      for (const [at, replacement] of changes) {
        words[at % 3 === 0 ? at % words.length : (numbers[at % numbers.length] ?? 0)] = replacement;
      }
      readOrRefuse(words.join(''), dropped ? null : kind);
    },
  );
  fc.assert(survives, { seed: 7, numRuns: 4000 });
});

it.each([
  ' ',
  '"',
  '(',
  '()',
  '1',
  '\n',
  ',',
  "'",
  '. ',
  ', "',
  'a ',
  '; SA x',
  '; AC 1',
  '(AC 1',
  ' AC 1',
  '1-',
  '\nx: SA',
  '\nDiet:',
  '\t',
  '*',
  '[a](',
])('is quick on a long run of %j', (run) => {
  const started = performance.now();
  const long = run.repeat(190_000 / run.length);
  for (const text of [`${long}x: HD 1`, `Orc: AC 1; hp 1${long}x`, `Name,HD\nOrc,${long}x`])
    readOrRefuse(text, null);
  expect(performance.now() - started).toBeLessThan(5000);
});
