import { join } from 'node:path';
import { promisify } from 'node:util';
import { expect } from '@playwright/test';
import webpack from 'webpack';
import configure from '../../webpack.config';
import { test } from './fixtures';
import type {} from './mix-page';

test('the worst mixes stay under full scale, and music alone is quiet', async ({ page }, { outputDir: path }) => {
  const [{ resolve, module }] = configure({}, { mode: 'production' });
  const entry = join(__dirname, 'mix-page.ts');
  await promisify(webpack)({ mode: 'none', entry, output: { path }, resolve, module });
  await page.addScriptTag({ path: join(path, 'main.js') });
  const { music, ...loud } = await page.evaluate(async () => ({
    music: await window.peakOfMix([], []),
    avalanche: await window.peakOfMix(
      ['furnace', 'belt', 'belt', 'machine', 'lift', 'scrape-steel', 'room', 'factory'],
      ['won', 'burned', 'firework', ...Array.from({ length: 13 }, (_, i) => (i % 2 ? 'steel' : 'wood'))],
    ),
    crash: await window.peakOfMix(
      ['engine', 'afterburner', 'wind', 'grind', 'city'],
      ['crash', 'stone', 'gate', 'lost'],
    ),
  }));
  expect(music).toBeGreaterThan(0.05);
  expect(music).toBeLessThan(0.4);
  for (const peak of Object.values(loud)) {
    expect(peak).toBeGreaterThan(0.5);
    expect(peak).toBeLessThan(1);
  }
});
