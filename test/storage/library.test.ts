import { existsSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test, vi } from 'vitest';
import { thinnedOut } from '../../electron/library/thinning';
import { Settings } from '../../electron/storage/settings';
import { bytesUnder, cutShort } from './files';
import { scratchFolder, Stored } from './stored';

const YEAR = 365 * 86_400_000;
const noTrash = () => Promise.reject(new Error('No trash'));

describe('backups', () => {
  test('quiet moments bring the spare head level and make backups, unasked', async () => {
    const stored = await Stored.begin();
    const newest = async () => (await stored.library.backups(stored.id))[0]?.about;
    const spare = () => readFileSync(stored.path('head.previous.json'), 'utf8');
    vi.advanceTimersByTime(3000);
    await expect.poll(newest).toContain('joins the party');
    await stored.type('kin 7');
    expect(spare()).not.toContain('"amount":7');
    vi.advanceTimersByTime(120_000);
    await expect.poll(newest).toContain('Kinthalas takes 7');
    await expect.poll(spare).toContain('"amount":7');
    await stored.close();
  });

  test('a restore first keeps the present', async () => {
    const stored = await Stored.begin();
    await stored.campaign.backups.backUp();
    await stored.busywork(251);
    const [{ key }] = await stored.library.backups(stored.id);
    await stored.library.restore(stored.id, key);
    expect((await stored.open()).who('Brannoc').hp).toBe(62);

    const [, present] = await stored.library.backups(stored.id);
    expect(present).toMatchObject({ kind: 'left', about: 'Day 1 · Brannoc takes 1: 62 → 61' });
    await stored.library.restore(stored.id, present.key);
    expect((await (await stored.open()).search()).headlines).toHaveLength(253);
  });

  test('what a restore or going back leaves behind is not thinned out with the rest', async () => {
    const stored = await Stored.begin();
    await stored.type('kin 7');
    await stored.campaign.goBack({ n: 2 });
    for (let i = 0; i < 100; i++) {
      vi.setSystemTime(Date.now() + YEAR);
      await stored.run({ type: 'keepNote', id: 'note-a', note: { day: 1, text: `Note ${i}` } });
      await stored.campaign.backups.backUp();
    }
    await stored.close();
    const backups = await stored.library.backups(stored.id);
    expect(backups.length).toBeLessThan(40);
    expect(backups.at(-1)).toMatchObject({ kind: 'left', about: 'Day 1 · Kinthalas takes 7: 12 → 5' });
    // Closing has checked that each one kept still has all its files.
    expect(stored.library.warnings).toEqual([]);
  });

  test('a restore over a damaged head first keeps what its spare holds', async () => {
    const stored = await Stored.begin();
    await stored.campaign.backups.backUp();
    const [{ key }] = await stored.library.backups(stored.id);
    await stored.type('kin 7');
    await stored.type('bra 1');
    writeFileSync(stored.path('head.json'), '');
    await stored.library.restore(stored.id, key);
    expect((await stored.library.backups(stored.id))[1].about).toContain('Kinthalas takes 7');
  });

  test('thinning keeps the newest ten, and then some six for each doubling of the distance', () => {
    let kept = [];
    for (let serial = 20; serial <= 100_000; serial += 20) {
      const backups = [...kept, { kind: 'routine', serial }];
      const gone = thinnedOut(backups);
      kept = backups.filter((backup) => !gone.includes(backup));
    }
    const distances = kept.map(({ serial }) => 100_000 - serial).reverse();
    expect(distances.slice(0, 10)).toEqual([0, 20, 40, 60, 80, 100, 120, 140, 160, 180]);
    expect([kept[0].serial, kept.length < 80]).toEqual([20, true]);
    for (let i = 10; i < distances.length; i++) expect(distances[i] / distances[i - 1]).toBeLessThan(1.4);
  });
});

describe('the clock', () => {
  test('a night played a year ahead does not pass for the newest', async () => {
    const stored = await Stored.begin();
    const now = Date.now();
    for (const [i, time] of [now + YEAR, now, now + 1000, now - YEAR].entries()) {
      vi.setSystemTime(time);
      await stored.type(`bra ${i + 1}`);
      await stored.reopen();
    }
    await stored.close();
    expect((await stored.library.backups(stored.id))[0].about).toContain('takes 4');
    for (const name of ['head.json', 'head.previous.json']) rmSync(stored.path(name));
    expect((await stored.open()).who('Brannoc').hp).toBe(52);
  });

  test('the same backups are kept whatever it does', async () => {
    const keptWith = async (jump) => {
      const stored = await Stored.begin();
      for (let i = 0; i < 40; i++) {
        vi.setSystemTime(Date.now() + jump(i));
        await stored.type('bra 1');
        await stored.campaign.backups.backUp();
      }
      return (await stored.library.backups(stored.id)).map(({ about }) => about);
    };
    expect(await keptWith((i) => (i % 3 ? 2 * YEAR : -3 * YEAR))).toEqual(await keptWith(() => 120_000));
  });
});

