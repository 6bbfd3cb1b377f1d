import { expect, type Page } from '@playwright/test';
import {
  button,
  drawLittle,
  expectScreen,
  isLocked,
  open,
  OPEN_FLOOR,
  player,
  serveLevel,
  test,
  tick,
} from './fixtures';
import { difference, picture } from './pixels';

test.use({ viewport: { width: 960, height: 540 } });

async function debugStat(page: Page, label: string): Promise<number> {
  return Number(await page.locator('.debug-stats div', { hasText: label }).locator('dd').textContent());
}

test('a player goes from the title screen to both endings with keys and mouse', async ({ page }) => {
  const { keyboard, mouse } = page;
  const poll = <Value>(read: () => Promise<Value>): ReturnType<typeof expect.poll<Value>> =>
    expect.poll(read, { intervals: [50] });
  await open(page, './');
  await expectScreen(page, 'title');

  await test.step('Play takes the mouse, and doing nothing ends in the furnace', async () => {
    await button(page, 'Main menu', 'Play').click();
    await expectScreen(page, 'playing');
    await poll(() => isLocked(page)).toBe(true);
    await expectScreen(page, 'lost');
    await expect(page.getByRole('dialog', { name: 'Scrapped' }).getByRole('alert')).not.toBeEmpty();
    expect(await isLocked(page)).toBe(false);
  });

  await test.step('R starts again, and a boost gets off the belt', async () => {
    await expect(async () => {
      await keyboard.press('KeyR');
      await expect(page.locator('.hud')).toBeVisible({ timeout: 500 });
    }).toPass();
    const [startX] = (await player(page)).position;
    await keyboard.down('KeyA');
    await keyboard.press('Space');
    await poll(() => page.evaluate(() => window.offcut.report().events.map(({ type }) => type))).toContain('boost');
    await poll(async () => (await player(page)).position[0]).toBeGreaterThan(startX + 2.5);
    await keyboard.up('KeyA');
    await poll(async () => (await player(page)).position[1]).toBeCloseTo(0.5, 1);
  });

  await test.step('the mouse turns the view, and F lights the flashlight', async () => {
    await poll(() => isLocked(page)).toBe(true);
    await mouse.move(100, 270, { steps: 10 });
    const before = await tick(page);
    await poll(() => tick(page)).toBeGreaterThan(before + 1);
    const { yaw } = await player(page);
    await mouse.move(400, 270, { steps: 10 });
    await poll(async () => (await player(page)).yaw).toBeCloseTo(yaw - 36, -1);
    await keyboard.press('KeyF');
    await expect(page.getByRole('img', { name: 'Flashlight on' })).toBeVisible();
  });

  await test.step('pausing stops the game and lists the controls', async () => {
    await keyboard.press('Escape');
    const controls = page.getByRole('dialog', { name: 'Paused' }).getByRole('term');
    await expect(controls).toContainText(['Move', 'Look', 'Zoom', 'Boost', 'Magnet', 'Flashlight', 'Restart']);
    const paused = await tick(page);
    await page.evaluate(async () => {
      for (let frame = 0; frame < 5; frame++) await new Promise(requestAnimationFrame);
    });
    expect(await tick(page)).toBe(paused);
    await button(page, 'Paused', 'Resume').click();
    await expectScreen(page, 'playing');
    await poll(() => tick(page)).toBeGreaterThan(paused);
  });

  await test.step('the debug panel counts what is culled, teleports and wins', async () => {
    await keyboard.press('Backquote');
    await poll(() => debugStat(page, 'Culled')).toBeGreaterThan(0);
    await page.getByRole('switch', { name: 'Frustum culling' }).click();
    await poll(() => debugStat(page, 'Culled')).toBe(0);
    await page.getByRole('switch', { name: 'Frustum culling' }).click();
    for (const part of [3, 2, 4]) {
      await keyboard.press(`Digit${part}`);
      await expect(page.getByRole('img', { name: 'Magnet fitted' })).toHaveCount(part < 3 ? 0 : 1);
    }
    await keyboard.press('Digit9');
    await keyboard.press('Backquote');
    await expectScreen(page, 'won');
    await button(page, 'Chapter complete', 'Title').click();
    await expectScreen(page, 'title');
  });
});

test('the wheel zooms', async ({ page }) => {
  await serveLevel(page, OPEN_FLOOR);
  await open(page, '?level=custom&quality=basic');
  const before = await picture(page);
  await page.mouse.move(480, 270, { steps: 2 });
  await page.mouse.wheel(0, -800);
  await expect.poll(async () => difference(before, await picture(page))).toBeGreaterThan(3);
});

test('a pointer lock that is refused after it has worked asks for a click, and then the free mouse looks', async ({
  page,
}) => {
  await drawLittle(page);
  await serveLevel(page, OPEN_FLOOR);
  await open(page, '?level=custom&quality=basic');
  await page.mouse.click(300, 270);
  await expect.poll(() => isLocked(page)).toBe(true);
  await page.evaluate(() => {
    Element.prototype.requestPointerLock = (): Promise<void> => {
      document.dispatchEvent(new Event('pointerlockerror'));
      return Promise.reject(new DOMException('Refused.', 'SecurityError'));
    };
  });
  await page.keyboard.press('KeyP');
  await button(page, 'Paused', 'Resume').click();
  await expect(page.getByText('Click to resume')).toBeVisible();
  await button(page, 'Paused', 'Resume').click();
  await expectScreen(page, 'playing');

  await page.mouse.move(300, 270);
  const from = await tick(page);
  await expect.poll(() => tick(page)).toBeGreaterThan(from);
  const { yaw = 0 } = await player(page);
  await page.mouse.move(500, 270, { steps: 5 });
  await expect.poll(async () => (await player(page)).yaw).toBeCloseTo(yaw - 24, 0);
});
