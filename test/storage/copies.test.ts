import { existsSync, readdirSync, renameSync, rmSync, writeFileSync } from 'node:fs';
import { basename, join } from 'node:path';
import { Refusal } from '@vigil/rules/base/refusal';
import { commandSchema } from '@vigil/rules/commands/commands';
import fc from 'fast-check';
import { expect, test, vi } from 'vitest';
import { commandFor, move, SEEDED } from '../rules/random-play';
import { changeADigit, cutShort, pathsUnder, textOf } from './files';
import { newLibrary, scratchFolder, Stored } from './stored';

const note = (text) => ({ type: 'keepNote', id: 'note-a', note: { day: 1, text } });

async function longCampaign(second = scratchFolder()) {
  const stored = await Stored.begin({ library: newLibrary({ second }) });
  await stored.run(note('Rain'));
  await stored.busywork(450);
  await stored.close();
  const { campaign, backups, second: there } = stored.library.placesOf(stored.id);
  return { stored, folders: { campaign: campaign.path, backups: backups.path, second: there?.own.path } };
}

test.each(['campaign', 'backups', 'second'])(
  'the notes, the index and a log file, spoiled in the %s folder, are mended',
  async (place) => {
    const { stored, folders } = await longCampaign();
    const { head, saved } = stored.campaign.written;
    const paths = [head.shelves.notes[0], head.index, saved.history.index.segments[0].file].map((name) =>
      join(folders[place], name),
    );
    const texts = paths.map(textOf);
    [cutShort, rmSync, changeADigit].forEach((spoil, i) => spoil(paths[i]));
    vi.setSystemTime(Date.now() + 60_000);
    await stored.open();
    vi.advanceTimersByTime(5000);
    await stored.library.maintenance.idle();
    expect(paths.map(textOf)).toEqual(texts);
    const whole = { wholeAt: expect.closeTo(Date.now(), -4), problem: null };
    expect(await stored.library.maintenance.copies(stored.id)).toMatchObject({
      campaign: whole,
      backups: whole,
      second: whole,
      [place]: { ...whole, mended: 3 },
    });
    expect(stored.library.warnings).toEqual([]);
  },
);

test('a file with no sound copy is reported once, its places stop counting as whole, and it heals if a copy turns up', async () => {
  const { stored, folders } = await longCampaign();
  const { maintenance, warnings } = stored.library;
  const { file } = stored.campaign.saved.history.index.segments[1];
  const [text, then] = [textOf(stored.path(file)), Date.now()];
  for (const folder of Object.values(folders)) cutShort(join(folder, file));
  vi.setSystemTime(then + 60_000);
  await (await stored.open()).close();
  await maintenance.check(stored.id);
  expect(warnings).toEqual([
    'Vigil found damage in the files of “Test”, and has no sound copy of entries 201 to 400 of the log.',
  ]);
  const damaged = { wholeAt: then, problem: expect.stringContaining('entries 201 to 400') };
  const afterRestart = newLibrary(stored.library).maintenance;
  expect(await afterRestart.copies(stored.id)).toMatchObject({
    campaign: damaged,
    backups: damaged,
    second: damaged,
  });

  writeFileSync(join(folders.second, file), text);
  await maintenance.check(stored.id);
  expect(Object.values(folders).map((folder) => textOf(join(folder, file)))).toEqual([text, text, text]);
});

test('a backup’s head is mended from its twin; with none it is reported, and the present is backed up again', async () => {
  const { stored, folders } = await longCampaign(null);
  await (await stored.open()).type('kin 1');
  await stored.close();
  const heads = readdirSync(folders.backups).filter((name) => name.startsWith('backup-'));
  for (const name of heads) cutShort(join(folders.backups, name));
  await stored.library.maintenance.check(stored.id);
  expect([heads.length, await stored.library.backups(stored.id)]).toMatchObject([
    2,
    [{ about: expect.stringContaining('Kinthalas takes 1') }],
  ]);
  expect(stored.library.warnings).toEqual([expect.stringContaining('has no sound copy of the backup of')]);
});

