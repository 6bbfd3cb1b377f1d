import { expect, type Page } from '@playwright/test';
import { addAxe, audit } from './audit';
import { drag, handleAt, numbers, part, press, surveyFloor, take, type Point } from './editor-page';
import { button, drawLittle, expectScreen, open, player, ready, test } from './fixtures';
import { skipDraws } from './gl-objects';

const NAME = '<img src=x onerror=alert(1)> & <b>Co</b>';

// With reduced motion, axe catches nothing half faded in.
test.use({ viewport: { width: 1280, height: 720 }, contextOptions: { reducedMotion: 'reduce' } });

/** Nothing here looks at the picture. */
async function spare(page: Page): Promise<void> {
  await skipDraws(page);
  await drawLittle(page);
}

/** The whole level is in it. */
async function linkOf(page: Page): Promise<string> {
  await press(page, 'Share');
  const field = page.getByRole('textbox', { name: 'Link' });
  await expect(field).toHaveValue(/^http/);
  const link = await field.inputValue();
  await button(page, 'Share', 'Close').click();
  await expect(field).toBeHidden();
  return link;
}

test('a puzzle is built, wired, proved, shared and opened again', async ({ page, browser }) => {
  await spare(page);
  await addAxe(page);
  await open(page, '?quality=basic');
  await button(page, 'Main menu', 'Editor').click();
  await expectScreen(page, 'editing');
  const floor = await surveyFloor(page);
  const click = ({ x, y }: Point): Promise<void> => page.mouse.click(x, y);
  const mark = page.locator('.editor-top .proof-mark');
  const [plate, doorway] = [floor(-4, -2), floor(0, 4)];

  await test.step('a wall is drawn out, and a drag is one step to undo', async () => {
    await take(page, 'Wall');
    await drag(page, floor(3, 0), floor(8, 0));
    await expect.poll(() => numbers(page, 'Size')).toEqual([5, 3, 0.5]);
    await expect.poll(() => numbers(page, 'Place')).toEqual([5.5, 1.5, 0]);
    const top = await handleAt(page, 'Resize +y');
    await drag(page, top, { x: top.x, y: top.y - 60 });
    await expect.poll(async () => (await numbers(page, 'Size'))[1]).toBeGreaterThan(4);
    const raised = await numbers(page, 'Size');
    await page.keyboard.press('Control+Z');
    await expect.poll(() => numbers(page, 'Size')).toEqual([5, 3, 0.5]);
    await page.keyboard.press('Control+Y');
    await expect.poll(() => numbers(page, 'Size')).toEqual(raised);
  });

  await test.step('a plate is wired to a door, and a crate put on it', async () => {
    await take(page, 'Door');
    await click(doorway);
    await expect.poll(() => numbers(page, 'Place')).toEqual([0, 1.5, 4]);
    await take(page, 'Plate');
    // An unsteady click does not draw a tiny one.
    await drag(page, plate, { x: plate.x + 7, y: plate.y });
    await expect.poll(() => numbers(page, 'Size')).toEqual([2, 0.1, 2]);
    // A slider keeps its place though the panels are drawn again, as they are for a message.
    const slider = page.getByRole('slider', { name: 'Weight needed' });
    await slider.hover({ position: { x: 10, y: 8 } });
    await page.mouse.down();
    await slider.hover({ position: { x: 1, y: 8 } });
    await page.keyboard.press('Control+S');
    await expect(page.locator('.editor-message')).toContainText('saved');
    await page.mouse.up();
    // Only an edit takes the message away.
    await expect(page.locator('.editor-message')).toBeEmpty();
    await expect(page.getByRole('textbox', { name: 'Weight needed' })).toHaveValue('1');
    await press(page, 'Wire');
    await click(plate);
    await click(floor(0, 5));
    await expect(page.locator('.editor-message')).toHaveText('Plate now works Door.');
    await audit(page, 'the editor, with a door selected');
    await take(page, 'Crate');
    await click(plate);
    await expect.poll(() => numbers(page, 'Place')).toEqual([-4, 0.5, -2]);
  });

  await test.step('playing changes nothing', async () => {
    const before = await linkOf(page);
    await page.keyboard.press('KeyM');
    await expectScreen(page, 'playing');
    await page.keyboard.down('KeyS');
    await expect.poll(async () => (await player(page)).position[2]).toBeLessThan(-5.5);
    await page.keyboard.up('KeyS');
    await page.keyboard.press('KeyM');
    await expectScreen(page, 'editing');
    await expect(page.locator('.lines.trail')).toBeAttached();
    await expect(mark).toHaveText('Unproved');
    expect(await linkOf(page)).toBe(before);
  });

  await test.step('a win proves it', async () => {
    await page.keyboard.press('KeyM');
    await expectScreen(page, 'playing');
    await page.keyboard.down('KeyW');
    await expectScreen(page, 'won');
    await page.keyboard.up('KeyW');
    await press(page, 'Back to building');
    await expect(mark).toHaveText(/^Proved in/);
  });

  await test.step('taking the crate off the plate breaks the proof, until that is undone', async () => {
    await drag(page, plate, floor(-4, -6));
    await expect(mark).toHaveAttribute('data-proof', 'failed');
    await page.keyboard.press('Control+Z');
    await expect(mark).toHaveText(/^Proved in/);
  });

  await press(page, 'Share');
  await page.getByRole('dialog').getByRole('textbox', { name: 'Level name' }).fill(NAME);
  await page.keyboard.press('Enter');
  await expect(page.locator('.editor-name b')).toHaveText(NAME);
  await expect(page.getByRole('dialog').locator('.proof-mark')).toHaveText(/^Proved in/);
  await audit(page, 'sharing');
  await button(page, 'Share', 'Close').click();
  const link = await linkOf(page);

  await test.step('another browser opens the link, and runs the proof', async () => {
    const context = await browser.newContext();
    const friend = await context.newPage();
    await spare(friend);
    const address = new URL(link);
    address.searchParams.set('quality', 'basic');
    await open(friend, address.href);
    const tag = friend.locator('.trial-tag');
    await expect(tag).toHaveAttribute('data-proof', 'proved');
    await expect(tag).toContainText(NAME);
    await expect(friend.locator('img[src=x]')).toHaveCount(0);
    await context.close();
  });

  await test.step('a reload finds the level as it was', async () => {
    await page.reload();
    await ready(page);
    await expect(page.locator('.editor-name b')).toHaveText(NAME);
    await expect(mark).toHaveText(/^Proved in/);
    expect(await linkOf(page)).toBe(link);
  });
});

