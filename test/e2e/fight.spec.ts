import { expect, test } from './fixture';

const sheet = (name, role = 'pc') => ({ name, role, maxHp: 40, con: 12 });
const PARTY = [
  ...['Kinthalas', 'Brannoc', 'Odo', 'Maren', 'Ysolde', 'Pip'].map((name) => sheet(name)),
  ...['Hob', 'Wat', 'Émile 2'].map((name) => sheet(name, 'henchman')),
];
const acting = (app) => app.page.locator('[role=row][aria-current]');
const heading = (app) => app.page.getByRole('heading', { level: 1 });

async function playOutRound(app) {
  const turns = [];
  while (await acting(app).count()) {
    turns.push(await acting(app).getAttribute('aria-label'));
    await app.press('Space');
    await app.settled();
  }
  return turns;
}

test('six characters, three henchmen and fourteen monsters, for five rounds by keyboard alone', async ({
  app,
}) => {
  await app.begin({ dice: 'party', party: PARTY });
  await app.type(
    '8x gnoll 9',
    '5x gob',
    '1x ogre 30',
    'bra battle axe +1 3/2',
    'kin long sword',
    'yso cast fireball 3',
    'gn1 init 10',
    'ogre init 10',
  );
  const roll = async (...faces) => {
    await app.press('Space');
    await app.roll(...faces);
  };

  await roll(1, 2, 3, 4, 5, 6, '', '', '');
  expect(Object.keys((await app.state()).creatures)).toHaveLength(23);
  await expect(app.row('Kinthalas').getByRole('button', { name: /^Count/ })).toHaveText('6');
  await app.type('gn1-4, emile 2 12 fire save gn2, emi');
  await expect(app.row('Émile 2')).toContainText('34/40');
  expect((await playOutRound(app)).sort()).toEqual(
    [...PARTY.map(({ name }) => name), 'Gnoll 2, 5–8', 'Goblin 1–5', 'Ogre'].sort(),
  );

  await expect(heading(app)).toContainText('Round 2');
  await app.type('yso cast fireball 3');
  await roll(1, 1, 1, 1, 9, 9, 9, 9, 9);
  await app.type('yso 3', 'pip 43');
  await expect(app.main).toContainText('Ysolde was hit while casting');
  await app.roll(10);
  await app.press('Shift+Space');
  await app.roll(99);

  await app.type('odo will bind pip', 'bra haste 2');
  await roll(2, 2, 2, 2, 2, 2, 2, 2);
  await app.type('2x jackal 11');
  const third = await playOutRound(app);
  expect([third.includes('Jackal 1–2'), third.includes('Pip')]).toEqual([true, false]);
  await expect(app.row('Pip')).toContainText(/−4\/40.*stable/s);

  await roll(3, 3, 3, 3, 3, 3, 3, 3);
  // Haste makes his 3/2 attacks three a round.
  expect((await playOutRound(app)).at(-1)).toBe('Brannoc, third attack');
  await expect(app.log).toContainText('Haste ends for Brannoc');

  await roll(4, 4, 4, 4, 4, 4, 4, 4);
  await app.type('foes 99');
  await playOutRound(app);
  await app.press('Mod+k');
  await app.page.keyboard.type('end the fi');
  await app.press('Enter');
  await expect(app.log).toContainText('The fight ends after 5 rounds');
});

test('the key counts: 7 for six monsters, digits and Enter on the selection, a few letters for any target', async ({
  app,
}) => {
  await app.openSample();
  await app.press('6', 'x', 'Space', 'g', 'o', 'b', 'Enter');
  await expect(app.row('Goblin 1–6').getByRole('button', { name: /^Goblin \d/ })).toHaveCount(6);
  await expect(app.row('Goblin 1–6').getByRole('button', { name: /^Count/ })).toHaveText(/^\d+$/);

  await app.press('b', 'r', 'Space', '5', 'Enter');
  await expect(app.row('Brannoc')).toContainText('57/62');
  await app.press('7', 'Enter');
  await expect(app.row('Brannoc')).toContainText('50/62');
  await app.press('Escape', 'ArrowDown', '1', 'Enter');
  await expect(app.row('Ysolde')).toContainText('16/17');
  await expect(app.row('Ysolde')).toHaveAttribute('aria-selected', 'true');
});

