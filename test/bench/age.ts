import { join } from 'node:path';
import { appWith, fightOf } from './campaigns';
import { basics, pressed, using } from './play';
import { heading, line, ratio, under } from './report';
import { launchTime, median, memoryOf, repeated, timed } from './stopwatch';

const ACTIONS = `async (count) => {
  for (let i = 0; i < count; i++) {
    dispatchEvent(new KeyboardEvent('keydown', { key: ' ' }));
    await new Promise((done) => new MutationObserver((_, watcher) => done(watcher.disconnect())).observe(document.querySelector('[role=log]'), { childList: true }));
  }
}`;

async function wallTime(task) {
  const started = performance.now();
  await task();
  return performance.now() - started;
}

async function files(app, size) {
  const { id } = (await app.request('resume')).value.opened;
  const file = join(app.folder, 'exported.vigil');
  await app.willPick(file);
  const during = [];
  let done = false;
  const exporting = wallTime(() => app.request('exportCampaign', { id })).finally(() => (done = true));
  do during.push(await pressed(app, 'Space'));
  while (!done);
  line(
    `Export, ${size}`,
    `${Math.round(await exporting)} ms`,
    `turns meanwhile: ${median(during).toFixed(1)} ms`,
  );
  under(`Import, ${size}`, await wallTime(() => app.request('importCampaign')));
  under(`A first backup, ${size}`, await wallTime(() => app.request('backUp')));
}

async function history(app) {
  await app.press('Mod+7');
  const box = app.page.getByLabel('Search the log');
  const search = (text, found) => async () => {
    await box.fill('');
    await app.main.getByRole('listitem').nth(30).waitFor();
    await box.fill(text.slice(0, -1));
    await box.fill('');
    await app.main.getByRole('listitem').nth(30).waitFor();
    return timed(
      app.page,
      () =>
        box.evaluate((input, value) => {
          input.dispatchEvent(new KeyboardEvent('keydown'));
          input.value = value;
          input.dispatchEvent(new Event('input', { bubbles: true }));
        }, text),
      'main li:first-child, main p',
      found,
    );
  };
  under('Search, a common word', median(await repeated(5, search('cure light', 'Cure light'))), 100);
  under(
    'Search, a word of the first day alone',
    median(await repeated(5, search('quillmere', 'Quillmere'))),
    100,
  );
  under(
    'Search, a word that is nowhere',
    median(await repeated(5, search('basilisk', 'Nothing in the log'))),
    100,
  );

  const newest = (await app.request('history')).value.entries[0].n;
  const corrections = await repeated(3, async (i) => {
    const { entries } = (await app.request('history', { before: newest - 1000 - i * 60, text: 'takes' }))
      .value;
    const time = await wallTime(async () => {
      const preview = await app.request('previewCorrection', {
        change: { kind: 'strike', at: entries[0].n },
        faces: {},
      });
      if (!(await app.request('correct', { token: preview.value.token })).ok)
        throw new Error('The correction was refused.');
    });
    await app.request('undo');
    return time;
  });
  under('Correct an entry 1,000 back: preview and commit', median(corrections), 200);

  await app.press('Mod+3');
  const jumps = await repeated(7, async (i) => {
    await app.button('Go to').click();
    await app.menu.getByLabel('Year').fill(`${1373 + i}`);
    const time = await pressed(app, 'Enter', '[data-day].past', '\\d');
    await app.press('Escape');
    await app.button('Today').click();
    return time;
  });
  under('The calendar, years back', median(jumps));
}

export async function age(measureFloor) {
  heading('A campaign of 100,000 entries, against one of 100');
  const [young, old] = [
    await appWith({ history: 100, scene: fightOf(4) }),
    await appWith({ history: 100_000, scene: fightOf(4) }),
  ];
  const floor = await measureFloor();
  // Each is opened once first, as a campaign in use has been, and so has its backup.
  for (const app of [young, old]) await (await app.launch()).electron.close();

  const launches = [[], [], []];
  for (let lap = 0; lap < 7; lap++)
    for (const [i, args] of [floor.arguments, young.arguments(), old.arguments()].entries())
      launches[i].push(await launchTime(args));
  const [bare, small, large] = launches.map(median);
  under('Launch of the bare window', bare);
  ratio('Launch, 100 entries, against the bare window', small, bare, 1.5);
  ratio('Launch, 100,000 entries', large, small, 1.2);

  const before = await using(young, basics);
  await using(old, async (app) => {
    for (const [what, times] of Object.entries(await basics(app)))
      ratio(what, median(times), median(before[what]), 1.2);
    ratio('Memory, against the bare window', await memoryOf(app), floor.memory, 1.5, 'MB');
    const memory = await repeated(5, () => app.page.evaluate(`(${ACTIONS})(2000)`).then(() => memoryOf(app)));
    line(
      'Memory after each 2,000 of 10,000 actions',
      `${memory.map(Math.round).join(', ')} MB`,
      `${(memory[4] / memory[1]).toFixed(2)}× from the second`,
      'flat',
      memory[4] / memory[1] < 1.05,
    );
  });

  await using(await appWith({ history: 10_000, scene: fightOf(4) }), (app) => files(app, '10,000 entries'));
  await using(await appWith({ history: 100_000, scene: fightOf(4) }), async (app) => {
    await app.request('backUp');
    await history(app);
    await app.page.reload();
    await app.page.getByRole('grid').waitFor();
    await files(app, '100,000 entries');
  });
}
