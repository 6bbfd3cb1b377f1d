import { expect } from '@playwright/test';
import { button, drawLittle, expectScreen, open, OPEN_FLOOR, player, serveLevel, test, tick } from './fixtures';
import { CONTEXT_NOISE, loseAndRestoreContext } from './gl-objects';

test.use({ viewport: { width: 800, height: 450 }, tolerated: CONTEXT_NOISE });

/** No storage of either kind, sound that never starts, and an AZERTY keyboard. */
function beAwkward(): void {
  for (const name of ['localStorage', 'indexedDB']) {
    Object.defineProperty(window, name, {
      get(): never {
        throw new DOMException('Access is denied.', 'SecurityError');
      },
    });
  }
  Object.defineProperty(AudioContext.prototype, 'state', { value: 'suspended' });
  AudioContext.prototype.resume = (): Promise<void> => new Promise(() => performance.mark('resume'));
  const getLayoutMap = (): Promise<unknown> => Promise.resolve(new Map(Object.entries({ KeyW: 'z', KeyA: 'q' })));
  Object.defineProperty(navigator, 'keyboard', { value: { getLayoutMap } });
}

test('play goes on in an awkward browser, through a lost context and lost focus', async ({ page }) => {
  const prompt = { prefab: 'prompt', position: [0, 0, 0], size: [40, 4, 40], prompt: { text: '{move} Go' } } as const;
  const ahead = async (): Promise<number> => (await player(page)).position[2];
  await page.addInitScript(beAwkward);
  await drawLittle(page);
  await serveLevel(page, { ...OPEN_FLOOR, entities: [...OPEN_FLOOR.entities, prompt] });
  await open(page, '?level=custom&quality=basic');

  await test.step('prompts have the letters of the layout, and silence holds nothing up', async () => {
    await expect(page.locator('.prompt kbd')).toContainText(['Z', 'Q', 'S', 'D']);
    await page.keyboard.down('KeyW');
    await expect.poll(ahead, { intervals: [50] }).toBeGreaterThan(1);
    expect(await page.evaluate(() => performance.getEntriesByName('resume').length)).toBeGreaterThan(0);
  });

  await test.step('losing focus pauses, and lets go of a key that never came up', async () => {
    await page.evaluate(() => window.dispatchEvent(new Event('blur')));
    await expectScreen(page, 'paused');
    await expect(page.getByRole('log', { name: 'Notices' })).toContainText('Cannot save');
    const [left, paused] = [await ahead(), await tick(page)];
    await button(page, 'Paused', 'Resume').click();
    await expect.poll(() => tick(page), { intervals: [50] }).toBeGreaterThan(paused + 30);
    expect(await ahead()).toBeLessThan(left + 0.5);
  });

  await test.step('after a lost context the game is paused, and resumes from the same place', async () => {
    const before = await ahead();
    await loseAndRestoreContext(page);
    await expectScreen(page, 'paused');
    const restored = await tick(page);
    await button(page, 'Paused', 'Resume').click();
    await expect.poll(() => tick(page), { intervals: [50] }).toBeGreaterThan(restored + 10);
    expect(await ahead()).toBeCloseTo(before, 1);
    await expectScreen(page, 'playing');
  });
});

test.describe(() => {
  test.use({ tolerated: /BJS - |WebGL/ });

  test('a shader that does not compile is named, rather than waited for', async ({ page }) => {
    await page.addInitScript(() => {
      const { shaderSource } = WebGL2RenderingContext.prototype;
      WebGL2RenderingContext.prototype.shaderSource = function (shader, source): void {
        shaderSource.call(this, shader, `${source} nonsense`);
      };
    });
    await serveLevel(page, OPEN_FLOOR);
    await page.goto('?level=custom&quality=basic');
    await expectScreen(page, 'error');
    await expect(page.locator('.overlay')).toContainText('A shader could not be compiled');
  });
});