test('the basics by mouse alone', async ({ app }) => {
  await app.begin({ party: PARTY.slice(0, 2) });
  await app.view('Initiative');
  await app.button('Monsters and prepared fights…').click();
  await app.button('Add Ogre').click();
  await app.button('More', app.dialog).click();
  await app.button('Prepare for later').click();
  await app.button('Start 2 × Ogre', app.dialog).click();

  await app
    .row('Brannoc')
    .getByRole('button', { name: /^Action/ })
    .click();
  await app.button(/^halberd/).click();
  await app
    .row('Brannoc')
    .getByRole('button', { name: /^Count/ })
    .click();
  await app.button('10', app.menu).click();
  await app.button(/^Roll initiative/).click();
  // The roll reorders the rows, which would leave the pointer over someone else.
  await expect(acting(app)).toBeVisible();
  await app
    .row('Brannoc')
    .getByRole('button', { name: /^Count/ })
    .hover();
  await expect(app.page.getByRole('tooltip')).toHaveText('d10 10 + 9 halberd = 19');
  await app.button(/^Next turn/).click();
  await app.button(/^Next turn/).click();
  await expect(acting(app)).toHaveAttribute('aria-label', 'Brannoc');

  await app.row('Kinthalas').getByRole('rowheader').click();
  await app.button('Damage').click();
  await app.button('fire', app.menu).click();
  await app.button('12', app.menu).click();
  await app.button('Cure').click();
  await app.button('5', app.menu).click();
  await app.button('Effect').click();
  await app.button('Add the effect').click();
  await expect(app.row('Kinthalas')).toContainText(/33\/40.*Bless 6/s);
  await app.button(/^Ogre 2/).click();
  await app.button('More').click();
  await app.button('Slay outright').click();
  await expect(app.row('Ogre 1')).toBeVisible();
  await app.button('Undo').click();
  await app.button(/^End the round/).click();
  await expect(app.row('Ogre 1–2')).toBeVisible();
  await expect(app.row('Kinthalas')).toContainText('Bless 5');
  await app.button('End fight').click();
  await expect(app.main).toContainText('No fight is running');
});

test('the line completes, previews and never guesses', async ({ app }) => {
  await app.openSample();
  await app.page.keyboard.type('bra');
  await app.press('Tab');
  await app.page.keyboard.type('9 fire');
  await expect(app.commandLine).toHaveValue('Brannoc 9 fire');
  await expect(app.page.getByLabel('Preview')).toHaveText('Brannoc takes 9 fire: 62 → 53');
  await app.press('Escape');
  await app.type('o 5');
  await expect(app.page.getByRole('alert')).toHaveText('“o” could be Odo or Ogre.');
  await expect(app.commandLine).toHaveValue('o 5');
});

test('lines typed faster than the disk all run, in order, against what the last one left', async ({
  app,
}) => {
  await app.begin({ party: PARTY });
  await app.commandLine.evaluate((input: HTMLInputElement) => {
    for (const line of ['2x cultist 30', 'cu2 5', '4', ...Array(20).fill('kin 1')]) {
      input.value = line;
      input.dispatchEvent(new Event('input', { bubbles: true }));
      input.dispatchEvent(new KeyboardEvent('keydown', { key: 'Enter', bubbles: true, cancelable: true }));
    }
  });
  await expect(app.row('Kinthalas')).toContainText('20/40');
  await expect(app.button('Cultist 2: 21/30')).toBeVisible();
});

