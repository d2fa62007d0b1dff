import { readdirSync, readFileSync } from 'node:fs';
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { oddsByRound } from '@vigil/rules/forecast/odds';
import { forecast } from '@vigil/rules/forecast/recovery';
import { readImport } from '@vigil/rules/import/read';
import { writeOds } from 'hucre/ods';
import { writeXlsx } from 'hucre/xlsx';
import { Table } from '../rules/table';
import { appWith, fightOf } from './campaigns';
import { clicked, entered, foreseen, pressed, using, wounded } from './play';
import { heading, line, under } from './report';
import { median, quantile, repeated, timed } from './stopwatch';

const SCROLL = `new Promise((done) => {
  const [chart, gaps] = [document.querySelector('[role=grid]'), []];
  let last;
  requestAnimationFrame(function step(now) {
    if (last) gaps.push(now - last);
    last = now;
    chart.scrollLeft += 42;
    if (gaps.length < 365) requestAnimationFrame(step);
    else done(gaps);
  });
})`;

const rows = (count, header, row) => [header, ...Array.from({ length: count }, (_, i) => row(i))].join('\n');

const IMPORTS = {
  characters: [
    [6, 60],
    (n) => rows(n, 'Name\tClass\tLevel\tMax HP\tCon', (i) => `Recruit ${n}-${i}\tFighter\t3\t20\t12`),
  ],
  monsters: [
    [200, 2000],
    (n) => rows(n, 'Name\tAC\tHD\tTHAC0\tDamage', (i) => `Beast ${i}\t5\t${1 + (i % 9)}+1\t17\t1d8`),
  ],
  'stat lines': [
    [4, 40],
    (n) => rows(n, '', (i) => `Brute of cave ${i} (3): AC 5; HD 2; hp 9, 8, 7; THAC0 19; #AT 1; Dmg 2d4`),
  ],
  'stat blocks': [
    [1000],
    (n) =>
      rows(n, '', (i) =>
        [
          `Lurker ${i}\nFREQUENCY: Rare\nDIET: Carnivore\nNO. APPEARING: 2-8\nARMOR CLASS: 5\nMOVEMENT: 9, Sw 12`,
          'HIT DICE: 4+2\nTHAC0: 17\nNO. OF ATTACKS: 2\nDAMAGE/ATTACK: 1-6/1-6\nSPECIAL ATTACKS: Drowning',
          'SIZE: L\nMORALE: Steady (11-12)\nXP VALUE: 420\n',
        ].join('\n'),
      ),
  ],
};

async function workbooks(app) {
  const header = ['Name', 'HD', 'AC', 'THAC0', 'Attacks', 'Damage', 'Size', 'Special', 'Morale', 'XP'];
  const monster = (i) => [`Wyrm ${i}`, '4+1', 5, 17, 3, '1d4/1d4/2d6', 'L', `Poison ${i}`, 12, 420];
  const sheets = [
    { name: 'Monsters', rows: [header, ...Array.from({ length: 5000 }, (_, i) => monster(i))] },
  ];
  for (const [kind, write] of Object.entries({ xlsx: writeXlsx, ods: writeOds })) {
    const path = join(app.folder, `monsters.${kind}`);
    writeFileSync(path, await write({ sheets }));
    await app.willPick(path);
    const pick = () => app.press('Shift').then(() => app.chooseFromMenu('importFile'));
    const preview = await timed(app.page, pick, 'dialog h2', 'Import');
    await app.button('Mend Wyrm 0').click();
    const keys = await repeated(9, () => timed(app.page, () => app.press('x'), 'dialog tbody th', 'x'));
    line(
      `Preview 5000 monsters in .${kind}`,
      `${Math.round(preview)} ms, and ${Math.round(median(keys))} a key to mend`,
    );
    await app.button('Close', app.dialog).click();
  }
}

function pure(task) {
  return median(
    Array.from({ length: 30 }, () => {
      const started = performance.now();
      task();
      return performance.now() - started;
    }).slice(10),
  );
}

