import { verbForms } from '@vigil/rules/command-line/completion';
import { previewOf } from '@vigil/rules/command-line/preview';
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { SEEDED } from './random-play';
import { PARTY, Table } from './table';

const preview = ({ state }, line) => previewOf(line, { state, selection: [], newId: 'troop-new' });
const named = (table, line, selected = []) =>
  table.read(line, selected).command.who.map((id) => table.state.creatures[id].name);

describe('the preview', () => {
  test.each(['cast wish 10', 'haste 99999', 'temp 99999', 'use maul 99', 'init 11'])(
    'refuses "%s", as Enter does',
    (deed) => {
      const table = new Table().startFight();
      const { text, runs } = preview(table, `kin ${deed}`);
      expect(runs).toBe(false);
      expect(() => table.type(`kin ${deed}`)).toThrow(text);
    },
  );

  test('sees a refusal that lies beyond the first die', () => {
    expect(preview(new Table(), '400x titan 100 hd')).toEqual({
      text: expect.stringContaining('dice at most'),
      runs: false,
    });
  });

  test('is good for just those lines that are accepted', () => {
    const { state } = new Table().type('3x gob').type('odo 37', 1).space();
    const forms = [
      ...verbForms(state).map(([form]) => form),
      '1',
      '+1',
      '1d1',
      'haste 1 -1',
      'bed 1',
      'use maul 1',
      'wait 1',
      'cast 1r',
    ];
    const figures = fc.infiniteStream(fc.constantFrom(0, 1, 5, 9, 10, 31, 100, 1000, 9999, 99999, 1e21));
    const targets = fc.constantFrom('kin', 'odo', 'gob2', 'gob*', 'all');
    let good = 0;
    fc.assert(
      fc.property(targets, fc.constantFrom(...forms), figures, (target, form, stream) => {
        const line = `${target} ${form.replace(/\d+/g, () => `${BigInt(stream.next().value)}`)}`;
        const table = Object.assign(new Table({ party: PARTY.slice(0, 1) }), { state });
        const { runs } = preview(table, line);
        if (runs) good++;
        if (runs) table.type(line);
        else expect(() => table.type(line), line).toThrow();
      }),
      { ...SEEDED, numRuns: 800 },
    );
    expect(good).toBeGreaterThan(200);
  });
});

test('all of a kind are those in the fight, and not a captive', () => {
  const table = new Table().type('2x orc').overrule('Orc 1', { nearDeath: true }).run({ type: 'endFight' });
  table.type('2x orc');
  for (const line of ['orc* 1', 'orcs 1', 'orc1-3 1']) expect(named(table, line)).toEqual(['Orc 2', 'Orc 3']);
  expect(named(table, 'orc1 1')).toEqual(['Orc 1']);
});

test('with an Ogre and an Ogre 2, neither is mistaken for the other', () => {
  const table = new Table().type('1x ogre 20').type('1x ogre 20');
  expect(table.read('ogre 2').problem).toBe('Type “ogre -2” to deal 2 to Ogre, or “ogre2” to select Ogre 2.');
  expect(named(table, 'ogre* 2')).toEqual(['Ogre', 'Ogre 2']);
  expect(named(table, 'ogre -2')).toEqual(['Ogre']);
  expect(table.read('ogre2').named).toEqual([table.who('Ogre 2').id]);
  expect(named(table.type('ogre slay'), 'ogre 5')).toEqual(['Ogre 2']);
});

test.each([
  ['will clw', 'cure', ['Will']],
  ['kin, will clw', 'cure', ['Kinthalas', 'Will']],
  ['will bind kin', 'declare', ['Odo']],
  ['will clw kin', 'declare', ['Odo']],
  ['kin will clw will', 'declare', ['Kinthalas']],
  ['will will clw kin', 'declare', ['Will']],
])('with a Will in the party and Odo selected, "%s" is a %s', (line, type, who) => {
  const table = new Table({ party: [...PARTY, { name: 'Will', maxHp: 9, con: 9 }] }).startFight();
  expect([table.read(line, ['Odo']).command.type, named(table, line, ['Odo'])]).toEqual([type, who]);
});

test.each([
  ['kin paralysed 3', '“paralysed” is neither a command nor a name.'],
  ['kin, zed 3', 'Nobody here, or nobody alive, is called “zed”.'],
  ['kin hands', 'Add the paladin’s level or name: “hands 5”, “hands by ala”.'],
  ['kin raise', 'Add the caster’s level: “raise 9”.'],
])('"%s" is told what is wrong with it', (line, problem) =>
  expect(new Table().read(line).problem).toBe(problem),
);
