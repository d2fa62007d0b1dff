import { cpSync, existsSync, mkdirSync, readdirSync, renameSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test, vi } from 'vitest';
import { playedElsewhere } from '../../electron/library/elsewhere';
import { secondFolderFrom } from '../../electron/library/second-folder';
import { keyOf } from '../../electron/storage/backups';
import { cutShort } from './files';
import { thaw } from './frozen';
import { newLibrary, scratchFolder, Stored } from './stored';

// The real file system, but operations under one folder can be held back.
const drive = vi.hoisted(() => ({ under: null as string | null, held: [] as (() => void)[] }));

vi.mock('node:fs/promises', async (original) => {
  const real = await original();
  const slow =
    (name) =>
    async (...args) => {
      if (drive.under && String(args[0]).startsWith(drive.under))
        await new Promise((go) => drive.held.push(go));
      return real[name](...args);
    };
  return {
    ...real,
    ...Object.fromEntries(
      ['open', 'readdir', 'readFile', 'mkdir', 'rm', 'rename'].map((name) => [name, slow(name)]),
    ),
  };
});

function release() {
  drive.under = null;
  for (const go of drive.held.splice(0)) go();
}

const begin = (second) => Stored.begin({ library: newLibrary({ second }) });
const offered = ({ campaign }) => playedElsewhere(campaign.written, campaign.places());

async function onAnotherComputer({ id, library: { second } }) {
  const library = newLibrary({ second });
  await library.restore(id, null);
  return new Stored(library, id).open();
}

async function take(stored, key) {
  await stored.close();
  await stored.library.restore(stored.id, key);
  await stored.library.maintenance.idle();
  return stored.open();
}

test('it alone brings a campaign to a new computer', async () => {
  const second = scratchFolder();
  const stored = await begin(second);
  await stored.busywork(205);
  await stored.close();
  const fresh = newLibrary({ second });
  expect([await fresh.list(), await fresh.listElsewhere()]).toMatchObject([
    [],
    [{ id: stored.id, name: 'Test', condition: 'elsewhere' }],
  ]);
  await fresh.restore(stored.id, null);
  await fresh.maintenance.idle();
  rmSync(second, { recursive: true });
  const copy = await new Stored(fresh, stored.id).open();
  expect([copy.campaign.saved, await copy.search()]).toEqual([stored.campaign.saved, await stored.search()]);
});

test('it is filled with a campaign that is not open, even one of format 1, which stays as it is', async () => {
  const frozen = thaw('deaths-door', scratchFolder());
  rmSync(join(frozen.root, 'backups'), { recursive: true });
  const library = newLibrary({ root: frozen.root, second: scratchFolder() });
  await library.maintenance.backUpPresent(frozen.id);
  await library.maintenance.idle();
  const copy = await onAnotherComputer({ id: frozen.id, library });
  expect((await copy.search()).headlines).toHaveLength(frozen.log.length);
  expect(
    readdirSync(library.placesOf(frozen.id).campaign.path).some((name) => name.startsWith('upgrade-')),
  ).toBe(false);
});

test.each([
  [['stick'], ['stick']],
  [['stick', 'Vigil backups'], ['stick']],
  [['stick', 'Vigil backups', 'campaign-1a', 'computer-2b'], ['stick']],
  [
    ['Vigil backups', 'Photos'],
    ['Vigil backups', 'Photos'],
  ],
])('picking %j means %j', (picked, meant) => {
  const root = scratchFolder();
  expect(secondFolderFrom(join(root, ...picked))).toBe(join(root, ...meant));
});

test('one that is unplugged is reported once, is not made, stops nothing, and is never called whole', async () => {
  const unplugged = join(scratchFolder(), 'stick');
  const stored = await begin(unplugged);
  await stored.campaign.backups.backUp();
  await stored.type('kin 1');
  await stored.close();
  expect(stored.library.warnings).toEqual([
    expect.stringMatching(/^Vigil could not back up to the second folder because it is not there/),
  ]);
  expect([existsSync(unplugged), (await stored.library.backups(stored.id)).length]).toEqual([false, 2]);
  expect((await stored.library.maintenance.copies(stored.id)).second).toMatchObject({
    wholeAt: null,
    problem: expect.stringContaining('not there'),
  });
});

