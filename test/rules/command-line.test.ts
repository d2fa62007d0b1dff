import { completionsOf, verbForms } from '@vigil/rules/command-line/completion';
import { previewOf } from '@vigil/rules/command-line/preview';
import { retyped } from '@vigil/rules/command-line/retyped';
import { commandSchema } from '@vigil/rules/commands/commands';
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { SEEDED } from './random-play';
import { PARTY, Table } from './table';

const ODD_NAMES = [
  'Éowyn of the Vale',
  'Agent 47',
  '2nd Guard',
  'Bran',
  'D’Arcy',
  'Heal',
  '__proto__',
  'Tom, the Younger',
  '李雷',
];
const crowded = () =>
  new Table({ party: [...PARTY, ...ODD_NAMES.map((name) => ({ name, maxHp: 30, con: 10 }))] })
    .type('12x gnoll 20')
    .type('2x goblin 20')
    .type('2x giant rat 20');
const context = ({ state }) => ({ state, selection: ['pc-1'], newId: 'troop-x' });

function losses(line) {
  const table = crowded();
  const { creatures } = table.state;
  const reading = table.read(line, ['Brannoc']);
  expect(reading).toHaveProperty('command');
  table.run(reading.command);
  return Object.fromEntries(
    Object.values(table.state.creatures).flatMap(({ id, name, hp }) =>
      hp === creatures[id].hp ? [] : [[name, creatures[id].hp - hp]],
    ),
  );
}

describe('damage goes where it is typed', () => {
  test.each([
    ['7', { Brannoc: 7 }],
    ['7/2', { Brannoc: 3 }],
    ['-7 fire', { Brannoc: 7 }],
    ['  KIN   7 ', { Kinthalas: 7 }],
    ['gn3 5', { 'Gnoll 3': 5 }],
    ['gnoll 12 5', { 'Gnoll 12': 5 }],
    ['gn1-2 5', { 'Gnoll 1': 5, 'Gnoll 2': 5 }],
    ['gnoll 1-2 5', { 'Gnoll 1': 5, 'Gnoll 2': 5 }],
    ['gnoll 1 2', { 'Gnoll 1': 2 }],
    ['Gnoll 1 1', { 'Gnoll 1': 1 }],
    ['gnoll 1 -2', { 'Gnoll 1': 2 }],
    ['gnoll1 2', { 'Gnoll 1': 2 }],
    ['gnoll 1,2 5', { 'Gnoll 1': 5, 'Gnoll 2': 5 }],
    ['gnoll 1/2 6', { 'Gnoll 1': 3 }],
    ['gn1,3 5', { 'Gnoll 1': 5, 'Gnoll 3': 5 }],
    ['gob* 5', { 'Goblin 1': 5, 'Goblin 2': 5 }],
    ['rats 5', { 'Giant rat 1': 5, 'Giant rat 2': 5 }],
    ['kin odo 5', { Kinthalas: 5, Odo: 5 }],
    ['gn1-2, kin 9 fire save gn2', { 'Gnoll 1': 9, 'Gnoll 2': 4, Kinthalas: 9 }],
    ['gn1, kin/2 9 cold', { 'Gnoll 1': 9, Kinthalas: 4 }],
    ['eowyn 3', { 'Éowyn of the Vale': 3 }],
    ['vale 3', { 'Éowyn of the Vale': 3 }],
    ['agent 47 3', { 'Agent 47': 3 }],
    ['agent 3', { 'Agent 47': 3 }],
    ['2nd 3', { '2nd Guard': 3 }],
    ['bran 3', { Bran: 3 }],
    ['darcy 3', { 'D’Arcy': 3 }],
    ['heal 3 fire', { Heal: 3 }],
    ['Tom, the Younger 3', { 'Tom, the Younger': 3 }],
    ['李雷 3', { 李雷: 3 }],
    ['3d1 + 2', { Brannoc: 5 }],
  ])('%s', (line, lost) => expect(losses(line)).toEqual(lost));
});

