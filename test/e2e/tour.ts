import { readFileSync } from 'node:fs';
import type { App } from './app';

const LONG = 'Ser Aldebrand-Théophile of the Seven Weeping Towers, called the Unready';

/** Stops at every view and dialog: empty, between fights, in the sample, and then crowded, with long names. */
export async function tour(app: App, stop: (name: string) => Promise<void>) {
  const views = async (prefix: string) => {
    for (const view of ['Initiative', 'Bleeding', 'Calendar', 'Party', 'Hereafter', 'Rules', 'History']) {
      await app.view(view);
      await stop(`${prefix}-${view.toLowerCase()}`);
    }
  };
  const peek = async (name: string, open: () => Promise<unknown>) => {
    await open();
    await app.dialog.or(app.menu).first().waitFor();
    await stop(name);
    await app.press('Escape');
    await app.dialog.or(app.menu).first().waitFor({ state: 'detached' });
  };
  const click =
    (...names: (string | RegExp)[]) =>
    async () => {
      for (const name of names) await app.button(name).first().click();
    };

  const betweenFights = async () => {
    await app.begin({
      party: [
        { name: LONG, className: 'Fighter', maxHp: 40, hp: 9, con: 12 },
        { name: 'Hob', className: 'Fighter', maxHp: 40, hp: 20, con: 12 },
        { name: 'Odo', className: 'Cleric', group: 'priest', level: 6, maxHp: 36, con: 15, wis: 17 },
      ],
    });
    await app.view('Calendar');
    await app.type('deadline the ship sails 6', 'hob lodges', 'time 24 hours');
    await app.button('Plan it').waitFor();
    await stop('idle-healer');
    await peek('best-plan', async () => {
      await click('Best plan…', 'Most cheaply by')();
      await app.dialog.getByRole('table').waitFor();
    });
    await peek('bill', click('Bill…'));
    await peek('activity', async () => {
      await click('Plan all', 'Training or another activity…')();
      await app.dialog.waitFor();
    });
    await peek('end-night', click('More', 'End the game night…'));

    await app.view('Initiative');
    await app.type('torch', 'hob venom j failed onset 25');
    await stop('exploring');
    await peek('exploring-effect', click(/^Hob/, 'Effect'));
    await peek('conditions', () => app.chooseFromMenu('conditions'));
    await peek('pass-time', click('Until…'));
    await peek('timer', click('Timers', 'A timer of your own…'));
    await peek('death-warning', click('+ Hour'));
    await app.request('run', { type: 'endNight', note: 'Hob has been bitten, and does not know it.' });
    await app.page.reload();
    await app.page.getByRole('region', { name: 'Where we left off' }).waitFor();
    await stop('left-off');
  };

  await stop('start-empty');
  await peek('new-campaign', click('New campaign'));
  await app.begin();
  await views('empty');
  await app.type('1x orc');
  await peek('surprise', click('Fight', 'Surprise…'));
  await app.type('4x ghoul 5', 'gh1-2 5', 'orc, gh3');
  await app.button('Morale').first().waitFor();
  await stop('selection');
  for (const menu of ['Attack', 'Saves', 'Morale']) await peek(menu.toLowerCase(), click(menu));
  await peek('roll', async () => {
    await app.chooseFromMenu('roll');
    await app.dialog.waitFor();
  });
  await app.button('End fight').click();
  await stop('last-fight');
  await app.press('Mod+o');
  await stop('start');
  await betweenFights();
  await app.press('Mod+o');
  await app.openSample();
  await app.type('6x gob', 'bra haste', 'kin 9');
  await views('sample');

  const characters = Array.from({ length: 14 }, (_, i) => ({
    id: `pc-${i}`,
    sheet: {
      name: i % 3 ? `Henchman ${i}` : `${LONG} ${i}`,
      role: i > 5 ? 'henchman' : 'pc',
      group: 'priest',
      level: 3,
      maxHp: 24,
      hp: 24 - i * 2 - (i > 11 ? 3 : 0),
      con: 12,
      str: 15,
      dex: 16,
      wis: 14,
      healingSlots: 2,
    },
  }));
  for (const command of [
    { type: 'addCharacters', characters },
    { type: 'setRules', rules: 'deaths-door' },
    { type: 'setOptions', options: { physician: 'replaces' } },
    { type: 'joinFight', who: characters.map(({ id }) => id) },
    { type: 'slay', who: ['pc-0'] },
    { type: 'recordSoul', who: 'pc-0', changes: { path: 'trial' } },
    {
      type: 'overrule',
      who: 'pc-kinthalas',
      changes: {
        injuries: [
          { kind: 'lost', part: 'left arm' },
          { kind: 'scar', part: 'torso' },
        ],
      },
    },
  ]) {
    await app.request('run', command);
  }
  await app.page.reload();
  await app.page.getByRole('navigation').waitFor();
  await app.type('14x kobold', 'kin 8', 'kin +7', 'kin poison 3');
  await views('crowded');

  await app.view('Initiative');
  for (const name of ['Damage', 'Effect', /^Action/, /^Count/])
    await peek(`menu-${String(name).replace(/\W/g, '').toLowerCase()}`, click(name));
  await peek('menu-cure', click('Cure'));
  await peek('monsters', click('Monsters', 'Add Orc', 'Prepare for later', 'Add Troll'));
  await peek('monster-form', click('Monsters', 'Edit Troll'));
  await peek('palette', () => app.press('Mod+k'));
  await peek('keys', () => app.press('?'));
  await peek('binders', () => app.chooseFromMenu('bindEveryone'));
  await app.view('Party');
  await peek('sheet', async () => {
    await app.button('Edit…').click();
    await app.dialog.getByText('by hand').click();
  });
  await app.view('Calendar');
  await peek('plan', click('Plan all'));
  for (const name of ['End the day', 'Advance…', 'What if…', 'Physicians…'])
    await peek(name.replace(/\W/g, '').toLowerCase(), click(name));
  await peek('calendar-editor', async () => {
    await click('More', 'Change the calendar or date…')();
    await app.dialog.getByText('Edit its months').click();
  });
  await app.button('Month').click();
  await stop('month');
  await peek('day', click(/ 17 Mirtul/));
  await app.view('Rules');
  await app.button('House rules').click();
  await app.page.getByRole('complementary', { name: 'Its odds' }).getByRole('table').first().waitFor();
  await stop('house-rules');
  await peek('add-step', click(/^Add a step/));
  for (const tab of ['The rules', 'Tables', 'Compare']) {
    await app.button(tab).click();
    await stop(tab.replace(' ', '-').toLowerCase());
  }
  await app.view('History');
  await peek('correction', async () => {
    await app.button('Correct…').nth(2).click();
    await app.button('Strike it out').click();
    await app.dialog.getByText('What changes').waitFor();
  });
  for (const item of ['share', 'print', 'backups']) await peek(item, () => app.chooseFromMenu(item));
  const paste = (text: string) => () =>
    app.page.evaluate((pasted) => {
      const clipboardData = new DataTransfer();
      clipboardData.setData('text/plain', pasted);
      document.body.dispatchEvent(new ClipboardEvent('paste', { clipboardData, bubbles: true }));
    }, text);
  await peek(
    'import',
    paste(
      'Name\tClass\tLevel\tMax HP\tCon\tEyes\nWat\tFighter\t1\t8\t12\tgrey\nOdo\tCleric\t6\t36\t15\tblue',
    ),
  );
  await peek('import-rules', paste(readFileSync('test/scenarios/rule-sets/short-fuse.json', 'utf8')));
  await app.request('run', { type: 'setDiceMode', mode: 'party' });
  await app.view('Initiative');
  await app.press('Shift+Space');
  await app.page.locator('[data-die]').first().waitFor();
  await stop('roll');
}
