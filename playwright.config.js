// Browser tests drive the production build, served by the built command. `npm run test:browser` builds it first.
const { defineConfig } = require('@playwright/test');
const { launchOptions } = require('./tools/chromium');

const port = Number(process.env.OFFCUT_TEST_PORT ?? 8417);
const baseURL = `http://127.0.0.1:${port}/`;

/**
 * Chromium builds the address bar's popups as web pages for every window, which takes as long as loading a small level.
 * It heeds only the last such flag, so Playwright's own list is repeated. launch.spec.ts holds the two together.
 */
const DISABLED_FEATURES = `WebUIOmniboxPopup WebUIOmniboxAimPopup
  AimEnabled AvoidCorsURLLoaderRestartOnRedirect AvoidUnnecessaryBeforeUnloadCheckSync DestroyProfileOnBrowserClose
  HttpsFirstBalancedModeAutoEnable HttpsUpgrades LensOverlay MediaRouter NetworkTimeServiceQuerying OptimizationHints
  PaintHolding PreconnectToSearch SuppressFullscreenFromUnfocusedView TcpPortRandomizationWin
  ThirdPartyStoragePartitioning msEdgeUpdateLaunchServicesPreferredVersion msForceBrowserSignIn`.split(/\s+/);
const chromium = launchOptions();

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
    // A worker would answer before a test's own routes. offline.spec.ts lets it run.
    serviceWorkers: 'block',
    screenshot: 'only-on-failure',
    launchOptions: { ...chromium, args: [...chromium.args, `--disable-features=${DISABLED_FEATURES.join()}`] },
  },
  webServer: { command: `node dist/cli/offcut.js play --port ${port}`, url: baseURL },
});
