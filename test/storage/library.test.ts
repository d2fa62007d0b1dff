import { existsSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { gzipSync } from 'node:zlib';
import { describe, expect, test, vi } from 'vitest';
import { exportArchive } from '../../electron/storage/archive';
import { thinnedOut } from '../../electron/storage/backups';
import { Library } from '../../electron/storage/library';
import { scratchFolder, Stored } from './stored';

async function exported() {
  const stored = await Stored.begin({ dice: 'party' });
  await stored.busywork(420);
  await stored.campaign.undo();
  await stored.type('kin 17');
  const file = join(scratchFolder(), 'Test.vigil');
  await exportArchive(stored.campaign.written, stored.campaign.places(), file);
  return { stored, file };
}

describe('export and import', () => {
  test('a campaign arrives on another computer equal in every field, and never overwrites one', async () => {
    const { stored, file } = await exported();
    const elsewhere = new Library(scratchFolder());
    const [first, second] = [await elsewhere.import(file), await elsewhere.import(file)];
    expect(first).not.toBe(second);
    const copy = await new Stored(elsewhere, first).open();
    expect(copy.campaign.saved).toEqual(stored.campaign.saved);
    expect(await copy.search()).toEqual(await stored.search());
  });

  const label = '{"vigil":"campaign","format":1}\n';
  test.each([
    ['text', () => 'Name,Con', 'not an exported Vigil campaign'],
    ['nothing', () => '', 'not an exported Vigil campaign'],
    ['half an export', (bytes) => bytes.subarray(0, bytes.length / 2), 'cut short'],
    ['a newer version’s', () => gzipSync('{"vigil":"campaign","format":99}\n'), 'newer version'],
    ['endless zeros', () => gzipSync(Buffer.alloc(50e6)), 'not an exported Vigil campaign'],
    [
      'deep nesting',
      () => gzipSync(`${label}${'['.repeat(1e5)}${']'.repeat(1e5)}\n`),
      'not an exported Vigil campaign',
    ],
  ])('a file of %s is refused and leaves nothing behind', async (_, spoil, reason) => {
    const { file } = await exported();
    writeFileSync(file, spoil(readFileSync(file)));
    const root = scratchFolder();
    await expect(new Library(root).import(file)).rejects.toThrow(reason);
    expect(readdirSync(join(root, 'campaigns'))).toEqual([]);
  });
});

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
  });

  test('a restore first keeps the present', async () => {
    const stored = await Stored.begin();
    await stored.campaign.backups.backUp();
    await stored.busywork(251);
    const [{ savedAt }] = await stored.library.backups(stored.id);
    await stored.library.restore(stored.id, savedAt);
    expect((await stored.open()).who('Brannoc').hp).toBe(62);

    const [present] = await stored.library.backups(stored.id);
    expect(present.about).toBe('Day 1 · Brannoc takes 1: 62 → 61');
    await stored.library.restore(stored.id, present.savedAt);
    expect((await (await stored.open()).search()).headlines).toHaveLength(253);
  });

  test('what a restore or going back leaves behind is not thinned out with the rest', async () => {
    const stored = await Stored.begin();
    await stored.type('kin 7');
    await stored.campaign.goBack({ n: 2 });
    const started = Date.now();
    for (let minutes = 1; minutes < 200; minutes += 9) {
      vi.setSystemTime(started + minutes * 60_000);
      await stored.type('bra 1');
      await stored.campaign.backups.backUp();
    }
    const backups = await stored.library.backups(stored.id);
    expect(backups.length).toBeLessThan(15);
    expect(backups.at(-1)).toMatchObject({ landmark: true, about: 'Day 1 · Kinthalas takes 7: 12 → 5' });
  });

  test('a restore over a damaged head first keeps what its spare holds', async () => {
    const stored = await Stored.begin();
    await stored.campaign.backups.backUp();
    const [{ savedAt }] = await stored.library.backups(stored.id);
    await stored.type('kin 7');
    await stored.type('bra 1');
    writeFileSync(stored.path('head.json'), '');
    await stored.library.restore(stored.id, savedAt);
    expect((await stored.library.backups(stored.id))[0].about).toContain('Kinthalas takes 7');
  });

  test('a copy and an export take nothing from a damaged shelf', async () => {
    const stored = await Stored.begin();
    await stored.campaign.backups.backUp();
    const { written } = stored.campaign;
    writeFileSync(stored.path(written.head.shelves.bestiary), '');
    const copy = await stored.library.duplicate(stored.id, written);
    rmSync(stored.campaign.places().backups[0], { recursive: true });
    const file = join(scratchFolder(), 'Test.vigil');
    await exportArchive(written, stored.campaign.places(), file);
    for (const id of [copy, await stored.library.import(file)])
      expect((await new Stored(stored.library, id).open()).state).toEqual(stored.state);
  });

  test('the second folder alone brings a campaign to a new computer', async () => {
    const second = scratchFolder();
    const stored = await Stored.begin({ library: new Library(scratchFolder(), () => second) });
    await stored.busywork(205);
    await stored.campaign.close();
    const fresh = new Library(scratchFolder(), () => second);
    const [{ id, savedAt, condition }] = await fresh.list();
    expect(condition).toBe('deleted');
    await fresh.restore(id, savedAt);
    rmSync(second, { recursive: true });
    expect((await new Stored(fresh, id).open()).campaign.saved).toEqual(stored.campaign.saved);
  });

  test('a second folder that is unplugged is reported, is not made, and stops nothing', async () => {
    const unplugged = join(scratchFolder(), 'stick');
    const stored = await Stored.begin({ library: new Library(scratchFolder(), () => unplugged) });
    await expect(stored.campaign.backups.backUp()).rejects.toThrow(
      /^Vigil could not back up to the second folder/,
    );
    expect([existsSync(unplugged), (await stored.library.backups(stored.id)).length]).toEqual([false, 1]);
  });

  test('thinning keeps the last hour, then one an hour, one a day and one a month', () => {
    const [hour, now] = [3_600_000, 3_600_000 * 24 * 3000];
    const times = Array.from({ length: 6 * 24 * 365 }, (_, i) => now - 1 - (i * hour) / 6);
    const gone = new Set(thinnedOut(times, now));
    const kept = (from, to) =>
      times.filter((time) => !gone.has(time) && now - time > from * hour && now - time <= to * hour).length;
    expect([kept(0, 1), kept(1, 24), kept(24, 720), kept(720, 9000)]).toEqual([6, 23, 29, 12]);
  });
});

