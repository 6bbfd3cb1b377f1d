import { expect } from '@playwright/test';
import { fitCrank } from './crank';
import { open, SMALL, test } from './fixtures';
import { glCounts, skipPixels } from './gl-objects';
import { growthBetween, holdingsOf, watchHoldings } from './holdings';
import { roundByPicker } from './rounds';

test.use({ viewport: SMALL });

// `npm run bench:changes -- --by picker` goes round ten times.
test('a second round of the five chapters leaves the page holding no more than the first', async ({ page }) => {
  for (const prepare of [fitCrank, skipPixels, watchHoldings]) await prepare(page);
  await open(page, '?quality=basic');
  await roundByPicker(page);
  const first = await holdingsOf(page);
  expect(first).toMatchObject({ 'Babylon scenes': 1, 'Havok worlds': 1 });
  expect(first['Audio nodes']).toBeGreaterThan(0);
  await roundByPicker(page);
  expect(growthBetween(first, await holdingsOf(page))).toEqual([]);
  expect((await glCounts(page)).late).toBe(0);
});
