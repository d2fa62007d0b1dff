import { appendFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { gzipSync } from 'node:zlib';
import { App } from '../e2e/app';
import { heroes, poisons, vastCalendar } from '../rules/crowds';
import { using } from './play';
import { heading, line } from './report';
import { memoryOf } from './stopwatch';

type Step = (what: string, act: () => Promise<unknown>) => Promise<void>;
/** Plays at this share of its full size. */
type Case = (app: App, step: Step, share: number) => Promise<void>;

const MOST = { ms: 1000, mb: 300 };
const PAINTED = 'new Promise((done) => requestAnimationFrame(() => setTimeout(done)))';

const click = (app: App, name: string | RegExp) => (): Promise<void> =>
  app.page.locator('button', { hasText: name }).first().dispatchEvent('click');

async function enter(app: App, typed: string): Promise<void> {
  await app.page.locator('footer input').fill(typed);
  await app.press('Enter');
}

async function runRounds(app: App): Promise<void> {
  await app.chooseFromMenu('runRounds');
  await app.page.waitForFunction(() =>
    / run\. /.test(document.querySelector('[role=log]')?.textContent ?? ''),
  );
}

const importing =
  (what: string, kind: string, textOf: (share: number) => string): Case =>
  async (app, step, share) => {
    await app.begin();
    const path = join(app.folder, 'import.txt');
    writeFileSync(path, textOf(share));
    await app.willPick(path);
    await step(`Import ${what}`, () => app.request('readImport', { kind, from: 'dialog' }));
  };

const hitDice =
  (dice: string, monsters: number): Case =>
  async (app, step, share) => {
    await app.begin({ dice, party: heroes(3) });
    const what = `${dice} dice for ${monsters} monsters of 100 HD`;
    await step(`Add, with ${what}`, () => enter(app, `${Math.round(monsters * share)}x gob 100 hd`));
    if ((await app.page.locator('[data-die]').count()) === 0) return;
    await app.electron.close();
    await step(`Launch, waiting for ${what}`, () => app.launch());
    await step(`Answer ${what}`, () => app.press('Shift+Enter'));
    await step(`Roll initiative after ${what}`, async () => {
      await app.roll(5);
      await app.page.locator('[data-die]').waitFor({ state: 'detached' });
    });
  };

const CASES: Case[] = [
  async (app, step, share) => {
    await app.begin();
    const path = join(app.folder, 'bloated.vigil');
    await app.willPick(path);
    await app.request('exportCampaign', { id: (await app.request('resume')).value.opened.id });
    const unnamed = `{"name":"log-0123456789abcdef.json","content":{"entries":[${'{},'.repeat(63e6 * share)}{}]}}`;
    appendFileSync(path, gzipSync(unnamed));
    await step('Import a campaign with 190 MB of files that it does not name', () =>
      app.request('importCampaign'),
    );
  },
  importing('a stat line with 199,000 brackets', 'statlines', (n) => `Orc: HD 1 ${'('.repeat(199_000 * n)}`),
  importing('25,000 stat lines', 'statlines', (n) => 'a: HD 1\n'.repeat(25_000 * n)),
  importing('16 MB of quotation marks', 'bestiary', (n) => `Name,HD\n${'"'.repeat(15_999_000 * n)}`),
  importing('16 MB of JSON', 'calendar', (n) => `{"calendars":[${'[],'.repeat(5_333_000 * n)}0]}`),
  hitDice('real', 497),
  hitDice('real', 200),
  hitDice('automatic', 200),
  async (app, step, share) => {
    await app.begin({ party: heroes(3) });
    const count = Math.round(497 * share);
    await app.type(`${count}x gob 5000`, 'foes split');
    await step('Type a line of 74 names, among 500', () => app.commandLine.fill(`${'all '.repeat(74)}1`));
    await step('A cure of 100 dice for 500', () => enter(app, 'all +100d8'));
    await app.commandLine.fill('');
    await app.press('Space');
    await app.settled();
    await step('Declare for 500 in mid-round', () => enter(app, 'all cast sleep 1'));
    await app.type('hero 1 poison');
    await step('Run the rounds, in a fight of 500', () => runRounds(app));
  },
  async (app, step, share) => {
    await app.begin({ party: heroes(200 * share), commands: poisons(200 * share) });
    await step('Run the rounds, 200 with 30 poisons each', () => runRounds(app));
    await step('Unfold that in the log', () => app.page.locator('[role=log] .more').last().click());
  },
  async (app, step, share) => {
    await app.begin({ party: heroes(200 * share, { hp: 1 }), commands: poisons(200 * share).slice(0, 3) });
    await step('200 fall, poisoned', () => enter(app, 'party 2'));
    await step('Show their odds', click(app, /^\s*Bleeding/));
  },
  async (app, step, share) => {
    await app.begin({ party: heroes(200 * share, { hp: 1 }) });
    await step('What if, 200 who mend for years', async () => {
      await click(app, 'What if…')();
      await app.page.locator('dialog table[aria-busy=false]').waitFor();
    });
    await app.press('Escape');
    for (const days of [500, 3660]) {
      await click(app, 'Advance…')();
      await app.dialog.getByLabel('Days', { exact: true }).fill(`${days}`);
      await step(`Advance ${days} days for 200`, () => app.press('Enter'));
    }
  },
  ...[6, 200].map((party): Case => async (app, step, share) => {
    await app.begin({ party: heroes(party, { hp: 1 }), today: vastCalendar(1000 * share) });
    const what = `1,000 days, 30 moons, ${party} characters`;
    await step(`Month: ${what}`, click(app, /^Month$/));
    await step(`Go to a month: ${what}`, () => app.page.locator('[aria-label=Month]').selectOption('50'));
    await step(`Open a day: ${what}`, () => app.page.locator('.month button').last().dispatchEvent('click'));
  }),
];

/** Each process's peak, so it overstates what they held at any one time. */
function peakOf(app: App): Promise<number> {
  return app.electron.evaluate(({ app: electron }) =>
    electron
      .getAppMetrics()
      .reduce(
        (sum, { memory }) => sum + Math.max(memory.peakWorkingSetSize, memory.workingSetSize) / 1024,
        0,
      ),
  );
}

async function costsOf(play: Case, share: number): Promise<Map<string, { ms: number; mb: number }>> {
  const costs = new Map<string, { ms: number; mb: number }>();
  await using(new App(), async (app: App) => {
    let before = await memoryOf(app);
    const step: Step = async (what, act) => {
      if (!app.page.isClosed()) {
        await app.page.evaluate(PAINTED);
        before = await memoryOf(app);
      }
      const started = performance.now();
      await act();
      await app.settled();
      await app.page.evaluate(PAINTED);
      costs.set(what, { ms: performance.now() - started, mb: (await peakOf(app)) - before });
    };
    await play(app, step, share);
  });
  return costs;
}

export async function freezes(): Promise<void> {
  heading('Inputs at the limits, done or refused');
  for (const play of CASES) {
    const tenths = await costsOf(play, 0.1);
    for (const [what, { ms, mb }] of await costsOf(play, 1)) {
      line(
        what,
        `${Math.round(ms)} ms, ${Math.round(mb)} MB more`,
        `${Math.round(tenths.get(what)?.ms ?? NaN)} ms at a tenth`,
        `${MOST.ms} ms, ${MOST.mb} MB`,
        ms <= MOST.ms && mb <= MOST.mb,
      );
    }
  }
}
