import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { BUILT_IN_CALENDARS } from '@vigil/rules/calendar/built-in';
import { thaw } from '../storage/frozen';
import { expect, test } from './fixture';

const PARTY_CSV =
  'The party\r\n\r\nName;Class;Level;Hit Points;Strength;Constitution;Eyes\r\nZoë;Ranger/Cleric;5/4;12/30;18/76;14;grey\r\nPip;Thief;7;29;9;12;brown\r\n';

function deliver(app, kind, text, name) {
  return app.page.evaluate(
    ([type, content, file]) => {
      const data = new DataTransfer();
      if (file) data.items.add(new File([content], file));
      else data.setData('text/plain', content);
      const init = { bubbles: true, cancelable: true };
      document.activeElement.dispatchEvent(
        type === 'paste'
          ? new ClipboardEvent(type, { ...init, clipboardData: data })
          : new DragEvent(type, { ...init, dataTransfer: data }),
      );
    },
    [kind, text, name],
  );
}

test('a party by dialog is previewed, is one undo, and goes out as CSV that comes in unchanged', async ({
  app,
}) => {
  await app.begin();
  const file = join(app.folder, 'party.csv');
  writeFileSync(file, PARTY_CSV, 'latin1');
  await app.willPick(file);
  await app.button('Import a spreadsheet…').click();
  await expect(app.dialog.getByRole('row', { name: /^Zoë/ })).toContainText(/12\/30\s*18\/76/);
  await expect(app.dialog.getByRole('list', { name: 'Left out' })).toContainText('Eyes');
  await app.button('Import').click();
  const { id, ...zoe } = await app.creature('Zoë');

  await app.press('Mod+e');
  await app.button('Party as CSV…').click();
  await expect(app.dialog).toContainText('Saved as party.csv');
  await app.press('Escape', 'Mod+z');
  await expect(app.main).toContainText('Gather the party');
  await deliver(app, 'drop', readFileSync(file, 'utf8'), 'party.csv');
  await app.button('Import').click();
  expect(await app.creature('Zoë')).toMatchObject(zoe);

  await deliver(app, 'paste', 'Name\tClass\tLevel\tMax HP\tCon\nWat\tFighter\t1\t8\t');
  await expect(app.dialog).toContainText('Row 2: Con is empty');
  await expect(app.button('Import')).toBeDisabled();
});

test('pasted stat lines go straight into a fight', async ({ app }) => {
  await app.begin();
  await deliver(app, 'paste', 'Lizard men (3): AC 5; HD 2+1; hp 11, 9,\n7; THAC0 19; #AT 1; Dmg 1–8');
  await app.button('Start the fight').click();
  await expect(app.row('Lizard man 1–3')).toContainText(/11\/11.*9\/9.*7\/7/s);
});

test('the player window shows what players may see, is sent nothing else, and can ask nothing', async ({
  app,
}) => {
  await app.openSample();
  await app.button('Players').click();
  const [players] = await Promise.all([
    app.electron.waitForEvent('window'),
    app.button('Open the player window').click(),
  ]);
  await expect(players.getByRole('heading')).toContainText('14 Mirtul 1372');
  await players.evaluate(() =>
    window.vigilPlayers.onScene((scene) => (window.received = `${window.received}${JSON.stringify(scene)}`)),
  );
  await app.commandLine.focus();
  await app.type('1x assassin 4321 hidden', '1x bandit 8765', 'ban 8000');
  await expect(players.getByRole('list', { name: 'Turn order' })).toContainText(/Bandit\s*near death/);
  await expect(players.getByRole('list', { name: 'The party' })).toContainText(/Pip\s*dying/);
  expect(await players.evaluate(() => window.received)).not.toMatch(/ssassin|4321|765|dies at|seed/);
  expect(await players.evaluate(() => [typeof window.vigil, Object.keys(window.vigilPlayers)])).toEqual([
    'undefined',
    ['onScene'],
  ]);

  await app.type('ass reveal');
  await app.button('Players').click();
  await app.button('Show the death clock').click();
  await expect(players.getByRole('main')).toContainText(/Assassin.*dies at −12/s);
});

