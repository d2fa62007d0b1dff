import { mkdtempSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { _electron, type ElectronApplication, type Page } from '@playwright/test';
import { SANDBOX_FLAGS } from '../../scripts/runtime';

export const ROOT = join(import.meta.dirname, '../..');

/** The built app in real Electron, on a data folder of its own. */
export class App {
  electron!: ElectronApplication;
  page!: Page;
  readonly faults: string[] = [];

  constructor(readonly folder = mkdtempSync(join(tmpdir(), 'vigil-'))) {}

  arguments(...more: string[]) {
    return [ROOT, ...SANDBOX_FLAGS, `--user-data-dir=${this.folder}`, ...more];
  }

  async launch(...more: string[]) {
    this.electron = await _electron.launch({
      executablePath: process.env.VIGIL_ELECTRON,
      args: this.arguments(...more),
      env: { VIGIL_SEED: 'end to end', ...process.env },
      chromiumSandbox: SANDBOX_FLAGS.length === 0,
    });
    this.page = await this.electron.firstWindow();
    this.page.on('pageerror', (error) => this.faults.push(error.stack ?? error.message));
    this.page.on('console', (message) => message.type() === 'error' && this.faults.push(message.text()));
    await this.page.getByRole('main').waitFor();
    return this;
  }

  async restart() {
    await this.electron.close();
    return this.launch();
  }

  async resize(width: number, height: number) {
    await this.electron.evaluate(
      ({ BrowserWindow }, size) =>
        BrowserWindow.getAllWindows().at(-1)!.setContentSize(size.width, size.height),
      { width, height },
    );
    await this.page.waitForFunction((wanted) => innerWidth === wanted, width);
  }

  /** Straight over the bridge, for setting a scene and for sending what the interface never would. */
  request(method: string, params: unknown = {}) {
    return this.page.evaluate(
      ([name, json]) => window.vigil.request(name, json),
      [method, JSON.stringify(params)],
    );
  }

  async state() {
    return (await this.request('resume')).value.opened.state;
  }

  async creature(name: string) {
    return Object.values((await this.state()).creatures).find((creature) => creature.name === name);
  }

  /** A new campaign with this party and these commands already played. */
  async begin({ rules = 'redemption', dice = 'automatic', today = null, party = [], commands = [] } = {}) {
    const characters = party.map((sheet, i) => ({
      id: `pc-${i}`,
      sheet: { group: 'warrior', level: 1, ...sheet },
    }));
    const requests = [
      ['create', { name: 'A test', rules, dice, today }],
      ...[...(party.length > 0 ? [{ type: 'addCharacters', characters }] : []), ...commands].map(
        (command) => ['run', command],
      ),
    ];
    for (const [method, params] of requests) {
      const reply = await this.request(method, params);
      if (!reply.ok) throw new Error(reply.reason);
    }
    await this.page.reload();
    await this.page.getByRole('navigation').waitFor();
  }

  async openSample() {
    await this.button('Open a sample campaign').click();
    await this.page.getByRole('grid', { name: 'Initiative order' }).waitFor();
  }

  button(name: string | RegExp, within = this.page) {
    return within.getByRole('button', { name, exact: typeof name === 'string' });
  }

  view(name: string) {
    return this.page.getByRole('navigation').getByRole('button', { name }).click();
  }

  row(name: string) {
    return this.page.getByRole('row', { name, exact: true });
  }

  get dialog() {
    return this.page.locator('dialog');
  }

  get menu() {
    return this.page.locator('[popover=auto]');
  }

  get log() {
    return this.page.getByRole('log');
  }

  get main() {
    return this.page.getByRole('main');
  }

  get commandLine() {
    return this.page.getByRole('combobox', { name: 'Command line' });
  }

  async press(...keys: string[]) {
    for (const key of keys) await this.page.keyboard.press(key.replace('Mod', 'ControlOrMeta'));
  }

  /** Waits until the window has heard back about all that it has asked. */
  async settled() {
    await this.page.locator('main[aria-busy=false]').waitFor();
  }

  async type(...lines: string[]) {
    for (const line of lines) {
      await this.page.keyboard.type(line);
      await this.press('Enter');
      await this.settled();
    }
  }

  /** Types real dice into the prompt, one after another. */
  async roll(...faces: (number | string)[]) {
    for (const face of faces) {
      await this.page.locator('[data-die]:focus').waitFor();
      await this.type(String(face));
    }
  }

  /** The system's file dialogs cannot be driven, so this is what the GM picks in the next ones. */
  willPick(path: string) {
    return this.electron.evaluate(({ dialog }, picked) => {
      dialog.showOpenDialog = async () => ({ canceled: false, filePaths: [picked] });
      dialog.showSaveDialog = async () => ({ canceled: false, filePath: picked });
    }, path);
  }

  chooseFromMenu(id: string) {
    return this.electron.evaluate(
      ({ Menu }, item) => Menu.getApplicationMenu()!.getMenuItemById(item)!.click(),
      id,
    );
  }
}