test('a doubled Enter never rolls for a life, a held Space moves one turn, and Esc cancels', async ({
  app,
}) => {
  await app.begin({
    dice: 'party',
    party: PARTY.slice(0, 3),
    commands: [{ type: 'startFight', name: '', troops: [] }],
  });
  await app.page.keyboard.type('kin 45');
  await app.commandLine.evaluate(async (input) => {
    const enter = () => new KeyboardEvent('keydown', { key: 'Enter', bubbles: true, cancelable: true });
    // Made together, so that they are a bounce apart however slow the machine is.
    const [first, second] = [enter(), enter()];
    input.dispatchEvent(first);
    while (!document.activeElement.matches('[data-die]')) await new Promise(requestAnimationFrame);
    document.activeElement.dispatchEvent(second);
  });
  await app.settled();
  await expect(app.page.getByRole('region', { name: 'Roll the dice' })).toContainText('Kinthalas');
  await app.press('Escape');
  await app.commandLine.waitFor();
  await expect(app.row('Kinthalas')).toContainText('40/40');

  await app.press('Space');
  await app.roll(1, 2, 3);
  for (let i = 0; i < 4; i++) await app.page.keyboard.down('Space');
  await app.page.keyboard.up('Space');
  await app.settled();
  await expect(acting(app)).toHaveAttribute('aria-label', 'Brannoc');
});

test('twenty rows fit at 1366×768, with someone dying', async ({ app }) => {
  await app.begin({ party: PARTY });
  await app.resize(1366, 720);
  await app.type('14x ogre', 'ogres split', 'pip hp -2');
  await expect(app.page.getByRole('row').nth(20)).toBeInViewport({ ratio: 0.99 });
});

test('real dice survive a restart half typed, a bad one is pointed out, and the mouse can give them', async ({
  app,
}) => {
  await app.begin({
    dice: 'party',
    party: PARTY.slice(0, 3),
    commands: [{ type: 'startFight', name: '', troops: [] }],
  });
  await app.press('Space');
  await app.roll(9, 11);
  await app.restart();
  await app.button('Pick the face').last().click();
  await app.button('4', app.menu).click();
  await expect(app.page.getByRole('alert')).toHaveText('Brannoc’s d10 shows 1 to 10, not 11.');
  await app.roll(6, 4);
  expect(await playOutRound(app)).toEqual(['Odo', 'Brannoc', 'Kinthalas']);
});

test('a line typed into a prompt that has just appeared is handed back whole, and is never a die', async ({
  app,
}) => {
  await app.begin({ dice: 'party', party: PARTY.slice(0, 2) });
  await app.commandLine.evaluate((input: HTMLInputElement) => {
    for (const line of ['kin 45', '1']) {
      input.value = line;
      input.dispatchEvent(new Event('input', { bubbles: true }));
      if (line !== '1')
        input.dispatchEvent(new KeyboardEvent('keydown', { key: 'Enter', bubbles: true, cancelable: true }));
    }
  });
  await app.roll(2);
  await expect(app.page.getByRole('alert')).toContainText('“12” has not run');
  await app.roll(33);
  await expect(app.log).toContainText('d100: 33');
  await expect(app.button('12')).toBeVisible();
});

test('in a fight too long to draw whole, the turn and the selection stay in sight', async ({ app }) => {
  await app.begin({ party: PARTY });
  await app.resize(1366, 768);
  await app.type('90x bandit 5', 'bandits split');
  await app.press('Shift+Space', 'Space');
  await app.settled();
  for (let turn = 0; turn < 98; turn++) {
    await app.press('Space');
    if (turn % 7 === 0) await expect(acting(app)).toBeInViewport({ ratio: 0.9 });
  }
  for (const name of ['Bandit 7', 'Bandit 44', 'Bandit 81']) {
    await app.type(`${name} 1`);
    await expect(app.row(name)).toBeInViewport();
  }
  await app.press('Shift+Space', 'Space');
  await expect(acting(app)).toBeInViewport();
});
