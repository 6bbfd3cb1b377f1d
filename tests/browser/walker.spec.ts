import { expect, type Page } from '@playwright/test';
import type { Script } from '../../src/formats/script';
import type { Placement } from '../../src/world/prefab';
import { open, serveLevel, SMALL, test } from './fixtures';
import { glCounts, skipPixels, watchGl } from './gl-objects';

test.use({ viewport: SMALL });

const CAST: Placement[] = [
  { prefab: 'block', position: [0, -0.5, 0], size: [60, 1, 60] },
  { prefab: 'walker', position: [0, 0.9, 0] },
  { prefab: 'fuse', position: [1, 0.25, 0] },
  { prefab: 'npc', position: [0, 0.9, 14], yaw: 180, dialogue: { lines: ['Hello.'] } },
  { prefab: 'sparring-machine', position: [2.5, 0.95, 9] },
  // Out of view, so that its shadow map has nothing to draw.
  { prefab: 'block', position: [0, 1, -28], size: [0.2, 0.2, 0.2], yaw: 180, spotlight: { range: 1 } },
];

async function start(page: Page, quality: string): Promise<void> {
  await serveLevel(page, { format: 1, name: 'Cast', entities: CAST });
  await open(page, `?level=custom&quality=${quality}&manual`);
}

async function play(page: Page, script: Script): Promise<void> {
  await page.evaluate(async (steps) => {
    window.offcut.run(steps);
    await window.offcut.render();
  }, script);
}

for (const quality of ['basic', 'high']) {
  test(`carrying, a punch and a talk compile no shader on ${quality}`, async ({ page }) => {
    await skipPixels(page);
    await watchGl(page);
    await start(page, quality);
    await play(page, [{ ticks: 5 }]);
    const { linked } = await glCounts(page);
    await play(page, [{ ticks: 1, hold: ['use'] }, { ticks: 90, move: [0, 1] }, { ticks: 60 }]);
    await play(page, [{ ticks: 90, move: [0, 1] }]);
    expect((await glCounts(page)).linked).toBe(linked);
  });
}
