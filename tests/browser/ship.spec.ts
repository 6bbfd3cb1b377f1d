import { expect } from '@playwright/test';
import type { Level } from '../../src/document/level';
import { drawLittle, expectScreen, isLocked, open, serveLevel, test } from './fixtures';
import { glCounts, watchGl } from './gl-objects';

const DEAD_END: Level = {
  format: 1,
  name: 'Dead end',
  entities: [
    { prefab: 'ship', name: 'player', position: [0, 10, 0] },
    { prefab: 'gate', position: [0, 10, 12] },
    { prefab: 'gate', position: [0, 10, -60] },
    { prefab: 'block', position: [0, 10, 41], size: [30, 30, 2] },
  ],
};

test.use({ viewport: { width: 640, height: 360 } });

test('a long prompt keeps clear of the hull gauge, which an unbreakable ship does not show', async ({ page }) => {
  await drawLittle(page);
  const prompt = { prefab: 'prompt', position: [0, 0, 0], prompt: { text: 'Mind the gap. '.repeat(8) } } as const;
  const ship = { prefab: 'ship', position: [0, 0, 0] } as const;
  await serveLevel(page, { ...DEAD_END, entities: [prompt, ship] });
  await open(page, '?level=custom&quality=basic');
  const [gauge, words] = [await page.locator('.hull').boundingBox(), await page.locator('.prompt').boundingBox()];
  expect(gauge && words && words.x - gauge.x - gauge.width).toBeGreaterThan(0);

  await serveLevel(page, { ...DEAD_END, entities: [prompt, { ...ship, hull: null }] });
  await open(page, '?level=custom&quality=basic');
  await expect(page.getByText('Assist on')).toBeVisible();
  await expect(page.locator('.hull')).toHaveCount(0);
});

test('real keys and mouse fly the ship through a gate and into a wall, and no shader is compiled', async ({ page }) => {
  await watchGl(page);
  await serveLevel(page, DEAD_END);
  await open(page, '?level=custom&quality=basic');
  const shows = (name: string | RegExp): Promise<void> => expect(page.getByRole('img', { name })).toBeVisible();
  await shows('Gate: 1 of 2');
  const { linked } = await glCounts(page);
  await page.mouse.click(200, 150);
  await expect.poll(() => isLocked(page)).toBe(true);

  await page.mouse.down();
  await shows('Gate: 2 of 2');
  await shows(/^Next gate: \d+ m/);
  await expect(page.getByText('Nose hit')).toBeVisible();
  await page.mouse.up();
  await expect(page.getByRole('meter', { name: 'Hull' })).not.toHaveAttribute('aria-valuenow', '100');
  expect((await glCounts(page)).linked).toBe(linked);

  await page.keyboard.press('KeyV');
  await expect(page.getByText('Assist off')).toBeVisible();
  await page.keyboard.press('KeyP');
  await expectScreen(page, 'paused');
  await expect(page.getByText('Afterburner')).toBeVisible();
});

test('reduced motion leaves the streaks out of the air', async ({ page }) => {
  await serveLevel(page, { ...DEAD_END, entities: [{ prefab: 'ship', position: [0, 0, 0], velocity: [0, 0, 60] }] });
  const triangles = async (reducedMotion: 'reduce' | 'no-preference'): Promise<number> => {
    await page.emulateMedia({ reducedMotion });
    await open(page, '?level=custom&quality=basic&manual');
    return (await page.evaluate(() => window.offcut.render())).triangles;
  };
  expect((await triangles('no-preference')) - (await triangles('reduce'))).toBeGreaterThan(40);
});