test('where there is no trash, a deleted campaign can still be brought back', async () => {
  const stored = await Stored.begin();
  await stored.type('kin 5');
  expect(await stored.library.delete(stored.id, () => Promise.reject(new Error('No trash')))).toBe(false);
  const [{ condition, savedAt }] = await stored.library.list();
  expect([condition, existsSync(stored.path(''))]).toEqual(['deleted', false]);
  await stored.library.restore(stored.id, savedAt);
  expect((await stored.open()).who('Kinthalas').hp).toBe(7);
});

test('a large bestiary is not rewritten by play, and the head does not grow with the campaign', async () => {
  const stored = await Stored.begin();
  const monsters = Array.from({ length: 2000 }, (_, i) => ({
    id: `monster-${i}`,
    monster: { ...stored.state.bestiary['monster-orc'], name: `Orc ${i}` },
  }));
  await stored.run({ type: 'keepMonsters', monsters });
  const { bestiary } = stored.campaign.written.head.shelves;
  const sizes = [];
  for (let segment = 0; segment < 3; segment++) {
    await stored.busywork(200);
    sizes.push(readFileSync(stored.path('head.json')).length);
  }
  expect(stored.campaign.written.head.shelves.bestiary).toBe(bestiary);
  expect(Math.max(...sizes)).toBeLessThan(4000);
});

test('a campaign that cannot be backed up is not sent to the trash, and comes back whole', async () => {
  const root = scratchFolder();
  const stored = await Stored.begin({ library: new Library(root) });
  writeFileSync(join(root, 'backups'), 'in the way');
  expect(await stored.library.delete(stored.id, async (path) => rmSync(path, { recursive: true }))).toBe(
    false,
  );
  const [{ condition, savedAt }] = await stored.library.list();
  await stored.library.restore(stored.id, savedAt);
  expect([condition, (await stored.open()).state.party.length]).toEqual(['deleted', 3]);
});