test('a lost index is rebuilt from the log files, with its gaps, past files that a restore left behind', async () => {
  const stored = await Stored.begin();
  await stored.busywork(230);
  await stored.campaign.backups.backUp();
  const [{ key }] = await stored.library.backups(stored.id);
  await stored.busywork(400);
  await stored.close();
  await stored.library.restore(stored.id, key);
  await stored.open();
  for (let i = 0; i < 12; i++) {
    await stored.type(`odo ${1 + (i % 2)} acid`);
    await stored.busywork(41);
    await (i === 7 ? stored.campaign.goBack({ n: 150 }) : stored.campaign.undo());
  }
  await stored.close();
  const [{ saved }, log] = [stored.campaign, await stored.search()];
  for (const path of pathsUnder(stored.library.root))
    if (textOf(path).startsWith('{"segments"')) rmSync(path);
  expect((await (await stored.open()).campaign.opened()).recovery).toBeNull();
  expect([stored.campaign.saved, await stored.search()]).toEqual([saved, log]);
  await stored.close();
  expect(stored.library.warnings).toEqual([]);
});

test('a file that is spoiled before it has a backup is written again from memory', async () => {
  const stored = await Stored.begin();
  await stored.run(note('Rain'));
  await stored.busywork(200);
  const [{ state }, log] = [stored, await stored.search()];
  for (const path of pathsUnder(stored.path(''))) cutShort(path);
  await stored.reopen();
  expect([(await stored.campaign.opened()).recovery, stored.state, await stored.search()]).toEqual([
    null,
    state,
    log,
  ]);
});

test('damaging, deleting or delaying any one copy of any file, and moving the clock, never loses an action', async () => {
  const hidden = scratchFolder();
  const SPOILS = {
    cut: cutShort,
    digit: changeADigit,
    empty: (path) => writeFileSync(path, ''),
    delete: rmSync,
    // As a synced folder does: it is not there when it is wanted, and turns up later.
    delay: (path) => {
      const away = join(hidden, basename(path));
      renameSync(path, away);
      return () => (existsSync(path) ? rmSync(away) : renameSync(away, path));
    },
  };
  const round = fc.record({
    play: fc.array(fc.tuple(fc.constantFrom('do', 'do', 'do', 'undo', 'fill'), move), {
      minLength: 1,
      maxLength: 8,
    }),
    jump: fc.integer({ min: -800, max: 800 }),
    spoil: fc.constantFrom(...Object.keys(SPOILS)),
    place: fc.constantFrom('campaigns', 'campaigns', 'backups', 'second'),
    kind: fc.constantFrom('head.json', 'head.previous', 'log-', 'shelf-', 'backup-', ''),
    pick: fc.nat(),
    when: fc.constantFrom('in play', 'closed', 'crashed'),
  });
  const spoiled = new Set();
  await fc.assert(
    fc.asyncProperty(fc.array(fc.noBias(round), { minLength: 8, maxLength: 8 }), async (rounds) => {
      const second = scratchFolder();
      const library = newLibrary({ second });
      const stored = await Stored.begin({ library });
      await stored.reopen();
      for (const { play, jump, spoil, place, kind, pick, when } of rounds) {
        vi.setSystemTime(Date.now() + jump * 86_400_000);
        for (const [action, one] of play) {
          const command = commandSchema.safeParse(commandFor(stored.state, one)).data;
          if (action === 'fill')
            for (let i = 0; i < 5; i++) await stored.run(note(`${one} ${i} `.repeat(400).slice(0, 9000)));
          else if (command && (action === 'do' || stored.tip > 2))
            await (action === 'undo' ? stored.campaign.undo() : stored.campaign.run(command)).catch((error) =>
              expect(error).toBeInstanceOf(Refusal),
            );
        }
        const [{ saved }, log] = [stored.campaign, await stored.search()];

        if (when === 'closed') await stored.close();
        // A crash in the very seconds before the spare head and the backup would be a second mishap.
        if (when === 'crashed') await stored.restThenCrash();
        await library.maintenance.idle();
        const all = pathsUnder(place === 'second' ? second : join(library.root, place)).filter(
          (path) => !basename(path).startsWith('damaged-'),
        );
        const ofKind = all.filter((path) => basename(path).startsWith(kind));
        const path = ofKind[pick % ofKind.length] ?? all[pick % all.length];
        spoiled.add(`${place} ${/^[a-z.]+/.exec(basename(path))}`);
        const arrive = SPOILS[spoil](path);

        await (when === 'in play' ? stored.reopen() : stored.open());
        expect([stored.campaign.saved, await stored.search()]).toEqual([saved, log]);
        expect((await stored.campaign.opened()).recovery ?? 'Nothing was lost').toContain('Nothing was lost');
        await stored.reopen();
        if (spoil === 'delay') arrive();
      }
      const [{ saved }, log] = [stored.campaign, await stored.search()];
      await stored.close();
      expect(library.warnings).toEqual([]);

      // Every place has healed, so each alone still holds it all.
      const alone = async (computer) => {
        expect(await computer.restore(stored.id, null)).toBeNull();
        const copy = await new Stored(computer, stored.id).open();
        expect([copy.campaign.saved, await copy.search()]).toEqual([saved, log]);
        await copy.close();
      };
      library.second = null;
      rmSync(stored.path(''), { recursive: true });
      await alone(library);
      await alone(newLibrary({ second }));
    }),
    { ...SEEDED, numRuns: 14 },
  );
  for (const file of [
    'campaigns head.json',
    'campaigns head.previous.json',
    'campaigns log',
    'campaigns shelf',
    'backups backup',
    'backups log',
    'backups shelf',
    'second backup',
    'second log',
    'second shelf',
  ])
    expect(spoiled).toContain(file);
});

