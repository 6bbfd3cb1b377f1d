// What one frame of `basic` costs at a full 1280x720 when nothing moves, against the fixed scene, at stops along a route.
const { WINDOW } = require('../tools/site');
const { median } = require('./median');
const { drawYardstick } = require('./yardstick');

const STOPS = 8;
const FRAMES = 5;

/** Runs in the page. The first frames after a jump still upload and compile. */
async function timeStop({ ticks, frames }) {
  const gl = document.querySelector('canvas#game').getContext('webgl2');
  const times = [];
  window.offcut.runRoute(ticks);
  for (let frame = -2; frame < frames; frame++) {
    const from = performance.now();
    await window.offcut.render();
    // Reading a pixel waits until the frame has been rendered.
    gl.readPixels(0, 0, 1, 1, gl.RGBA, gl.UNSIGNED_BYTE, new Uint8Array(4));
    if (frame >= 0) times.push(performance.now() - from);
  }
  return times;
}

/** The fixed scene is drawn again at each stop, since the machine's speed drifts. */
async function describeSteady(browser, page, routeTicks) {
  const blank = await browser.newPage({ viewport: WINDOW });
  const ratios = [];
  await page.addStyleTag({ content: 'main { visibility: hidden }' });
  for (let stop = 0; stop < STOPS; stop++) {
    const ours = await page.evaluate(timeStop, { ticks: Math.floor(routeTicks / (STOPS + 1)), frames: FRAMES });
    ratios.push(
      median(ours) / median(await blank.evaluate(drawYardstick, { scale: 1, frames: FRAMES + 2, isSteady: true })),
    );
  }
  await Promise.all([blank.close(), page.close()]);
  return `median ${median(ratios).toFixed(2)} times, and ${Math.max(...ratios).toFixed(2)} at the worst of ${STOPS} stops`;
}

module.exports = { describeSteady };
