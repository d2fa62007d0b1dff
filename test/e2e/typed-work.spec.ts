import { BUILT_IN_CALENDARS } from '@vigil/rules/calendar/built-in';
import type { App } from './app';
import { expect, test } from './fixture';

const PARTY = [
  { name: 'Kinthalas', maxHp: 12, con: 18 },
  { name: 'Brannoc', maxHp: 62, con: 18 },
];
const HARPTOS = { calendar: BUILT_IN_CALENDARS.harptos.calendar, date: { year: 1372, month: 2, day: 1 } };
const SLAY = { type: 'slay', who: ['pc-0', 'pc-1'] };

const notes = async (app: App) => Object.values((await app.state()).notes).map(({ text }) => text);

async function openNote(app: App) {
  await app.button('Day 2').click();
  return app.dialog.getByRole('textbox').first();
}

async function openEditor(app: App) {
  await app.button('More').click();
  await app.button('Change the calendar or date…').click();
}

/** As a hand does it: the page has time to change between the presses, and during each. */
async function slowClicks(app: App, button, times: number) {
  await button.hover();
  for (let clickCount = 1; clickCount <= times; clickCount++) {
    for (const move of ['down', 'up']) {
      await app.page.mouse[move]({ clickCount });
      await app.settled();
    }
  }
}

test('a double click acts once, except where quick clicks are meant', async ({ app }) => {
  await app.begin({ party: PARTY, commands: [SLAY] });
  await app.view('Hereafter');
  await slowClicks(app, app.button('More').first(), 3);
  await expect(app.page.getByLabel('Caster’s level for raise dead').first()).toHaveValue('12');
  await slowClicks(app, app.button('Raise dead').first(), 2);
  expect(Object.values((await app.state()).creatures).filter(({ death }) => death)).toHaveLength(1);

  await app.view('Calendar');
  await slowClicks(app, app.button('End the day'), 2);
  expect((await app.state()).day).toBe(2);
  await app.button('End the day').focus();
  for (let i = 0; i < 3; i++) await app.page.keyboard.down('Enter');
  await app.page.keyboard.up('Enter');
  await app.settled();
  expect((await app.state()).day).toBe(3);

  await app.type('1x orc', '1x ogre', '1x troll');
  await app.button(/^Roll initiative/).click();
  await app.settled();
  const { taken } = (await app.state()).fight;
  await slowClicks(app, app.button(/^Next turn/), 2);
  expect((await app.state()).fight.taken).toHaveLength(taken.length + 2);
});

test('the native menu acts, but waits for an open dialog; Esc does not lose a sheet', async ({ app }) => {
  await app.begin({ party: PARTY });
  await app.chooseFromMenu('endDay');
  await expect(app.page.getByRole('heading', { level: 1 })).toHaveText('Day 2');
  await app.chooseFromMenu('addCharacter');
  const name = app.dialog.getByLabel('Name');
  await name.fill('Half typed');
  for (const item of ['endDay', 'fight', 'palette', 'newCampaign', 'campaigns'])
    await app.chooseFromMenu(item);
  await expect(app.dialog.getByRole('status')).toHaveText('Finish or close this dialog first.');
  expect(await app.state()).toMatchObject({ day: 2, fight: null });
  const pasted = await app.button('Add').evaluate((button) => {
    const clipboardData = new DataTransfer();
    clipboardData.setData('text/plain', 'Name\tMax HP\tCon\nWat\t8\t12');
    return button.dispatchEvent(
      new ClipboardEvent('paste', { clipboardData, bubbles: true, cancelable: true }),
    );
  });
  expect(pasted).toBe(false);
  await app.state();
  await expect(name).toHaveValue('Half typed');

  await app.press('Escape');
  await app.chooseFromMenu('addCharacter');
  await expect(name).toHaveValue('');
  await app.button('Bring it back').click();
  for (const [label, text] of Object.entries({ Class: 'Thief', Level: '1', 'Maximum hp': '5', Con: '9' }))
    await app.dialog.getByLabel(label, { exact: true }).fill(text);
  await app.button('Add').click();
  await expect(app.log).toContainText('Half typed');
  await app.chooseFromMenu('addCharacter');
  await expect(name).toBeVisible();
  await expect(app.button('Bring it back')).toHaveCount(0);
});

