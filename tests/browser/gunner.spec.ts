import { expect, type Page } from '@playwright/test';
import type { Script } from '../../src/formats/script';
import type { Level } from '../../src/document/level';
import type { Placement } from '../../src/world/prefab';
import { drawLittle, expectScreen, isLocked, open, player, serveLevel, SMALL, test } from './fixtures';
import { CONTEXT_NOISE, loseAndRestoreContext, skipPixels } from './gl-objects';
import { colorAt, difference, picture } from './pixels';

function range(...things: Placement[]): Level {
  return {
    format: 1,
    name: 'Range',
    entities: [
      { prefab: 'block', position: [0, -0.5, 0], size: [30, 1, 30] },
      { prefab: 'gunner', name: 'player', position: [0, 0.9, 0] },
      ...things,
    ],
  };
}

function monitor(camera: string, x: number, z: number, face: 'front' | 'back' = 'back'): Placement {
  return { prefab: 'block', position: [x, 1.6, z], size: [2, 1.5, 0.2], faces: { [face]: { camera } } };
}

function camera(name: string, x: number, z: number, yaw: number): Placement {
  return {
    prefab: 'camera',
    name,
    position: [x, 1.2, z],
    yaw,
    pitch: 0,
    watcher: { fov: 30, turn: 0, patience: 0, static: 0 },
  };
}

async function start(page: Page, level: Level, quality = 'basic'): Promise<void> {
  await serveLevel(page, level);
  await open(page, `?level=custom&quality=${quality}&manual`);
}

function run(page: Page, script: Script): Promise<void> {
  return page.evaluate((steps) => window.offcut.run(steps), script);
}

function drawCalls(page: Page): Promise<number> {
  return page.evaluate(async () => (await window.offcut.render()).drawCalls);
}

async function middle(page: Page): Promise<number[]> {
  return colorAt(await picture(page), 0.5, 0.5);
}

const WALL: Placement = {
  prefab: 'block',
  position: [0, 2, 1],
  size: [8, 4, 1],
  renderable: { material: 'marking', color: '#b4b4b4' },
};
const FIRE = { ticks: 1, hold: ['fire'] } as const;

