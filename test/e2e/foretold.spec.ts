import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from './fixture';

const PARTY = [
  { name: 'Hob', maxHp: 40, hp: 10, con: 10 },
  { name: 'Odo', group: 'priest', maxHp: 30, con: 15, healingSlots: 6 },
];
const keep = (name) => ({
  type: 'keepPhysician',
  physician: { id: `physician-${name.toLowerCase()}`, name, slots: 5, fee: 10, member: null },
});

test('hiring a physician, going to bed and leaving town are adopted as one undo', async ({ app }) => {
  await app.begin({ party: PARTY });
  const before = await app.state();
  await app.button('What if…').click();
  await app.dialog.getByLabel('We leave on').check();
  await app.button(/^Adopt: Bed, under/).click();
  await app.dialog.getByLabel('Name').fill('Leech');
  await app.dialog.getByLabel('Gp a day').fill('10');
  await app.button('Keep this physician').click();
  await expect(app.main).toContainText('30 gp in all');
  await app.chooseFromMenu('undo');
  await expect.poll(() => app.state()).toEqual(before);
});

test('What if weighs any of many physicians, and refuses a day that is over', async ({ app }) => {
  const days = { type: 'endDays', days: 3, watchful: false };
  await app.begin({ party: PARTY, commands: [...['Ash', 'Birch', 'Cedar', 'Dock'].map(keep), days] });
  await app.button('What if…').click();
  await app.dialog.getByLabel('The last column’s physician').selectOption('Dock');
  await expect(app.dialog.getByRole('columnheader').last()).toHaveText('Bed, under Dock');
  await app.dialog.getByLabel('Day', { exact: true }).fill('2');
  await app.press('Tab');
  await expect(app.dialog.getByRole('alert')).toHaveText('That day is over. Choose today or later.');
  await expect(app.button(/^Adopt/)).toHaveCount(0);
});

test('a dismissed physician stays on the bill until he is paid', async ({ app }) => {
  await app.begin({ party: PARTY, commands: [keep('Leech')] });
  await app.type('hob under lee');
  await app.button('Plan all').click();
  await expect(app.button('Unfed', app.menu)).toContainText('no food, water or sleep');
  await app.press('Escape');
  await app.button('End the day').click();
  await app.button('Physicians…').click();
  await app.button('Dismiss Leech').click();
  await expect(app.dialog.getByRole('row', { name: /^Leech, dismissed/ })).toBeVisible();
  await expect(app.main).toContainText('10 gp in all');
  await app.button('Pay Leech').click();
  await expect(app.dialog.getByRole('table')).toHaveCount(0);
});

test('an import says before the click what would be refused', async ({ app }) => {
  const pick = async (rows) => {
    const file = join(app.folder, 'party.csv');
    writeFileSync(file, ['Name,Class,Level,Max HP,Current HP,Con', ...rows].join('\n'));
    await app.willPick(file);
    await app.chooseFromMenu('importFile');
  };
  await app.begin({ party: PARTY });
  await pick(['Ash,Fighter,1,9,-20,10', 'Birch,Thief,1,6,6,10']);
  await expect(app.dialog).toContainText('Row 2: At −20 hp');
  await app.button('Import', app.dialog).click();
  await expect(app.log).toContainText('Birch joins the party');

  await pick(Array.from({ length: 199 }, (_, i) => `Man ${i},Fighter,1,9,9,10`));
  await expect(app.dialog.getByRole('alert')).toHaveText('A campaign can hold 200 characters at most.');
  await expect(app.button('Import', app.dialog)).toBeDisabled();
});

test('the odds leave out a table that has been rolled, and the slain show no hit points', async ({ app }) => {
  const scarred = {
    ...PARTY[0],
    hp: -2,
    originalCon: 13,
    conLostToShock: 4,
    tables: [{ name: 'Table 1', rolled: true }],
  };
  await app.begin({
    rules: 'deaths-door',
    party: [scarred, PARTY[1]],
    commands: [{ type: 'slay', who: ['pc-1'] }],
  });
  await expect(app.main).toContainText('Limb roll');
  await expect(app.main).not.toContainText('Scar roll');
  await app.view('Calendar');
  await expect(app.row('Odo').getByRole('rowheader')).toContainText(/(?<!\d)0\/30/);
});
