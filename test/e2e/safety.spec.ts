import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdirSync, readdirSync, readFileSync, rmdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import seedrandom from 'seedrandom';
import { expect, test } from './fixture';

const PARTY = [{ name: 'Kinthalas', maxHp: 12, con: 11 }];
const folderOf = (app) => join(app.folder, 'campaigns', readdirSync(join(app.folder, 'campaigns'))[0]);
const KILLS = Number(process.env.VIGIL_KILLS ?? 6);

test(`${KILLS} SIGKILLs at random moments lose nothing that was shown`, async ({ app }) => {
  test.setTimeout(60_000 + KILLS * 10_000);
  const random = seedrandom('kills');
  // Rounds in which forty monsters lose hit points make large entries, so segments are sealed often.
  await app.begin({ party: PARTY });
  await app.type('40x ogre 9000', 'ogres split', 'ogres poison 9000 -1');
  let shown = 0;
  for (let kill = 0; kill < KILLS; kill++) {
    const before = shown;
    app.page.on('console', (message) => (shown = Number(message.text())));
    await app.page.evaluate(() => {
      const heading = document.querySelector('h1');
      const endRound = () => dispatchEvent(new KeyboardEvent('keydown', { key: ' ', shiftKey: true }));
      new MutationObserver(() => {
        console.log(/Round (\d+)/.exec(heading.textContent)[1]);
        endRound();
      }).observe(heading, { characterData: true, childList: true, subtree: true });
      endRound();
    });
    await expect.poll(() => shown, { intervals: [10] }).toBeGreaterThan(before + 1);
    // On Windows the process that Playwright started is only a shell around the app.
    const pid = await app.electron.evaluate(() => process.pid);
    await new Promise((resolve) => setTimeout(resolve, random() * 700));
    const closed = once(app.electron, 'close');
    process.kill(pid, 'SIGKILL');
    await closed;

    await app.launch();
    await expect(app.page.getByRole('alert')).toHaveCount(0);
    const { round } = await app.state();
    expect(round).toBeGreaterThanOrEqual(shown);
    shown = round;
  }
  expect(readdirSync(folderOf(app)).filter((name) => name.startsWith('log-')).length).toBeGreaterThan(0);
});

test('a write that fails is refused with its cause, the lines come back unrun, and play resumes', async ({
  app,
}) => {
  await app.begin({ party: PARTY });
  const obstacle = join(folderOf(app), 'head.json.tmp');
  mkdirSync(obstacle);
  await app.commandLine.evaluate((input: HTMLInputElement) => {
    for (const line of ['kin 1', 'kin 2']) {
      input.value = line;
      input.dispatchEvent(new Event('input', { bubbles: true }));
      input.dispatchEvent(new KeyboardEvent('keydown', { key: 'Enter', bubbles: true, cancelable: true }));
    }
  });
  await expect(app.page.getByRole('alert')).toContainText('Nothing has changed');
  await expect(app.commandLine).toHaveValue('kin 1');
  expect((await app.creature('Kinthalas')).hp).toBe(12);
  expect(readFileSync(join(app.folder, 'logs/vigil.log'), 'utf8')).toContain('head.json.tmp');

  rmdirSync(obstacle);
  await app.commandLine.press('Enter');
  await app.button('kin 2').click();
  await app.press('Enter');
  await expect(app.log).toContainText('Kinthalas takes 2: 11 → 9');
});

test('a damaged head is recovered, and the window says what that cost', async ({ app }) => {
  await app.begin({ party: PARTY });
  await app.type('kin 5');
  await app.electron.close();
  writeFileSync(join(folderOf(app), 'head.json'), '');
  await app.launch();
  await expect(app.page.getByRole('alert')).toContainText('Nothing was lost');
  await expect(app.log).toContainText('12 → 7');
});

test('a crashed window reloads with nothing lost', async ({ app }) => {
  await app.begin({ party: PARTY });
  await app.type('kin 5');
  const text = await app.electron.evaluate(async ({ BrowserWindow }) => {
    const { webContents } = BrowserWindow.getAllWindows()[0];
    const loaded = new Promise((resolve) => webContents.once('did-finish-load', resolve));
    process.kill(webContents.getOSProcessId(), 'SIGKILL');
    await loaded;
    return webContents.executeJavaScript(`(async () => {
      while (!document.querySelector('[role=log]')) await new Promise(requestAnimationFrame);
      return document.querySelector('[role=log]').textContent;
    })()`);
  });
  expect(text).toContain('12 → 7');
});

test('export, a second launch that opens the file, rename, duplicate, delete and restore', async ({
  app,
}) => {
  await app.begin({ party: PARTY });
  const file = join(app.folder, 'A test.vigil');
  await app.willPick(file);
  await app.chooseFromMenu('exportCampaign');
  await expect(app.page.getByText('Exported as A test.vigil')).toBeVisible();
  await app.type('kin 5');

  const [code] = await once(
    spawn(process.env.VIGIL_ELECTRON, app.arguments(file), { stdio: 'ignore' }),
    'exit',
  );
  expect([code, app.electron.windows().length]).toEqual([0, 1]);
  await expect(app.log).not.toContainText('takes 5');

  await app.press('Mod+o');
  const campaigns = app.page.getByRole('list', { name: 'Campaigns' }).getByRole('listitem');
  const choose = async (name, item) => {
    await app.button(`More for ${name}`).last().click();
    await app.button(item, app.menu).click();
  };
  await expect(campaigns).toHaveCount(2);
  await choose('A test', 'Rename…');
  await app.dialog.getByLabel('Name').fill('../CON');
  await app.press('Enter');
  await choose('../CON', 'Duplicate');
  await expect(campaigns.first()).toContainText('../CON (copy)');
  await app.electron.evaluate(
    ({ shell }) => void (shell.trashItem = () => Promise.reject(new Error('No trash here'))),
  );
  await choose('../CON', 'Delete');
  await expect(campaigns).toHaveCount(2);
  await app.page.getByText('Deleted campaigns (1)').click();
  await app.button('Bring back').click();
  await expect(app.log).toContainText('takes 5');

  await app.type('kin 3');
  await app.chooseFromMenu('backups');
  await app.button('Restore').first().click();
  await expect(app.log).not.toContainText('takes 3');
  await app.chooseFromMenu('backups');
  await expect(app.dialog).toContainText('Kinthalas takes 3');
});

test('the window’s size and zoom are remembered', async ({ app }) => {
  await app.resize(1100, 700);
  await app.chooseFromMenu('zoomIn');
  await app.restart();
  const window = await app.electron.evaluate(({ BrowserWindow }) =>
    BrowserWindow.getAllWindows().map((one) => [one.getContentSize()[0], one.webContents.getZoomLevel()]),
  );
  expect(window).toEqual([[1100, 0.5]]);
});