test.describe('pictures', () => {
  test.use({ viewport: SMALL });

  for (const quality of ['basic', 'medium', 'high']) {
    test(`a monitor shows the player leaving its camera's view on ${quality}`, async ({ page }) => {
      // The camera looks across the player at a blue wall, so all that changes in its picture is the player.
      const backdrop: Placement = {
        prefab: 'block',
        position: [-4, 2, 0],
        size: [1, 4, 8],
        renderable: { material: 'marking', color: '#1030ff' },
      };
      await start(page, range(monitor('eye', 0, 3), camera('eye', 2, 0, -90), backdrop), quality);
      await run(page, [{ ticks: 10 }]);
      await picture(page);
      const [red, , blue] = await middle(page);
      await run(page, [{ ticks: 20, move: [0, 1] }, { ticks: 20 }]);
      const [redAfter, , blueAfter] = await middle(page);
      expect(blueAfter - redAfter).toBeGreaterThan(blue - red + 40);
    });

    test(`a hole appears, holds still under another, and fades on ${quality}`, async ({ page }) => {
      await start(page, range(WALL), quality);
      await run(page, [{ ticks: 10 }]);
      const [clean] = await middle(page);
      await run(page, [FIRE, { ticks: 1 }, FIRE, { ticks: 80 }]);
      const [holed] = await middle(page);
      expect(holed).toBeLessThan(clean - 60);
      await run(page, [{ ticks: 1 }]);
      expect((await middle(page))[0]).toBeCloseTo(holed, -1);
      await run(page, [{ ticks: 310 }]);
      const [fading] = await middle(page);
      expect(fading).toBeGreaterThan(holed + 15);
      expect(fading).toBeLessThan(clean - 5);
      await run(page, [{ ticks: 120 }]);
      expect((await middle(page))[0]).toBeCloseTo(clean, -1);
    });

    test(`a monitor that sees itself and another causes no GL error on ${quality}`, async ({ page }) => {
      await skipPixels(page);
      await start(
        page,
        range(monitor('a', 1.1, 4), monitor('b', -1.1, 4), camera('a', 0.8, -2, 0), camera('b', -0.8, -2, 0)),
        quality,
      );
      for (let frame = 0; frame < 4; frame++) await drawCalls(page);
      expect(await page.evaluate(() => document.querySelector('canvas')!.getContext('webgl2')!.getError())).toBe(0);
    });
  }

  test('a frame draws one feed at most, and none for a monitor out of view', async ({ page }) => {
    const cameras = ['a', 'b', 'c'].map((name) => camera(name, 10, 10, 0));
    const passes = (): Promise<number> =>
      page.evaluate(async () => {
        const gl = document.querySelector('canvas')!.getContext('webgl2')!;
        const bind = gl.bindFramebuffer.bind(gl);
        const targets = new Set<WebGLFramebuffer>();
        gl.bindFramebuffer = (target, buffer): void => (buffer && targets.add(buffer), bind(target, buffer));
        await window.offcut.render();
        gl.bindFramebuffer = bind;
        return targets.size;
      });
    await start(
      page,
      range(monitor('a', 2.2, 5), monitor('b', 0, 5), monitor('c', -2.2, 5), monitor('a', 0, -5, 'back'), ...cameras),
    );
    expect([await passes(), await passes(), await passes()]).toEqual([1, 1, 1]);
    // Behind the player is only the back of a monitor.
    await run(page, [{ ticks: 1, yaw: 180 }]);
    expect(await passes()).toBe(0);
  });

  test('glass tints what is behind it until it is broken', async ({ page }) => {
    const pane: Placement = {
      prefab: 'glass',
      position: [0, 1.6, 2],
      size: [4, 3, 0.05],
      breakable: { tint: '#0040ff' },
    };
    await start(page, range({ ...WALL, position: [0, 2, 5] }, pane));
    const [tinted] = await middle(page);
    await run(page, [FIRE, { ticks: 90 }]);
    const [clear] = await middle(page);
    expect(tinted).toBeGreaterThan(clear / 2);
    expect(tinted).toBeLessThan(clear - 15);
  });

  test('night vision shows a dark room, in green', async ({ page }) => {
    await start(page, {
      ...range({ prefab: 'block', position: [0, 2, 6], size: [20, 4, 1] }),
      sun: { intensity: 0 },
      ambient: { intensity: 0.01 },
    });
    expect(Math.max(...(await middle(page)))).toBeLessThan(25);
    await run(page, [{ ticks: 1, hold: ['flashlight'] }]);
    const [red, green] = await middle(page);
    expect(green).toBeGreaterThan(Math.max(120, red * 1.8));
  });

  test.describe('a lost context', () => {
    test.use({ tolerated: CONTEXT_NOISE });

    test('brings monitors back', async ({ page }) => {
      await start(page, range(monitor('eye', 0, 2), camera('eye', 2, 0, -90)));
      const before = await picture(page);
      await loseAndRestoreContext(page);
      await expect(async () => expect(difference(before, await picture(page))).toBeLessThan(1)).toPass({
        timeout: 30_000,
      });
    });
  });
});

test('the chapter is picked on the title screen, and played with real keys and mouse', async ({ page }) => {
  await drawLittle(page);
  await open(page, '?quality=basic');
  await page.getByRole('group', { name: 'Chapter' }).getByRole('button', { name: 'The Watch House' }).click();
  await expect(page.getByRole('button', { name: 'The Watch House' })).toHaveAttribute('aria-pressed', 'true');
  await page.getByRole('button', { name: 'Play', exact: true }).click();
  await expectScreen(page, 'playing');
  await expect.poll(() => isLocked(page)).toBe(true);
  const { position, ammo = 0 } = await player(page);
  expect(ammo).toBeGreaterThan(0);

  await page.mouse.down();
  await page.mouse.up();
  await expect(page.getByRole('img', { name: `Rivets: ${ammo - 1}` })).toBeVisible();
  await page.keyboard.down('KeyW');
  await expect.poll(async () => (await player(page)).position).not.toEqual(position);
  await page.keyboard.up('KeyW');
  await page.keyboard.press('KeyF');
  await expect(page.getByRole('img', { name: 'Night vision on' })).toBeVisible();
  const meter = page.getByRole('meter', { name: 'Bullet time' });
  const full = await meter.getAttribute('aria-valuenow');
  await page.mouse.down({ button: 'right' });
  await expect(meter).not.toHaveAttribute('aria-valuenow', full ?? '');
});
