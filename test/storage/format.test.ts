import { cpSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { sheetOf } from '@vigil/rules/model/creature';
import { lineOf } from '@vigil/rules/text/words';
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { playedElsewhere } from '../../electron/library/elsewhere';
import { exportArchive } from '../../electron/library/export-archive';
import { FORMAT, migrate } from '../../electron/storage/migrations';
import { SEEDED } from '../rules/random-play';
import { changeADigit, edit, pathsUnder, textOf } from './files';
import { FROZEN_RULES, thaw } from './frozen';
import { newLibrary, scratchFolder, Stored } from './stored';

// The files in format-1 are frozen. When the format changes, change the migration and leave them as they are.
const FROZEN = join(import.meta.dirname, 'format-1');

/** Format 1 kept weaknesses and days owed in bed apart from its effects. */
const effectsOf = ({ effects, conditions }) => effects ?? conditions.filter(({ kind }) => kind === 'effect');

/** What a GM would see of a state, in fields that every format has had, so that no migration vouches for itself. */
const seenOf = ({
  name,
  rules,
  day,
  round,
  party,
  creatures,
  fight,
  notes,
  bestiary,
  prepared,
  physicians,
  dice,
}) => ({
  ...{ name, rules, day, round, party, notes, dice },
  creatures: Object.values(creatures)
    .map((it) => [it.name, it.hp, it.maxHp, it.con, it.death?.day, effectsOf(it).length])
    .sort(),
  fight: fight && [fight.phase, fight.order],
  names: [bestiary, prepared].map((shelf) =>
    Object.values(shelf)
      .map(({ name }) => name)
      .sort(),
  ),
  owed: Object.values(physicians).map(({ owed }) => owed),
});

function expectState(state, then) {
  expect(seenOf(state)).toEqual(seenOf(then));
  expect(state).toEqual(migrate('state', then, 1));
}

async function logOf({ campaign: { reader, saved } }, query = {}) {
  const { dateSystem } = saved.state;
  const said = [];
  for (let before; before !== null;) {
    const page = await reader.page(saved.history, { ...query, before }, dateSystem);
    for (const { events } of page.entries)
      said.push(
        events
          .map((event) => lineOf(event, dateSystem))
          .flatMap(({ text, sums = [] }) => [text, ...sums])
          .join('\n'),
      );
    before = page.before;
  }
  return said;
}

function frozenOn(rules) {
  const frozen = thaw(rules, scratchFolder());
  const library = newLibrary(frozen);
  return { frozen, library, stored: new Stored(library, frozen.id) };
}

const WAYS_IN = {
  'its folder': ({ stored }) => stored.open(),
  'its export': async ({ frozen }) => {
    const library = newLibrary();
    return new Stored(library, (await library.import(frozen.exported)).id).open();
  },
  'the second folder': async ({ frozen }) => {
    const library = newLibrary({ second: frozen.second });
    expect(await library.listElsewhere()).toMatchObject([
      { name: frozen.listing.name, about: frozen.listing.about },
    ]);
    await library.restore(frozen.id, null);
    return new Stored(library, frozen.id).open();
  },
  'an export made after the upgrade': async ({ stored }) => {
    const { campaign } = await stored.open();
    const [file, library] = [join(scratchFolder(), 'again.vigil'), newLibrary()];
    await exportArchive(campaign.saved, campaign.places(), file);
    return new Stored(library, (await library.import(file)).id).open();
  },
};

describe.each(FROZEN_RULES)('a campaign of format 1 under %s', (rules) => {
  test('lists as it did, with its backups, and listing changes nothing', async () => {
    const { frozen, library } = frozenOn(rules);
    const { name, about, savedAt } = frozen.listing;
    expect(await library.list()).toMatchObject([{ name, about, savedAt, condition: 'sound' }]);
    const lines = (backups) => backups.map(({ savedAt, about }) => `${savedAt} ${about}`).sort();
    expect(lines(await library.backups(frozen.id))).toEqual(lines(frozen.backups));
    for (const [name, text] of Object.entries(frozen.files))
      expect(textOf(join(frozen.second, name))).toBe(text);
  });

  test.each(Object.entries(WAYS_IN))(
    'opens whole from %s, and undo, redo and going back do what they did',
    async (_, bringIn) => {
      const scene = frozenOn(rules);
      const { frozen } = scene;
      const stored = await bringIn(scene);
      expect(await stored.campaign.opened()).toMatchObject({
        recovery: null,
        canRedo: true,
        waiting: { asks: frozen.asks },
      });
      expect(stored.campaign.written.head.format).toBe(FORMAT);
      expectState(stored.state, frozen.state);
      expect(await logOf(stored)).toEqual(frozen.log);
      for (const [query, found] of frozen.searches) expect(await logOf(stored, query)).toEqual(found);
      expect(await playedElsewhere(stored.campaign.written, stored.campaign.places())).toBeNull();

      for (const [i, { method, arg, state }] of frozen.trail.entries()) {
        if (i % 16 === 15) await stored.reopen();
        await stored.campaign[method](arg);
        expectState(stored.state, state);
      }
      await stored.close();
      expect(stored.library.warnings).toEqual([]);
    },
  );

  test('restores each of its backups, before the upgrade and after', async () => {
    const { frozen, library, stored } = frozenOn(rules);
    for (const { savedAt, state, entries } of frozen.backups) {
      expect(await library.restore(frozen.id, `${savedAt}`)).toBeNull();
      expectState((await stored.open()).state, state);
      expect(await logOf(stored)).toHaveLength(entries);
      await stored.close();
    }
  });

  test('finishes its waiting roll, and is corrected across the upgrade', async () => {
    const { frozen, stored } = frozenOn(rules);
    const hp = (name) => stored.who(name).hp;
    await stored.open();
    const [maren, ysolde] = [hp('Maren'), hp('Ysolde')];
    await stored.answer(await stored.campaign.opened(), [1, 2]);
    expect(hp('Maren')).toBe(Math.min(80, maren + 5));

    const tip = stored.state;
    const preview = await stored.campaign.previewCorrection({
      change: { kind: 'strike', at: frozen.blow },
      faces: {},
    });
    await stored.campaign.correct(preview.token);
    expect([preview.dropped, hp('Ysolde'), stored.state.fight.turn]).toEqual([
      [],
      ysolde + 5,
      tip.fight.turn,
    ]);
    const corrected = stored.state;
    await (await stored.reopen()).campaign.undo();
    expect(stored.state).toEqual(tip);
    await stored.campaign.redo();
    expect(stored.state).toEqual(corrected);
  });

  test.each(['before', 'after'])(
    'has its index rebuilt, if every copy is lost %s the upgrade',
    async (when) => {
      const { frozen, stored } = frozenOn(rules);
      if (when === 'after') await (await stored.open()).close();
      for (const path of pathsUnder(frozen.second)) if (textOf(path).startsWith('{"segments"')) rmSync(path);
      expect((await (await stored.open()).campaign.opened()).recovery).toBeNull();
      const log = await logOf(stored);
      if (when === 'after')
        expect([stored.campaign.saved.history.live, log]).toEqual([frozen.live, frozen.log]);
      // In format 1 nothing tells whether an action that changed nothing was undone.
      expect(log).toEqual(expect.arrayContaining(frozen.log));
      expect(log.length - frozen.log.length).toBeLessThan(10);
      for (const { method, arg, state } of frozen.trail.slice(0, -6))
        await stored.campaign[method](arg).then(() => expectState(stored.state, state));
      await stored.campaign.goBack({ n: frozen.early });
      expectState(stored.state, frozen.trail.at(-6).state);
    },
  );
});

test('any mix of new play, undo, redo and going back across the upgrade returns to the very states that it left', async () => {
  const kinds = fc.constantFrom('do', 'undo', 'undo', 'undo', 'redo', 'redo', 'back', 'strike', 'reopen');
  await fc.assert(
    fc.asyncProperty(
      fc.constantFrom(...FROZEN_RULES),
      fc.array(fc.noBias(fc.tuple(kinds, fc.nat())), { minLength: 25, maxLength: 25 }),
      async (rules, steps) => {
        const { stored } = frozenOn(rules);
        await (await stored.open()).campaign.cancel();
        const seen = new Map();
        for (const [kind, pick] of steps) {
          const { campaign } = stored;
          const [earlier] = campaign.saved.history.live.at(-1 - (pick % 3));
          const strike = async () =>
            campaign.correct(
              (await campaign.previewCorrection({ change: { kind: 'strike', at: earlier }, faces: {} }))
                .token,
            );
          const actions = {
            do: () => stored.run({ type: 'keepNote', id: `note-${pick}`, note: { day: 1, text: 'New' } }),
            undo: () => campaign.undo(),
            redo: () => campaign.redo(),
            back: () => campaign.goBack({ n: earlier }),
            strike,
            reopen: () => stored.reopen(),
          };
          await actions[kind]().catch(({ message }) =>
            expect(message).toMatch(/nothing to redo|Nothing has happened|cannot itself be corrected/),
          );
          expect(stored.state).toEqual(seen.get(stored.tip) ?? stored.state);
          seen.set(stored.tip, stored.state);
        }
        await stored.close();
      },
    ),
    { ...SEEDED, numRuns: 8 },
  );
});

test('the upgrade leaves old log files as they are, and from then on notices one changed digit in them', async () => {
  const { frozen, library, stored } = frozenOn('redemption');
  const log = stored.path(readdirSync(stored.path('')).find((name) => name.startsWith('log-')));
  const text = textOf(log);
  await (await stored.open()).close();
  expect(textOf(log)).toBe(text);
  changeADigit(log);
  await library.maintenance.check(frozen.id);
  expect(textOf(log)).toBe(text);
});

test('with both heads of format 1 lost, the backup with the most history opens, whatever its time says', async () => {
  const { frozen, library, stored } = frozenOn('minus-ten');
  const { path } = library.placesOf(frozen.id).backups;
  const [oldest] = readdirSync(path).sort();
  writeFileSync(join(path, 'backup-9999999999999.json'), textOf(join(path, oldest)));
  for (const name of ['head.json', 'head.previous.json']) rmSync(stored.path(name));
  expectState((await stored.open()).state, frozen.state);
});

test.each([
  [
    'its folder',
    (library) => (
      cpSync(join(FROZEN, 'campaign'), library.placesOf('campaign-frozen').campaign.path, {
        recursive: true,
      }),
      'campaign-frozen'
    ),
  ],
  ['its export', async (library) => (await library.import(join(FROZEN, 'campaign.vigil'))).id],
])('the small campaign of format 1 opens whole from %s, and plays on', async (_, bringIn) => {
  const expected = JSON.parse(readFileSync(join(FROZEN, 'expected.json'), 'utf8'));
  const { reckoning, creatures, ...unchanged } = expected.state;
  const library = newLibrary();
  const stored = await new Stored(library, await bringIn(library)).open();
  const { state, recovery, waiting } = await stored.campaign.opened();
  expect(recovery).toBeNull();
  expect(state).toMatchObject({ ...unchanged, dateSystem: reckoning });
  for (const [id, { effects, weaknesses, bedDaysOwed, scarRolled, lossRolled, ...same }] of Object.entries(
    creatures,
  )) {
    expect(state.creatures[id]).toMatchObject(same);
    expect(effectsOf(state.creatures[id]).map(({ name }) => name)).toEqual(effects.map(({ name }) => name));
    expect(sheetOf(state.creatures[id])).toMatchObject({
      bedDaysOwed,
      tables: { length: Number(scarRolled) + Number(lossRolled) },
      weaknesses: { length: weaknesses.length },
    });
  }
  expect(await stored.search()).toMatchObject({ headlines: { length: expected.entries }, unreadable: 0 });

  if (waiting) await stored.campaign.cancel();
  await stored.run({ type: 'rename', name: 'Still going' });
  expect((await stored.reopen()).state.name).toBe('Still going');
});

test('a migration runs only from the format that was saved', () => {
  const old = { type: 'warned', that: 'is held' };
  expect(migrate('event', old, 1)).toEqual({ type: 'warned', hindrance: 'held' });
  expect(migrate('event', old, FORMAT)).toBe(old);
});

test.each([
  ['a shelf', '"hitDice"', '"hitDicd"', 'shelf-'],
  ['a log', '"inverse"', '"inverqe"', 'log-'],
])('one changed letter in %s of format 1 loses to its sound copy', async (_, right, wrong, kind) => {
  const { frozen, stored } = frozenOn('redemption');
  for (const path of pathsUnder(stored.path('')).filter((one) => one.includes(kind)))
    edit(path, (text) => text.replace(right, wrong));
  expectState((await stored.open()).state, frozen.state);
  await stored.reopen();
  expect([await logOf(stored), stored.library.warnings]).toEqual([frozen.log, []]);
});

test('a campaign that was restored in format 1 does not come back on the line that it left', async () => {
  const { frozen, library, stored } = frozenOn('minus-ten');
  const { backups, second } = library.placesOf(frozen.id);
  const [last, restored] = [frozen.backups[0], frozen.backups.at(-1)];
  // As 0.1 restores: the present is marked as left, and the old head is saved again a moment later.
  const again = {
    ...JSON.parse(textOf(join(backups.path, `backup-${restored.savedAt}.json`))),
    savedAt: last.savedAt + 5000,
  };
  for (const { path } of [backups, second.everyone]) {
    writeFileSync(join(path, `backup-${last.savedAt}-left.json`), textOf(stored.path('head.json')));
    writeFileSync(join(path, `backup-${again.savedAt}.json`), JSON.stringify(again));
  }
  rmSync(stored.path(''), { recursive: true });
  for (const computer of [
    newLibrary({ second: frozen.second }),
    library,
    newLibrary({ second: frozen.second }),
  ]) {
    await computer.restore(frozen.id, null);
    const copy = await new Stored(computer, frozen.id).open();
    expectState(copy.state, restored.state);
    expect(await playedElsewhere(copy.campaign.written, copy.campaign.places())).toBeNull();
    await copy.close();
  }
});
