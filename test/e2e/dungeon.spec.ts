import { expect, test } from './fixture';

const PARTY = [
  { name: 'Hob', className: 'Fighter', level: 5, maxHp: 40, con: 14, str: 16, cha: 12 },
  { name: 'Nim', className: 'Thief', group: 'rogue', level: 4, maxHp: 30, con: 12, race: 'Elf' },
  { name: 'Odo', className: 'Cleric', group: 'priest', level: 6, maxHp: 36, con: 15, wis: 17 },
];

const runningOut = (app) => app.page.getByRole('region', { name: 'What runs out' }).getByRole('listitem');
const clock = (app) => app.button(/^The time/);

test('a dungeon evening: a torch, a spider, a wight and a mummy, and the rot cured in town', async ({
  app,
}) => {
  await app.begin({ dice: 'real', party: PARTY });
  await app.view('Initiative');
  await app.type('until 18:00');
  await app.button('Torch').click();
  await expect(runningOut(app)).toHaveText([/Torch\s*out in 3 turns/]);
  await app.button('+ Hour').click();
  await expect(app.log).toContainText('3 turns on, it is 18:30. Stopped: Torch goes out');
  await expect(clock(app)).toHaveText('18:30');

  await app.type('nim venom a');
  await app.roll(3, 2);
  await expect(runningOut(app)).toHaveText([/Poison A \(Nim\)\s*lands in 2 turns/]);
  await app.type('time 3 turns');
  await expect(app.log).toContainText('Nim takes 15 from Poison A: 30 → 15');
  await expect(clock(app)).toHaveText('18:50');
  await app.press('Mod+z');
  await expect(clock(app)).toHaveText('18:30');
  await app.press('Mod+Shift+z');

  await app.type('hob drain');
  await app.roll(7);
  await expect(app.log).toContainText('Hob is drained to level 4');
  expect(await app.creature('Hob')).toMatchObject({ level: 4, hp: 33, maxHp: 33 });

  await app.type('hob 10', 'hob rot');
  await app.roll(2);
  await app.type('hob clw');
  await expect(app.page.getByRole('alert')).toContainText('No cure works on Hob while Mummy rot lasts.');
  await app.press('Escape');
  await app.view('Calendar');
  await expect(app.main).toContainText('On this plan Hob will die of Mummy rot on Day 61.');

  await app.button('End the day').click();
  await app.button('Cure', app.row('Hob')).click();
  await app.button('Cure disease').click();
  await expect(app.main).toContainText('Everyone is fit on Day 16, in 14 days.');
  expect(await (await app.restart()).creature('Hob')).toMatchObject({ conditions: [], hp: 23, cha: 12 });
});

test('the clock warns before a death, from a button and from the line, and can stop just short', async ({
  app,
}) => {
  await app.begin({ party: PARTY });
  await app.view('Initiative');
  await app.type('hob venom j failed onset 25');
  await app.button('+ Hour').click();
  await expect(app.dialog).toContainText('Hob will die of Poison J at 06:25.');
  await app.button('Stop at 06:24').click();
  await expect(clock(app)).toHaveText('06:24');
  await app.type('time 1 turn');
  await app.button('Not yet').click();
  await app.type('hob slow poison 3', 'time 1 hour');
  await expect(runningOut(app)).toHaveText([/lands in 2 hours and 1 minute/]);
  await app.press('Mod+d');
  await app.button('Let it happen').click();
  await expect(app.log).toContainText('Hob dies of Poison J');
});

test('the paralysed get no turn, and a condition of the GM’s own is kept and runs', async ({ app }) => {
  await app.begin({ party: PARTY });
  await app.chooseFromMenu('conditions');
  await app.dialog.getByLabel('Name').fill('Marsh fever');
  await app.dialog.getByLabel('Kind', { exact: true }).selectOption('Disease');
  await app.dialog.getByLabel('Lasts').fill('soon');
  await app.button('Keep this condition').click();
  await expect(app.dialog.getByRole('alert')).toContainText('“soon” is no length of time');
  await app.dialog.getByLabel('Lasts').fill('2 days');
  await app.dialog.getByLabel('Str', { exact: true }).fill('-3');
  await app.button('Keep this condition').click();
  await expect(app.dialog.getByRole('row')).toContainText('Str −3 for 2 days; cure disease or heal ends it');
  await app.press('Escape');

  await app.type('hob marsh fever', '1x ghoul', 'hob, nim ghoul touch failed');
  await expect(app.log).toContainText('Nim is immune to Ghoul’s touch');
  await app.press('Space');
  await expect(app.row('Hob').getByRole('button', { name: /^Count/ })).toHaveText('–');
  await app.view('Party');
  await expect(app.main).toContainText('Marsh fever. Str −3; ends in 2 days.');
});
