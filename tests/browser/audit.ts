import { expect, type Page } from '@playwright/test';
import type axeCore from 'axe-core';

declare const axe: typeof axeCore;

/** Call before the page is opened. */
export async function addAxe(page: Page): Promise<void> {
  await page.addInitScript({ path: require.resolve('axe-core/axe.min.js') });
}

export async function audit(page: Page, name: string): Promise<void> {
  const faults = await page.evaluate(async () =>
    (await axe.run({ resultTypes: ['violations'] })).violations.flatMap(({ id, nodes }) =>
      nodes.map(({ html, failureSummary }) => `${id}: ${html.slice(0, 120)} ${failureSummary}`),
    ),
  );
  expect.soft(faults, name).toEqual([]);
}
