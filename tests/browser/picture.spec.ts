import { expect } from '@playwright/test';
import type { Level } from '../../src/document/level';
import { STORY } from '../support/stock';
import { fitCrank } from './crank';
import { hash, MANUAL, open, OPEN_FLOOR, serveLevel, SMALL, test } from './fixtures';
import { CONTEXT_NOISE, glCounts, loseAndRestoreContext, skipPixels, watchGl } from './gl-objects';
import { colorAt, difference, picture } from './pixels';
import { Survey } from './survey';

test.use({ viewport: SMALL });

/** The wall is red and the lights are white, which tells light on the wall from a cone in the air. */
const DARK_WALL: Level = {
  format: 1,
  name: 'Dark wall',
  sun: { intensity: 0 },
  ambient: { intensity: 0.05 },
  prefabs: { spot: { spotlight: { color: '#ffffff', angle: 70, range: 12 } } },
  entities: [
    { prefab: 'block', position: [0, -0.5, 0], size: [30, 1, 30] },
    { prefab: 'block', position: [0, 5, 4.5], size: [30, 10, 1], renderable: { color: '#c02020' } },
    { prefab: 'spot', position: [6, 1.6, 0] },
    { prefab: 'cube', name: 'player', position: [0, 0.5, 0] },
  ],
};

function redness(pixels: readonly number[], x: number): number {
  const [red, , blue] = colorAt(pixels, x, 0.45);
  return red - blue;
}

for (const quality of ['basic', 'medium', 'high']) {
  test(`the spotlight and the flashlight light a wall on ${quality}`, async ({ page }) => {
    await serveLevel(page, DARK_WALL);
    await open(page, `?level=custom&quality=${quality}&manual`);
    await page.evaluate(() => window.offcut.run([{ ticks: 1, pitch: 0 }]));
    const unlit = await picture(page);
    expect(redness(unlit, 0.19)).toBeGreaterThan(redness(unlit, 0.81) + 30);
    await page.evaluate(() => window.offcut.run([{ ticks: 1, hold: ['flashlight'] }]));
    const lit = await picture(page);
    expect(redness(lit, 0.5)).toBeGreaterThan(redness(unlit, 0.5) + 30);
    expect(redness(lit, 0.95)).toBeLessThan(redness(unlit, 0.95) + 10);
  });
}

for (const { id: level } of STORY) {
  test(`high keeps to 150 draw calls all through ${level}, and compiles no shader after loading`, async ({ page }) => {
    for (const prepare of [skipPixels, watchGl, fitCrank]) await prepare(page);
    await open(page, `?level=${level}&quality=high`);
    const survey = new Survey(page);
    // `npm run bench:frames` stops more often, and looks all round every time.
    await survey.chapter({ ticks: 700, turns: (stop) => (stop % 3 === 0 ? [[120 + 20 * stop, 0]] : []) });
    expect(survey.objectives.size).toBeGreaterThanOrEqual(level === 'roundup' ? 3 : 4);
    expect(survey.frames.filter(({ drawCalls }) => drawCalls > 150)).toEqual([]);
    // A turn may face a bare wall.
    expect(survey.frames.filter(({ drawCalls, during }) => drawCalls <= (/turn/.test(during) ? 0 : 10))).toEqual([]);
    expect(survey.lateCompiles).toEqual([]);
  });
}

test.describe('a lost context', () => {
  test.use({ tolerated: CONTEXT_NOISE });

  for (const quality of ['basic', 'high']) {
    test(`comes back with the same state and picture on ${quality}`, async ({ page }) => {
      await serveLevel(page, OPEN_FLOOR);
      await open(page, `?level=custom&quality=${quality}&manual`);
      await page.evaluate(() => window.offcut.run([{ ticks: 20, move: [0, 1] }, { ticks: 90 }]));
      const before = { hash: await hash(page), picture: await picture(page) };
      await loseAndRestoreContext(page);
      await expect(async () => expect(difference(before.picture, await picture(page))).toBeLessThan(1)).toPass({
        timeout: 30_000,
      });
      expect(await hash(page)).toBe(before.hash);
    });
  }
});

test('20 restarts and new games leave as many GL objects as the first', async ({ page }) => {
  await watchGl(page);
  await open(page, MANUAL);
  const lap = async (): Promise<void> => {
    await page.evaluate(async () => {
      window.offcut.run([{ ticks: 1, hold: ['restart'] }, { ticks: 30 }]);
      await window.offcut.render();
    });
    await page.keyboard.press('Backquote');
    await page.keyboard.press('Digit9');
    await page.keyboard.press('Backquote');
    await page.evaluate(() => window.offcut.run([]));
    await page.getByRole('button', { name: 'Play again' }).dispatchEvent('click');
    await page.evaluate(() => window.offcut.render());
  };
  const fresh = await picture(page);
  await lap();
  const first = await glCounts(page);
  expect(first.alive.Buffer).toBeGreaterThan(0);
  for (let i = 0; i < 20; i++) await lap();
  expect(await glCounts(page)).toEqual({ ...first, draws: expect.any(Number) });
  expect(difference(fresh, await picture(page))).toBeLessThan(2);
});

test('culling leaves out nothing that can be seen, such as a belt that runs on from another room', async ({ page }) => {
  await open(page, MANUAL);
  await page.keyboard.press('Backquote');
  const culling = page.getByRole('switch', { name: 'Frustum culling' });
  for (const part of [1, 2, 3, 4]) {
    await page.keyboard.press(`Digit${part}`);
    for (const yaw of [-35, 50, 170]) {
      await page.evaluate((turned) => window.offcut.run([{ ticks: 40, yaw: turned, pitch: -25 }]), yaw);
      const culled = await picture(page);
      await culling.dispatchEvent('click');
      expect(difference(culled, await picture(page)), `part ${part}, yaw ${yaw}`).toBeLessThan(0.5);
      await culling.dispatchEvent('click');
    }
  }
});