test('a note is saved once, by the first click on Done, by Esc or by closing the window', async ({ app }) => {
  await app.begin({ party: PARTY });
  await (await openNote(app)).fill('First');
  await slowClicks(app, app.button('Done'), 1);
  await expect(app.dialog).toHaveCount(0);
  await (await openNote(app)).fill('Second');
  await app.press('Escape');
  await expect(app.log).toContainText('Second');
  await app.settled();
  await expect(app.log.getByText('Note for Day 2')).toHaveCount(2);

  await openNote(app);
  await app.dialog.getByLabel('A new note').fill('In the middle of');
  // Only on macOS does Vigil outlive its window.
  const closed = (process.platform === 'darwin' ? app.page : app.electron).waitForEvent('close');
  await app.electron.evaluate(
    ({ BrowserWindow }) => void setTimeout(() => BrowserWindow.getAllWindows()[0].close()),
  );
  await closed;
  await app.restart();
  expect(await notes(app)).toEqual(['Second', 'In the middle of']);
  await openNote(app);
  await expect(app.dialog.getByLabel('A new note')).toHaveValue('');
});

test('a text that cannot be saved waits in its field, but a refused blank does not', async ({ app }) => {
  await app.begin({ party: PARTY });
  const long = 'word '.repeat(2001);
  await (await openNote(app)).fill(long);
  await app.button('Done').click();
  await expect(app.dialog.getByRole('alert')).toContainText('too long by 5');
  await app.press('Escape');
  await app.restart();
  const field = await openNote(app);
  await expect(field).toHaveValue(long);
  await field.fill('Short');
  await app.button('Done').click();
  await expect.poll(() => notes(app)).toEqual(['Short']);

  await app.view('Rules');
  const name = app.page.getByLabel('The campaign’s name');
  await name.fill('');
  await app.press('Enter');
  await expect(app.page.getByRole('alert')).toContainText('cannot be empty');
  await expect(name).toHaveValue('A test');
  await name.fill('Left in haste');
  await app.press('Mod+o');
  await expect(app.button('New campaign')).toBeVisible();
  await expect(app.main).toContainText('Left in haste');
});

test('one click makes a correction while a completion shows', async ({ app }) => {
  await app.begin({ party: [{ name: 'Brannoc', maxHp: 40, con: 12 }] });
  await app.type('bra 20');
  await app.view('History');
  await app.button('Correct…', app.main.getByRole('listitem').first()).click();
  await app.dialog.getByRole('combobox').fill('bra haste');
  await expect(app.dialog.getByRole('option').first()).toBeVisible();
  await app.button('Make the correction').click();
  await expect(app.log).toContainText('The GM corrects the past');
});

test('a soul on no path shows its notes', async ({ app }) => {
  const record = { type: 'recordSoul', who: 'pc-0', changes: { path: 'trial', notes: 'Owes the ferryman' } };
  await app.begin({ party: PARTY, commands: [{ type: 'slay', who: ['pc-0'] }, record] });
  await app.view('Hereafter');
  await app.button('Change the path').click();
  await app.button('No path').click();
  await expect(app.log).toContainText('no path');
  await expect(app.page.getByLabel('Notes')).toHaveValue('Owes the ferryman');
});

test('a waiting line keeps its keys, and one handed back is not typed into', async ({ app }) => {
  await app.openSample();
  const { hp } = await app.creature('Brannoc');
  await app.page.keyboard.type('7');
  await app.row('Brannoc').getByRole('rowheader').click();
  await app.press('Escape');
  await expect(app.commandLine).toHaveValue('');
  await app.page.keyboard.type('7');
  await app.row('Brannoc').getByRole('rowheader').click();
  await app.type('');
  expect((await app.creature('Brannoc')).hp).toBe(hp - 7);

  await app.type('zzz hp 12', '1', '2');
  expect((await app.creature('Brannoc')).hp).toBe(hp - 10);
  await expect(app.page.getByRole('group', { name: 'Lines that did not run' })).toContainText('zzz hp 12');
  await app.type('zzz 12');
  await app.press('Backspace', '5');
  await expect(app.commandLine).toHaveValue('zzz 15');
  await app.type('');
  await app.page.keyboard.type(' fire');
  await expect(app.commandLine).toHaveValue('zzz 15 fire');
});

test('prepared fights hide each monster apart, and are changed only on request', async ({ app }) => {
  await app.begin({ party: PARTY });
  const prepared = async () =>
    Object.values((await app.state()).prepared).map(({ name, troops }) => [
      name,
      ...troops.map(({ monster, hidden }) => `${monster.name} ${hidden}`),
    ]);
  const click = async (...names: string[]) => {
    for (const name of names) await app.button(name, app.dialog).click();
    await app.settled();
  };
  await app.press('Mod+b');
  await click('Add Ghoul');
  await app.dialog.getByLabel('Hidden from the players: Ghoul').check();
  await click('Add Goblin', 'Prepare for later');
  const first = ['1 × Goblin', 'Ghoul true', 'Goblin false'];
  expect(await prepared()).toEqual([first]);

  await click(
    'Add Troll',
    'Edit 1 × Goblin',
    'Take out Ghoul',
    'Take out Goblin',
    'Add Orc',
    'Prepare for later',
  );
  expect(await prepared()).toEqual([first, ['1 × Orc', 'Orc false']]);
  await click('Edit 1 × Orc', 'Add Ogre', 'Save the changes to 1 × Orc');
  expect(await prepared()).toEqual([first, ['1 × Orc, 1 × Ogre', 'Orc false', 'Ogre false']]);

  await click('Bring it back', 'Edit Troll');
  await app.dialog.getByLabel('AC', { exact: true }).fill('-3');
  await click('Back', 'Edit Troll', 'Bring it back', 'Save', 'Start the fight');
  expect((await app.creature('Troll')).ac).toBe(-3);
  await app.press('Mod+b');
  await expect(app.button('Bring it back')).toHaveCount(0);
  await click('Join 1 × Goblin');
  expect([(await app.creature('Ghoul')).hidden, (await app.creature('Goblin')).hidden]).toEqual([
    true,
    false,
  ]);
});

