import { readFileSync, writeFileSync } from 'node:fs';
import { expect } from '@playwright/test';
import { whileServing } from './command';
import { drawLittle, open, test } from './fixtures';

const TEXT = `// My yard
{
  "format": 1,
  "name": "Yard",
  "entities": [
    { "prefab": "block", "position": [0, -0.5, 0], "size": [20, 1, 20] },
    { "prefab": "cube",  "position": [0, 0.50, 0] },
    { "prefab": "crate", "name": "parcel", "position": [2, 0.5, 2] }, // to be delivered
    { "prefab": "goal",  "position": [0, 1, 8] },
  ],
}
`;

test('offcut edit saves an edit among the comments, and takes up an outside change', async ({ page }) => {
  const file = test.info().outputPath('level.json');
  const text = (): string => readFileSync(file, 'utf8');
  writeFileSync(file, TEXT);
  await drawLittle(page);
  await whileServing(['edit', file, '--port', '0'], async (address) => {
    await open(page, `${address}&quality=basic`);
    await page.getByRole('button', { name: 'List', exact: true }).click();
    await page.getByRole('button', { name: /parcel/i }).click();
    await page.evaluate(() => (document.activeElement as HTMLElement).blur());
    await page.keyboard.press('PageUp');
    const raised = TEXT.replace('[2, 0.5, 2]', '[2, 1, 2]');
    await expect.poll(text).toBe(raised);

    writeFileSync(file, raised.replace('"Yard"', '"Court" /* for now */'));
    await expect(page.locator('.editor-name')).toContainText('Court');
    await page.keyboard.press('Control+z');
    await page.keyboard.press('Control+z');
    await expect.poll(text).toBe(TEXT.replace('"Yard"', '"Yard" /* for now */'));
  });
});
