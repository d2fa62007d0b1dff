import { expect, test } from './fixture';

async function createCampaign(app, rules) {
  await app.button('New campaign').click();
  await app.dialog.getByLabel('Name', { exact: true }).fill('The long road');
  await app.dialog.getByRole('radio', { name: rules }).check();
  await app.dialog.getByRole('radio', { name: 'Real dice for the party' }).check();
  await app.dialog.getByLabel('Calendar').selectOption({ index: 2 });
  await app.button('Begin').click();
}

async function addCharacter(app, fields) {
  await app.button('Add a character').click();
  for (const [label, value] of Object.entries(fields))
    await app.dialog.getByLabel(label, { exact: true }).fill(String(value));
  await app.press('Enter');
  await expect(app.dialog).toBeHidden();
}

async function advanceUntilFit(app) {
  await app.button('Advance…').click();
  await app.button('Until everyone is fit').click();
  await app.dialog.getByLabel('Stop when something happens').uncheck();
  await app.button('Advance').click();
}

async function plan(app, name, choice) {
  await app.button(`Plan for ${name}`).click();
  await app.button(choice, app.menu).click();
  await app.settled();
}

const BRANNOC = {
  Name: 'Brannoc',
  Class: 'Fighter',
  Level: 7,
  'Maximum hp': 62,
  Con: 16,
  Str: '18/76',
  Dex: 13,
};

test('Redemption Death: from the ogre’s club to full health, with a restart in mid-roll', async ({ app }) => {
  await createCampaign(app, /^Redemption Death/);
  await addCharacter(app, BRANNOC);
  await app.type('1x ogre');
  await app.press('Space');
  await app.roll(4);
  await app.type('bra 66 blunt');
  // A blow of 50 or more calls for a save against death first.
  await app.roll(20, 61);
  await expect(app.log).toContainText('d100: 61 ≤ 87 (95 − 8)');
  await expect(app.page.getByRole('region', { name: 'The dying' })).toContainText('−4, dies at −16');

  await app.press('Shift+Space');
  await app.roll(7);
  await app.restart();
  await expect(app.page.getByRole('region', { name: 'Roll the dice' })).toContainText(
    'system shock, d100: 85 or less',
  );
  await app.roll(101);
  await expect(app.page.getByRole('alert')).toHaveText('Brannoc’s d100 shows 1 to 100, not 101.');
  await app.roll(40);
  await expect(app.page.getByRole('heading', { level: 1 })).toHaveText(/1 Hammer 1372 DR\s+·\s+Round 2/);

  await app.view('Calendar');
  await app.button('End the day').click();
  await expect(app.dialog).toContainText('Brannoc is losing ground');
  await app.button('Bind everyone').click();
  await app.button('End the fight and go on').click();
  await expect(app.main).toContainText('Brannoc will die of untended wounds on 11 Hammer');

  await plan(app, 'Brannoc', 'Bed until healed');
  await app.button('Plan for Brannoc').click();
  await app.button('Under a new physician…').click();
  await app.dialog.getByLabel('Name', { exact: true }).fill('The leech');
  await app.dialog.getByLabel('Gp a day').fill('3');
  await app.press('Enter');
  await expect(app.main).toContainText('Everyone is fit on 16 Hammer, in 14 days.');
  await expect(app.main).toContainText('42 gp to come');
  await app.button('Advance…').click();
  await app.press('Enter');
  await expect(app.page.getByRole('status', { name: 'What changed' })).toContainText(
    'Stopped: Brannoc wakes',
  );
  await expect(app.row('Brannoc')).toContainText('all scores −5');

  await advanceUntilFit(app);
  await expect(app.row('Brannoc').getByRole('rowheader')).toContainText(/62\/62.*In bed 14 days/s);
  await app.restart();
  await app.press('Mod+z');
  await expect(app.row('Brannoc').getByRole('rowheader')).toContainText('4/62');
  await app.restart();
  await app.press('Mod+Shift+z');
  await expect(app.main).toContainText('Everyone is fit.');
});

