// Frame rates on `basic` and draw calls on `high` along each chapter's route, from the built site.
const { parseArgs } = require('node:util');
const { WINDOW, withSite } = require('../tools/site');
const { STORY } = require('../tools/story');
const { drawYardstick } = require('./yardstick');

const USAGE =
  'Usage: npm run bench:frames -- [level...] [--scales 1,0.5] [--ticks ticks-a-frame] [--skip ticks] [--only basic|high]';
/** Frames left out at the start, while the driver is still compiling. */
const WARM_UP = 10;
/** With `--skip`, frames come in runs of this many, and the first few after each jump are left out. */
const RUN = { frames: 24, settling: 4 };
/** Draw calls do not depend on the window's size, so `high` is drawn small, and once every this many ticks. */
const CALLS = { viewport: { width: 160, height: 90 }, ticks: 90 };
/** A route that has not ended after ten minutes of play never will. */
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

async function measure(page, ticks, skip = 0) {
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

function readCall() {
  const text = (value) => ({ type: 'string', default: value });
  const { values, positionals } = parseArgs({
    allowPositionals: true,
    // Two ticks a frame is real time at 30 frames a second.
    options: { scales: text('0.5'), ticks: text('2'), skip: text('0'), only: text('') },
  });
  const scales = values.scales.split(',').map(Number);
  const [ticks, skip] = [values.ticks, values.skip].map(Number);
  const isScale = (scale) => scale >= 0.25 && scale <= 2;
  if (!scales.every(isScale) || ![ticks - 1, skip].every((count) => Number.isInteger(count) && count >= 0))
    throw new Error(`Scales go from 0.25 to 2, ticks are a whole number from 1, and a skip from 0.\n${USAGE}`);
  if (!['', 'basic', 'high'].includes(values.only)) throw new Error(USAGE);
  return {
    levels: positionals.length > 0 ? positionals : STORY.map(({ id }) => id),
    scales,
    ticks,
    skip,
    only: values.only,
  };
}

withSite(async (open, browser) => {
  const { levels, scales, ticks, skip, only } = readCall();
  for (const scale of only === 'high' ? [] : scales) {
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
  for (const level of only === 'basic' ? [] : levels) {
    const frames = await measure(await open({ level, quality: 'high', viewport: CALLS.viewport }), CALLS.ticks);
    const worst = Math.max(...frames.map(({ drawCalls }) => drawCalls));
    console.log(`${level} on high: at most ${worst} draw calls (${frames.length} frames)`);
  }
});
