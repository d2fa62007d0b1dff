import { findInText } from '@vigil/rules/import/find';
import { commandFor, missingColumns, verdictsOn } from '@vigil/rules/import/review/review';
import { shown } from '@vigil/rules/import/review/shown';
import { readRow } from '@vigil/rules/import/rows/reading';
import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { Table } from '../rules/table';

let minted = 0;

/** Does what the preview does, with these mends and choices, and then imports. */
function importInto(table, text, { kind = 'bestiary', clash = 'both', mends = {}, wanted = [] } = {}) {
  const draft = findInText(text, kind);
  const readings = draft.rows.map((row, at) => readRow(draft, row, mends[at]));
  const verdicts = verdictsOn(kind, readings, { wanted: new Map(wanted), clash }, table.state);
  const command = commandFor(kind, verdicts, (what) => `${what}-i${minted++}`);
  if (command) table.run(command);
  return { verdicts, command, said: verdicts.flatMap(({ remarks }) => remarks.map(({ text }) => text)) };
}

const kept = (table, name) => Object.values(table.state.bestiary).find((monster) => monster.name === name);

describe('a name that the bestiary has', () => {
  const TROLL = 'Name,HD,AC\ntroll,8,2';

  it('leaves the troll as it is, and brings the other in beside it', () => {
    const table = new Table();
    const troll = kept(table, 'Troll');
    const { said } = importInto(table, TROLL);
    expect(kept(table, 'Troll')).toEqual(troll);
    expect(kept(table, 'troll (8 HD)')).toMatchObject({ ac: 2, thac0: null, regenerates: 3 });
    expect(said[0]).toBe('The bestiary’s Troll differs in HD and AC, so this one comes in as troll (8 HD).');
  });

  it('is updated, if the GM says so, only in what the file gives', () => {
    const table = new Table();
    const troll = kept(table, 'Troll');
    importInto(table, TROLL, { clash: 'update' });
    expect(kept(table, 'Troll')).toEqual({ ...troll, hitDice: '8', ac: 2 });
  });

  it('brings nothing in if the GM keeps only his own, or if the figures are the same', () => {
    expect(importInto(new Table(), TROLL, { clash: 'keep' }).command).toBeNull();
    expect(importInto(new Table(), 'Name,HD,Damage\nTroll,6+6,5-8/5-8/5-12').command).toBeNull();
  });

  it('keeps what its namesake’s hits carry, whatever else the line says', () => {
    const lines = 'Wight: AC 5; HD 4+3; Dmg 1-4; SA see below\nWight: AC 5; HD 4+3; Dmg 1-8; SA chills';
    expect(
      importInto(new Table(), lines, { kind: 'statlines' }).command.troops.map(({ monster }) => monster),
    ).toMatchObject([
      { damage: '1d4 + drain' },
      { damage: '1-8', special: expect.stringMatching(/^Drains a level.*chills$/) },
    ]);
  });

  it('supplies what a stat line leaves out, but THAC0 only for the same Hit Dice', () => {
    const { command } = importInto(new Table(), 'Troll: AC 3; HD 6+6\nTroll: AC 3; HD 9', {
      kind: 'statlines',
    });
    expect(command.troops.map(({ monster }) => monster)).toMatchObject([
      { ac: 3, thac0: 13, size: 'L', regenerates: 3 },
      { ac: 3, thac0: null, size: 'L', regenerates: 3 },
    ]);
  });
});

it('keeps every different imp, and one of each that is repeated', () => {
  const { command } = importInto(
    new Table(),
    'Name,HD,AC,XP\nImp,1,7,\nImp,3,7,\nImp,1,4,\nImp,1,7,9\nImp,3,7,',
  );
  expect(command.monsters.map(({ monster }) => monster.name)).toEqual([
    'Imp',
    'Imp (3 HD)',
    'Imp (AC 4)',
    'Imp (2)',
  ]);
});

it('adds a character who is already in the party only if he is ticked', () => {
  const [table, text] = [new Table(), 'Name,Class,Level,HP,Con\nAna,Mage,1,4,9'];
  importInto(table, text, { kind: 'party' });
  expect(importInto(table, text, { kind: 'party' }).command).toBeNull();
  expect(importInto(table, text, { kind: 'party', wanted: [[0, true]] }).command.characters).toHaveLength(1);
});

it.each(['Nom;DV;CA\nGobelin;1-1;6', 'Gobelin;1-1;6\nOrque;1;6'])(
  'asks what the columns of %j mean',
  (text) => {
    const draft = findInText(text, null);
    expect(missingColumns(draft, [])).toContain('HD');
    const columns = draft.columns.map((column, at) => ({ ...column, field: ['name', 'hitDice', 'ac'][at] }));
    expect(readRow({ ...draft, columns }, draft.rows[0]).printed).toEqual({
      name: 'Gobelin',
      hitDice: '1-1',
      ac: 6,
    });
  },
);

it('imports what the preview shows, loses nothing, and changes nothing the second time', () => {
  const { constantFrom: oneOf } = fc;
  const hitDice = oneOf('1', '6+6', '3-8', '1-Jan', 'Varies', '');
  const row = fc.tuple(
    oneOf('Orc', 'orc', 'Troll', 'Imp', 'Imp (2)', 'Orc (3 HD)', 'x'.repeat(75), ''),
    ...[hitDice, oneOf('', '6', '4', '3/7', 'high'), oneOf('', '', '1-8', '2d4')],
    ...[oneOf('', '', 'Poison'), oneOf('', '', '0', '2'), oneOf('', 'Shy', 'Bold'), oneOf('', 'F2')],
  );
  const holds = fc.property(
    fc.array(
      row.filter((cells) => cells.filter(Boolean).length > 1),
      { minLength: 1, maxLength: 8 },
    ),
    oneOf('both', 'update', 'keep'),
    fc.dictionary(oneOf('0', '1', '2'), fc.record({ hitDice })),
    fc.array(fc.tuple(fc.nat(7), fc.boolean()), { maxLength: 2 }),
    (rows, clash, mends, wanted) => {
      const text = ['Name,HD,AC,Damage,Special,Regen,Notes,Saves', ...rows].join('\n');
      const table = new Table();
      const before = table.state.bestiary;
      const { verdicts } = importInto(table, text, { clash, mends, wanted });
      const after = table.state.bestiary;

      const coming = verdicts.filter(({ fate }) => fate === 'in');
      const changed = Object.keys(after).filter((id) => after[id] !== before[id]);
      expect(changed).toHaveLength(coming.length);
      expect(changed.map((id) => shown({ monster: after[id] }))).toEqual(
        expect.arrayContaining(coming.map(shown)),
      );
      for (const { fate, remarks } of verdicts) if (fate === 'out') expect(remarks).not.toEqual([]);
      if (clash !== 'update')
        for (const [id, { notes, ...figures }] of Object.entries(before))
          expect(after[id]).toMatchObject(figures);

      if (clash !== 'keep') expect(importInto(table, text, { clash, mends, wanted }).command).toBeNull();
    },
  );
  fc.assert(holds, { seed: 7, numRuns: 200 });
});