async function imports(app) {
  for (const [what, [sizes, textOf]] of Object.entries(IMPORTS)) {
    for (const size of sizes) {
      const paste = () =>
        app.page.evaluate((text) => {
          const clipboardData = new DataTransfer();
          clipboardData.setData('text/plain', text);
          document.body.dispatchEvent(new ClipboardEvent('paste', { clipboardData, bubbles: true }));
        }, textOf(size));
      const preview = await timed(app.page, paste, 'dialog h2', 'Import');
      const commit = await clicked(app, /^(Import|Start the fight|Add to the (fight|bestiary))$/);
      line(`Import ${size} ${what}`, `${Math.round(preview)} ms to preview, ${Math.round(commit)} to commit`);
    }
  }
  under('Add six goblins, from that bestiary', median(await repeated(7, () => entered(app, '6x gob'))));
  await workbooks(app);
}

async function ward(app, party) {
  await app.press('Mod+3');
  await foreseen(app);
  if (party === 30) {
    const gaps = await app.page.evaluate(SCROLL);
    line(
      'Scroll a year, a day a frame, 30 characters',
      `${median(gaps).toFixed(1)} ms a frame, p95 ${quantile(gaps, 0.95).toFixed(1)}`,
    );
  }
  const each = (times, task) => repeated(times, task).then(median);
  under(
    `What if, ${party} characters`,
    await each(5, async () => {
      // The answer for a campaign that has not changed is kept.
      await entered(app, 'hero 1 +1');
      await foreseen(app);
      const time = await clicked(app, 'What if…', 'dialog table[aria-busy=false]', 'Everyone fit');
      await app.press('Escape');
      return time;
    }),
  );
  const year = await each(5, async () => {
    await app.button('Advance…').click();
    await app.page.keyboard.type('365');
    const time = await pressed(app, 'Enter');
    await pressed(app, 'Mod+z');
    return time;
  });
  under(`Advance a year, ${party} characters`, year, 200);
  await app.press('Mod+p');
  await app.willPick(join(app.folder, 'chart.pdf'));
  under(
    `The ward chart as PDF, ${party} characters`,
    await clicked(app, 'Save as PDF…', 'dialog', 'Saved as'),
  );
}

export async function features() {
  heading('Other features');
  const door = new Table({ rules: 'deaths-door', party: [{ name: 'Titan', maxHp: 9, con: 24, hp: -1 }] });
  under(
    'Odds, 100 rounds ahead (the rules alone)',
    pure(() => oddsByRound(door.state, door.who('Titan'), 100)),
    10,
  );
  for (const folder of ['../../shared/starting-points', '../scenarios/rule-sets'])
    for (const file of readdirSync(join(import.meta.dirname, folder)).filter((name) =>
      name.endsWith('.json'),
    )) {
      const { document } = readImport(readFileSync(join(import.meta.dirname, folder, file), 'utf8'), 'rules');
      const own = new Table({
        party: [{ name: 'Titan', maxHp: 9, level: 5, con: 14, hp: -1, woundsOpen: true }],
      });
      own.run({ type: 'keepRuleSet', id: 'rules-own', use: true, document });
      const odds = () => oddsByRound(own.state, own.who('Titan'), 100);
      if (odds()[0].estimated) under(`Odds under ${document.name}, estimated`, pure(odds));
      else under(`Odds under ${document.name}`, pure(odds), 10);
    }
  const thirty = new Table({
    party: Array.from({ length: 30 }, (_, i) => ({ name: `Hero ${i}`, maxHp: 366, hp: 1, con: 12 })),
  });
  under(
    'Forecast, a year for 30 (the rules alone)',
    pure(() => forecast(thirty.state)),
    50,
  );

  for (const party of [6, 30])
    await using(await appWith({ party, hp: 400, scene: wounded }), (app) => ward(app, party));
  await using(await appWith({}), imports);
  for (const combatants of [10, 200]) {
    await using(await appWith({ scene: fightOf(combatants - 6) }), async (app) => {
      const [players] = await Promise.all([
        app.electron.waitForEvent('window'),
        app.chooseFromMenu('players'),
      ]);
      await players.getByRole('list').first().waitFor();
      under(
        `Next turn with the player window open, ${combatants} combatants`,
        median(await repeated(9, () => pressed(app, 'Space'))),
      );
    });
  }
}
