import { expect, test } from './fixture';

const PARTY = ['Kinthalas', 'Brannoc', 'Odo'].map((name) => ({ name, maxHp: 40, con: 12 }));
const acting = (app) => app.page.locator('[role=row][aria-current] [role=rowheader]');

test('an action is held and a count is passed, by key, by mouse and from the menu', async ({ app }) => {
  await app.begin({ party: PARTY });
  await app.type('3x bannerman 9', 'ban1 init 5', 'kin init 1', 'bra init 5', 'odo init 9');
  await app.press('Space', 'Mod+l');
  await expect(acting(app)).toHaveText(['Brannoc']);
  await expect(app.row('Kinthalas')).toContainText('wait');
  await app.press('Alt+ArrowRight');
  await expect(acting(app)).toHaveText(['Odo']);
  await app.press('Alt+ArrowLeft');
  await app.type('ban2 slow');
  await expect(acting(app)).toHaveText(['Bannerman 1, 3', 'Bannerman 2']);
  await app.chooseFromMenu('stepIn');
  await expect(acting(app)).toHaveText(['Kinthalas']);

  await app.button(/^Count/, app.row('Odo')).click();
  await app.menu.getByLabel('Count', { exact: true }).fill('12');
  await app.button('Hold until that count').click();
  await app.chooseFromMenu('nextCount');
  await expect(app.page.locator('[role=row][aria-current]')).toContainText(/12\s*Odo/);
});

test('a troll’s damage is not cut off on a small screen', async ({ app }) => {
  await app.begin({ party: PARTY });
  await app.resize(1366, 700);
  await app.type('1x troll');
  const cell = app.row('Troll').getByRole('gridcell').last();
  await expect(cell).toContainText('/');
  expect(await cell.evaluate((it) => it.scrollWidth - it.clientWidth)).toBe(0);
});

test('paging quickly through tall rows keeps the selected one in sight', async ({ app }) => {
  await app.begin({ party: PARTY });
  const effects = ['burning', 'choking', 'cursed', 'blinded', 'deafened', 'entangled', 'frightened'].flatMap(
    (name) => [name, `badly ${name}`],
  );
  await app.resize(1366, 730);
  await app.type('150x gob 9', 'foes split', ...effects.map((name) => `foes effect ${name} 9`), 'kin');
  for (const keys of [
    ['PageDown'],
    ['PageDown'],
    Array(3).fill('PageDown'),
    ['PageUp', 'PageDown'],
    ['PageUp'],
  ]) {
    await app.press(...keys);
    await app.page.evaluate(async () => {
      for (let frame = 0; frame < 10; frame++) await new Promise(requestAnimationFrame);
    });
    await expect(app.page.locator('[role=row][aria-selected=true]')).toBeInViewport();
  }
});
