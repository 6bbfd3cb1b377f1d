import { expect } from '@playwright/test';
import { STORY } from '../../src/levels';
import type { Level } from '../../src/levels/level';
import { expectScreen, hash, MANUAL, open, OPEN_FLOOR, serveLevel, SMALL, test } from './fixtures';
import { CONTEXT_NOISE, glCounts, loseAndRestoreContext, skipPixels, watchGl } from './gl-objects';
import { colorAt, difference, picture } from './pixels';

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

// Free play has no ending to reach.
for (const { id: level } of STORY) {
  test(`high keeps to 150 draw calls all through ${level}, and compiles no shader after loading`, async ({ page }) => {
    await skipPixels(page);
    await watchGl(page);
    await open(page, `?level=${level}&quality=high&manual`);
    const { linked } = await glCounts(page);
    const objectives = new Set<string | null>();
    const draw = async (): Promise<void> => {
      const { drawCalls } = await page.evaluate(() => window.offcut.render());
      expect(drawCalls).toBeGreaterThan(10);
      expect(drawCalls).toBeLessThanOrEqual(150);
    };
    for (let stop = 0; stop < 30 && (await page.locator('.hud').count()) > 0; stop++) {
      await draw();
      for (const objective of await page.locator('.objective').allTextContents()) objectives.add(objective);
      await page.evaluate(() => window.offcut.runRoute(400));
    }
    expect(objectives.size).toBeGreaterThanOrEqual(level === 'roundup' ? 3 : 4);
    await expectScreen(page, 'won');
    // The fireworks and the flashlight come last.
    await page.evaluate(() => {
      window.offcut.run([{ ticks: 120, hold: ['flashlight'] }]);
    });
    await draw();
    expect((await glCounts(page)).linked).toBe(linked);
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
  expect(await glCounts(page)).toEqual(first);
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
