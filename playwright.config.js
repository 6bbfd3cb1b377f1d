// Browser tests drive the production build, served by the built command. `npm run test:browser` builds it first.
const { defineConfig } = require('@playwright/test');
const { launchOptions } = require('./tools/chromium');

const port = Number(process.env.OFFCUT_TEST_PORT ?? 8417);
const baseURL = `http://127.0.0.1:${port}/`;

module.exports = defineConfig({
  testDir: 'tests/browser',
  testMatch: '*.spec.ts',
  // Loading a page and compiling its shaders leave a core idle. Drawing with no GPU fills them all, so no more than two.
  workers: 2,
  timeout: 300_000,
  expect: { timeout: 60_000 },
  forbidOnly: Boolean(process.env.CI),
  reporter: 'list',
  use: {
    baseURL,
    viewport: { width: 1280, height: 720 },
    screenshot: 'only-on-failure',
    launchOptions: launchOptions(),
  },
  webServer: { command: `node dist/cli/offcut.js play --port ${port}`, url: baseURL },
});
