import { readCalendar } from '@vigil/rules/import/calendar/read-calendar';
import { simpleCalendar } from '../import/calendar-files';
import { expect, test } from './fixture';

const PARTY = [
  { name: 'Brannoc', level: 7, str: 18, maxHp: 62, con: 16 },
  { name: 'Odo', group: 'priest', level: 6, maxHp: 36, con: 15 },
];
const cell = (app, name, day) => app.row(name).locator(`[data-day="${day}"]`);
const label = (app, name) => app.row(name).getByRole('rowheader');

async function paint(app, [first, last = first], from, to, choice) {
  await cell(app, first, from).hover();
  await app.page.mouse.down();
  await cell(app, last, to).hover();
  await app.page.mouse.up();
  await app.button(choice, app.menu).click();
  await app.settled();
}

async function advance(app, days, watchful = true) {
  await app.button('Advance…').click();
  await app.dialog.getByLabel('Days', { exact: true }).fill(String(days));
  await app.dialog.getByLabel('Stop when something happens').setChecked(watchful);
  await app.button('Advance').click();
  await app.settled();
}

test('“From the ogre’s club to full health” is played through the chart, and foreseen by it', async ({
  app,
}) => {
  const physician = { id: 'physician-a', name: 'The leech', slots: 5, fee: 4, member: null };
  await app.begin({ dice: 'party', party: PARTY, commands: [{ type: 'keepPhysician', physician }] });
  for (const [line, ...faces] of [
    // A blow of 50 or more calls for a save against death first.
    ['bra 66 blunt', 20, 61],
    ['odo 39 fire', 22],
    [null, 52],
    ['odo 5', 88],
    [null, 7, 40],
    ['bra bind'],
  ]) {
    await app.view(line ? 'Calendar' : 'Bleeding');
    await (line ? app.type(line) : app.press('Shift+Space'));
    await app.roll(...faces);
  }

  await paint(app, ['Brannoc'], 3, 4, 'Unfed');
  await expect(cell(app, 'Odo', 10)).toHaveAccessibleName(/last day to raise/);
  await advance(app, 4);
  await expect(label(app, 'Brannoc')).toContainText('−10/62');
  await app.type('odo raise 9');
  await app.roll(31);
  await expect(label(app, 'Odo')).toContainText('owes 4 days in bed');

  await app.button('Plan all').click();
  await app.press('b');
  await paint(app, ['Brannoc'], 5, 7, 'Under The leech');
  await expect(app.main).toContainText('Everyone is fit on Day 26, in 21 days.');
  await expect(app.main).toContainText('12 gp in all');
  await expect(cell(app, 'Brannoc', 7)).toHaveAccessibleName(/0 → 5\s+wakes/);
  await expect(cell(app, 'Odo', 8)).toHaveAccessibleName(/10 → 13\s+free to leave bed/);
  await expect(cell(app, 'Brannoc', 9)).toHaveAccessibleName(/weakness ends/);
  await expect(cell(app, 'Brannoc', 11)).toHaveAccessibleName(/14 → 19\s+weekly bonus/);

  await advance(app, 20);
  await expect(app.page.getByRole('status', { name: 'What changed' })).toContainText(
    '3 days on, it is Day 8. Stopped: Brannoc wakes',
  );
  await advance(app, 17);
  await expect(label(app, 'Brannoc')).toContainText(/60\/62.*In bed 20 days · 6 of 7 toward \+2/s);
  await app.button('End the day').click();
  await expect(label(app, 'Brannoc')).toContainText('62/62');

  await app.button('Go to').click();
  await app.menu.getByLabel('Day').fill('4');
  await app.press('Enter', 'Escape');
  await expect(cell(app, 'Brannoc', 3)).toHaveAccessibleName('rest or travel, unfed: −8 → −9');
});

