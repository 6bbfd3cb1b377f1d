import { expect, type Page } from '@playwright/test';
import {
  button,
  drawLittle,
  expectScreen,
  isLocked,
  open,
  OPEN_FLOOR,
  player,
  ready,
  serveLevel,
  test,
} from './fixtures';

test.use({ hasTouch: true, isMobile: true, viewport: { width: 667, height: 375 } });

/** The names of the buttons that are too small for a finger, or partly off the screen. */
function awkward(page: Page): Promise<(string | null)[]> {
  return page.locator('.overlay button:visible').evaluateAll((buttons) =>
    buttons
      .filter((each) => {
        const { right, bottom } = each.getBoundingClientRect();
        const { offsetWidth, offsetHeight } = each as HTMLElement;
        return Math.min(offsetWidth, offsetHeight) < 44 || right > innerWidth || bottom > innerHeight;
      })
      .map((each) => each.textContent),
  );
}

test('three fingers move, look and fire, and one works the menus', async ({ page, context }) => {
  await drawLittle(page);
  await serveLevel(page, {
    ...OPEN_FLOOR,
    entities: [OPEN_FLOOR.entities[0], { prefab: 'gunner', name: 'player', position: [0, 0.9, 0] }],
  });
  await open(page, '?level=custom&quality=basic');
  const screen = await context.newCDPSession(page);
  const touch = (type: 'touchStart' | 'touchMove' | 'touchCancel', ...points: number[][]): Promise<unknown> =>
    screen.send('Input.dispatchTouchEvent', { type, touchPoints: points.map(([x, y], id) => ({ x, y, id })) });
  const { x, y } = (await page.getByRole('button', { name: 'Fire' }).boundingBox())!;
  const fire = [x + 30, y + 30];
  const ammo = Number(await page.locator('.ammo b').textContent());
  expect(await awkward(page)).toEqual([]);

  await touch('touchStart', fire);
  await touch('touchStart', fire, [400, 150]);
  await touch('touchStart', fire, [400, 150], [120, 280]);
  await touch('touchMove', fire, [600, 150], [120, 280]);
  await touch('touchMove', fire, [600, 150], [120, 200]);
  await expect.poll(async () => (await player(page)).position[0]).toBeLessThan(-1);
  await expect(page.locator('.ammo b')).toHaveText(String(ammo - 1));
  await expect(page.locator('.touch-stick')).toHaveAttribute('data-held', 'true');
  await touch('touchCancel');
  await expect(page.locator('.touch-stick')).toHaveAttribute('data-held', 'false');
  expect(await page.evaluate(() => [scrollX, scrollY, visualViewport?.scale])).toEqual([0, 0, 1]);

  await page.getByRole('button', { name: 'Pause' }).tap();
  await expectScreen(page, 'paused');
  expect(await awkward(page)).toEqual([]);
  await button(page, 'Paused', 'Settings').tap();
  await button(page, 'Settings', 'Back').tap();
  await button(page, 'Paused', 'Resume').tap();
  await expectScreen(page, 'playing');
  expect(await isLocked(page)).toBe(false);

  await page.setViewportSize({ width: 375, height: 667 });
  await expect(page.getByRole('alertdialog', { name: 'Turn your phone' })).toBeVisible();
  await expectScreen(page, 'paused');

  // With Quick load among them, the title's lesser buttons still clear the chapters.
  await page.setViewportSize({ width: 844, height: 390 });
  await button(page, 'Paused', 'Quick save').tap();
  await button(page, 'Paused', 'Quit to title').tap();
  await expect(button(page, 'Main menu', 'Quick load')).toBeVisible();
  const extras = (await page.locator('.title-extras').boundingBox())!;
  expect(extras.y + extras.height).toBeLessThanOrEqual((await page.locator('.chapter-cards').boundingBox())!.y);
  expect(await awkward(page)).toEqual([]);
});

test('controls are mirrored, resized and moved, work there after a reload, and are reset', async ({
  page,
  context,
}) => {
  await drawLittle(page);
  await serveLevel(page, OPEN_FLOOR);
  await open(page, '?level=custom&quality=basic');
  const screen = await context.newCDPSession(page);
  const touch = (
    type: 'touchStart' | 'touchMove' | 'touchEnd',
    ...touchPoints: { x: number; y: number }[]
  ): Promise<unknown> => screen.send('Input.dispatchTouchEvent', { type, touchPoints });
  const circleOf = async (name: string): Promise<{ x: number; y: number; size: number }> => {
    const { x, y, width } = (await page.getByRole('button', { name, exact: true }).boundingBox())!;
    return { x: Math.round(x + width / 2), y: Math.round(y + width / 2), size: Math.round(width) };
  };
  const arrange = async (): Promise<void> => {
    await page.getByRole('button', { name: 'Pause' }).tap();
    await button(page, 'Paused', 'Controls').tap();
    await button(page, 'Controls', 'Arrange touch controls').tap();
  };
  const first = await circleOf('Boost');

  await arrange();
  await page.getByLabel('Left hand').tap();
  await expect.poll(() => circleOf('Move Boost')).toEqual({ ...first, x: 667 - first.x });
  await page.getByRole('slider', { name: 'Size' }).fill('1.25');
  await expect.poll(() => circleOf('Move Boost')).toMatchObject({ size: 95 });
  const { x, y } = await circleOf('Move Boost');
  await touch('touchStart', { x, y });
  await touch('touchMove', { x: 260, y: 220 });
  await touch('touchEnd');
  const moved = { x: expect.closeTo(260, -0.5), y: expect.closeTo(220, -0.5), size: 95 };
  await expect.poll(() => circleOf('Move Boost')).toEqual(moved);
  await button(page, 'Arrange touch controls', 'Done').tap();
  await button(page, 'Controls', 'Back').tap();

  await page.reload();
  await ready(page);
  await expect.poll(() => circleOf('Boost')).toEqual(moved);
  await touch('touchStart', { x: 600, y: 300 });
  await touch('touchMove', { x: 600, y: 230 });
  await expect.poll(async () => Math.abs((await player(page)).position[2])).toBeGreaterThan(1);
  await touch('touchEnd');
  await touch('touchStart', { x: 260, y: 220 });
  await expect.poll(async () => (await player(page)).position[1]).toBeGreaterThan(1);
  await touch('touchEnd');

  await arrange();
  await button(page, 'Arrange touch controls', 'Reset').tap();
  await expect.poll(() => circleOf('Move Boost')).toEqual(first);
});

// Chromium drops these properties, so the built style sheet is read as text.
test("the site keeps Safari's rules against selection and callouts", async ({ request }) => {
  const [sheet] = /styles\.\w+\.css/.exec(await (await request.get('')).text())!;
  const css = await (await request.get(sheet)).text();
  expect(css).toMatch(/body\s*\{[^}]*-webkit-touch-callout:\s*none/);
  expect(css).toMatch(/body\s*\{[^}]*-webkit-user-select:\s*none/);
  expect(css).toMatch(/textarea[^}]*-webkit-user-select:\s*text/);
});
