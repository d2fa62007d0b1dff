import { rmSync } from 'node:fs';
import { expect, test as base } from '@playwright/test';
import { App } from './app';

export const test = base.extend<{ app: App }>({
  // eslint-disable-next-line no-empty-pattern -- Playwright reads a fixture's needs from this pattern.
  app: async ({}, use) => {
    const app = await new App().launch();
    await use(app);
    await app.electron.close();
    rmSync(app.folder, { recursive: true, force: true, maxRetries: 5 });
    expect(app.faults).toEqual([]);
  },
});

export { expect };
