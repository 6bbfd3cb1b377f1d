import { DEGREES_PER_PIXEL } from '../../src/input/controls';
import { FakePage, send } from './fake-page';

async function lockedPage(): Promise<FakePage> {
  const page = new FakePage();
  await page.controls.lock();
  return page;
}

function pixelsTurned(page: FakePage): number {
  return Math.round(-page.controls.look.view.yaw / DEGREES_PER_PIXEL) + 0;
}

describe('under pointer lock', () => {
  test('right lowers yaw and up raises pitch, at once and scaled by sensitivity', async () => {
    const page = await lockedPage();
    page.controls.look.setView(90, 0);
    page.controls.look.sensitivity = 2;
    page.move(25, -10);
    expect(page.controls.look.view).toEqual({ yaw: 84, pitch: 2.4 });
    expect(page.controls.sample()).toMatchObject({ yaw: 84, pitch: 2.4 });
  });

  test('pitch stops at 60 up and 80 down', async () => {
    const page = await lockedPage();
    for (let i = 0; i < 50; i++) page.move(0, -30);
    expect(page.controls.look.view.pitch).toBe(60);
    for (let i = 0; i < 50; i++) page.move(0, 30);
    expect(page.controls.look.view.pitch).toBe(-80);
  });

  test('the range of pitch can be widened', async () => {
    const page = await lockedPage();
    page.controls.look.pitchRange = [-89, 89];
    for (let i = 0; i < 50; i++) page.move(0, -30);
    expect(page.controls.look.view.pitch).toBe(89);
  });

  test.each([
    ['one stray delta among small ones is dropped', [3, 4, 400, 3, 2], 12],
    ['a stray and its rebound are dropped', [3, -400, 400, 3], 6],
    ['a large first delta is dropped', [120, 3, 2], 5],
    ['a sustained flick counts in full', [3, 400, 380, 300, 60], 1143],
    ['a flick that starts with the lock counts in full', [200, 220, 180], 600],
  ])('%s', async (_name, deltas, expected) => {
    const page = await lockedPage();
    for (const delta of deltas) page.move(delta);
    expect(pixelsTurned(page)).toBe(expected);
  });

  test('a large first delta is dropped after every lock, however late it comes', async () => {
    const page = await lockedPage();
    page.move(5);
    page.controls.unlock();
    await page.controls.lock();
    page.move(500, 0, 2000);
    page.move(2);
    expect(pixelsTurned(page)).toBe(7);
  });

  test.each([
    [1000, 1],
    [125, 8],
  ])('the same flick turns as far at %i events a second', async (_rate, gap) => {
    const page = await lockedPage();
    page.move(1);
    const position = (ms: number): number => Math.round(1200 * Math.min(ms / 40, 1));
    for (let ms = 0; ms < 40; ms += gap) page.move(position(ms + gap) - position(ms), 0, gap);
    expect(pixelsTurned(page)).toBe(1201);
  });

  test('a long delta after a slow frame is not taken for a stray', async () => {
    const page = await lockedPage();
    for (const delta of [3, 400, 3]) page.move(delta, 0, 100);
    expect(pixelsTurned(page)).toBe(406);
  });

  test('the view holds still in menus', async () => {
    const page = await lockedPage();
    page.controls.enabled = false;
    page.move(10);
    expect(pixelsTurned(page)).toBe(0);
  });
});

test('without the lock, only a drag that starts on the canvas looks around', () => {
  const page = new FakePage();
  page.move(10, 0, 8, 1);
  send(page.canvas, 'mousedown');
  page.move(20, 0, 8, 1);
  // The button came up outside the window.
  page.move(40, 0, 8, 0);
  expect(pixelsTurned(page)).toBe(20);
});

describe('the wheel', () => {
  test.each([
    [{ deltaMode: 0, deltaY: 200 }, 2],
    [{ deltaMode: 1, deltaY: -3 }, -1],
    [{ deltaMode: 2, deltaY: 1 }, 1],
    [{ deltaMode: 0, deltaY: 0, deltaX: 100, shiftKey: true }, 1],
    [{ deltaMode: 0, deltaY: 100, ctrlKey: true }, 0],
  ])('%j is %d notches, taken once', (fields, expected) => {
    const { canvas, controls } = new FakePage();
    send(canvas, 'wheel', fields);
    expect([controls.look.takeZoom(), controls.look.takeZoom()]).toEqual([expected, 0]);
  });
});