test('Death’s Door: from the fight, through lost Con and rescue, to full health', async ({ app }) => {
  await createCampaign(app, /^Death’s Door/);
  await addCharacter(app, BRANNOC);
  await addCharacter(app, {
    Name: 'Odo',
    Class: 'Cleric',
    Level: 6,
    'Maximum hp': 36,
    Con: 15,
    Wis: 14,
    'Healing slots': 3,
  });
  await app.type('2x gnoll', 'bra 66');
  await app.roll(20);
  await app.press('Shift+Space');
  await app.roll(96);
  await app.view('Bleeding');
  const card = app.page.getByRole('article', { name: 'Brannoc' });
  await expect(card).toContainText('On coming back: Str −4, Dex −2, saves −1 for 4 days');
  await expect(card.getByRole('img', { name: /^Con: 15, from 16/ })).toBeVisible();

  await app.button('Bind everyone').click();
  await app.button('Bind', app.dialog).click();
  await app.roll(13, 3);
  await expect(app.log).toContainText('Still dying: Brannoc');
  await app.restart();
  await app.type('bra spirits');
  await expect(app.row('Brannoc')).toContainText(/0\/55.*Str −4.*Dex −2.*saves −1/s);
  await expect(app.row('Brannoc')).not.toContainText('spells lost');
  await app.button('End fight').click();

  await app.view('Calendar');
  await plan(app, 'Brannoc', 'Bed until healed');
  await expect(app.main).toContainText('in 19 days');
  await advanceUntilFit(app);
  await expect(app.row('Brannoc').getByRole('rowheader')).toContainText(/55\/55.*In bed 18 days/s);
  await app.view('Party');
  await app.button(/^Brannoc/).click();
  await expect(app.main).toContainText('sank to −4 and came back, losing 1 point of Con');
  await expect(app.page.getByRole('row', { name: /In force/ })).toContainText('18/76');
});

test('the sample campaign is as described, and the last campaign reopens by itself', async ({ app }) => {
  await app.openSample();
  await app.restart();
  await expect(app.row('Kinthalas')).toContainText('12/12');
  await expect(app.row('Brannoc')).toContainText('62/62');
  await expect(app.row('Pip')).toContainText('bleeding');
  await expect(app.button('Maren is in bed')).toBeVisible();
  expect(await app.state()).toMatchObject({
    rules: 'redemption',
    dice: { mode: 'automatic' },
    bestiary: { 'monster-goblin': { name: 'Goblin' } },
  });
});

test('the party: nonsense is refused, the wounded can be added, and the GM’s hand is logged', async ({
  app,
}) => {
  await app.begin();
  await app.button('Add a character').click();
  for (const [label, value] of Object.entries({
    Name: 'Pip',
    Class: 'Thief',
    Level: '2',
    'Maximum hp': '9',
    Con: '0',
    'Current hp': '-3',
    AC: 'abc',
  })) {
    await app.dialog.getByLabel(label, { exact: true }).fill(value);
  }
  await app.press('Enter');
  await expect(app.dialog.getByRole('alert')).toHaveText('AC must be a whole number from −20 to 20.');
  await app.dialog.getByLabel('AC', { exact: true }).fill('');
  await app.press('Enter');
  await expect(app.dialog.getByRole('alert')).toHaveText('Con must be a whole number from 1 to 25.');
  expect((await app.state()).party).toEqual([]);
  await app.dialog.getByLabel('Con', { exact: true }).fill('12');
  await app.press('Enter');
  await expect(app.page.getByRole('region', { name: 'The dying' })).toContainText('at round’s end: −4');

  await app.type('pip abc');
  await expect(app.page.getByRole('alert')).toContainText('“abc” is not a number');
  await app.press('Escape');
  await app.button('Edit…').click();
  await app.dialog.getByLabel('Current hp').fill('4');
  await app.press('Enter');
  await expect(app.log).toContainText(/The GM sets Pip’s sheet by hand\s*hp: −3 → 4/);
  await app.button('More').click();
  await app.button('Retire').click();
  await expect(app.page.getByRole('heading', { name: 'Retired' })).toBeVisible();
  await app.button('More').click();
  await app.button('Remove from the campaign').click();
  await expect(app.main).toContainText('Gather the party');
});