describe('a line that is not clear changes nothing and says why', () => {
  test.each([
    ['bra 5', '“bra” could be Brannoc or Bran.'],
    ['g1 5', /could be Gnoll, Goblin or Giant rat/],
    ['gn 5', /could be Gnoll 1, Gnoll 2/],
    ['gn13 5', /is called “gn13”/],
    ['agent 4 5', /is called “agent 4”/],
    ['zed 5', /is called “zed”/],
    ['kin abc', /“abc” is not a number of points or a command/],
    ['kin 5 f', /could be fall or fire/],
    ['kin 5 sonic', /no kind of damage/],
    ['kin 0', /from 1 to 9999/],
    ['kin 99999999', /from 1 to 9999/],
    ['kin 999999999d6', /number of dice must be a whole number from 1 to 100/],
    ['kin 60d6+60d4', /100 dice at most/],
    ['kin 2d0', /sides of a die must be a whole number from 1 to 1000/],
    ['kin cast gate', /Add the casting time/],
    ['troll', /Type “1x troll”/],
    ['kin 2.5', /not a number of points/],
    ['3x kraken', /The bestiary has no “kraken”/],
    ['x'.repeat(301), /300 characters at most/],
  ])('%s', (line, problem) =>
    expect(previewOf(line, { ...context(crowded()), selection: [] })).toEqual({
      text: expect.stringMatching(problem),
      runs: false,
    }),
  );

  test('damage with nobody selected', () => expect(crowded().read('7').problem).toMatch(/Select someone/));
  test('too many monsters', () => expect(() => crowded().type('9999999x gob')).toThrow('from 1 to 500'));
  test('binding under Death’s Door with no healer named', () =>
    expect(new Table({ rules: 'deaths-door' }).type('kin 14').read('kin bind').problem).toMatch(/Who binds/));
});

test('the preview shows the outcome, and stops at the first die', () => {
  const table = new Table();
  expect(previewOf('9 fire', context(table)).text).toBe('Brannoc takes 9 fire: 62 → 53');
  expect(previewOf('kin 17', context(table)).text).toBe(
    'Kinthalas takes 17: 12 → −5 · Kinthalas: system shock, d100: 65 or less passes',
  );
  expect(previewOf('kin 30', context(table)).text).toContain('Kinthalas dies');
  expect(previewOf('kin clw', context(table)).text).toBe('Cure light wounds (1d8) for Kinthalas');
  expect(previewOf('kin spirits', context(table))).toEqual({
    text: 'Spirits are no help under Redemption Death.',
    runs: false,
  });
});

test.each([
  ['ki', 'Kinthalas '],
  ['odo, ki', 'odo, Kinthalas '],
  ['kin spi', 'kin spirits'],
  ['kin 5 li', 'kin 5 lightning'],
  ['kin halb', 'kin halberd'],
  ['odo will bind k', 'odo will bind Kinthalas'],
  ['6x hob', '6x Hobgoblin'],
])('"%s" completes to "%s"', (typed, line) =>
  expect(completionsOf(typed, context(new Table()))[0].line).toBe(line),
);

const FORMS = verbForms(new Table().state).map(([form]) => form);
const PARTY_WIDE = /^(time|until|torch|lantern|candle|timer|douse|deadline|roll|surprise|xp)\b/;
const FOR_A_HEALER = ['tends', 'cures now'];

test.each(FORMS)('the help’s form "%s" is a command', (form) => {
  const table = new Table().type('torch').type('1x orc').type('kin haste').space();
  if (form.startsWith('xp')) table.run({ type: 'endFight' });
  const who = FOR_A_HEALER.includes(form) ? 'odo' : 'kin';
  const line = PARTY_WIDE.test(form) ? form : `${who} ${form}${form === 'will bind' ? ' odo' : ''}`;
  expect(commandSchema.safeParse(table.read(line).command).success).toBe(true);
});

test.each(['kin 7', 'gn1-2, eow/2 2d6+1 fire', 'agent +3', 'odo hands 4', 'kin, odo clw'])(
  '"%s" is typed back as the same command',
  (line) => {
    const table = crowded();
    const { command } = table.read(line);
    expect(table.read(retyped(command, table.state)).command).toEqual(command);
  },
);

test('no line at all can crash the preview or the completion', () => {
  const table = crowded();
  const words = fc.constantFrom(
    ...FORMS.flatMap((form) => form.split(' ')),
    'kin',
    'gn1-4',
    'gob*',
    ',',
    '6x',
    '0x',
    '0',
    '-',
    '+',
    '/2',
    '0d0',
    'd',
    '1e9',
    'by',
    'save',
    '__proto__',
    'constructor',
    'é',
    '(',
  );
  const lines = fc
    .array(
      fc.oneof({ weight: 6, arbitrary: words }, { weight: 1, arbitrary: fc.string({ unit: 'binary' }) }),
      { maxLength: 5 },
    )
    .map((parts) => parts.join(' '));
  fc.assert(
    fc.property(fc.constantFrom('', 'kin ', 'gn* '), lines, (target, line) => {
      expect(previewOf(target + line, context(table)).text).not.toBe('');
      expect(completionsOf(target + line, context(table)).length).toBeLessThanOrEqual(8);
    }),
    { ...SEEDED, numRuns: 2000 },
  );
});

test('a blow to the selection passes over those whom the last one killed', () => {
  const table = crowded().type('gn1 slay');
  expect(table.read('7', ['Gnoll 1', 'Gnoll 2']).command.who).toEqual([table.who('Gnoll 2').id]);
});
