import { expect, type Page } from '@playwright/test';
import { MOST_TICKS_A_FRAME } from '../../src/app/session/clock';
import type { Level } from '../../src/document/level';
import type { Settings } from '../../src/formats/settings';
import { button, choice, open, OPEN_FLOOR, serveLevel, test, tick } from './fixtures';
import { difference, picture } from './pixels';

test.use({ viewport: { width: 800, height: 450 } });

async function play(page: Page, settings: Partial<Settings>, level: Level = OPEN_FLOOR, more = ''): Promise<void> {
  const json = { quality: 'basic', resolutionScale: 0.25, ...settings };
  await page.route('**/settings.json', (route) => route.fulfill({ json }));
  await serveLevel(page, level);
  await open(page, `?level=custom${more}`);
}

/** Takes frames away from the browser. The function returned runs some, by default at 60 a second. */
async function holdFrames(page: Page): Promise<(count: number, seconds?: number) => Promise<void>> {
  await page.addInitScript(() => {
    let [now, waiting] = [0, [] as FrameRequestCallback[]];
    window.requestAnimationFrame = (callback): number => waiting.push(callback);
    window.addEventListener('frame', (event) => {
      const due = waiting;
      [now, waiting] = [now + 1000 * (event as CustomEvent<number>).detail, []];
      for (const callback of due) callback(now);
    });
  });
  return (count, seconds = 1 / 60) =>
    page.evaluate(
      ([frames, detail]) => {
        for (let i = 0; i < frames; i++) window.dispatchEvent(new CustomEvent('frame', { detail }));
      },
      [count, seconds],
    );
}

test('at half speed two frames run one tick, a 60 s frame runs only a few, and the run sets no record', async ({
  page,
}) => {
  const frames = await holdFrames(page);
  await page.route('**/settings.json', (route) => route.fulfill({ json: { gameSpeed: 0.5, resolutionScale: 0.25 } }));
  await page.goto('?level=works&quality=basic');
  await page.evaluate(() => window.offcut.ready);
  await frames(9);
  expect(await tick(page)).toBe(4);
  await frames(1, 60);
  expect(await tick(page)).toBe(4 + MOST_TICKS_A_FRAME);
  await page.evaluate(() => window.offcut.runRoute());
  await frames(1);
  await expect(page.getByRole('dialog', { name: 'Chapter complete' })).toContainText('The game was slowed');
});

test('captions tell of a camera behind the player, with the sound off', async ({ page }) => {
  const entities: Level['entities'] = [
    OPEN_FLOOR.entities[0],
    { prefab: 'gunner', position: [0, 1, 0] },
    { prefab: 'camera', position: [0, 1.5, -5], watcher: { patience: 60 } },
  ];
  await play(page, { captions: true, volume: 0 }, { ...OPEN_FLOOR, entities });
  await expect(page.getByRole('log', { name: 'Captions' })).toContainText('Alarm rising');
});

test('motion follows the system during play, until the player chooses; text grows', async ({ page }) => {
  await play(page, {});
  await page.keyboard.press('KeyP');
  await button(page, 'Paused', 'Settings').click();
  await page.getByRole('tab', { name: 'Accessibility' }).click();
  const [panel, spring] = [page.getByRole('dialog'), page.getByRole('switch', { name: 'Camera spring' })];
  await expect(panel).toHaveCSS('animation-name', /pop/);
  await page.emulateMedia({ reducedMotion: 'reduce' });
  await expect(spring).not.toBeChecked();
  await expect(panel).toHaveCSS('animation-name', 'none');
  await choice(page, 'Reduce motion', 'Off').check();
  await expect(spring).toBeChecked();
  await expect(panel).toHaveCSS('animation-name', /pop/);
  await choice(page, 'Text size', '150%').check();
  await expect(page.locator('html')).toHaveCSS('font-size', '19.5px');
});

test('with reduced motion the title holds still, and a notice leaves its buttons clear', async ({ page }) => {
  const frames = await holdFrames(page);
  await page.emulateMedia({ reducedMotion: 'reduce' });
  await play(page, { brightness: 9 });
  await page.keyboard.press('KeyP');
  await button(page, 'Paused', 'Quit to title').dispatchEvent('click');
  await frames(5);
  expect(await tick(page)).toBe(0);
  await page.emulateMedia({ reducedMotion: 'no-preference' });
  await expect.poll(() => frames(1).then(() => tick(page))).toBeGreaterThan(0);

  const notice = await page.locator('.notice').boundingBox();
  const buttons = await page.locator('.title-extras').boundingBox();
  expect((notice?.x ?? NaN) + (notice?.width ?? NaN)).toBeLessThan(buttons?.x ?? NaN);
});

test('the field of view changes the picture', async ({ page }) => {
  await play(page, {}, OPEN_FLOOR, '&manual');
  const usual = await picture(page);
  await play(page, { fieldOfView: 1.4 }, OPEN_FLOOR, '&manual');
  expect(difference(usual, await picture(page))).toBeGreaterThan(1);
});

test('a level’s music and ambience start at the first key', async ({ page }) => {
  await page.addInitScript(() => {
    const { createBufferSource } = AudioContext.prototype as { createBufferSource: () => AudioBufferSourceNode };
    AudioContext.prototype.createBufferSource = function (): AudioBufferSourceNode {
      const source = createBufferSource.call(this);
      queueMicrotask(() => document.body.toggleAttribute(source.loop ? 'data-loop' : 'data-note', true));
      return source;
    };
  });
  await play(page, {}, { ...OPEN_FLOOR, soundtrack: { music: 'morning', ambience: 'factory' } });
  await page.keyboard.press('KeyZ');
  await expect(page.locator('body[data-loop][data-note]')).toBeAttached();
});
