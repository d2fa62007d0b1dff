import axe from 'axe-core';
import { expect, test } from './fixture';
import { tour } from './tour';

for (const colorScheme of ['dark', 'light'] as const) {
  test(`axe-core finds no serious violation in any view or dialog, ${colorScheme}`, async ({ app }) => {
    test.setTimeout(300_000);
    await app.resize(1366, 768);
    await app.page.emulateMedia({ colorScheme });
    const found = [];
    const audit = async (name, page = app.page) => {
      if (!(await page.evaluate(() => 'axe' in window))) await page.evaluate(axe.source);
      const { violations, passes } = await page.evaluate(() =>
        window.axe.run({ resultTypes: ['violations'], preload: false }),
      );
      expect(passes.length).toBeGreaterThan(5);
      for (const { id, impact, nodes } of violations)
        if (['serious', 'critical'].includes(impact))
          found.push(`${name}: ${id}: ${nodes[0].html.slice(0, 160)}`);
    };
    await tour(app, audit);
    const [players] = await Promise.all([app.electron.waitForEvent('window'), app.chooseFromMenu('players')]);
    await players.emulateMedia({ colorScheme });
    await players.getByRole('list', { name: 'The party' }).waitFor();
    await audit('players', players);
    expect(found).toEqual([]);
  });
}
