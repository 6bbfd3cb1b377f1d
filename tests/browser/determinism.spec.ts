import { expect } from '@playwright/test';
import { runInNode, writeJson } from './command';
import { MANUAL, open, test } from './fixtures';
import { skipPixels } from './gl-objects';

test('the route ends on the same hash as in Node, whatever is drawn along the way', async ({ page }) => {
  await skipPixels(page);
  const { hash, tick } = runInNode('works', '--route');
  const won = { hash, tick, outcome: 'won' };
  await open(page, MANUAL);
  await page.keyboard.press('Backquote');
  for (const name of ['Colliders and contacts', 'Wireframe', 'Free camera', 'Back-face culling', 'Frustum culling']) {
    await page.getByRole('switch', { name }).click();
    await page.evaluate(
      async (ticks) => {
        for (let frame = 0; frame < 4; frame++) {
          window.offcut.runRoute(ticks);
          await window.offcut.render();
        }
      },
      Math.ceil(tick / 20),
    );
  }
  expect(await page.evaluate(() => window.offcut.report())).toMatchObject(won);
});

test('a script gives the same report as in Node', async ({ page }) => {
  const script = [
    { ticks: 50, yaw: 80, move: [0, 1], hold: ['jump'] },
    { ticks: 1, hold: ['restart'] },
    { ticks: 60, yaw: 97.3, pitch: -20, move: [0.2, 1], hold: ['jump'] },
    { ticks: 200, move: [-0.1, 0.9] },
  ];
  await open(page, `${MANUAL}&seed=7`);
  const report = await page.evaluate(
    (steps) => (window.offcut.run(steps), JSON.stringify(window.offcut.report())),
    script,
  );
  expect(JSON.parse(report)).toEqual(runInNode('works', '--seed', '7', '--script', writeJson('script.json', script)));
});

test('the Watch House ends on the same hash as in Node, with its monitors drawn along the way', async ({ page }) => {
  await skipPixels(page);
  const { hash, tick } = runInNode('watchhouse', '--route');
  await open(page, '?level=watchhouse&quality=basic&manual');
  await page.evaluate(
    async (ticks) => {
      for (let frame = 0; frame < 20; frame++) {
        window.offcut.runRoute(ticks);
        await window.offcut.render();
      }
    },
    Math.ceil(tick / 20),
  );
  expect(await page.evaluate(() => window.offcut.report())).toMatchObject({ hash, tick, outcome: 'won' });
});
