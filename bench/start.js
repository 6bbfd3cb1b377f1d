// From the address to the first frame, in a new browser each time, on `basic`. With `--against`, another built site takes turns with this one.
const { parseArgs } = require('node:util');
const { chromium } = require('@playwright/test');
const { launchOptions } = require('../tools/chromium');
const { WINDOW, serveSite } = require('../tools/site');
const { STORY, TRIALS } = require('../tools/story');
const { median } = require('./median');

const TITLE = 'title';
/** Milliseconds that a new browser goes on starting for. */
const SETTLING = 1500;

/** Runs in the page before anything else. */
function watchStart() {
  const seen = (window.seen = { tasks: [] });
  new PerformanceObserver((list) => seen.tasks.push(...list.getEntries())).observe({ type: 'longtask' });
  const look = () =>
    document.querySelector('.title-menu') ? (seen.title = performance.now()) : requestAnimationFrame(look);
  if (!location.search.includes('level')) look();
}

/** Runs in the page. */
async function untilDrawn() {
  await window.offcut.ready;
  // The browser shows the frame in a task of its own, which also blocks the title.
  if (window.seen.title) await new Promise((resolve) => requestAnimationFrame(() => setTimeout(resolve)));
  const readyAt = performance.now();
  await new Promise((resolve) => setTimeout(resolve));
  const gl = document.querySelector('canvas#game').getContext('webgl2');
  // Reading a pixel waits until the frame has been rendered.
  gl.readPixels(0, 0, 1, 1, gl.RGBA, gl.UNSIGNED_BYTE, new Uint8Array(4));
  const frame = performance.now();
  const files = [...performance.getEntriesByType('navigation'), ...performance.getEntriesByType('resource')];
  await new Promise((resolve) => setTimeout(resolve, 200));
  const { title, tasks } = window.seen;
  const blocking = tasks.filter(({ startTime }) => startTime > title && startTime < readyAt);
  return {
    'first frame, ms': frame,
    'download, kB': files.reduce((sum, { encodedBodySize }) => sum + encodedBodySize, 0) / 1000,
    ...(title && {
      'title, ms': title,
      'longest task after it, ms': Math.max(0, ...blocking.map((each) => each.duration)),
    }),
  };
}

async function start(url, level) {
  const browser = await chromium.launch(launchOptions());
  try {
    const page = await browser.newPage({ viewport: WINDOW, serviceWorkers: 'block' });
    await page.addInitScript(watchStart);
    await page.waitForTimeout(SETTLING);
    await page.goto(`${url}?quality=basic${level === TITLE ? '' : `&level=${level}&manual`}`);
    return await page.evaluate(untilDrawn);
  } finally {
    await browser.close();
  }
}

async function main() {
  const options = { against: { type: 'string' }, runs: { type: 'string', default: '3' } };
  const { values, positionals } = parseArgs({ allowPositionals: true, options });
  const everyEighth = TRIALS.filter((_, i) => i % 8 === 3);
  const levels = positionals.length > 0 ? positionals : [TITLE, ...STORY.map(({ id }) => id), ...everyEighth];
  const sites = [await serveSite(), ...(values.against ? [await serveSite(values.against)] : [])];
  for (const level of levels) {
    // The other site may have no trials.
    const runs = sites.slice(0, TRIALS.includes(level) ? 1 : 2).map(() => []);
    for (let run = 0; run < Number(values.runs); run++)
      for (const [i, results] of runs.entries()) results.push(await start(sites[i].url, level));
    const figures = Object.keys(runs[0][0]).map(
      (name) =>
        `${name}: ${runs.map((results) => Math.round(median(results.map((each) => each[name])))).join(' against ')}`,
    );
    console.log(level.padEnd(18) + figures.join('; '));
  }
  for (const site of sites) site.close();
}

main().catch((error) => {
  console.error(error.message);
  process.exit(1);
});
