import { execFileSync } from 'node:child_process';
import { once } from 'node:events';
import { mkdirSync, readdirSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { cutShort, pathsUnder, textOf } from '../storage/files';
import { thaw } from '../storage/frozen';
import { App } from './app';
import { expect, test } from './fixture';

const PARTY = [{ name: 'Kinthalas', maxHp: 12, con: 11 }];
const backupsUnder = (folder) => pathsUnder(folder).filter((path) => /backup-[^\\/]*json$/.test(path));

async function chooseSecondFolder(app) {
  const second = join(app.folder, 'stick');
  mkdirSync(second);
  await app.willPick(second);
  await app.chooseFromMenu('backups');
  await app.button('Choose a second folder…').click();
  await expect(app.dialog.getByRole('row', { name: 'The second folder' })).toContainText('Last found whole');
  await app.press('Escape');
  return second;
}

test('a campaign of 0.1 lists, opens with its roll waiting, and is undone and redone across the upgrade', async ({
  app,
}) => {
  const frozen = thaw('deaths-door', join(app.folder, 'old'));
  const old = await new App(frozen.root).launch();
  await expect(old.main).toContainText(frozen.listing.about);
  await old.button(/^Frozen deaths-door/).click();
  await old.page.locator('[data-die]').first().waitFor();
  await old.press('Escape');
  await old.commandLine.waitFor();
  await old.press('Mod+Shift+z');
  await expect(old.log).toContainText('Maren takes 9');
  await old.press('Mod+z', 'Mod+z');
  await expect(old.row('Gnoll 1, 3–4')).toContainText('120/20');
  await old.type('gn1 2');
  await expect(old.log).toContainText('Gnoll 1 takes 2: 20 → 18');
  await expect(old.page.getByRole('alert')).toHaveCount(0);
  await old.electron.close();
  expect(old.faults).toEqual([]);
});

test('the second folder fills for every campaign, a new computer restores in two clicks, and its play is offered back', async ({
  app,
}) => {
  await app.openSample();
  await app.begin({ party: PARTY });
  await app.type('kin 1');
  const second = await chooseSecondFolder(app);
  await expect.poll(() => readdirSync(join(second, 'Vigil backups')).length).toBe(2);
  await app.electron.close();

  const laptop = await new App(join(app.folder, 'laptop')).launch();
  await laptop.willPick(join(app.folder, 'campaigns'));
  await laptop.button('Restore from a second folder…').click();
  await expect(laptop.page.getByRole('alert')).toContainText('There are no backups in');
  await laptop.willPick(join(second, 'Vigil backups'));
  await laptop.button('Restore from a second folder…').click();
  await laptop.button('Restore', laptop.page.getByRole('listitem').filter({ hasText: 'A test' })).click();
  await expect(laptop.log).toContainText('12 → 11');
  await laptop.type('kin 4');
  await laptop.electron.close();

  await app.launch();
  await expect(app.page.getByRole('alert')).toContainText(
    'Another computer has played on: Day 1 · Kinthalas takes 4: 11 → 7',
  );
  await app.button('Open that state').click();
  await expect(app.log).toContainText('11 → 7');
  await app.restart();
  await app.chooseFromMenu('backups');
  await expect(app.dialog).toContainText('Left behind · Day 1 · Kinthalas takes 1');
  await expect(app.page.getByRole('alert')).toHaveCount(0);
});

test('Backups… mends what is damaged, and says when each place was last found whole', async ({ app }) => {
  await app.begin({ party: PARTY });
  await chooseSecondFolder(app);
  const shelf = pathsUnder(join(app.folder, 'backups')).find((path) => textOf(path).includes('"hitDice"'));
  const text = textOf(shelf);
  cutShort(shelf);
  await app.chooseFromMenu('backups');
  await expect(app.dialog.getByRole('row', { name: 'Its backups' })).toContainText(
    /Last found whole.*1 file mended/s,
  );
  await expect(app.dialog.getByRole('row', { name: 'The campaign' })).toContainText('Last found whole');
  expect(textOf(shelf)).toBe(text);
});

test('a second folder that hangs holds up neither play, nor opening, nor quitting', async ({ app }) => {
  test.skip(process.platform === 'win32', 'It takes a named pipe to hang a folder.');
  await app.begin({ party: PARTY });
  const [backup] = backupsUnder(await chooseSecondFolder(app));
  rmSync(backup);
  execFileSync('mkfifo', [backup]);
  await app.chooseFromMenu('backups');
  await expect(app.dialog.getByRole('row', { name: 'Its backups' })).not.toContainText('Checking');
  await expect(app.dialog.getByRole('row', { name: 'The second folder' })).toContainText('Checking');
  await app.press('Escape');
  await app.type('kin 5');
  await app.press('Mod+o');
  await app.button(/^A test/).click();
  await expect(app.log).toContainText('12 → 7');

  const exited = once(app.electron.process(), 'exit');
  await app.electron.evaluate(({ app }) => void setTimeout(() => app.quit()));
  await exited;
  rmSync(backup);
  expect(backupsUnder(join(app.folder, 'backups')).some((path) => textOf(path).includes('"amount":5'))).toBe(
    true,
  );
  await app.launch();
});

test('when Windows shuts down, the closing backup is made first', async ({ app }) => {
  await app.begin({ party: PARTY });
  await app.type('kin 5');
  const closed = once(app.electron, 'close');
  await app.electron.evaluate(
    ({ BrowserWindow }) =>
      void setTimeout(() =>
        BrowserWindow.getAllWindows()[0].emit('query-session-end', { preventDefault() {} }),
      ),
  );
  await closed;
  expect(backupsUnder(join(app.folder, 'backups')).some((path) => textOf(path).includes('"amount":5'))).toBe(
    true,
  );
  await app.launch();
});
