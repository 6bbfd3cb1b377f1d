// Works the editor as a person does, by what is on the screen.
import type { Page } from '@playwright/test';

export interface Point {
  x: number;
  y: number;
}

export function press(page: Page, name: string): Promise<void> {
  return page.getByRole('button', { name, exact: true }).first().click();
}

export async function handleAt(page: Page, label: string): Promise<Point> {
  const { x, y, width, height } = await page.locator(`[data-handle="${label}"] .tip`).boundingBox();
  return { x: x + width / 2, y: y + height / 2 };
}

export async function drag(page: Page, from: Point, to: Point): Promise<void> {
  await page.mouse.move(from.x, from.y);
  await page.mouse.down();
  await page.mouse.move(to.x, to.y, { steps: 3 });
  await page.mouse.up();
}

/** Selects the first thing that a search of the list finds, and frames it. */
export async function selectInList(page: Page, search: string): Promise<void> {
  await press(page, 'List');
  await page.getByLabel('Search the list').fill(search);
  await page.locator('.outline > button').first().dblclick();
}