test('the calendar editor keeps its work, and never sets today back', async ({ app }) => {
  await app.begin({ party: PARTY, today: HARPTOS });
  const today = app.page.getByRole('heading', { level: 1 });
  await expect(app.page.getByRole('columnheader', { name: /^Today/ })).toContainText('Alturiak');
  await openEditor(app);
  await app.dialog.getByText('Edit its months').click();
  await app.press('Escape');
  await app.button('End the day').click();
  await expect(today).toHaveText('2 Alturiak 1372 DR');
  await openEditor(app);
  await expect(app.dialog.getByLabel('Day', { exact: true }).first()).toHaveValue('2');
  await expect(app.button('Discard it')).toHaveCount(0);

  await app.dialog.getByText('Edit its months').click();
  await app.dialog.getByLabel('Year label').fill('AV');
  await app.button('A new one').click();
  await app.button('Bring it back').click();
  await app.press('Escape');
  await app.button('End the day').click();
  await expect(today).toHaveText('3 Alturiak 1372 DR');
  await openEditor(app);
  await app.button('Use this calendar').click();
  await expect(today).toHaveText('3 Alturiak 1372 AV');
  await openEditor(app);
  await expect(app.button('Discard it')).toHaveCount(0);
});

test('months are added as fast as they are clicked', async ({ app }) => {
  await app.begin({ party: PARTY });
  await openEditor(app);
  await app.button('A new one').click();
  await slowClicks(app, app.button('Add a month after month 1'), 3);
  await expect(app.dialog.getByLabel(/^Name of month/)).toHaveCount(4);
});

test('a fight that is set aside follows the bestiary, and outlasts a cancelled roll but not an answered one', async ({
  app,
}) => {
  await app.begin({ party: PARTY, dice: 'real' });
  const click = async (...names: string[]) => {
    await app.press('Mod+b');
    for (const name of names) await app.button(name, app.dialog).click();
  };
  await click('Add Orc', 'Close');
  await click('Edit Orc');
  await app.dialog.getByLabel('AC', { exact: true }).fill('-3');
  await app.button('Save').click();
  await app.button('Close').click();
  await click('Bring it back', 'Start the fight');
  await app.page.locator('[data-die]:focus').waitFor();
  await app.press('Escape');
  await app.commandLine.waitFor();

  await click('Bring it back', 'Start the fight');
  await app.page.locator('[data-die]:focus').waitFor();
  await app.restart();
  await app.roll(4, 4);
  await app.commandLine.waitFor();
  expect((await app.creature('Orc')).ac).toBe(-3);
  await click();
  await expect(app.button('Add Orc')).toBeVisible();
  await expect(app.button('Bring it back')).toHaveCount(0);
});

test('a physician is not lost by Esc or by editing another, and is never kept twice', async ({ app }) => {
  await app.begin({ party: [...PARTY, { name: 'Odo', maxHp: 9, con: 9, healingSlots: 6 }] });
  const kept = async () =>
    Object.values((await app.state()).physicians).map(({ name, fee }) => `${name} ${fee}`);
  const [name, fee] = [app.dialog.getByLabel('Name'), app.dialog.getByLabel('Gp a day')];
  await app.button('Physicians…').click();
  await name.fill('Leech');
  await fee.fill('10');
  await app.press('Escape');
  await app.button('Physicians…').click();
  await app.button('Bring it back').click();
  await app.button('Keep this physician').click();
  await expect(name).toHaveValue('');

  await name.fill('Quack');
  for (const button of ['Edit Leech', 'Cancel the edit', 'Bring it back', 'Keep this physician'])
    await app.button(button).click();
  await expect(name).toHaveValue('');
  for (const button of ['Keep this physician', 'Save the changes to Odo']) {
    await app.dialog.getByLabel('Who').selectOption({ label: 'Odo' });
    await fee.fill(button.startsWith('Keep') ? '1' : '2');
    await app.button(button).click();
    await expect(fee).toHaveValue('');
  }
  await name.fill('leech');
  await expect(app.button('Save the changes to Leech')).toBeVisible();
  await name.fill('');
  await app.button('Edit Quack').click();
  await name.fill('Leech');
  await app.press('Enter');
  await expect(app.page.getByText('There is already a physician called Leech.')).toBeVisible();
  await app.button('Cancel the edit').click();
  expect(await kept()).toEqual(['Leech 10', 'Quack 0', 'Odo 2']);
  await app.press('Escape');
  await app.button('Physicians…').click();
  await expect(name).toBeVisible();
  await expect(app.button('Bring it back')).toHaveCount(0);
});

