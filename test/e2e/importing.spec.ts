import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import axe from 'axe-core';
import { ROOT } from './app';
import { expect, test } from './fixture';

const MONSTERS = `Name,HD,AC,THAC0,Damage,Morale,XP,Special attacks
Slag imp,1-Jan,7,19,1-6,Steady (11-12),35,Smoke
Marl ox,4,5,17,2-12,10,"1,400",Nil
Tunnel gulper,3-8,2,Varies,3-18,9,175-975,Swallows whole
Fen wisp,Special,-2,13,2-16,17,3000,
Troll,8,2,13,,,,
`;

async function pick(app, name, content?, encoding: BufferEncoding = 'utf8') {
  const file = content ? join(app.folder, name) : join(ROOT, 'test/import/files', name);
  if (content) writeFileSync(file, content, encoding);
  await app.willPick(file);
  await app.chooseFromMenu('importFile');
}

const choose = (app, name, label) => app.dialog.getByRole('combobox', { name }).selectOption({ label });
const title = (app) => app.dialog.getByRole('heading');

async function bestiary(app) {
  return Object.fromEntries(
    Object.values((await app.state()).bestiary).map((monster) => [monster.name, monster]),
  );
}

test('rows are mended and skipped in the preview, come in as shown, and are one undo', async ({ app }) => {
  await app.begin();
  const before = await bestiary(app);
  await pick(app, 'fen.csv', MONSTERS);
  await expect(title(app)).toHaveText('Import 4 of 5 monsters');
  await expect(app.dialog).toContainText('Row 5: HD holds “Special”');
  await app.button('4 to look at').click();
  await expect(app.row('Marl ox')).toHaveCount(0);

  await app.button('Mend Fen wisp').click();
  await app.page.keyboard.type('9');
  await app.press('Enter');
  await expect(title(app)).toHaveText('Import 5 monsters');
  await app.row('Tunnel gulper').getByRole('cell', { name: '?' }).click();
  await app.page.keyboard.type('15');
  await app.press('Escape');
  await app.dialog.getByRole('checkbox', { name: 'Bring in Slag imp' }).uncheck();
  await app.button('Import').click();
  await expect(app.dialog).toHaveCount(0);

  const after = await bestiary(app);
  expect(Object.keys(after).filter((name) => !before[name])).toEqual([
    'Marl ox',
    'Tunnel gulper',
    'Fen wisp',
    'Troll (8 HD)',
  ]);
  expect(after).toMatchObject({
    Troll: before.Troll,
    'Marl ox': { morale: 10, xp: 1400 },
    'Tunnel gulper': { hitDice: '3', thac0: 15, special: 'Swallows whole' },
    'Fen wisp': { hitDice: '9', ac: -2 },
  });
  await app.press('Mod+z');
  await expect.poll(() => bestiary(app)).toEqual(before);

  await pick(app, 'fen.csv', MONSTERS);
  await choose(app, 'Where the bestiary has the name already', 'Update the bestiary’s');
  await app.button('Import').click();
  await expect
    .poll(async () => (await bestiary(app)).Troll)
    .toEqual({ ...before.Troll, hitDice: '8', ac: 2 });
});

test('the GM picks a workbook’s sheet and a column’s meaning', async ({ app }) => {
  await app.begin();
  await pick(app, 'fenmarch.xlsx');
  await expect(app.row('Slag imp')).toContainText('1-1');
  await choose(app, 'Sheet', 'Read me');
  await expect(app.dialog.getByRole('alert')).toContainText('cannot tell');
  await expect(app.dialog.getByRole('combobox', { name: 'Sheet' })).toHaveValue('Monsters');
  await choose(app, 'Sheet', 'Party');
  await choose(app, 'Deity', 'Notes');
  await app.button('Import').click();
  await expect(app.dialog).toHaveCount(0);
  expect(await app.creature('Éowyn')).toMatchObject({
    player: 'Sam',
    hp: 12,
    maxHp: 30,
    notes: 'Deity: Tyr',
  });
});

test('a Mac’s CSV with headers in French comes in by its code page and its columns', async ({ app }) => {
  await app.begin();
  await pick(app, 'mac.csv', 'Nom;Classe;Niveau;PV;Constitution\r\x83owyn;Fighter;4;30;14\r', 'latin1');
  await choose(app, 'The table holds', 'A party');
  await expect(app.dialog).toContainText('No column is read as Class or Level or Max HP');
  for (const [heading, meaning] of Object.entries({
    Classe: 'Class',
    Niveau: 'Level',
    PV: 'HP',
  }))
    await choose(app, new RegExp(`^${heading}$`), meaning);
  await expect(app.row('ƒowyn')).toBeVisible();
  await choose(app, 'code page', 'Western (Mac Roman)');
  await expect(app.row('Éowyn')).toBeVisible();
  await app.button('Import').click();
  await expect(app.log).toContainText('Éowyn joins the party');
});

test('stat lines go to the bestiary with both of two orcs, and the second time add nothing', async ({
  app,
}) => {
  await app.begin();
  for (const heading of ['Import 2 monsters', 'Import 0 of 2 monsters']) {
    await pick(app, 'caves.txt', 'Orcs (2-8): AC 4; HD 1\nOrc: AC 6; HD 3; hp 16');
    await expect(app.dialog).toContainText('2d4, rolled');
    await app.button('To the bestiary instead…').click();
    await expect(title(app)).toHaveText(heading);
    if (await app.button('Add to the bestiary').isEnabled()) await app.button('Add to the bestiary').click();
    else await app.press('Escape');
    await expect(app.dialog).toHaveCount(0);
  }
  expect(Object.keys(await bestiary(app)).filter((name) => /^Orc/.test(name))).toEqual([
    'Orc',
    'Orc (AC 4)',
    'Orc (3 HD)',
  ]);
});

test('axe-core finds nothing in a preview with faults, doubts and a row being mended', async ({ app }) => {
  await app.begin();
  await pick(app, 'fen.csv', MONSTERS.replace('Morale', 'Nerve'));
  await app.dialog.getByRole('checkbox', { name: 'Bring in Marl ox' }).uncheck();
  await app.button('Mend Fen wisp').click();
  await app.page.evaluate(axe.source);
  for (const colorScheme of ['dark', 'light'] as const) {
    await app.page.emulateMedia({ colorScheme });
    const { violations } = await app.page.evaluate(() => window.axe.run('dialog', { preload: false }));
    expect(violations.map(({ id, nodes }) => `${id}: ${nodes[0].html}`)).toEqual([]);
  }
});

test('mends outlast a change of kind or sheet, but not of their column', async ({ app }) => {
  await app.begin();
  await pick(app, 'formats.xlsx');
  await app.row('Mire rat').getByRole('cell', { name: '7', exact: true }).click();
  await app.page.keyboard.type('17');
  await app.press('Enter');
  await app.dialog.getByText('columns are read').click();
  await choose(app, 'The table holds', 'Monsters for a fight');
  await expect(app.button('Start the fight')).toBeVisible();
  await expect(app.row('Mire rat')).toContainText('17');

  await choose(app, 'Sheet', 'Old (hidden)');
  await expect(title(app)).toHaveText('Import 1 stat line');
  await choose(app, 'Sheet', 'Monsters');
  await expect(app.row('Mire rat')).toContainText('17');

  await app.dialog.getByText('columns are read').click();
  await choose(app, /^#AT$/, 'AC');
  await expect(app.row('Mire rat')).not.toContainText('17');
  await expect(app.dialog).toContainText('your mends to AC are undone');
});