test('it gets a backup even when this computer’s backups cannot be written', async () => {
  const stored = await begin(scratchFolder());
  writeFileSync(join(stored.library.root, 'backups'), 'in the way');
  await expect(stored.campaign.backups.backUp()).rejects.toThrow('could not back up on this computer');
  await stored.library.maintenance.idle();
  expect((await onAnotherComputer(stored)).state).toEqual(stored.state);
});

test('one that hangs holds up nothing else, takes one thread, is reported, and catches up when it answers', async () => {
  const second = scratchFolder();
  const stored = await begin(second);
  const { library, id } = stored;
  drive.under = second;
  await stored.campaign.backups.backUp();
  await stored.busywork(205);
  await stored.campaign.close();
  const other = await Stored.begin({ library });
  await other.campaign.close();
  await library.delete(other.id, async (path) => rmSync(path, { recursive: true }));
  await library.restore(id, (await library.backups(id))[0].key);
  await (await stored.open()).type('kin 5');
  await library.maintenance.checkHere(id);
  expect([(await library.list()).length, drive.held.length]).toEqual([2, 1]);

  vi.advanceTimersByTime(15_000);
  await stored.close();
  expect(library.warnings).toEqual([expect.stringContaining('second folder because it does not answer')]);
  expect(await library.letGoOfDrives()).toBe(false);

  release();
  expect(await library.letGoOfDrives()).toBe(true);
  await library.maintenance.check(id);
  expect((await onAnotherComputer(stored)).state).toEqual(stored.state);
});

describe('two computers', () => {
  async function pair() {
    const a = await begin(scratchFolder());
    await a.type('kin 1');
    await a.reopen();
    return [a, await onAnotherComputer(a)];
  }

  test('restoring or opening is not playing on', async () => {
    const [a, b] = await pair();
    await b.reopen();
    expect([await offered(a), await offered(b)]).toEqual([null, null]);
  });

  test('a campaign is handed back and forth, whatever their clocks say', async () => {
    let [from, to] = (await pair()).reverse();
    for (let night = 1; night <= 4; night++, [from, to] = [to, from]) {
      vi.setSystemTime(Date.now() - 400 * 86_400_000);
      await from.type(`bra ${night}`);
      await from.reopen();
      const offer = await offered(to);
      expect(offer).toMatchObject({
        about: expect.stringContaining(`Brannoc takes ${night}`),
        anotherComputer: true,
        bothPlayed: false,
        arrived: true,
      });
      await take(to, offer.key);
      expect([to.campaign.saved, await offered(to), await offered(from)]).toEqual([
        from.campaign.saved,
        null,
        null,
      ]);
    }
  });

  test('when both have played, either choice keeps the other line for good, and is asked once', async () => {
    const [a, b] = await pair();
    await a.type('odo 3');
    await b.type('bra 4');
    await b.busywork(200);
    for (const one of [a, b]) await one.reopen();
    const [stateA, stateB] = [a.state, b.state];
    const [toA, toB] = [await offered(a), await offered(b)];
    expect([toA.bothPlayed, toB.bothPlayed]).toEqual([true, true]);

    await a.campaign.decline(toA.key);
    await take(b, toB.key);
    await a.reopen();
    expect([a.state, b.state, await offered(a), await offered(b)]).toEqual([stateA, stateA, null, null]);

    // With both heads lost, the line that was kept comes back, and not the longer one that was declined.
    await a.close();
    for (const name of ['head.json', 'head.previous.json']) rmSync(a.path(name));
    expect((await a.open()).state).toEqual(stateA);

    for (const [one, kind] of [
      [a, 'other'],
      [b, 'left'],
    ]) {
      one.library.second = null;
      for (let i = 0; i < 30; i++) await one.type('odo +1').then(() => one.campaign.backups.backUp());
      const kept = (await one.library.backups(one.id)).find(({ key }) => key === toA.key);
      expect(kept.kind).toBe(kind);
      expect([(await take(one, kept.key)).state, (await one.search()).unreadable]).toEqual([stateB, 0]);
    }
  });

  test('a data folder that was copied counts as another computer', async () => {
    const a = await begin(scratchFolder());
    await a.reopen();
    const root = scratchFolder();
    cpSync(a.library.root, root, { recursive: true });
    const b = await new Stored(newLibrary({ root, second: a.library.second }), a.id).open();
    await a.busywork(5);
    await b.type('odo 3');
    await b.reopen();
    expect(await offered(a)).toMatchObject({ bothPlayed: true });
  });

  test.each(['backup-', 'shelf-', 'log-'])(
    'files that a sync delivers late (%s) are waited for, and the early ones are left alone',
    async (late) => {
      const [a, b] = await pair();
      await b.reopen();
      const folder = b.campaign.places().second.own.path;
      const before = readdirSync(folder);
      await b.run({ type: 'keepNote', id: 'note-b', note: { day: 1, text: 'From B' } });
      await b.busywork(200);
      await b.close();
      const delayed = readdirSync(folder).filter((name) => name.startsWith(late) && !before.includes(name));
      const away = scratchFolder();
      for (const name of delayed) renameSync(join(folder, name), join(away, name));

      expect((await offered(a))?.arrived).toBe(late === 'backup-' ? undefined : false);
      expect((await onAnotherComputer(a)).state.bestiary).toEqual(a.state.bestiary);
      for (let i = 0; i < 30; i++) await a.type('odo +1').then(() => a.campaign.backups.backUp());
      await a.reopen();
      for (const name of delayed) renameSync(join(away, name), join(folder, name));
      expect((await take(a, (await offered(a)).key)).state).toEqual(b.state);
    },
  );
});