describe('a deleted campaign', () => {
  test('can be brought back where there is no trash', async () => {
    const stored = await Stored.begin();
    await stored.type('kin 5');
    expect(await stored.library.delete(stored.id, noTrash)).toBe(false);
    const [{ condition }] = await stored.library.list();
    expect([condition, existsSync(stored.path(''))]).toEqual(['deleted', false]);
    await stored.library.restore(stored.id, null);
    expect((await stored.open()).who('Kinthalas').hp).toBe(7);
  });

  test.each([
    ['deleted/', noTrash],
    ['the trash', async (path) => rmSync(path, { recursive: true })],
  ])('in %s comes back as the backup that was chosen', async (_, trash) => {
    const stored = await Stored.begin();
    await stored.campaign.backups.backUp();
    await stored.type('kin 5');
    await stored.close();
    await stored.library.delete(stored.id, trash);
    await stored.library.restore(stored.id, (await stored.library.backups(stored.id)).at(-1).key);
    expect((await stored.open()).who('Kinthalas').hp).toBe(12);
    expect(await stored.library.backups(stored.id)).toContainEqual(
      expect.objectContaining({ kind: 'left', about: expect.stringContaining('takes 5') }),
    );
  });

  test('that cannot be backed up is not sent to the trash, and comes back whole', async () => {
    const stored = await Stored.begin();
    writeFileSync(join(stored.library.root, 'backups'), 'in the way');
    expect(await stored.library.delete(stored.id, async (path) => rmSync(path, { recursive: true }))).toBe(
      false,
    );
    const [{ condition }] = await stored.library.list();
    await stored.library.restore(stored.id, null);
    expect([condition, (await stored.open()).state.party.length]).toEqual(['deleted', 3]);
  });
});

describe('a rename from the list', () => {
  test('outlasts a correction, is undone like any action, and leaves a roll waiting', async () => {
    const stored = await Stored.begin({ dice: 'party' });
    await stored.type('bra 5');
    await stored.type('kin 17');
    await stored.campaign.rename('Renamed');
    await stored.answer(await stored.campaign.opened(), [1]);
    const { token } = await stored.campaign.previewCorrection({
      change: { kind: 'strike', at: 3 },
      faces: {},
    });
    await stored.campaign.correct(token);
    expect([stored.state.name, stored.who('Kinthalas').hp, stored.who('Brannoc').hp]).toEqual([
      'Renamed',
      -5,
      62,
    ]);
    await stored.campaign.undo();
    expect(stored.state.name).toBe('Renamed');
  });

  test('keeps a backup of what could have been redone, and does nothing if the name is the same', async () => {
    const stored = await Stored.begin();
    await stored.type('bra 5');
    await stored.campaign.undo();
    await stored.campaign.rename('Test');
    expect((await stored.campaign.opened()).canRedo).toBe(true);
    await stored.campaign.rename('Renamed');
    await stored.close();
    await stored.library.restore(
      stored.id,
      (await stored.library.backups(stored.id)).find(({ kind }) => kind === 'left').key,
    );
    await (await stored.open()).campaign.redo();
    expect(stored.who('Brannoc').hp).toBe(57);
  });
});

describe('a large bestiary', () => {
  async function withMonsters(count) {
    const stored = await Stored.begin();
    const orc = { ...stored.state.bestiary['monster-orc'], notes: 'Lives in a cave. '.repeat(20) };
    const monsters = Array.from({ length: count }, (_, i) => ({
      id: `monster-${i}`,
      monster: { ...orc, name: `Orc ${i}` },
    }));
    await stored.run({ type: 'keepMonsters', monsters });
    return { stored, monsters };
  }

  test('is not rewritten by play, and the head does not grow with the campaign', async () => {
    const { stored } = await withMonsters(2000);
    const { bestiary } = stored.campaign.written.head.shelves;
    const sizes = [];
    for (let segment = 0; segment < 3; segment++) {
      await stored.busywork(200);
      sizes.push(readFileSync(stored.path('head.json')).length);
    }
    expect(stored.campaign.written.head.shelves.bestiary).toEqual(bestiary);
    expect(Math.max(...sizes)).toBeLessThan(4000);
  });

  test('costs about one monster for each that is edited, removed or brought back', async () => {
    const { stored, monsters } = await withMonsters(9900);
    await stored.reopen();
    const before = bytesUnder(stored.library.root);
    let shelved = 0;
    for (let i = 0; i < 20; i++) {
      const { id, monster } = monsters[i * 400];
      await stored.run(
        i % 4
          ? { type: 'keepMonsters', monsters: [{ id, monster: { ...monster, ac: 1 } }] }
          : { type: 'dropMonster', id },
      );
      if (i % 8 === 0) await stored.campaign.undo();
      for (const text of stored.campaign.written.files.values()) shelved += text.length;
    }
    const { state } = stored;
    expect(shelved / 20).toBeLessThan(4 * JSON.stringify(monsters[0]).length);
    expect((await stored.reopen()).state).toEqual(state);
    expect(bytesUnder(stored.library.root) - before).toBeLessThan(250_000);
  });
});

test('the settings outlast damage to either copy, and say if both are lost', async () => {
  const root = scratchFolder();
  expect((await Settings.open(root)).lost).toBe(false);
  await (await Settings.open(root)).set({ secondFolder: 'stick' });
  cutShort(join(root, 'settings.json'));
  expect(await Settings.open(root)).toMatchObject({ now: { secondFolder: 'stick' }, lost: false });
  cutShort(join(root, 'settings.spare.json'));
  expect(await Settings.open(root)).toMatchObject({ now: { secondFolder: null }, lost: true });
});
