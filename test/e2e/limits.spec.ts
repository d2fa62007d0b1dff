import { heroes, poisons, vastCalendar } from '../rules/crowds';
import { expect, test } from './fixture';

test('a long list of real dice is drawn a page at a time, and outlasts a restart', async ({ app }) => {
  await app.begin({ dice: 'real', party: heroes(3) });
  await app.type('497x gob 100 hd');
  await expect(app.page.getByText('20,000 dice at most').first()).toBeVisible();
  await app.commandLine.fill('');

  await app.type('200x gob 100 hd');
  const dice = () => app.page.locator('[data-die]');
  await expect(dice()).toHaveCount(100);
  await app.button('19,900 more…').scrollIntoViewIfNeeded();
  await app.button('19,900 more…').click();
  await app.roll(8, 7);
  await expect(dice()).toHaveCount(200);

  await app.restart();
  await expect(dice().nth(100)).toHaveValue('7');
  await app.press('Shift+Enter');
  await expect(dice()).toHaveCount(1);
  await app.roll(5);
  await expect(dice()).toHaveCount(0);
  expect(Object.keys((await app.state()).creatures)).toHaveLength(203);
});

test('a run of rounds that stops early says why, and its log unfolds in steps', async ({ app }) => {
  await app.begin({ party: heroes(200), commands: poisons(200) });
  await app.chooseFromMenu('runRounds');
  await expect(app.log).toContainText('Run it again to go on.');
  await app.log.getByText('5978 earlier lines…').click();
  await expect(app.log).toContainText('5478 earlier lines…');
});

test('a month of 1,000 days shows three moons a day, and the day has all 30', async ({ app }) => {
  await app.begin({ party: heroes(6), today: vastCalendar(1000) });
  await app.button('Month').click();
  const days = app.page.locator('.month button');
  await expect(days).toHaveCount(1000);
  await expect(days.first().getByRole('img')).toHaveCount(3);
  await expect(days.first()).toContainText('+27 moons');
  await days.last().click();
  await expect(app.dialog).toContainText('Moon 30:');
});
