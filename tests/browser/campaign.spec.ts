import { expect, type Page } from '@playwright/test';
import { button, expectScreen, open, ready, test } from './fixtures';

test.use({ viewport: { width: 667, height: 375 } });

/** Presses a button and plays in one go, so that no real time passes with the cube on its way to the furnace. */
async function pressAndPlay(page: Page, name: string, ticks?: number): Promise<{ tick: number }> {
  return button(page, 'Main menu', name).evaluate((element: HTMLElement, ticks) => {
    element.click();
    const { tick } = window.offcut.report();
    window.offcut.runRoute(ticks);
    return { tick };
  }, ticks);
}

/** Kept once every write that the page has begun is over. */
function written(page: Page): Promise<unknown> {
  return page.evaluate(
    () =>
      new Promise((resolve) => {
        const request = indexedDB.open('offcut:offcut');
        request.onsuccess = (): void =>
          void (request.result.transaction('texts').objectStore('texts').count().onsuccess = (): void => resolve(0));
      }),
  );
}

async function leadOn(page: Page, chapter: string, skip: () => Promise<void>): Promise<void> {
  await expect(page.getByRole('dialog', { name: 'Chapter complete' })).toContainText('New best');
  await button(page, 'Chapter complete', `Next: ${chapter}`).click();
  await expect(page.getByRole('dialog', { name: 'Between chapters' }).getByRole('status')).not.toBeEmpty();
  await skip();
  await expectScreen(page, 'playing');
}

test('the story is played from the title to the ending, with a reload on the way', async ({ page }) => {
  test.slow();
  const win = (): Promise<void> => page.evaluate(() => window.offcut.runRoute());
  await page.route('**/settings.json', (route) => route.fulfill({ json: { resolutionScale: 0.25, frameCap: 10 } }));
  await open(page, '?quality=basic');
  await pressAndPlay(page, 'Play');
  await leadOn(page, 'The Yard', () => page.keyboard.press('KeyX'));

  await page.evaluate(() => window.offcut.runRoute(3000));
  await written(page);
  await page.reload();
  await ready(page);
  const chapters = page.getByRole('group', { name: 'Chapter' });
  await expect(chapters.getByRole('button', { name: 'The Works' })).toContainText('Silver');
  await expect(chapters.getByRole('button', { name: 'The Yard' })).toHaveAttribute('aria-pressed', 'true');
  expect((await pressAndPlay(page, 'Continue')).tick).toBeGreaterThan(600);

  await leadOn(page, 'Round-Up', () => page.mouse.click(300, 100));
  await win();
  await leadOn(page, 'The Watch House', () => page.keyboard.press('Escape'));
  await win();
  // This one is left to end by itself.
  await leadOn(page, 'Skyline', () => Promise.resolve());
  await win();

  await expect(page.getByRole('heading', { name: 'The End' })).toBeVisible();
  await expect(page.getByRole('table', { name: 'Best times' }).locator('.medal')).toHaveCount(5);
  await button(page, 'Chapter complete', 'Title').click();
  await button(page, 'Main menu', 'Watch').click();
  await expectScreen(page, 'watching');
});