test('the ward chart and the slips are saved as PDF, and the recap as Markdown', async ({ app }) => {
  await app.openSample();
  await app.press('Mod+p');
  const sizes = [];
  for (const [choice, printed] of [
    [/^The ward chart/, 'In bed 3 days'],
    [/^Recovery slips/, 'In force'],
  ]) {
    const file = join(app.folder, `${sizes.length}.pdf`);
    await app.willPick(file);
    await app.dialog.getByRole('radio', { name: choice }).check();
    await app.button('Save as PDF…').click();
    await expect(app.dialog).toContainText(`Saved as ${sizes.length}.pdf`);
    sizes.push(/^%PDF.*?\/MediaBox \[0 0 (\d+)/s.exec(readFileSync(file, 'latin1'))[1]);
    await app.page.emulateMedia({ media: 'print' });
    expect(await app.page.evaluate(() => document.body.innerText)).toMatch(
      new RegExp(`^(?!.*Initiative).*Maren.*${printed}`, 's'),
    );
    await app.page.emulateMedia({ media: null });
  }
  expect(sizes).toEqual(['842', '595']);

  await app.press('Escape', 'Mod+e');
  await app.willPick(join(app.folder, 'recap.md'));
  await app.button('Save the recap…').click();
  await expect(app.dialog).toContainText('Saved as recap.md');
  const recap = readFileSync(join(app.folder, 'recap.md'), 'utf8');
  expect(recap).toMatch(/^# The Barrow Road.*## 14 Mirtul 1372 DR.*- Pip is down and dying/s);
  await app.button('Copy the recap').click();
  await expect(app.dialog).toContainText('on the clipboard');
  expect((await app.electron.evaluate(({ clipboard }) => clipboard.readText())).replaceAll('\r', '')).toBe(
    recap,
  );
});

test('a complaint about the recap’s dates goes when they are mended', async ({ app }) => {
  await app.begin({ party: [{ name: 'Kinthalas', maxHp: 12, con: 11 }] });
  await app.press('Mod+e');
  const from = app.dialog.getByRole('group', { name: 'From' }).getByLabel('Day');
  await from.fill('9');
  await from.blur();
  await expect(app.dialog.getByRole('alert')).toContainText('cannot end before it starts');
  await from.fill('1');
  await from.blur();
  await expect(app.dialog.getByRole('alert')).toHaveCount(0, { timeout: 2000 });
});

test('the printed chart keeps long month names in their place, and says where it stops', async ({ app }) => {
  const { calendar, start } = BUILT_IN_CALENDARS.harptos;
  const months = calendar.months.map((month) => ({
    ...month,
    name: `${month.name}, the Claw of the Sunsets and the Storms`,
  }));
  await app.begin({
    today: { calendar: { ...calendar, months }, date: start },
    party: [{ name: 'Brannoc', maxHp: 200, hp: 1, con: 11 }],
  });
  await app.press('Mod+p');
  await app.dialog.waitFor();
  await app.page.emulateMedia({ media: 'print' });
  await expect(app.page.locator('.paper')).toContainText(
    'stops after 168 days. The forecast goes on for 31 days more',
  );
  const spilling = await app.page
    .locator('.paper thead th')
    .evaluateAll(
      (cells) =>
        cells.filter(
          (cell) => cell.scrollWidth > cell.clientWidth && getComputedStyle(cell).overflow === 'visible',
        ).length,
    );
  expect(spilling).toBe(0);
});

test('an exported campaign that is dropped on the start screen opens', async ({ app }) => {
  const { exported } = thaw('minus-ten', join(app.folder, 'old'));
  const devTools = await app.page.context().newCDPSession(app.page);
  for (const type of ['dragEnter', 'dragOver', 'drop'])
    await devTools.send('Input.dispatchDragEvent', {
      type,
      x: 50,
      y: 50,
      data: { items: [], files: [exported], dragOperationsMask: 1 },
    });
  await expect(app.page.getByText('Frozen minus-ten is imported')).toBeVisible();
});
