// Frame rates on `basic` and draw calls on `high` along a level's route, from the built site.
const { parseArgs } = require('node:util');
const { WINDOW, withSite } = require('../tools/site');

const USAGE = 'Usage: npm run bench:frames -- [level] [--scales 1,0.7,0.5] [--ticks ticks-a-frame]';
/** Frames left out at the start, while the driver is still compiling. */
const WARM_UP = 10;
/** Draw calls do not depend on the window's size, so `high` is drawn small, and once every this many ticks. */
const CALLS = { viewport: { width: 160, height: 90 }, ticks: 60 };
/** A route that has not ended after ten minutes of play never will. */
const MOST_TICKS = 36_000;

/** Runs in the page: one frame for each animation frame, to the end of the route. */
async function playRoute({ ticks, mostTicks }) {
  const frames = [];
  const overlay = document.querySelector('.overlay');
  let last = await new Promise(requestAnimationFrame);
  while (overlay.dataset.screen === 'playing' && frames.length * ticks < mostTicks) {
    window.offcut.runRoute(ticks);
    const cost = await window.offcut.render();
    const now = await new Promise(requestAnimationFrame);
    frames.push({ ...cost, milliseconds: now - last });
    last = now;
  }
  return { frames, outcome: window.offcut.report().outcome };
}

async function measure(page, ticks) {
  const { frames, outcome } = await page.evaluate(playRoute, { ticks, mostTicks: MOST_TICKS });
  await page.close();
  if (outcome !== 'won') throw new Error(`The route ended "${outcome}", so its figures would mislead.`);
  return frames;
}

/** The frame rate that this share of the frames reach. */
function rate(frames, share) {
  const times = frames.map(({ milliseconds }) => milliseconds).sort((a, b) => a - b);
  return (1000 / times[Math.floor((times.length - 1) * share)]).toFixed(1);
}

withSite(async (open) => {
  const { values, positionals } = parseArgs({
    allowPositionals: true,
    // Two ticks a frame is real time at 30 frames a second.
    options: { scales: { type: 'string', default: '1,0.7,0.5' }, ticks: { type: 'string', default: '2' } },
  });
  const [level = 'works'] = positionals;
  const scales = values.scales.split(',').map(Number);
  const ticks = Number(values.ticks);
  if (!scales.every((scale) => scale >= 0.25 && scale <= 2) || !(Number.isInteger(ticks) && ticks > 0)) {
    throw new Error(`Scales go from 0.25 to 2, and ticks are a whole number from 1.\n${USAGE}`);
  }

  console.log(`${level} on basic in a ${WINDOW.width}x${WINDOW.height} window, ${ticks} ticks a frame`);
  for (const resolutionScale of scales) {
    const all = await measure(await open({ level, quality: 'basic', resolutionScale }), ticks);
    const frames = all.length > WARM_UP ? all.slice(WARM_UP) : all;
    const rates = `median ${rate(frames, 0.5)}, 95th percentile ${rate(frames, 0.95)} frames a second`;
    console.log(`  scale ${resolutionScale}: ${rates} (${frames.length} frames)`);
  }
  const frames = await measure(await open({ level, quality: 'high', viewport: CALLS.viewport }), CALLS.ticks);
  const worst = Math.max(...frames.map(({ drawCalls }) => drawCalls));
  console.log(`${level} on high: at most ${worst} draw calls (${frames.length} frames)`);
});
