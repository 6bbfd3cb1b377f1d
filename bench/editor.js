// How quickly the editor answers in a large level, on `basic`, from the built site.
const { importTest, withSite } = require('../tools/site');
const { median } = require('./median');

const { press: click, handleAt } = importTest('editor-page');

const LEVEL = process.argv[2] ?? 'works';
const REPEATS = 9;
const DRAG_FRAMES = 90;
/** Milliseconds in which the light is baked again after an edit. */
const SETTLING = 6000;

function describe(name, times) {
  const [middle, worst] = [median(times), Math.max(...times)].map(Math.round);
  console.log(`  ${name.padEnd(44)} median ${middle} ms, worst ${worst} ms, of ${times.length}`);
}

/** Runs in the page: the milliseconds from a key to the end of the next frame that is drawn on this screen. */
async function timeKey({ key, code, screen }) {
  const gl = document.querySelector('canvas#game').getContext('webgl2');
  const [overlay, from] = [document.querySelector('.overlay'), performance.now()];
  document.body.dispatchEvent(new KeyboardEvent('keydown', { key, code, bubbles: true, cancelable: true }));
  while (overlay.dataset.screen !== screen) await new Promise((resolve) => setTimeout(resolve));
  await new Promise(requestAnimationFrame);
  // Reading a pixel waits until the frame has been rendered.
  gl.readPixels(0, 0, 1, 1, gl.RGBA, gl.UNSIGNED_BYTE, new Uint8Array(4));
  return performance.now() - from;
}

/** Runs in the page: the milliseconds between frames, with the pointer moved on from `from` before each if that is given. */
async function timeFrames({ frames, from }) {
  const [viewport, times] = [document.querySelector('.editor-viewport'), []];
  for (let i = 0, last = await new Promise(requestAnimationFrame); i < frames; i++) {
    const at = from && { clientX: from.x + 60 * Math.sin(i / 9), clientY: from.y - 40 * Math.sin(i / 7) };
    if (at) viewport.dispatchEvent(new PointerEvent('pointermove', { ...at, pointerId: 1, bubbles: true }));
    const now = await new Promise(requestAnimationFrame);
    times.push(now - last);
    last = now;
  }
  return times;
}

async function repeat(page, pause, work) {
  const times = [];
  for (let i = 0; i < REPEATS; i++) {
    await page.waitForTimeout(pause);
    times.push(await work(i));
  }
  return times;
}

withSite(async (open) => {
  const page = await open({ level: LEVEL, quality: 'basic', resolutionScale: 0.5, manual: false, edit: true });
  const press = (key, code, screen) => page.evaluate(timeKey, { key, code, screen });
  const nudge = (i) => press(i % 2 ? 'ArrowLeft' : 'ArrowRight', '', 'editing');
  await page.waitForTimeout(SETTLING / 2);
  console.log(`The editor on ${LEVEL}, on basic at half of a 1280x720 window`);

  await click(page, 'List');
  await page.getByLabel('Search the list').fill('Block');
  await page.locator('.outline > button').first().dblclick();
  const from = await handleAt(page, 'Move up or down');
  await page.getByRole('combobox', { name: 'Grid' }).selectOption('0');
  await page.mouse.move(from.x, from.y);
  await page.mouse.down();
  describe('A frame of dragging a block', await page.evaluate(timeFrames, { frames: DRAG_FRAMES, from }));
  await page.mouse.up();
  await page.waitForTimeout(SETTLING);
  describe('An edit, after a rest', await repeat(page, SETTLING / 3, nudge));
  describe('An edit, while the light is being baked', await repeat(page, 600, nudge));
  await page.waitForTimeout(SETTLING);

  const [there, back] = [[], []];
  for (let i = 0; i < REPEATS; i++) {
    there.push(await press('m', 'KeyM', 'playing'));
    if (i === 0) describe('A frame of play', await page.evaluate(timeFrames, { frames: DRAG_FRAMES }));
    await page.waitForTimeout(400);
    back.push(await press('m', 'KeyM', 'editing'));
    await page.waitForTimeout(800);
  }
  describe('Going to play', there);
  describe('Coming back', back);
});
