import { expect, test } from './fixture';

const KINTHALAS = { name: 'Kinthalas', maxHp: 12, con: 11 };
const card = (app, name) => app.page.getByRole('article', { name });

test('triage shows exact odds, the likeliest to die first, and binds everyone in one action', async ({
  app,
}) => {
  await app.begin({
    party: [
      { name: 'Brannoc', maxHp: 62, con: 16, hp: -2, woundsOpen: true },
      { ...KINTHALAS, hp: -5, woundsOpen: true },
      { name: 'Odo', className: 'Cleric', group: 'priest', maxHp: 8, con: 12 },
    ],
  });
  await expect(app.page.getByRole('article').first()).toHaveAccessibleName('Kinthalas');
  await expect(card(app, 'Kinthalas').getByRole('row', { name: /^Alive/ })).toHaveText(
    /96%\s*90%\s*84%\s*71%\s*0%/,
  );
  await expect(card(app, 'Kinthalas')).toContainText(/dies in 6 days.*Cure light by Odo\s*38% to wake/s);
  await app.button('Bind everyone').click();
  await expect(app.log).toContainText('Nobody is dying');
  await app.press('Mod+z');
  await app.button('Run the rounds until it is settled').click();
  await expect(app.button('Raise dead')).toHaveCount(2);
});

test('a death, a raising that succeeds, and one that fails for good', async ({ app }) => {
  await app.begin({ dice: 'party', party: [KINTHALAS] });
  await app.type('kin 17');
  await app.roll(66);
  await app.press('Mod+d', 'Mod+d', 'Mod+2');
  await expect(card(app, 'Kinthalas')).toContainText(
    /Died of shock.*80% to succeed\. 7 days left.*Con 11 → 10; returns at 1 hp and owes 2 days in bed/s,
  );
  await app.button('Raise dead').click();
  await app.roll(80);
  await expect(app.log).toContainText('Kinthalas lives again at 1 hp, and owes 2 days in bed');

  await app.type('kin slay');
  await app.button('Resurrection').click();
  await app.roll(76);
  await app.view('Hereafter');
  await expect(card(app, 'Kinthalas')).toContainText('failed a resurrection check, and that is final');
});

test('a lost limb shows on the sheet, and regeneration takes it off by hand', async ({ app }) => {
  await app.begin({
    rules: 'deaths-door',
    dice: 'party',
    party: [{ name: 'Maren', maxHp: 12, con: 8, str: 17, dex: 16, hp: -4 }],
  });
  for (let round = 0; round < 4; round++) {
    await app.press('Shift+Space');
    await app.roll('00');
  }
  await app.type('mar +6');
  await app.roll(40, 4);
  await app.view('Party');
  await expect(app.page.getByRole('img', { name: 'The body: scar: head, lost: left arm' })).toBeVisible();
  await expect(app.main).toContainText(
    /Str −4, Dex −2, saves −1\. Back from death’s door; ends in 4 days.*To hit\s*0 \(was \+1\)/s,
  );
  await app.button('Remove lost: left arm').click();
  await expect(app.page.getByRole('img', { name: 'The body: scar: head', exact: true })).toBeVisible();
});

test('a soul’s trial, logged and undoable', async ({ app }) => {
  await app.begin({ party: [KINTHALAS], commands: [{ type: 'slay', who: ['pc-0'] }] });
  await app.view('Hereafter');
  await app.button('Proper rites').click();
  await app.page.getByLabel('Grave goods').fill('His sword');
  await app.button('Trial').click();
  await app.button('Greed: guilty').click();
  await app.page.getByLabel('Add to charges').fill('Oath-breaking');
  await app.press('Enter');
  await app.button('Oath-breaking: innocent').click();
  await app.button('Destruction').click();
  await expect(card(app, 'Kinthalas')).toContainText('soul was destroyed');
  await expect(app.log).toContainText(/grave goods: His sword.*Greed: guilty.*the ending: destruction/s);
  await app.press('Mod+z');
  await app.button('Reincarnation').click();
  await expect(card(app, 'Kinthalas')).toContainText('Whether it can be called back is yours to decide');
  await app.page.getByLabel('Notes').fill('Still being typed');
  await app.restart();
  expect((await app.creature('Kinthalas')).soul.notes).toBe('Still being typed');
});

test('the Rules view: a rule’s mark in the log leads to it, and options and rule sets change', async ({
  app,
}) => {
  await app.openSample();
  await app.log.getByRole('button', { name: 'Rule: System shock' }).first().hover();
  await expect(app.page.getByRole('tooltip')).toHaveText('System shock. The house rule’s text');
  await app.log.getByRole('button', { name: 'Rule: System shock' }).first().click();
  await expect(app.page.locator('#topic-shock')).toContainText(/The house rule’s text.*Vigil’s ruling/s);
  await app.button('This campaign').click();
  await app.button('On', app.page.getByRole('group', { name: 'A round of grace' })).click();
  await app.page.getByRole('radio', { name: /^Dead at Zero/ }).click();
  await expect(app.page.getByRole('alert')).toContainText('Pip would already be dead');
  await expect(app.page.getByRole('radio', { name: /^Redemption/ })).toBeChecked();
  await app.page.getByRole('radio', { name: /^Death’s Door/ }).click();
  await expect(app.page.getByRole('radio', { name: /^Death’s Door/ })).toBeChecked();
  expect(await app.state()).toMatchObject({ rules: 'deaths-door', options: { graceRound: true } });
  await app.button('Compare').click();
  await expect(app.page.getByRole('row', { name: /^Lives through/ })).toHaveText(/71%\s*100%\s*100%\s*0%/);
});
