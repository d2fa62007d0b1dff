import { expect, test } from './fixture';

const fighter = (name, hp, maxHp = 40) => ({ name, className: 'Fighter', level: 5, hp, maxHp, con: 12 });
const cleric = (name, level, hp = 30) => ({
  name,
  className: 'Cleric',
  group: 'priest',
  level,
  hp,
  maxHp: 30,
  con: 12,
  wis: 12,
});
const headline = (app) => app.main.getByRole('heading', { level: 2 }).first();
const label = (app, name) => app.row(name).getByRole('rowheader');
const partyOf = async (app) => Object.values((await app.state()).creatures);

test('a mauled party of eight with two clerics is brought to full health in three actions', async ({
  app,
}) => {
  const others = ['Hob', 'Pip', 'Wat', 'Nim', 'Maren', 'Brannoc'].map((name, i) =>
    fighter(name, i * 3, 40 + i * 5),
  );
  await app.begin({ party: [...others, cleric('Odo', 7, 11), cleric('Ulf', 6, 4)] });
  await expect(headline(app)).toHaveText('Everyone is fit on Day 51, in 50 days.');

  await app.button('Best plan…').click();
  await app.button('Adopt this plan').click();
  await expect(headline(app)).toHaveText(/^Everyone is fit in about \d days \(\d to \d\)/);
  await app.button('Advance until then').click();

  await expect(app.log).toContainText(/cures for \w+ by Odo/);
  expect((await partyOf(app)).map(({ hp, maxHp }) => maxHp - hp)).toEqual(Array(8).fill(0));
  expect((await app.state()).day).toBeLessThan(10);
  await app.press('Mod+z', 'Mod+z');
  await expect(headline(app)).toHaveText('Everyone is fit on Day 51, in 50 days.');
});

test('the sample offers what Odo could do, and one click plans it', async ({ app }) => {
  await app.openSample();
  await app.view('Calendar');
  await expect(headline(app)).toContainText(/Pip will die/);
  await expect(app.main).toContainText('With Odo’s cures, Pip lives');
  await app.button('Plan it').click();
  await expect(headline(app)).toContainText('Everyone is fit');
  await expect(app.button('Plan it')).toHaveCount(0);
  expect((await app.creature('Odo')).plan.at(-1)).toMatchObject({ tends: true });
});

test('a day’s real dice are typed in one pass, and the days after can be left to Vigil', async ({ app }) => {
  await app.begin({ dice: 'real', party: [fighter('Hob', 1, 99), cleric('Odo', 6), cleric('Ulf', 1)] });
  const dice = app.page.locator('[data-die]');
  await app.type('odo, ulf tends');
  await app.button('End the day').click();
  await expect(dice).toHaveCount(4);
  await app.roll(2, 5, 8, 3);
  await expect(app.log).toContainText('4 cures for Hob by Odo and Ulf: 1 → 19');
  await expect(label(app, 'Hob')).toContainText('20/99');

  await app.button('Advance until then').click();
  await app.button('Leave the rest to Vigil').click();
  await expect(label(app, 'Hob')).toContainText('99/99');
  await expect(dice).toHaveCount(0);
});

test('a deadline is counted down, says how each will stand, and stops an advance', async ({ app }) => {
  await app.begin({ party: [fighter('Hob', 10), fighter('Pip', 38)] });
  const due = app.page.getByRole('list', { name: 'What falls due' });
  await app.type('deadline the ship sails 6');
  await expect(due).toContainText(/The ship sails, in 6 days \(Day 7\)\s*Hob 16\/40 · the rest fit/);
  await app.button('Advance until then').click();
  await expect(app.page.getByRole('status', { name: 'What changed' })).toContainText(
    '6 days on, it is Day 7. Stopped: The ship sails',
  );
  await expect(due).toContainText('The ship sails, today');
});

test('the bill is foreseen, run up and paid', async ({ app }) => {
  await app.begin({ party: [fighter('Hob', 30), fighter('Pip', 40)] });
  const line = (name) => app.dialog.getByRole('row', { name });
  await app.type('hob, pip lodges 5', 'pip trains 5 2 gp');
  await app.button('Bill…').click();
  await expect(line(/^To come/)).toContainText('18 gp');
  await expect(app.button('Pay it all')).toBeDisabled();
  await app.button('Done').click();

  await app.button('Advance until then').click();
  await expect(app.log).toContainText('5 days on');
  await app.button('Bill…').click();
  await expect(app.dialog.getByRole('row')).toContainText([
    /Lodging\s*5 gp/,
    /Food\s*3 gp/,
    /Training.*10 gp/,
    /Owed now\s*18 gp/,
  ]);
  await app.button('Pay it all').click();
  await expect(line(/^Owed now/)).toHaveText(/^Owed now\s*0 gp/);
  await expect(app.log).toContainText(/paid.*18 gp|18 gp.*paid/i);
});

test('the end of a game night is marked, and shown on coming back', async ({ app }) => {
  await app.begin({ party: [fighter('Hob', 10), fighter('Pip', 40)] });
  const leftOff = () => app.page.getByRole('region', { name: 'Where we left off' });
  await app.type('deadline the ship sails 6', 'until 18:30');
  await app.chooseFromMenu('endNight');
  await app.dialog.getByLabel('A note for next time').fill('The duke is waiting');
  await app.button('Mark it').click();
  await expect(app.dialog).toHaveCount(0);

  await app.restart();
  await expect(leftOff().getByRole('definition')).toHaveText([
    'Day 1 at 18:30',
    'The duke is waiting',
    'Hob 10/40',
    'The ship sails, in 6 days',
  ]);
  await app.button('Close', leftOff()).click();
  await expect(leftOff()).toHaveCount(0);
});

test('Best plan shows its progress, and can be cancelled and begun again', async ({ app }) => {
  // So large a party that the search is still running when it is cancelled.
  const others = Array.from({ length: 28 }, (_, i) => fighter(`Man ${i + 1}`, i + 1, 300));
  await app.begin({ party: [...others, cleric('Odo', 7, 5), cleric('Ulf', 6, 5)] });
  const before = await app.state();
  const progress = app.dialog.getByRole('progressbar', { name: 'Trying plans' });
  await app.button('Best plan…').click();
  await expect(progress).toBeVisible();
  await app.button('Cancel', app.dialog.locator('p', { has: app.page.getByRole('progressbar') })).click();
  await expect(app.dialog).toContainText('The search was stopped.');
  await expect(app.button('Adopt this plan')).toBeDisabled();
  await app.button('Search again').click();
  await expect(progress).toBeVisible();
  await app.press('Escape');
  await expect(app.dialog).toHaveCount(0);
  expect(await app.state()).toEqual(before);
});
