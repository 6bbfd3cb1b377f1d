// Opens the built site in Chromium with the clock stopped, for the benchmark and the screenshots.
const { once } = require('node:events');
const fs = require('node:fs');
const { createServer } = require('node:http');
const path = require('node:path');
const { chromium } = require('@playwright/test');
const { createJiti } = require('jiti');
const sirv = require('sirv');
const { launchOptions } = require('./chromium');

const SITE = path.join(__dirname, '..', 'dist', 'site');
const WINDOW = { width: 1280, height: 720 };

/** Loads one of the browser tests' helpers, which are TypeScript. */
function importTest(name) {
  return createJiti(__filename)(`../tests/browser/${name}.ts`);
}

/** Serves a built site on loopback, gzipped where it has such a copy. */
async function serveSite(folder = SITE) {
  if (!fs.existsSync(path.join(folder, 'index.html')))
    throw new Error(`There is no site in ${folder}: run "npm run build".`);
  const server = createServer(sirv(folder, { dev: true, gzip: true }));
  await once(server.listen(0, '127.0.0.1'), 'listening');
  return { url: `http://127.0.0.1:${server.address().port}/`, close: () => server.close() };
}

/**
 * Calls `work` with the browser and a function that opens a level (or the title screen) and returns its page. Each
 * function in `before` is called with the page before it loads. A failure is printed as one message.
 */
async function withSite(work, folder) {
  let server;
  let browser;
  async function open({ level, quality, resolutionScale = 1, viewport = WINDOW, manual = true, edit, before = [] }) {
    const page = await browser.newPage({ viewport, serviceWorkers: 'block' });
    page.setDefaultTimeout(300_000);
    await page.route('**/settings.json', (route) => route.fulfill({ json: { resolutionScale } }));
    for (const prepare of before) await prepare(page);
    const query = new URLSearchParams({ ...(level && { level }), ...(edit && { edit: '' }), quality });
    await page.goto(`${server.url}?${query}${manual ? '&manual' : ''}`);
    await page.evaluate(() => window.offcut.ready);
    return page;
  }
  try {
    server = await serveSite(folder);
    browser = await chromium.launch(launchOptions());
    await work(open, browser);
  } catch (error) {
    console.error(error.message.split('\n    at ')[0].replace('page.evaluate: InputError: ', ''));
    process.exitCode = 1;
  } finally {
    await browser?.close();
    server?.close();
  }
}

module.exports = { WINDOW, importTest, serveSite, withSite };
