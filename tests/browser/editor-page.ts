// Works the editor as a person does, by what is on the screen.
import { expect, type Locator, type Page } from '@playwright/test';

export interface Point {
  x: number;
  y: number;
}

export function press(page: Page, name: string): Promise<void> {
  return page.getByRole('button', { name, exact: true }).first().click();
}

export async function handleAt(page: Page, label: string): Promise<Point> {
  const { x, y, width, height } = (await page.locator(`[data-handle="${label}"] .tip`).boundingBox())!;
  return { x: x + width / 2, y: y + height / 2 };
}

export async function drag(page: Page, from: Point, to: Point): Promise<void> {
  await page.mouse.move(from.x, from.y);
  await page.mouse.down();
  await page.mouse.move(to.x, to.y, { steps: 3 });
  await page.mouse.up();
}

/** The button of a part in the palette. */
export function part(page: Page, name: string): Locator {
  return page.locator('.tiles').getByRole('button', { name, exact: true });
}

/** Takes up a part, and waits until it can be placed. */
export async function take(page: Page, name: string): Promise<void> {
  await part(page, name).click();
  await expect(part(page, name)).toHaveAttribute('aria-pressed', 'true');
}

/** The three numbers in a row of the selection's panel. */
export function numbers(page: Page, row: 'Place' | 'Size'): Promise<number[]> {
  return page
    .getByRole('textbox', { name: new RegExp(`^${row} [xyz]$`) })
    .evaluateAll((inputs: HTMLInputElement[]) => inputs.map(({ value }) => Number(value)));
}

/** Gives where points of a new level's floor are in the picture, from the floor's outline. It holds until the view moves. */
export async function surveyFloor(page: Page): Promise<(x: number, z: number) => Point> {
  await press(page, 'List');
  await page.locator('.outline > button', { hasText: /^floor/ }).click();
  const [place, size] = [await numbers(page, 'Place'), await numbers(page, 'Size')];
  const path = await page.locator('.lines.selected path').first().getAttribute('d');
  await press(page, 'Deselect');
  await press(page, 'Parts');
  const ends = [...path!.matchAll(/[ML](\S+) ([^ML]+)/g)].map(([, x, y]) => ({ x: Number(x), y: Number(y) }));
  // The top's corners, as `edgesOf` lists them: the one with the least x and z, then along x, along z, and opposite.
  const [low, alongX, alongZ, high] = [10, 11, 13, 15].map((index) => ends[index]);
  const area = (a: Point, b: Point, c: Point): number =>
    Math.abs((b.x - a.x) * (c.y - a.y) - (b.y - a.y) * (c.x - a.x));
  return (x, z) => {
    const [u, v] = [(x - place[0]) / size[0] + 0.5, (z - place[2]) / size[2] + 0.5];
    // In perspective, a corner weighs as much as the triangle of the other three.
    const corners: [Point, number][] = [
      [low, (1 - u - v) * area(alongX, alongZ, high)],
      [alongX, u * area(low, alongZ, high)],
      [alongZ, v * area(low, alongX, high)],
    ];
    const sum = (of: (corner: Point) => number): number =>
      corners.reduce((total, [corner, weight]) => total + weight * of(corner), 0);
    return { x: sum(({ x: each }) => each) / sum(() => 1), y: sum(({ y }) => y) / sum(() => 1) };
  };
}
