import { expect } from '@playwright/test';
import { HEAVY_GOING } from '../support/example-level';
import { whilePlaying, writeJson } from './command';
import { expectScreen, open, player, test } from './fixtures';
import { colorAt, picture } from './pixels';

const WINNING_SCRIPT = [
  { ticks: 30, move: [1, 0] },
  { ticks: 125, move: [0, 1] },
  { ticks: 60, move: [-1, 0] },
];

test('offcut play shows a level file, which can be won', async ({ page }) => {
  await whilePlaying(writeJson('level.json', HEAVY_GOING), async (address) => {
    await open(page, `${address}&quality=basic&manual`);
    expect((await player(page)).position).toEqual([0, 0.5, 0]);
    const pixels = await picture(page);
    const [sky, cube] = [colorAt(pixels, 0.2, 0.05), colorAt(pixels, 0.5, 0.66)];
    expect(sky[2]).toBeGreaterThan(sky[0]);
    expect(cube[0]).toBeGreaterThan(cube[2] + 30);
    await page.evaluate((script) => window.offcut.run(script), WINNING_SCRIPT);
    await expect(page.getByRole('dialog', { name: 'Chapter complete' })).toContainText('Heavy going');
  });
});

test("markup in a level's text stays text", async ({ page }) => {
  const markup = (text: string): string => `<marquee>${text}</marquee> &amp;`;
  const start = { position: [0, 1, 0], size: [3, 3, 3] };
  const level = {
    ...HEAVY_GOING,
    name: markup('name'),
    entities: [
      ...HEAVY_GOING.entities,
      { prefab: 'checkpoint', ...start, checkpoint: { title: markup('title'), objective: markup('objective') } },
      { prefab: 'prompt', ...start, prompt: { text: markup('prompt') } },
    ],
  };
  await whilePlaying(writeJson('level.json', level), async (address) => {
    await open(page, `${address}&quality=basic&manual`);
    await page.evaluate(() => (window.offcut.run([{ ticks: 5 }]), window.offcut.render()));
    for (const text of ['title', 'objective', 'prompt']) await expect(page.getByText(markup(text))).toBeAttached();
    await page.evaluate((script) => window.offcut.run(script), WINNING_SCRIPT);
    await expectScreen(page, 'won');
    await expect(page.getByText(markup('name'))).toBeVisible();
    await expect(page.locator('marquee')).toHaveCount(0);
  });
});
