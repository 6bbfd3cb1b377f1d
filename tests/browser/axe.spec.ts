import { expect, type Page } from '@playwright/test';
import type { Level } from '../../src/document/level';
import { addAxe, audit } from './audit';
import { button, expectScreen, open, OPEN_FLOOR, serveLevel, test } from './fixtures';
import { skipPixels } from './gl-objects';

// With reduced motion nothing is caught half faded in.
test.use({ viewport: { width: 960, height: 540 }, contextOptions: { reducedMotion: 'reduce' } });

test.beforeEach(async ({ page }) => {
  await skipPixels(page);
  const json = { quality: 'basic', resolutionScale: 0.25, frameCap: 10, captions: true };
  await page.route('**/settings.json', (route) => route.fulfill({ json }));
  await addAxe(page);
});

async function auditPanel(page: Page, name: string): Promise<void> {
  await button(page, 'Main menu', name).click();
  await audit(page, name);
  for (const tab of (await page.getByRole('tab').all()).slice(1)) {
    await tab.click();
    await audit(page, `${name}: ${await tab.textContent()}`);
  }
  await page.getByRole('button', { name: 'Back', exact: true }).click();
}

function floorWith(...entities: Level['entities']): Level {
  return { ...OPEN_FLOOR, entities: [OPEN_FLOOR.entities[0], ...entities] };
}

function idle(page: Page, ticks: number): Promise<unknown> {
  return page.evaluate((count) => (window.offcut.run([{ ticks: count }]), window.offcut.render()), ticks);
}

test('the pause menu, the title and its panels, with a ring round the focus', async ({ page }) => {
  await serveLevel(page, OPEN_FLOOR);
  await open(page, '?level=custom');
  await page.keyboard.press('KeyP');
  await expectScreen(page, 'paused');
  await audit(page, 'paused');
  await button(page, 'Paused', 'Quit to title').click();
  await audit(page, 'title');
  for (let stop = 0; stop < 12; stop++) {
    await page.keyboard.press('ArrowDown');
    await expect(page.locator(':focus')).toHaveCSS('outline-style', 'solid');
  }
  for (const name of ['Settings', 'Controls', 'Backup']) await auditPanel(page, name);
});

test('each machine’s gauges, and losing', async ({ page }) => {
  for (const prefab of ['cube', 'walker', 'drone', 'ship', 'gunner'] as const) {
    const camera = { prefab: 'camera', position: [0, 1.5, -5] } as const;
    await serveLevel(page, floorWith({ prefab, position: [0, 1, 0] }, ...(prefab === 'gunner' ? [camera] : [])));
    await open(page, '?level=custom&manual');
    await idle(page, 20);
    await audit(page, prefab);
  }
  await idle(page, 600);
  await expectScreen(page, 'lost');
  await audit(page, 'lost');
});

test('winning, and the scene that follows', async ({ page }) => {
  await open(page, '?level=works');
  await page.evaluate(() => window.offcut.runRoute());
  await expectScreen(page, 'won');
  await audit(page, 'won');
  await button(page, 'Chapter complete', 'Next: The Yard').click();
  await expectScreen(page, 'scene');
  await audit(page, 'scene');
});

test('the ending, and a replay', async ({ page }) => {
  await open(page, '?level=skyline&manual');
  await page.evaluate(() => window.offcut.runRoute());
  await expect(page.getByRole('heading', { name: 'The End' })).toBeVisible();
  await audit(page, 'ending');
  await button(page, 'Chapter complete', 'Watch replay').click();
  await expectScreen(page, 'watching');
  await audit(page, 'watching');
});

test('an error', async ({ page }) => {
  await page.goto('?level=nowhere');
  await expectScreen(page, 'error');
  await audit(page, 'error');
});

test('a conversation, the debug panel, a shared link, rebinding, and the touch controls', async ({ page }) => {
  await serveLevel(
    page,
    floorWith(
      { prefab: 'walker', position: [0, 1, 0] },
      { prefab: 'npc', position: [0, 0.9, 3.2], yaw: 180, dialogue: { lines: [{ text: 'Hello.' }] } },
    ),
  );
  await open(page, '?level=custom');
  await page.evaluate(() => window.offcut.run([{ ticks: 120, move: [0, 1] }]));
  await expect(page.locator('.dialogue-line')).toBeVisible();
  await audit(page, 'conversation');
  await page.keyboard.press('Backquote');
  await expect(page.locator('.inspector-slot > *').first()).toBeAttached();
  await audit(page, 'debug panel');
  await page.keyboard.press('Backquote');
  await page.keyboard.press('KeyP');
  await button(page, 'Paused', 'Share as a link').click();
  await audit(page, 'link');
  await button(page, 'Paused', 'Controls').dispatchEvent('click');
  await page.getByRole('tab', { name: 'Walker' }).dispatchEvent('click');
  await page.getByRole('tabpanel').getByRole('button').first().dispatchEvent('click');
  await expect(page.getByRole('alertdialog')).toBeVisible();
  await audit(page, 'rebinding');

  await open(page, '?level=custom&manual');
  await page.dispatchEvent('canvas#game', 'pointerdown', { pointerType: 'touch' });
  await expect(page.locator('.overlay')).toHaveAttribute('data-device', 'touch');
  await audit(page, 'touch');
});
