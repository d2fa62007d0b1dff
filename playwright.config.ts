import { defineConfig } from '@playwright/test';

export default defineConfig({
  projects: [
    { name: 'e2e', testDir: 'test/e2e', testMatch: '*.spec.ts' },
    { name: 'package', testDir: 'test/package', testMatch: '*.spec.ts' },
  ],
  globalSetup: './test/e2e/global-setup.ts',
  // One at a time: the windows share a screen, and so the keyboard's focus.
  workers: 1,
  timeout: 120_000,
  expect: { timeout: 10_000 },
  forbidOnly: Boolean(process.env.CI),
  reporter: 'list',
});
