import { expect, test } from './fixture';

const PARTY = [
  { name: 'Brannoc', className: 'Fighter', level: 7, maxHp: 62, con: 16, str: 17, ac: 2 },
  { name: 'Kinthalas', className: 'Mage', group: 'wizard', level: 6, maxHp: 18, con: 11, ac: 7, race: 'Elf' },
  { name: 'Pip', className: 'Thief', group: 'rogue', level: 3, maxHp: 14, con: 12, ac: 6, role: 'henchman' },
];
const panel = (app) => app.page.getByRole('region', { name: 'The selection' });
const preview = (app) => app.page.getByRole('status', { name: 'Preview' });

test('a troll, six ghouls and a fireball by keyboard, from surprise to XP', async ({ app }) => {
  await app.begin({ dice: 'real', party: PARTY });
  await app.type('1x troll 30');
  await app.roll(3);
  await app.type('6x ghoul 9');
  await app.roll(1);
  await app.type('surprise');
  await app.roll(7, 8);
  await app.type('pip surprised', 'kin cast fireball', 'bran long sword +1');
  await expect(app.main).toContainText('Pip cannot act in this round.');
  await app.press('Space');
  await app.roll(5, 3);

  await expect(app.row('Ghoul 1–6')).toHaveAttribute('aria-current', 'true');
  await app.page.keyboard.type('gh1-2 attack bran');
  await expect(preview(app)).toHaveText(
    'Ghoul 1–2, 6 attacks on Brannoc: 17 to hit AC 2, for 1d3/1d6; 0% to go down, before Ghoul’s touch',
  );
  await app.press('Enter');
  await app.roll(17, 2, 3, 4, 5, 18, 2, 6, 10, 15);
  await expect(app.row('Brannoc')).toContainText('54/62');
  await expect(panel(app)).toContainText('2 × 1d3 and Ghoul’s touch');
  await app.press('Mod+z');
  await expect(app.row('Brannoc')).toContainText('62/62');
  await app.press('Mod+Shift+z', 'Escape', 'Space');

  await expect(panel(app)).toContainText('Fireball: 6d6 at level 6');
  await app.type('gh1-4, troll 18 fire vs spell');
  await app.roll(3, 3, 3, 17, 3);
  await expect(app.log).toContainText('Ghoul 4 takes 9 fire');
  await expect(app.main).toContainText(
    'Ghoul 5–6: morale is due, since half are down. It holds on 8 or less.',
  );
  await app.type('ghouls morale');
  await app.roll(4, 5);
  await expect(app.main).toContainText('Ghoul 5–6: morale has failed.');
  await app.type('ghouls flee', 'bran attack troll');
  await app.roll(8, 11);
  await expect(app.log).toContainText('d20: 8 + 1 Str + 1 magic ≥ 10, for 1d12+2 (11) = 13');
  await app.type('troll 1 fire');
  await app.press('Mod+Shift+f');

  await expect(app.main).toContainText('The last fight: 2,450 XP');
  await app.type('xp +50');
  await expect(app.page.getByRole('table', { name: 'The shares' }).getByRole('row')).toHaveText([
    /Who/,
    /Brannoc.*1,000/,
    /Kinthalas.*1,000/,
    /Pip.*500/,
  ]);
  await app.restart();
  await expect(app.log).toContainText('The fight is now worth 2,500 XP');
});

test('the mouse can attack, save, check morale, roll dice and share the XP', async ({ app }) => {
  await app.begin({ party: PARTY });
  await app.view('Initiative');
  await app.button('Monsters and prepared fights…').click();
  await app.button('Add War dog').click();
  await app.button('Into the party').click();
  await expect(app.log).toContainText('War dog joins the party');
  await app.button('Monsters and prepared fights…').click();
  await app.button('Add Gnoll').click();
  await app.dialog.getByLabel('How many: Gnoll').fill('1d2+2');
  await app.button('Start the fight').click();
  await expect(app.log).toContainText('Gnoll, how many: 1d2+2');

  await app.page.getByRole('rowheader', { name: /^Gnoll/ }).click();
  await app.button('Attack', panel(app)).click();
  await app.button('Brannoc', app.menu).click();
  await expect(app.menu).toContainText('17 to hit AC 2, for 2d4');
  await app.button('Roll the attacks').click();
  await expect(app.log).toContainText('attack Brannoc (AC 2)');
  await app.button('Save against breath, on 17').click();
  await expect(app.log).toContainText('Against breath');
  await app.button('Damage').click();
  await app.menu.getByLabel('Roll saves against').selectOption('wand');
  await app.button('1', app.menu).click();
  await expect(app.log).toContainText('against wand');
  await app.button('Morale', panel(app)).click();
  await app.button('Check morale').click();
  await expect(app.log).toContainText('2d10');
  await app.chooseFromMenu('roll');
  await app.button('d6').click();
  await app.button('Roll').click();
  await expect(app.log).toContainText('1d6: ');

  await app.button('Morale', panel(app)).click();
  await app.button('Surrender', app.menu).click();
  await app.button('End fight').click();
  await app.page.getByLabel('XP for each Gnoll, taken').fill('0');
  await app.page.getByLabel('Your own award').fill('300');
  await app.press('Enter');
  await app.button('Pip’s share: Full').click();
  await expect(app.log).toContainText('Brannoc 100, Kinthalas 100, Pip 100');
});

test('a mule gets a sheet by its Hit Dice', async ({ app }) => {
  await app.begin();
  await app.press('Mod+Shift+n');
  for (const [label, typed] of Object.entries({
    Name: 'Jenny',
    Level: '3 HD',
    'Maximum hp': '14',
    Damage: '1-2/1-6',
  }))
    await app.dialog.getByLabel(label, { exact: true }).fill(typed);
  await app.press('Enter');
  await expect(app.page.getByRole('article', { name: 'Jenny’s sheet' })).toContainText(/3 HD.*THAC0\s*17/s);
});