test('one that is plugged in again catches up, even with a campaign that has been closed', async () => {
  const second = join(scratchFolder(), 'stick');
  const stored = await begin(second);
  await stored.close();
  mkdirSync(second);
  stored.library.maintenance.catchUp();
  await stored.library.maintenance.idle();
  expect((await stored.library.maintenance.copies(stored.id)).second.problem).toBeNull();
  expect((await onAnotherComputer(stored)).state).toEqual(stored.state);
});

test.each([
  ['head', ({ head }) => `backup-${keyOf(head)}.json`, 'A newer backup', 2],
  ['index', ({ head }) => head.index, null, 207],
])(
  'with the newest %s damaged there, a new computer gets all that it can, and is told of any loss',
  async (_, fileOf, told, entries) => {
    const stored = await begin(scratchFolder());
    await stored.reopen();
    await stored.busywork(205);
    await stored.close();
    cutShort(join(stored.campaign.places().second.own.path, fileOf(stored.campaign.written)));
    const fresh = newLibrary({ second: stored.library.second });
    expect((await fresh.restore(stored.id, null))?.slice(0, 14) ?? null).toBe(told);
    expect((await (await new Stored(fresh, stored.id).open()).search()).headlines).toHaveLength(entries);
  },
);

test.each([[['campaigns']], [['campaigns', 'backups']]])(
  'when %j are put back from an older copy, both lines are kept and the new play is the newest',
  async (folders) => {
    const stored = await begin(scratchFolder());
    const { library, id } = stored;
    await stored.close();
    const copy = scratchFolder();
    cpSync(library.root, copy, { recursive: true });
    await stored.open();
    for (let i = 0; i < 15; i++) await stored.type('bra 1').then(() => stored.campaign.backups.backUp());
    await stored.close();
    for (const folder of folders) {
      rmSync(join(library.root, folder), { recursive: true });
      cpSync(join(copy, folder), join(library.root, folder), { recursive: true });
    }

    const again = await new Stored(newLibrary(library), id).open();
    await again.campaign.backups.backUp();
    await again.library.maintenance.check(id);
    if (folders.length === 1)
      expect((await again.campaign.opened()).recovery).toContain('older than its newest backup');
    else {
      const offer = await offered(again);
      expect(offer).toMatchObject({ anotherComputer: false, arrived: true });
      await again.campaign.decline(offer.key);
    }
    await again.type('odo 9');
    await again.close();
    expect((await onAnotherComputer(again)).state).toEqual(again.state);
    const backups = await again.library.backups(id);
    expect(backups[0].about).toContain('Odo takes 9');
    expect(backups.find(({ kind }) => kind === 'left').about).toContain('48 → 47');
  },
);
