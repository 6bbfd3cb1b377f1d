import { readFileSync } from 'node:fs';
import { expect, type Page } from '@playwright/test';
import type { Level } from '../../src/document/level';
import { runInNode, whilePlaying } from './command';
import { button, drawLittle, expectScreen, hash, MANUAL, open, serveLevel, SMALL, test } from './fixtures';

const RANGE: Level = {
  format: 1,
  name: 'Range',
  entities: [
    { prefab: 'block', position: [0, -0.5, 0], size: [30, 1, 30] },
    { prefab: 'glass', position: [0, 1.5, 3] },
    { prefab: 'pipe', position: [0, 1.5, 6] },
    { prefab: 'crate', position: [2, 3, 2] },
    { prefab: 'gunner', name: 'player', position: [0, 0.9, 0] },
  ],
};
const MESS = [{ ticks: 1, hold: ['fire'] }, { ticks: 5 }, { ticks: 1, hold: ['fire'] }, { ticks: 20, move: [1, 0] }];

async function makeMess(page: Page): Promise<string> {
  await serveLevel(page, RANGE);
  await open(page, '?level=custom&quality=basic&manual');
  await page.evaluate((script) => window.offcut.run(script), MESS);
  return hash(page);
}

async function pick(page: Page, name: string, text: string): Promise<void> {
  await page
    .locator('input[type=file]')
    .setInputFiles({ name, mimeType: 'application/json', buffer: Buffer.from(text) });
}

test.describe('the quick save', () => {
  test.use({ viewport: SMALL });

  test('loads to the hash it was saved with, also from another level after a reload', async ({ page }) => {
    const saved = await makeMess(page);
    await page.keyboard.press('KeyK');
    await expect(page.getByText('Saved')).toBeVisible();
    expect(await hash(page)).toBe(saved);
    await page.evaluate((script) => window.offcut.run(script), MESS);
    await page.keyboard.press('KeyL');
    await expect.poll(() => hash(page)).toBe(saved);

    await open(page, MANUAL);
    await page.keyboard.press('KeyL');
    await expect.poll(() => hash(page)).toBe(saved);
    await expectScreen(page, 'playing');
    expect((await page.evaluate(() => window.offcut.render())).drawCalls).toBeGreaterThan(0);
  });

  test('of one level is still there after a save in another', async ({ page }) => {
    const saved = await makeMess(page);
    await page.keyboard.press('KeyK');
    await expect(page.getByText('Saved')).toBeVisible();
    await serveLevel(page, { ...RANGE, name: 'Other range' });
    await open(page, '?level=custom&quality=basic&manual');
    await page.keyboard.press('KeyK');
    await expect(page.getByText('Saved')).toBeVisible();

    await serveLevel(page, RANGE);
    await open(page, '?level=custom&quality=basic&manual');
    await page.keyboard.press('KeyL');
    await expect.poll(() => hash(page)).toBe(saved);
  });

  test('says so when storage is full, and the earlier save still loads', async ({ page }) => {
    const earlier = await makeMess(page);
    await page.keyboard.press('KeyK');
    await expect(page.getByText('Saved')).toBeVisible();
    await page.evaluate((script) => {
      window.offcut.run(script);
      IDBObjectStore.prototype.put = (): never => {
        throw new DOMException('', 'QuotaExceededError');
      };
    }, MESS);
    await page.keyboard.press('KeyK');
    await expect(page.getByRole('alert')).toContainText('storage is full');

    await open(page, '?level=custom&quality=basic&manual');
    await page.keyboard.press('KeyL');
    await expect.poll(() => hash(page)).toBe(earlier);
  });
});

test('a downloaded save opens like any level, and a damaged or newer one leaves the game alone', async ({ page }) => {
  await drawLittle(page);
  await serveLevel(page, RANGE);
  await open(page, '?level=custom&quality=basic');
  await page.evaluate((script) => window.offcut.run(script), MESS);
  await page.keyboard.press('KeyP');
  await expectScreen(page, 'paused');
  const saved = await hash(page);
  const [download] = await Promise.all([
    page.waitForEvent('download'),
    button(page, 'Paused', 'Download save').click(),
  ]);
  const file = test.info().outputPath(download.suggestedFilename());
  await download.saveAs(file);
  expect(runInNode(file).hash).toBe(saved);

  const text = readFileSync(file, 'utf8');
  const newer = JSON.parse(text) as { save: { format: number } };
  newer.save.format++;
  for (const [broken, cause] of [
    [text.slice(0, text.length / 2), 'not valid JSON'],
    [text.replace('"ammo":22', '"ammo":99'), 'damaged'],
    [JSON.stringify(newer), 'newer'],
  ]) {
    await pick(page, 'broken.json', broken);
    await expect(page.getByRole('alert')).toContainText(cause);
    expect(await hash(page)).toBe(saved);
    await expectScreen(page, 'paused');
  }
  await pick(page, 'whole.json', text);
  await expectScreen(page, 'playing');

  await page.unrouteAll();
  await whilePlaying(file, async (address) => {
    await open(page, `${address}&quality=basic&manual`);
    expect(await hash(page)).toBe(saved);
  });
});
