import { mkdirSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { Refusal } from '@vigil/rules/base/refusal';
import { campaignSchema } from '@vigil/rules/model/campaign-schema';
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { SEEDED } from '../rules/random-play';
import { edit } from './files';
import { Stored } from './stored';

const filesOf = (stored) =>
  Object.fromEntries(
    readdirSync(stored.path('')).map((name) => [name, readFileSync(stored.path(name), 'utf8')]),
  );
const forgetBackups = (stored) =>
  rmSync(stored.library.placesOf(stored.id).backups.path, { recursive: true, force: true });

const DAMAGE = {
  empty: () => '',
  'cut short': (text) => text.slice(0, text.length / 2),
  'full of NULs': (text) => '\0'.repeat(text.length),
  'of the wrong shape': () => '[1, 2]',
  null: () => 'null',
  'changed in one digit': (text) => text.replace('"con":11', '"con":12'),
  'changed in its format': (text) => text.replace('"format":2', '"format":3'),
  'wrong inside': (text) => text.replace('"con":11', '"con":"eleven"'),
};

async function played() {
  const stored = await Stored.begin();
  await stored.type('kin 3');
  await stored.type('odo 4');
  return stored;
}

describe.each(Object.entries(DAMAGE))('a head that is %s', (_, damage) => {
  test('is set aside, and costs nothing after a quiet moment', async () => {
    const stored = await played();
    const { state } = stored;
    await stored.close();
    edit(stored.path('head.json'), damage);
    const damaged = readFileSync(stored.path('head.json'), 'utf8');
    const opened = await (await stored.open()).campaign.opened();
    expect(opened).toMatchObject({ state, recovery: expect.stringContaining('Nothing was lost') });
    await stored.type('bra 1');
    expect(filesOf(stored)[/damaged-\S+json/.exec(opened.recovery)[0]]).toBe(damaged);
  });

  test('costs one action in the thick of play, and says which', async () => {
    const stored = await played();
    edit(stored.path('head.json'), damage);
    const { recovery } = await (await stored.open()).campaign.opened();
    expect(recovery).toContain('One change is lost: the one that came after “Kinthalas takes 3: 12 → 9”');
    expect([stored.who('Kinthalas').hp, stored.who('Odo').hp]).toEqual([9, 36]);
  });
});

test('with both heads gone, the newest backup opens', async () => {
  const stored = await played();
  await stored.campaign.backups.backUp();
  await stored.type('bra 9');
  for (const name of ['head.json', 'head.previous.json']) rmSync(stored.path(name));
  expect((await (await stored.open()).campaign.opened()).recovery).toMatch(
    /is missing.*Anything done after “Odo takes 4: 36 → 32”/,
  );
  expect(stored.who('Odo').hp).toBe(32);
});

test('with nothing readable, it is an error and never a new campaign, and the others still show', async () => {
  const stored = await played();
  const other = await Stored.begin({ library: stored.library });
  for (const name of ['head.json', 'head.previous.json']) edit(stored.path(name), DAMAGE.empty);
  mkdirSync(stored.path('../stray folder'));
  const files = filesOf(stored);
  await expect(stored.open()).rejects.toThrow('no earlier copy or backup can be read');
  expect(filesOf(stored)).toEqual(files);
  expect(await stored.library.list()).toMatchObject([
    { id: other.id, condition: 'sound' },
    { id: stored.id, condition: 'damaged' },
  ]);
});

test('a file from a newer version is refused, untouched', async () => {
  const stored = await played();
  await stored.close();
  edit(stored.path('head.json'), (text) => JSON.stringify({ format: 99, state: JSON.parse(text).state }));
  const files = filesOf(stored);
  await expect(stored.open()).rejects.toThrow('newer version');
  expect(await stored.library.list()).toMatchObject([{ name: 'Test', condition: 'newer' }]);
  expect(filesOf(stored)).toEqual(files);
});

test('a byte-order mark is harmless', async () => {
  const stored = await played();
  const { state } = stored;
  for (const name of readdirSync(stored.path(''))) edit(stored.path(name), (text) => `\uFEFF${text}`);
  expect(await (await stored.open()).campaign.opened()).toMatchObject({ state, recovery: null });
});

test('a damaged old segment costs only its stretch of the log, or nothing if a backup has it', async () => {
  const stored = await played();
  await stored.busywork(500);
  await stored.close();
  edit(stored.path(stored.campaign.saved.history.index.segments[1].file), DAMAGE['cut short']);
  expect((await (await stored.open()).search()).headlines).toHaveLength(504);

  forgetBackups(stored);
  const { headlines, unreadable } = await (await stored.open()).search();
  expect([headlines.length, unreadable, headlines.at(-3)]).toEqual([304, 200, 'Kinthalas takes 3: 12 → 9']);
  await expect(stored.campaign.goBack({ n: 3 })).rejects.toThrow('damaged');
  await stored.campaign.undo();
  expect(stored.who('Brannoc').hp).toBe(61);
});

test('a lost bestiary with no backup costs only itself', async () => {
  const stored = await played();
  await stored.busywork(210);
  const { creatures } = stored.state;
  rmSync(stored.path(stored.campaign.written.head.shelves.bestiary[0]));
  forgetBackups(stored);
  expect(await (await stored.open()).campaign.opened()).toMatchObject({
    state: { creatures },
    recovery: expect.stringContaining('bestiary'),
  });
  await stored.type('bra 5');
  expect((await (await stored.open()).campaign.opened()).recovery).toBeNull();
});

test('fuzzed files give a sound campaign or a refusal, and never another fault', async () => {
  const stored = await played();
  await stored.type('3x gob');
  await stored.busywork(200);
  await stored.close();
  forgetBackups(stored);
  const files = filesOf(stored);
  const names = Object.keys(files).sort((a, b) => files[b].length - files[a].length);

  function mutated(value, path, replacement) {
    const keys = value && typeof value === 'object' ? Object.keys(value) : [];
    if (keys.length === 0 || path.length === 0) return replacement;
    const key = keys[path[0] % keys.length];
    value[key] = mutated(value[key], path.slice(1), replacement);
    return value;
  }

  const target = fc.oneof(
    fc.constant('head.json'),
    fc.nat(names.length - 1).map((i) => names[i]),
  );
  await fc.assert(
    fc.asyncProperty(
      target,
      fc.array(fc.noBias(fc.nat()), { minLength: 1, maxLength: 7 }),
      fc.jsonValue({ maxDepth: 1 }),
      async (name, path, replacement) => {
        rmSync(stored.path(''), { recursive: true });
        mkdirSync(stored.path(''));
        for (const [file, text] of Object.entries(files))
          writeFileSync(
            stored.path(file),
            file === name ? JSON.stringify(mutated(JSON.parse(text), path, replacement)) : text,
          );
        const attempts = [
          () => stored.open(),
          () => stored.campaign.opened(),
          () => stored.search(),
          () => stored.campaign.undo(),
          () => stored.campaign.goBack({ n: 2 }),
          () => stored.campaign.redo(),
        ];
        for (const attempt of attempts)
          await attempt().catch((error) => expect(error).toBeInstanceOf(Refusal));
        expect(campaignSchema.safeParse(stored.state).error).toBeUndefined();
        await stored.close();
        forgetBackups(stored);
      },
    ),
    { ...SEEDED, numRuns: 150 },
  );
});
