import { execFileSync, spawn } from 'node:child_process';
import { once } from 'node:events';
import { cpSync, existsSync, mkdtempSync, readdirSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { createInterface } from 'node:readline';
import { listPackage } from '@electron/asar';
import { FuseV1Options, getCurrentFuseWire } from '@electron/fuses';
import { chromium, expect, test } from '@playwright/test';
import { PREFIX, SANDBOX_FLAGS } from '../../scripts/runtime';
import { App, ROOT } from '../e2e/app';

const DIST = join(ROOT, 'dist');

/** The package as a user would have it, away from the checkout. */
function unpack(into: string) {
  if (process.platform === 'linux') {
    execFileSync('tar', [
      '-xzf',
      join(
        DIST,
        readdirSync(DIST).find((name) => name.endsWith('.tar.gz')),
      ),
      '-C',
      into,
      '--strip-components=1',
    ]);
    return { executable: join(into, 'vigil'), resources: join(into, 'resources') };
  }
  const mac = process.platform === 'darwin';
  cpSync(join(DIST, mac ? (process.arch === 'arm64' ? 'mac-arm64' : 'mac') : 'win-unpacked'), into, {
    recursive: true,
    verbatimSymlinks: true,
  });
  const inside = mac
    ? ['Vigil.app/Contents/MacOS/Vigil', 'Vigil.app/Contents/Resources']
    : ['Vigil.exe', 'resources'];
  return { executable: join(into, inside[0]), resources: join(into, inside[1]) };
}

/** With the inspect fuse off, the app is driven over Chromium's debugging port. */
async function drive(executable: string, app: App, play: () => Promise<void>) {
  const libraries = existsSync(PREFIX) ? { LD_LIBRARY_PATH: join(PREFIX, 'lib') } : {};
  const args = [...SANDBOX_FLAGS, `--user-data-dir=${app.folder}`, '--remote-debugging-port=0'];
  const child = spawn(executable, args, {
    cwd: tmpdir(),
    env: { ...process.env, ...libraries },
    stdio: ['ignore', 'ignore', 'pipe'],
  });
  const exited = once(child, 'exit');
  try {
    let address;
    for await (const line of createInterface(child.stderr)) if ((address = /ws:\S+/.exec(line)?.[0])) break;
    const [context] = (await chromium.connectOverCDP(address)).contexts();
    app.page = context.pages()[0] ?? (await context.waitForEvent('page'));
    await app.main.waitFor();
    await play();
  } finally {
    child.kill('SIGKILL');
    await exited;
  }
}

test('the package holds the built app alone, with its fuses flipped, and plays a wound through to recovery', async () => {
  const folder = mkdtempSync(join(tmpdir(), 'vigil-package-'));
  const { executable, resources } = unpack(folder);
  const tops = new Set(listPackage(join(resources, 'app.asar')).map((path) => path.split(/[\\/]/)[1]));
  expect([...tops].sort()).toEqual(['out', 'package.json']);
  expect(readdirSync(resources).filter((name) => name.endsWith('.asar'))).toEqual(['app.asar']);
  const fuses = await getCurrentFuseWire(executable);
  const states = [
    'RunAsNode',
    'EnableNodeOptionsEnvironmentVariable',
    'EnableNodeCliInspectArguments',
    'OnlyLoadAppFromAsar',
  ].map((fuse) => fuses[FuseV1Options[fuse]]);
  expect(String.fromCharCode(...states)).toBe('0001');

  const app = new App();
  await drive(executable, app, async () => {
    await app.openSample();
    await app.type('pip bind', 'pip +5', 'pip bed');
    await app.button('End fight').click();
    await expect(app.log).toContainText('The fight ends');
  });
  await drive(executable, app, async () => {
    await expect(app.row('Pip')).toContainText(/2\/29.*all scores −5/s);
    // The first advance stops on the day that the sample's barge leaves.
    for (const reached of [/17\/29.*In bed 5 days/s, /29\/29.*In bed 9 days/s]) {
      await app.button('Advance…').click();
      await app.button('Until everyone is fit').click();
      await app.button('Advance').click();
      await expect(app.row('Pip')).toContainText(reached);
    }
    // The importers are a separate part of the build, loaded on first use.
    for (const [file, name] of [
      ['workbook-party.xlsx', 'Hesper Quill'],
      ['workbook-bestiary.ods', 'Slag imp'],
    ]) {
      const bytes = [...readFileSync(join(import.meta.dirname, '../import/files', file))];
      await app.page.evaluate((content) => {
        const dataTransfer = new DataTransfer();
        dataTransfer.items.add(new File([new Uint8Array(content)], 'workbook'));
        document.body.dispatchEvent(new DragEvent('drop', { dataTransfer, bubbles: true }));
      }, bytes);
      await expect(app.row(name)).toBeVisible();
      await app.press('Escape');
    }
  });
  for (const made of [folder, app.folder]) rmSync(made, { recursive: true, force: true, maxRetries: 5 });
});
