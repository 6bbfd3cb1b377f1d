import { expect, type Page } from '@playwright/test';
import type { Script } from '../../src/formats/script';
import type { Placement } from '../../src/world/prefab';
import { open, OPEN_FLOOR, serveLevel, SMALL, test } from './fixtures';
import { colorAt, picture } from './pixels';

const STILL = { slowest: 0, fastest: 0 };
/** Its back is to the player, and fills the middle of the picture. */
const NEAR: Placement = { prefab: 'stray', position: [0, 1, 5], size: [4, 2, 4], yaw: 30, stray: STILL };
const SWARM: Placement = {
  prefab: 'stray-spawner',
  position: [0, 0, 165],
  size: [316, 1, 316],
  spawner: { initial: 10_000, limit: 10_000 },
};

function serveField(page: Page, ...things: Placement[]): Promise<void> {
  const entities: Placement[] = [
    { prefab: 'block', position: [0, -0.5, 0], size: [700, 1, 700] },
    { prefab: 'drone', name: 'player', position: [0, 1, 0] },
    ...things,
  ];
  return serveLevel(page, { format: 1, name: 'Field', entities });
}

function run(page: Page, script: Script): Promise<void> {
  return page.evaluate((steps) => window.offcut.run(steps), script);
}

/** How much redder than green a spot is, which only a loose stray is by much. */
async function pinkness(page: Page, y: number): Promise<number> {
  const [red, green] = colorAt(await picture(page), 0.5, y);
  return red - green;
}

test.use({ viewport: SMALL });

for (const quality of ['basic', 'medium', 'high']) {
  test(`a stray shows, and changes colour when caught with no new shader, on ${quality}`, async ({ page }) => {
    await serveField(page, NEAR);
    await open(page, `?level=custom&quality=${quality}&manual`);
    await page.evaluate(() => {
      document.querySelector('canvas')!.getContext('webgl2')!.linkProgram = (): void =>
        console.error('A shader was compiled in play.');
    });
    expect(await pinkness(page, 0.5)).toBeGreaterThan(70);
    await run(page, [{ ticks: 40, move: [0, 1] }, { ticks: 30 }, { ticks: 40, move: [0, -1] }, { ticks: 90 }]);
    const [red, , blue] = colorAt(await picture(page), 0.5, 0.56);
    expect(blue - red).toBeGreaterThan(30);
  });
}

test('ten thousand strays reach the horizon within 150 draw calls on high', async ({ page }) => {
  await serveField(page, SWARM);
  await open(page, '?level=custom&quality=high&manual');
  expect((await page.evaluate(() => window.offcut.render())).drawCalls).toBeLessThanOrEqual(150);
  expect(await pinkness(page, 0.52)).toBeGreaterThan(25);
});

test('a level with no strays fetches neither their model nor its reader', async ({ page }) => {
  const fetched: string[] = [];
  page.on('request', (request) => fetched.push(request.url()));
  await serveLevel(page, OPEN_FLOOR);
  await open(page, '?level=custom&quality=basic&manual');
  expect(fetched.filter((url) => /\/(models\/|obj\.)/.test(url))).toEqual([]);
});

test.describe('a missing model', () => {
  test.use({ tolerated: /404|stray\.\w+\.(obj|mtl)/ });

  for (const kind of ['obj', 'mtl']) {
    const file = `models/stray\\.\\w+\\.${kind}`;
    test(`names the ${kind} file`, async ({ page }) => {
      await serveField(page, NEAR);
      await page.route(new RegExp(file), (route) => route.fulfill({ status: 404 }));
      await page.goto('?level=custom&quality=basic');
      await expect(page.getByText(new RegExp(`${file} could not be fetched`))).toBeVisible();
    });
  }
});