test('a log file that is lost along with the index is known to be lost', async () => {
  const { stored } = await longCampaign(null);
  const { file } = stored.campaign.saved.history.index.segments[0];
  for (const path of pathsUnder(stored.library.root))
    if (path.endsWith(file) || textOf(path).startsWith('{"segments"')) cutShort(path);
  expect((await (await stored.open()).campaign.opened()).recovery).toContain('stop at entry 200');
  expect(await stored.search()).toMatchObject({ headlines: { length: 253 }, unreadable: 200 });
  await stored.close();
  expect(stored.library.warnings).toEqual([expect.stringContaining('entries 1 to 200')]);
});

test('backups that have been taken away are missed', async () => {
  const { stored, folders } = await longCampaign(null);
  await (await stored.open()).type('kin 1');
  await stored.close();
  for (const path of pathsUnder(folders.backups)) if (basename(path).startsWith('backup-')) rmSync(path);
  for (let i = 0; i < 2; i++) await stored.library.maintenance.check(stored.id);
  expect(stored.library.warnings).toEqual([
    expect.stringMatching(/no sound copy of the backup of [^ ]+ [^ ]+.{0,3}\.$/),
  ]);
  expect(await stored.library.backups(stored.id)).toHaveLength(1);
});

test('deleting mends the backups first, since they will be all that is left', async () => {
  const { stored, folders } = await longCampaign(null);
  cutShort(join(folders.backups, stored.campaign.saved.history.index.segments[0].file));
  await stored.library.delete(stored.id, async (path) => rmSync(path, { recursive: true }));
  await stored.library.restore(stored.id, null);
  expect((await (await stored.open()).search()).unreadable).toBe(0);
});

test('a shelf is not given up while the second folder is out of reach', async () => {
  const { stored, folders } = await longCampaign();
  const { state, library } = stored;
  for (const folder of [folders.campaign, folders.backups])
    cutShort(join(folder, stored.campaign.written.head.shelves.bestiary[0]));
  const { second } = library;
  library.second = join(second, 'unplugged');
  await expect(stored.open()).rejects.toThrow('Plug its drive in');
  library.second = second;
  expect((await stored.open()).state).toEqual(state);
});

test('the open campaign’s folder is put back if it is taken away', async () => {
  const { stored } = await longCampaign(null);
  await (await stored.open()).type('kin 1');
  rmSync(stored.path(''), { recursive: true });
  await expect(stored.type('kin 2')).rejects.toThrow('ENOENT');
  await stored.library.maintenance.idle();
  await stored.type('kin 3');
  await stored.reopen();
  expect([stored.who('Kinthalas').hp, await stored.search()]).toMatchObject([
    8,
    { headlines: { length: 455 }, unreadable: 0 },
  ]);
});