test('plans by keyboard, what if, and the warning before a death', async ({ app }) => {
  await app.begin({
    party: [
      { ...PARTY[0], hp: 20 },
      { ...PARTY[1], hp: -12 },
    ],
  });
  await app.press('ArrowRight', 'Shift+ArrowRight', 'Shift+ArrowRight', 'Enter', 'b');
  await expect(cell(app, 'Brannoc', 4)).toHaveAccessibleName('rest or travel: 29 → 30');

  await advance(app, 7);
  await expect(app.dialog).toContainText('Odo will die of untended wounds when Day 3 ends');
  await app.button('Stop on the morning of Day 3').click();
  await expect(label(app, 'Odo')).toContainText('−14/36');
  await app.button('Cure', app.row('Odo')).click();
  await app.button('20', app.menu).click();

  await app.button('What if…').click();
  const before = await app.state();
  await expect(app.dialog.getByRole('row', { name: /^Everyone fit/ })).toHaveText(
    /Day 37\s*Day 39\s*Day 15\s*Day 8, in about 5 days \(5 to 6\)\s*Day 10/,
  );
  await app.dialog.getByLabel('We leave on').check();
  await expect(app.dialog.getByRole('row', { name: /^Brannoc/ })).toContainText('leaves at 35/62');
  expect(await app.state()).toEqual(before);
  await app.button('Adopt: Bed').click();
  await expect(app.row('Brannoc')).toContainText('Fit Day 33');
});

test('an imported moon keeps its restarts through the editor, until it is made steady', async ({ app }) => {
  const firstNewMoon = { year: 8, month: 0, day: 2, yearReset: 'leap-year' };
  const today = readCalendar(simpleCalendar({ moons: [{ name: 'Pale', cycleLength: 9, firstNewMoon }] }), []);
  await app.begin({ party: PARTY, today });
  const savedAfter = async (edit) => {
    await app.button('More').click();
    await app.button('Change the calendar or date…').click();
    await app.dialog.locator('summary').click();
    await edit();
    await app.button('Use this calendar').click();
    await expect(app.dialog).toBeHidden();
    return (await app.state()).dateSystem.calendar;
  };
  const relabelled = await savedAfter(() => app.dialog.getByLabel('Year label').fill('AF'));
  expect(relabelled).toEqual({ ...today.calendar, yearLabel: 'AF' });
  const { moons } = await savedAfter(() => app.button('Use a steady cycle').click());
  expect(moons).toEqual([{ name: 'Pale', cycle: 9, newOn: { year: 8, month: 0, day: 3 } }]);
});

test('a calendar of one’s own, with a festival, a moon and a note', async ({ app }) => {
  await app.begin({ party: [{ ...PARTY[0], hp: 50 }] });
  await app.button('More').click();
  await app.button('Change the calendar or date…').click();
  await app.button('A new one').click();
  await app.dialog.getByLabel('Weekdays').fill('Sun, Rain, Wind');
  await app.dialog.getByLabel('Year label').fill('AF');
  await app.dialog.getByLabel('Name of month 1').fill('Thaw');
  await app.dialog.getByLabel('Days in month 1').fill('10');
  await app.button('Add a month after month 1').click();
  await app.button('Use this calendar').click();
  await expect(app.dialog.getByRole('alert')).toHaveText('A month needs a name.');
  await app.dialog.getByLabel('Name of month 2').fill('Lantern Night');
  await app.dialog.getByLabel('Days in month 2').fill('1');
  await app.dialog.getByLabel('Month 2 is a festival').check();
  await app.button('Add a moon').click();
  await app.dialog
    .getByRole('group', { name: /^Moon 1/ })
    .getByLabel('Name')
    .fill('Pale');
  await app.button('Use this calendar').click();
  await expect(app.main).toContainText('Everyone is fit on 2 Thaw, in 12 days.');

  await app.button('Month').click();
  await expect(app.page.getByRole('img', { name: 'Pale: new' })).toBeVisible();
  await app.button(/^Rain, 5 Thaw 1 AF/).click();
  await app.dialog.getByLabel('A new note').fill('The ferry sails');
  await app.press('Escape');
  await expect(app.log).toContainText('The ferry sails');
  await app.restart();
  await app.button('Month').click();
  await expect(app.button(/^Rain, 5 Thaw 1 AF/)).toContainText('The ferry sails');
  await app.button('Next month').click();
  await expect(app.main).toContainText('Lantern Night 1 AF');
});
