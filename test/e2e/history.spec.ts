import { expect, test } from './fixture';

const PARTY = [
  { name: 'Kinthalas', maxHp: 12, con: 11 },
  { name: 'Brannoc', maxHp: 62, con: 16, hp: 10 },
];
const entry = (app, text) => app.main.getByRole('listitem').filter({ hasText: text });

test('a hit is moved, a die is changed, and each correction is previewed and is one undo', async ({
  app,
}) => {
  await app.begin({ dice: 'party', party: PARTY });
  await app.type('4x gnoll 9', 'gn3 9', 'gn4 2', 'kin 17');
  await app.roll(91);
  await app.view('History');

  await app.button('Correct…', entry(app, 'Gnoll 3 takes 9')).click();
  await expect(app.dialog.getByRole('combobox')).toHaveValue('Gnoll 3 9');
  await app.dialog.getByRole('combobox').fill('gn4 9');
  await expect(app.dialog.getByRole('region', { name: 'What changes' })).toContainText(
    /Gnoll 4 now dies.*Gnoll 3 no longer dies/s,
  );
  await expect(app.dialog.getByRole('region', { name: 'What no longer applies' })).toContainText(
    'Gnoll 4 takes 2',
  );
  await app.button('Make the correction').click();

  await app.button('Correct…', entry(app, 'Kinthalas takes 17')).click();
  await app.button('Change its dice').click();
  await app.dialog.getByLabel('Kinthalas: system shock').fill('19');
  await expect(app.dialog).toContainText('Kinthalas no longer dies');
  await app.button('Make the correction').click();
  await expect(app.page.getByRole('region', { name: 'The dying' })).toContainText('Kinthalas');
  await app.press('Mod+z');
  await expect(app.page.getByRole('region', { name: 'The dying' })).toBeHidden();
  expect([(await app.creature('Gnoll 3')).hp, (await app.creature('Gnoll 4')).hp]).toEqual([9, 0]);
});

test('a past day is corrected on the calendar, in the middle of an advance', async ({ app }) => {
  const commands = [
    { type: 'plan', who: ['pc-1'], from: 1, to: 4, care: { fed: false } },
    { type: 'endDays', days: 5, watchful: false },
  ];
  await app.begin({ party: PARTY, commands });
  await app.row('Brannoc').locator('[data-day="3"]').click();
  await app.button('Fed', app.menu).click();
  await expect(app.dialog).toContainText('hp: 11 → 12');
  await app.button('Make the correction').click();
  await expect(app.row('Brannoc').locator('[data-day="3"]')).toHaveAccessibleName('rest or travel: 10 → 11');
});

test('the log is searched, filtered and paged, and going back can be redone', async ({ app }) => {
  const blows = Array.from({ length: 260 }, (_, i) => ({ type: 'grantTempHp', who: ['pc-1'], points: i }));
  await app.begin({
    party: PARTY,
    commands: [
      { type: 'damage', who: ['pc-0'], amount: { dice: [], bonus: 2 }, kind: 'acid', halved: [] },
      ...blows,
    ],
  });
  await app.view('History');
  await expect(async () => {
    await app.main.getByRole('listitem').last().scrollIntoViewIfNeeded();
    await expect(entry(app, 'joins the party')).toHaveCount(1, { timeout: 200 });
  }).toPass();
  await app.page.getByLabel('Character').selectOption('Kinthalas');
  await expect(app.main.getByRole('listitem')).toHaveCount(2);
  await app.page.getByLabel('Search the log').fill('ACID');
  await expect(app.main.getByRole('listitem')).toHaveCount(1);
  await app.button('Go back to here').click();
  await expect(app.page.getByText('Back at Day 1')).toBeVisible();
  await app.button('Redo').click();
  await expect(app.log).toContainText('Brannoc has 259 temporary hp');
});
