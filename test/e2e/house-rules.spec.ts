import { mkdtempSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { expect, test } from './fixture';

const PARTY = [
  { name: 'Hob', className: 'Fighter', level: 5, maxHp: 40, con: 14 },
  { name: 'Nim', className: 'Thief', group: 'rogue', level: 2, maxHp: 9, con: 12 },
];
const scratchFile = () => join(mkdtempSync(join(tmpdir(), 'vigil-rules-')), 'rules.json');

async function startFrom(app, name) {
  await app.view('Rules');
  await app.button('House rules').click();
  await app.button('Start from').click();
  await app.button(name, app.menu).click();
}

async function choose(app, figure, words) {
  await app.button(`${figure}: choose`).click();
  await app.button(words, app.menu).click();
}

test('a rule is made from Minus Ten by mouse, played, and imported into another campaign', async ({
  app,
}) => {
  await app.begin({ dice: 'real', party: PARTY });
  await startFrom(app, 'Minus Ten');
  const odds = app.page.getByRole('table', { name: 'The odds' });
  await choose(app, 'The death point', '−level');
  await expect(odds.getByRole('row', { name: 'Dies at' })).toHaveText(/−3\s*−10/);
  await app.button('Remove this step', app.page.getByRole('region', { name: 'Dying' })).click();
  await expect(app.page.getByRole('alert')).toContainText('Nothing happens while he is dying.');
  await expect(app.button('Keep and use it')).toBeDisabled();
  await app.button('Add a step: As each round of dying ends').click();
  await app.button('He saves, or dies').click();
  await choose(app, 'Healing at rest', 'level');
  await choose(app, 'Healing in bed', 'level');
  await app.button('Keep and use it').click();
  await expect(app.log).toContainText('From now on the rules are Minus Ten (house)');
  const file = scratchFile();
  await app.willPick(file);
  await app.button('Save to a file…').click();
  await expect(app.page.getByText('Saved as rules.json')).toBeVisible();

  await app.type('hob 43');
  await app.view('Bleeding');
  await expect(app.main).toContainText('2 points from death');
  await expect(app.main.getByRole('row', { name: 'Alive' })).toContainText(/50%\s*25%\s*13%/);
  await app.press('Shift+Space');
  await expect(app.page.getByLabel('Hob: save against death, d20: 11 or more')).toBeVisible();
  await app.roll(11);
  await app.commandLine.waitFor();
  await app.type('hob bind');
  await app.press('Mod+d');
  await expect(app.log).toContainText('Hob −3 → 2 (rest or travel)');

  await app.begin({ party: PARTY });
  await app.willPick(file);
  await app.press('Mod+i');
  await expect(app.dialog).toContainText('He dies on reaching −level hp.');
  await app.button('Keep and use it', app.dialog).click();
  await app.dialog.waitFor({ state: 'detached' });
  await app.type('nim 11');
  await expect(app.log).toContainText('Nim dies of wounds');
  await app.press('Mod+z', 'Mod+z');
  await expect(app.button('Redemption Death')).toBeVisible();
});

test('a table with a gap is refused at its row, and an unfinished rule outlasts the window', async ({
  app,
}) => {
  await app.begin({ party: PARTY });
  await startFrom(app, 'Minus Ten');
  await app.button('More: Tables and lasting harm').click();
  await app.button('Add a table').click();
  await app.page.getByLabel('From', { exact: true }).nth(1).fill('5');
  await expect(app.page.getByRole('alert')).toHaveText('Table 1 has a gap: no row is for 4.');
  await app.restart();
  await app.view('Rules');
  await app.button('House rules').click();
  await expect(app.page.getByRole('alert')).toHaveText('Table 1 has a gap: no row is for 4.');
});

test('the GM is asked for a rule’s choice, even where Vigil rolls the dice', async ({ app }) => {
  const file = scratchFile();
  const price = [{ do: 'loseScore', ability: 'con', points: 2 }, { do: 'live' }];
  const on = { doomed: [{ do: 'choose', question: 'Does he pay?', yes: price }] };
  writeFileSync(
    file,
    JSON.stringify({ vigil: 'rule set', format: 1, name: 'The price', death: { at: -3 }, on }),
  );
  await app.begin({ party: PARTY });
  await app.willPick(file);
  await app.press('Mod+i');
  await app.button('Keep and use it', app.dialog).click();
  await app.dialog.waitFor({ state: 'detached' });
  await app.type('nim 20');
  await app.button('Yes').click();
  await expect(app.log).toContainText('Nim is spared, at −2');
  expect(await app.creature('Nim')).toMatchObject({ con: 10, death: null });
});

test('undo takes back the editor’s own edits first, and a table keeps its rolls as it is renamed', async ({
  app,
}) => {
  await app.begin({ party: PARTY });
  await startFrom(app, 'Death’s Door');
  const names = app.page.getByLabel('The table’s name');
  const rolled = () => app.page.getByLabel('Which table').locator('option:checked').allTextContents();
  const [first, second] = [await names.first().inputValue(), await names.nth(1).inputValue()];
  await names.nth(1).fill('');
  await names.nth(1).pressSequentially(`${first} by fire`);
  expect((await rolled()).map((name) => name.trim())).toEqual([first, first, `${first} by fire`]);

  const steps = app.button('Remove this step');
  const count = await steps.count();
  await steps.first().click();
  await expect(steps).not.toHaveCount(count);
  await app.button('Compare').click();
  await app.button('House rules').click();
  await app.type('nim 3');
  const hp = async () => Object.values((await app.state()).creatures).map((one) => one.hp);
  await expect.poll(hp).toEqual([40, 6]);
  await app.press('Mod+z');
  await expect.poll(hp).toEqual([40, 9]);
  await expect(steps).not.toHaveCount(count);
  await app.press('Mod+z');
  await expect(steps).toHaveCount(count);
  await app.press('Mod+z');
  await expect(names.nth(1)).toHaveValue(second);

  await app.willPick('test/scenarios/rule-sets/short-fuse.json');
  await app.button('Import…').click();
  await app.button('Keep and use it', app.dialog).click();
  await expect(app.page.getByLabel('Name', { exact: true })).toHaveValue('Short Fuse, Lasting Mark');
  await app.button('Tables').click();
  await expect(app.page.getByRole('row', { name: '3–4 is hurt in the body' })).toBeVisible();
});
