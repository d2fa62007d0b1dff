import { readdirSync, rmSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { MENU } from '@vigil/rules/menu';
import { ROOT } from '../e2e/app';
import { appWith, fightOf } from './campaigns';
import { heading, quick, ratio, under } from './report';
import { median, repeated, timed } from './stopwatch';

export async function using(app, task) {
  await app.launch();
  try {
    return await task(app);
  } finally {
    await app.electron.close();
    rmSync(app.folder, { recursive: true, force: true });
  }
}

export const pressed = (app, key, ...until) => timed(app.page, () => app.press(key), ...until);

export async function entered(app, line, ...until) {
  await app.page.keyboard.type(line);
  // As long as a quick typist takes to reach Enter.
  await app.page.waitForTimeout(80);
  return pressed(app, 'Enter', ...until);
}

export const clicked = (app, name, ...until) =>
  timed(app.page, () => app.button(name).first().click(), ...until);

/** Waits until the calendar shows the forecast of the campaign as it now is. */
export const foreseen = (app) => app.page.locator('header[aria-busy=false]').waitFor({ timeout: 120_000 });

/** Next turn, damage and undo, after a few of each to warm up. Rolls and ends of rounds are left out of the turns. */
export async function basics(app) {
  const turns = [];
  while (turns.length < 90) {
    const isTurn = (await app.page.locator('.next').textContent()).includes('Next turn');
    const time = await pressed(app, 'Space');
    if (isTurn) turns.push(time);
  }
  await app.press('ArrowDown');
  const blows = await repeated(90, () => entered(app, '1'));
  const undos = await repeated(90, () => pressed(app, 'Mod+z'));
  return { 'Next turn': turns.slice(10), Damage: blows.slice(10), Undo: undos.slice(10) };
}

async function switches(app, floor, size) {
  const views = ['bleeding', 'calendar', 'party', 'hereafter', 'rules', 'history', 'initiative'];
  const times = Object.fromEntries(views.map((view) => [view, []]));
  for (let lap = 0; lap < 9; lap++) {
    for (const view of views)
      times[view].push(
        await pressed(app, MENU[view].keys, ...(view === 'history' ? ['main li', '.'] : ['main'])),
      );
  }
  for (const view of views) ratio(`Switch to ${MENU[view].label}, ${size}`, median(times[view]), floor, 5);
}

async function days(app, floor, size) {
  await app.press('Mod+3');
  await foreseen(app);
  await app.press('ArrowRight', 'Shift+ArrowDown', 'Shift+PageDown');
  const paints = await repeated(20, async (i) => {
    await app.press('Enter');
    return pressed(app, i % 2 ? 'r' : 'b');
  });
  ratio(`Paint a plan, ${size}`, median(paints), floor, 5);
  ratio(`End a day, ${size}`, median(await repeated(20, () => pressed(app, 'Mod+d'))), floor, 5);
}

export const wounded = (author) => {
  author.type('party 380');
  author.type('party bed');
};

export async function play(measureFloor) {
  heading('Play, against the floor');
  for (const combatants of [10, 200]) {
    const { action } = await measureFloor();
    under('The floor', action);
    await using(await appWith({ scene: fightOf(combatants - 6) }), async (app) => {
      for (const [what, times] of Object.entries(await basics(app)))
        quick(`${what}, ${combatants} combatants`, times, action);
    });
  }

  const { action } = await measureFloor();
  under('The floor', action);
  const dying = (author) => {
    fightOf(190)(author);
    for (let i = 0; i < 10; i++)
      author.run({ type: 'overrule', who: `pc-${i}`, changes: { hp: -1 - (i % 3), woundsOpen: true } });
  };
  await using(await appWith({ party: 10, scene: dying }), async (app) => {
    const [ends, rolls] = [[], []];
    for (let i = 0; i < 20; i++) {
      ends.push(await pressed(app, 'Shift+Space'));
      rolls.push(await pressed(app, 'Space'));
      if (i % 4 === 3) for (let undo = 0; undo < 8; undo++) await pressed(app, 'Mod+z');
    }
    ratio('End a round, 200 combatants and 10 dying', median(ends), action, 5);
    ratio('Roll a new round, the same', median(rolls), action, 5);
    await switches(app, action, 'the same');
  });
  for (const party of [6, 30])
    await using(await appWith({ party, hp: 400, scene: wounded }), (app) =>
      days(app, action, `${party} in bed`),
    );

  const assets = join(ROOT, 'out/renderer/assets');
  const kB = (pattern) =>
    readdirSync(assets).reduce(
      (sum, name) => sum + (pattern.test(name) ? statSync(join(assets, name)).size : 0),
      0,
    ) / 1000;
  under('The JavaScript of the first page', kB(/^index.*\.js$/), 450, 'kB');
  under('All the renderer’s JavaScript', kB(/\.js$/), 600, 'kB');
}
