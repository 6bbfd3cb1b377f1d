// Frame rates on `basic`, also while rewinding, and draw calls and late shaders on `high`, along each chapter's route, from the built site.
const { parseArgs } = require('node:util');
const { WINDOW, importTest, withSite } = require('../tools/site');
const { STORY } = require('../tools/story');
const { describeRewinding } = require('./rewinding');
const { describeSteady } = require('./steady');
const { drawYardstick } = require('./yardstick');

const { fitCrank } = importTest('crank');
const { skipDraws, watchGl } = importTest('gl-objects');
const { Survey } = importTest('survey');

const USAGE = `Usage: npm run bench:frames -- [level...] [--only basic|steady|rewind|high] [--site folder]
  Frame rates: [--scales 1,0.5] [--ticks ticks-a-frame] [--skip ticks]
  Draw calls:  [--stops ticks-between] [--preset high|medium|basic]`;
/** Frames left out at the start, while the driver is still compiling. */
const WARM_UP = 10;
/** With `--skip`, frames come in runs of this many, and the first few after each jump are left out. */
const RUN = { frames: 24, settling: 4 };
/** Draw calls do not depend on the window's size, so they are counted in a small one, without being executed. */
const COUNTING = { viewport: { width: 320, height: 180 }, manual: false, before: [skipDraws, watchGl, fitCrank] };
/** Degrees to the right and up: a full circle, and then down and up. */
const ALL_ROUND = [...Array.from({ length: 5 }, () => [60, 0]), [60, -40], [0, 80]];
/** Ten minutes of play, after which a route counts as stuck. */
const MOST_TICKS = 36_000;

/** Runs in the page: one frame for each animation frame, to the end of the route. */
async function playRoute({ ticks, skip, run, mostTicks }) {
  const frames = [];
  const overlay = document.querySelector('.overlay');
  let last = await new Promise(requestAnimationFrame);
  for (let drawn = 0; overlay.dataset.screen === 'playing' && drawn * ticks < mostTicks; drawn++) {
    window.offcut.runRoute(drawn % run.frames === 0 ? ticks + skip : ticks);
    const cost = await window.offcut.render();
    const now = await new Promise(requestAnimationFrame);
    if (skip === 0 || drawn % run.frames >= run.settling) frames.push({ ...cost, milliseconds: now - last });
    last = now;
  }
  return { frames, outcome: window.offcut.report().outcome };
}

async function measure(page, ticks, skip) {
  const { frames, outcome } = await page.evaluate(playRoute, { ticks, skip, run: RUN, mostTicks: MOST_TICKS });
  await page.close();
  if (outcome !== 'won') throw new Error(`The route ended "${outcome}", so its figures would mislead.`);
  return frames;
}

function describe(name, all) {
  const times = (all.length > WARM_UP ? all.slice(WARM_UP) : all).sort((a, b) => a - b);
  const rate = (milliseconds) => (1000 / milliseconds).toFixed(1);
  const [median, slow] = [0.5, 0.95].map((share) => rate(times[Math.floor((times.length - 1) * share)]));
  const mean = rate(times.reduce((sum, each) => sum + each) / times.length);
  return `  ${name.padEnd(17)} median ${median}, 95th percentile ${slow}, mean ${mean} (${times.length} frames)`;
}

function parseOptions() {
  const text = (value) => ({ type: 'string', default: value });
  const { values, positionals } = parseArgs({
    allowPositionals: true,
    // Two ticks a frame is real time at 30 frames a second.
    options: {
      scales: text('0.5'),
      ticks: text('2'),
      skip: text('0'),
      only: text(''),
      site: { type: 'string' },
      stops: text('90'),
      preset: text('high'),
    },
  });
  const scales = values.scales.split(',').map(Number);
  const [ticks, skip, stops] = [values.ticks, values.skip, values.stops].map(Number);
  const isScale = (scale) => scale >= 0.25 && scale <= 2;
  if (!scales.every(isScale) || ![ticks - 1, skip, stops - 1].every((count) => Number.isInteger(count) && count >= 0))
    throw new Error(`Scales go from 0.25 to 2, ticks and stops are whole numbers from 1, and a skip from 0.\n${USAGE}`);
  if (!['', 'basic', 'steady', 'rewind', 'high'].includes(values.only)) throw new Error(USAGE);
  return {
    levels: positionals.length > 0 ? positionals : STORY.map(({ id }) => id),
    scales,
    ticks,
    skip,
    stops,
    only: values.only,
    site: values.site,
    preset: values.preset,
  };
}

async function measureAll({ levels, scales, ticks, skip, only, stops, preset }, open, browser) {
  const wants = (part) => only === '' || only === part;
  for (const scale of wants('basic') ? scales : []) {
    console.log(`Frames a second on basic, at ${scale} of a ${WINDOW.width}x${WINDOW.height} window`);
    const blank = await browser.newPage({ viewport: WINDOW });
    console.log(describe('40,000 triangles', await blank.evaluate(drawYardstick, { scale, frames: 200 })));
    await blank.close();
    for (const level of levels) {
      const frames = await measure(await open({ level, quality: 'basic', resolutionScale: scale }), ticks, skip);
      console.log(
        describe(
          level,
          frames.map(({ milliseconds }) => milliseconds),
        ),
      );
    }
  }
  if (wants('steady')) console.log('A steady frame on basic at full size, against the 40,000 triangles');
  for (const level of wants('steady') ? levels : []) {
    const page = await open({ level, quality: 'basic' });
    // The routes of another build may be of other lengths.
    const routeTicks = await page.evaluate(() => (window.offcut.runRoute(), window.offcut.report().tick));
    await page.close();
    console.log(
      `  ${level.padEnd(17)} ${await describeSteady(browser, await open({ level, quality: 'basic' }), routeTicks)}`,
    );
  }
  for (const scale of wants('rewind') ? scales : []) {
    console.log(`A frame while rewinding against one of play, on basic, at ${scale} of the window`);
    for (const { id: level, bestTicks } of STORY.filter(({ id }) => levels.includes(id))) {
      const openWith = (options) => open({ level, quality: 'basic', resolutionScale: scale, ...options });
      console.log(`  ${level.padEnd(17)} ${await describeRewinding(openWith, bestTicks)}`);
    }
  }
  for (const level of wants('high') ? levels : []) {
    const page = await open({ level, quality: preset, ...COUNTING });
    const survey = new Survey(page);
    await survey.chapter({ ticks: stops, turns: () => ALL_ROUND });
    await page.close();
    const { worst, frames, lateCompiles } = survey;
    const late = lateCompiles.length > 0 ? ` (${[...new Set(lateCompiles)].join('; ')})` : '';
    console.log(
      `${level} on ${preset}: at most ${worst.drawCalls} draw calls in ${frames.length} frames (${worst.during}),`,
      `${lateCompiles.length} compiles and links after the loading bar${late}`,
    );
  }
}

const options = parseOptions();
withSite((open, browser) => measureAll(options, open, browser), options.site);
