import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { readLine } from '@vigil/rules/command-line/read-line';
import { commandSchema } from '@vigil/rules/commands/commands';
import { headlineOf } from '@vigil/rules/text/words';
import { afterEach, beforeEach, onTestFinished, vi } from 'vitest';
import { newCampaign } from '../../electron/campaign/new-campaign';
import { OpenCampaign } from '../../electron/campaign/open-campaign';
import { Library } from '../../electron/library/library';
import { charactersOf, PARTY } from '../rules/table';

// A campaign that a test has "crashed" would otherwise go on writing its spare head and backups, at any moment.
beforeEach(() => void vi.useFakeTimers({ toFake: ['setTimeout', 'clearTimeout', 'Date'] }));
afterEach(() => void vi.useRealTimers());

export function scratchFolder() {
  const folder = mkdtempSync(join(tmpdir(), 'vigil-'));
  onTestFinished(() => rmSync(folder, { recursive: true, force: true, maxRetries: 5 }));
  return folder;
}

/** A computer: a data folder, perhaps a second folder, and what its banners have said. */
export function newLibrary({ root = scratchFolder(), second = null } = {}) {
  const warnings = [];
  const library = new Library(root, () => library.second, {
    warn: (message) => warnings.push(message),
    pause: async () => {},
  });
  // Windows will not remove a folder in which something is still at work. This runs before the folders go.
  onTestFinished(() => library.maintenance.idle());
  return Object.assign(library, { root, second, warnings });
}

/** A campaign in real files, played as the main process plays it. */
export class Stored {
  campaign!: OpenCampaign;
  private ids = 0;

  constructor(
    readonly library: Library,
    readonly id: string,
  ) {}

  static async begin({
    rules = 'redemption',
    dice = 'automatic',
    seed = 'stored',
    options = {},
    library = newLibrary(),
  } = {}) {
    const stored = await new Stored(
      library,
      await library.create(newCampaign({ name: 'Test', rules, dice, today: null }, seed)),
    ).open();
    await stored.run({ type: 'setOptions', options });
    await stored.run({ type: 'addCharacters', characters: charactersOf(PARTY) });
    return stored;
  }

  /** With no closing first, this is what follows a crash. */
  async open() {
    this.campaign = await OpenCampaign.open(this.id, this.library);
    // Opening tidies the folder in the background, and Windows will not remove a file that is being read.
    await this.campaign.queue(() => {});
    return this;
  }

  /** Closes it, and waits for the checks and copies that follow. */
  async close() {
    await this.campaign.close();
    await this.library.maintenance.idle();
  }

  /** Lets the spare head and the backup fall due, and then forgets every timer, as a crash would. */
  async restThenCrash() {
    vi.advanceTimersByTime(3000);
    await this.campaign.opened();
    await this.library.maintenance.idle();
    vi.clearAllTimers();
  }

  async reopen() {
    await this.close();
    return this.open();
  }

  path(name: string) {
    return join(this.library.placesOf(this.id).campaign.path, name);
  }

  get state() {
    return this.campaign.saved.state;
  }

  /** The number of the newest live entry. */
  get tip() {
    return this.campaign.saved.history.live.at(-1)?.[1] ?? 0;
  }

  who(name: string) {
    return Object.values(this.state.creatures).find((creature) => creature.name === name);
  }

  run(command) {
    return this.campaign.run(commandSchema.parse(command));
  }

  read(line: string, state = this.state) {
    return readLine(line, { state, selection: [], newId: `troop-${++this.ids}` }).command;
  }

  /** Types a line, and answers each roll that it waits for in turn. */
  async type(line: string, ...faces: number[]) {
    return this.answer(await this.run(this.read(line)), faces);
  }

  async answer(first, faces: number[]) {
    let update = first;
    while (update.waiting && faces.length > 0)
      update = await this.campaign.answer(
        Object.fromEntries(update.waiting.asks.map(({ key }) => [key, faces.shift()])),
      );
    return update;
  }

  async busywork(actions: number) {
    for (let i = 0; i < actions; i++) await this.type(i % 2 ? 'bra +1' : 'bra 1');
  }

  /** The headlines that fit, newest first, through every page. */
  async search(query = {}) {
    const { reader, saved } = this.campaign;
    const found = { headlines: [], unreadable: 0 };
    for (let before; before !== null;) {
      const page = await reader.page(saved.history, { ...query, before }, saved.state.dateSystem);
      found.headlines.push(
        ...page.entries.map(({ events }) => headlineOf(events, saved.state.dateSystem).text),
      );
      found.unreadable += page.unreadable;
      before = page.before;
    }
    return found;
  }
}