test.describe('on a tablet', () => {
  test.use({ hasTouch: true, isMobile: true, viewport: { width: 1180, height: 820 } });

  test('a finger places and drags, and two move the view', async ({ page, context }) => {
    await spare(page);
    await open(page, '?edit=new&quality=basic');
    const floor = await surveyFloor(page);
    const screen = await context.newCDPSession(page);
    const swipe = async (from: Point[], to: Point[]): Promise<void> => {
      const touch = (type: 'touchStart' | 'touchMove' | 'touchEnd', points: Point[]): Promise<unknown> =>
        screen.send('Input.dispatchTouchEvent', { type, touchPoints: points.map((point, id) => ({ ...point, id })) });
      await touch('touchStart', from);
      await touch('touchMove', to);
      await touch('touchEnd', []);
    };
    const outline = async (): Promise<{ x: number; y: number; width: number }> =>
      (await page.locator('.lines.selected').boundingBox())!;
    const beside = ({ x, y }: Point, right: number, down = 0): Point => ({ x: x + right, y: y + down });

    await part(page, 'Crate').tap();
    await expect(page.locator('.editor-viewport')).toHaveAttribute('data-tool', 'place');
    const spot = floor(0, -1);
    await page.touchscreen.tap(spot.x, spot.y);
    await expect.poll(() => numbers(page, 'Place')).toEqual([0, 0.5, -1]);
    await expect(page.locator('.editor-hint')).toContainText('Two fingers');

    const arrow = await handleAt(page, 'Move up or down');
    await swipe([arrow], [beside(arrow, 20, -50)]);
    await expect.poll(async () => (await numbers(page, 'Place'))[1]).toBeGreaterThan(1);
    const lifted = await numbers(page, 'Place');
    expect([lifted[0], lifted[2]]).toEqual([0, -1]);

    // One finger starts on a handle, which two must leave alone.
    const first = await handleAt(page, 'Move up or down');
    const [before, second] = [await outline(), beside(first, 100)];
    await swipe([first, second], [beside(first, -60), beside(second, -60)]);
    await expect.poll(async () => (await outline()).x).toBeLessThan(before.x - 30);
    await swipe([first, second], [beside(first, -50), beside(second, 50)]);
    await expect.poll(async () => (await outline()).width).toBeGreaterThan(1.5 * before.width);
    // A twist clockwise brings the arrow that points at the camera round to the left.
    const swing = async (): Promise<number> =>
      (await handleAt(page, 'Move along z')).x - (await handleAt(page, 'Move up or down')).x;
    const untwisted = await swing();
    await swipe([first, second], [beside(first, 7, -25), beside(second, -7, 25)]);
    await expect.poll(swing).toBeLessThan(untwisted - 10);
    expect(await numbers(page, 'Place')).toEqual(lifted);
    expect(await page.evaluate(() => [scrollX, scrollY, visualViewport?.scale])).toEqual([0, 0, 1]);
  });
});