test('one of the party who is dismissed unpaid and kept again has one account', async ({ app }) => {
  const physician = { id: 'physician-odo', member: 'pc-1', name: 'Odo', slots: 6, fee: 3 };
  await app.begin({
    party: [
      { name: 'Kin', maxHp: 40, con: 9 },
      { name: 'Odo', maxHp: 9, con: 9, healingSlots: 6 },
    ],
    commands: [{ type: 'keepPhysician', physician }],
  });
  await app.type('kin 30', 'kin under odo');
  await app.button('End the day').click();
  await app.button('Physicians…').click();
  await app.button('Dismiss Odo').click();
  await app.dialog.getByLabel('Who').selectOption({ label: 'Odo' });
  await app.button('Keep this physician').click();
  await expect(app.button('Dismiss Odo')).toBeEnabled();
  expect(Object.values((await app.state()).physicians)).toMatchObject([{ member: 'pc-1', owed: 3 }]);
});

test('a new campaign is offered again after Esc, until it has begun', async ({ app }) => {
  await app.button('New campaign').click();
  await app.dialog.getByLabel('Name').fill('Tryll');
  await app.dialog.getByLabel('Calendar').selectOption({ label: 'Harptos' });
  await app.dialog.getByLabel('Year').fill('1400');
  await app.press('Escape');
  for (const button of ['New campaign', 'Bring it back', 'Begin']) await app.button(button).click();
  await expect(app.page.getByRole('heading', { level: 1 })).toContainText('1400 DR');
  expect((await app.state()).name).toBe('Tryll');
  await app.chooseFromMenu('newCampaign');
  await expect(app.button('Begin')).toBeVisible();
  await expect(app.button('Bring it back')).toHaveCount(0);
});

test('a fight does not hide its day’s note, nor a long name what happens', async ({ app }) => {
  const name = 'Ser Aldebrand-Théophile of the Seven Weeping Towers, called the Unready';
  await app.begin({
    party: [{ name, maxHp: 12, hp: 10, con: 11 }],
    commands: [
      { type: 'keepNote', id: 'note-1', note: { day: 1, text: 'Rain' } },
      { type: 'startFight', name: 'Ambush', troops: [] },
      { type: 'endFight' },
    ],
  });
  await expect(app.button('Day 1').locator('> *')).toHaveCount(2);
  await app.button('Month').click();
  await expect(app.button(/^Day 3\b/).getByText(/^full health$/)).toBeInViewport({ ratio: 1 });
});

test('a part that fails says so, and the others go on working', async ({ app }) => {
  await app.openSample();
  await app.page.evaluate(() => {
    const fail = function () {
      throw new Error('Planted');
    };
    const { slice } = Array.prototype;
    const sound = [window.ResizeObserver, Intl.Collator, slice];
    window.mend = () => ([window.ResizeObserver, Intl.Collator, Array.prototype.slice] = sound);
    window.ResizeObserver = Intl.Collator = fail;
    Array.prototype.slice = function (...range) {
      const ofLogOrStrip = (range[0] < 0 && range[0] > -100 && this[0]?.events) || this[0]?.diesAt;
      return ofLogOrStrip ? fail() : slice.apply(this, range);
    };
  });
  const failure = (what: string) => app.page.getByRole('alert').filter({ hasText: `${what} met a fault` });
  await app.view('Calendar');
  await expect(failure('This view')).toBeVisible();
  await app.view('Party');
  await expect(app.button('Add a character')).toBeVisible();
  await app.press('Mod+b');
  await expect(failure('That dialog')).toBeVisible();
  // In two blows, since one of 65 would be massive damage.
  await app.type('bra 30', 'bra 35');
  await expect(failure('The log')).toBeVisible();
  await expect(failure('The strip of the dying')).toBeVisible();

  await app.page.evaluate(() => void window.mend());
  await app.button('Show it again', failure('The log')).click();
  await expect(app.log).toContainText('Brannoc takes 35');
  await app.type('bra 1');
  await expect(app.page.getByRole('region', { name: 'The dying' })).toContainText('Brannoc');
  expect(app.faults.splice(0).filter((fault) => !fault.includes('Planted'))).toEqual([]);
});
