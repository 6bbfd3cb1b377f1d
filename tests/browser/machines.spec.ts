import { expect } from '@playwright/test';
import type { Level } from '../../src/document/level';
import { crank, fitCrank } from './crank';
import { expectScreen, open, serveLevel, SMALL, test } from './fixtures';
import { glCounts, watchGl } from './gl-objects';

const PAIR: Level = {
  format: 1,
  name: 'Pair',
  echoes: 2,
  entities: [
    { prefab: 'block', position: [0, -0.5, 0], size: [40, 1, 40] },
    { prefab: 'gunner', name: 'gunner', position: [0, 0.9, 0] },
    { prefab: 'drone', name: 'drone', position: [0.5, 1.4, 4], player: { parked: true } },
  ],
};

test.use({ viewport: SMALL });

test('real keys swap machines and leave an echo that swaps too, and no shader is compiled', async ({ page }) => {
  await fitCrank(page);
  await watchGl(page);
  await serveLevel(page, PAIR);
  await open(page, '?level=custom&quality=basic');
  const hold = async (key: string, frames: number): Promise<void> => {
    await page.keyboard.down(key);
    await crank(page, frames);
    await page.keyboard.up(key);
    await crank(page, 6);
  };
  await crank(page, 2);
  const { linked } = await glCounts(page);

  await hold('KeyW', 4);
  await expect(page.getByText('Swap into the drone')).toBeVisible();
  await hold('KeyB', 1);
  await expect(page.getByRole('img', { name: 'Gear 2 of 4' })).toBeVisible();
  await hold('Digit1', 1);
  await expect(page.getByRole('meter', { name: 'Echo 1' })).toBeVisible();
  await crank(page, 14);

  const { entities } = await page.evaluate(() => window.offcut.report());
  expect(entities.find(({ echo }) => echo === 1)?.name).toBe('drone');
  expect((await glCounts(page)).linked).toBe(linked);
});

test('the lost screen leaves an echo, by its button and by its key', async ({ page }) => {
  await serveLevel(page, PAIR);
  await open(page, '?level=custom&quality=basic&manual');
  const ways = [() => page.getByRole('button', { name: 'Leave an echo' }).click(), () => page.keyboard.press('Digit1')];
  for (const [index, leave] of ways.entries()) {
    await page.evaluate((yaw) => window.offcut.run([{ ticks: 999, yaw, move: [0, -1] }]), 90 * index);
    await expectScreen(page, 'lost');
    await expect(async () => {
      await leave();
      await expect(page.locator('.lost-screen')).toBeHidden({ timeout: 200 });
    }).toPass();
    const { entities } = await page.evaluate(() => window.offcut.report());
    expect(entities.filter(({ echo }) => echo)).toHaveLength(index + 1);
  }
});
