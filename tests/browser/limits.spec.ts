// What a browser may withhold: the WebGL context and the pointer lock.
import { expect, type Page } from '@playwright/test';
import type { Level } from '../../src/document/level';
import { button, drawLittle, expectScreen, open, OPEN_FLOOR, serveLevel, test, tick } from './fixtures';
import { CONTEXT_NOISE, loseContext } from './gl-objects';
import { difference, picture } from './pixels';

test.use({ viewport: { width: 667, height: 375 } });

function frames(page: Page, count: number): Promise<void> {
  return page.evaluate(async (left) => {
    while (left-- > 0) await new Promise(requestAnimationFrame);
  }, count);
}

test.describe('a lost context', () => {
  test.use({ tolerated: CONTEXT_NOISE });

  test('pauses the game and says so, until it is back', async ({ page }) => {
    await drawLittle(page);
    await serveLevel(page, OPEN_FLOOR);
    await open(page, '?level=custom&quality=basic');
    const restore = await loseContext(page);
    await expectScreen(page, 'paused');
    await expect(page.getByText('The browser dropped the picture')).toBeVisible();
    const lostAt = await tick(page);
    await button(page, 'Paused', 'Resume').click();
    await frames(page, 20);
    expect(await tick(page)).toBe(lostAt);

    await restore();
    await expect(page.getByText('The browser dropped the picture')).toBeHidden();
    await button(page, 'Paused', 'Resume').click();
    await expect.poll(() => tick(page)).toBeGreaterThan(lostAt + 10);
  });

  test('that is lost again while the stage is rebuilt still comes back', async ({ page }) => {
    await serveLevel(page, OPEN_FLOOR);
    await open(page, '?level=custom&quality=basic&manual');
    const before = await picture(page);
    await (
      await loseContext(page)
    )();
    await page.evaluate(async () => {
      const gl = document.querySelector('canvas')!.getContext('webgl2')!;
      const extension = gl.getExtension('WEBGL_lose_context')!;
      const linkProgram = gl.linkProgram.bind(gl);
      gl.linkProgram = (program) => {
        (gl.linkProgram = linkProgram)(program);
        extension.loseContext();
      };
      const lost = new Promise((resolve) => gl.canvas.addEventListener('webglcontextlost', resolve));
      const rendering = window.offcut.render().catch(() => undefined);
      await Promise.all([lost, rendering]);
      await new Promise((resolve) => setTimeout(resolve));
      extension.restoreContext();
    });
    await expect(async () => expect(difference(before, await picture(page))).toBeLessThan(1)).toPass({
      timeout: 30_000,
    });
  });
});

test.describe('in a sandboxed frame', () => {
  test.use({ tolerated: /Blocked pointer lock|allow-scripts and allow-same-origin/ });
  const [floor] = OPEN_FLOOR.entities;
  const range: Level = {
    ...OPEN_FLOOR,
    entities: [floor, { prefab: 'gunner', name: 'player', position: [0, 0.9, 0] }],
  };

  for (const sandbox of ['allow-scripts allow-same-origin', 'allow-scripts']) {
    test(`the mouse looks and fires with "${sandbox}"`, async ({ page }) => {
      const headers = { 'Access-Control-Allow-Origin': '*' };
      await page.route('**/*', async (route) => {
        const response = await route.fetch();
        await route.fulfill({ response, headers: { ...response.headers(), ...headers } });
      });
      await page.route('**/settings.json', (route) =>
        route.fulfill({ headers, json: { resolutionScale: 0.25, frameCap: 15 } }),
      );
      await page.route('**/custom-level.json', (route) => route.fulfill({ headers, json: range }));
      const body = `<link rel="icon" href="data:,"><body style="margin: 0">
        <iframe sandbox="${sandbox}" src="./?level=custom&quality=basic" width="660" height="360"></iframe>`;
      await page.route('**/host.html', (route) => route.fulfill({ contentType: 'text/html', body }));
      await page.goto('host.html');
      const [, game] = page.frames();
      await expect(game.locator('.overlay')).toHaveAttribute('data-screen', 'playing');
      const gunner = () => game.evaluate(() => window.offcut.report().entities.find(({ name }) => name === 'player')!);
      const { ammo = 0 } = await gunner();

      await page.mouse.click(200, 250);
      await page.keyboard.press('KeyP');
      await game.getByRole('button', { name: 'Resume' }).click();
      await expect(game.locator('.overlay')).toHaveAttribute('data-screen', 'playing');
      await page.mouse.move(200, 250);
      await page.mouse.down();
      await page.mouse.up();
      await expect.poll(async () => (await gunner()).ammo).toBe(ammo - 1);
      const { yaw = 0 } = await gunner();
      await page.mouse.move(400, 250, { steps: 5 });
      await expect.poll(async () => (await gunner()).yaw).toBeCloseTo(yaw - 24, 0);
      await page.mouse.move(655, 250);
      await expect.poll(async () => Math.abs((await gunner()).yaw ?? 0), { intervals: [50] }).toBeGreaterThan(120);
      expect(await game.evaluate(() => document.pointerLockElement)).toBeNull();
    });
  }
});
