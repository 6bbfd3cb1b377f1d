import type { Page } from '@playwright/test';

const [WIDTH, HEIGHT] = [64, 36];

/** Draws a frame, and gives it as a small RGBA picture. */
export function picture(page: Page): Promise<number[]> {
  return page.evaluate(
    async ([width, height]) => {
      await window.offcut.render();
      // The drawing buffer holds only until this task ends.
      const copy = new OffscreenCanvas(width, height).getContext('2d')!;
      copy.imageSmoothingQuality = 'high';
      copy.drawImage(document.querySelector('canvas')!, 0, 0, width, height);
      return [...copy.getImageData(0, 0, width, height).data];
    },
    [WIDTH, HEIGHT],
  );
}

function mean(values: readonly number[]): number {
  return values.reduce((sum, value) => sum + value) / values.length;
}

/** The mean red, green and blue round a point, given as shares of the width and height. */
export function colorAt(pixels: readonly number[], x: number, y: number): number[] {
  const centre = Math.round(y * HEIGHT) * WIDTH + Math.round(x * WIDTH);
  const patch = [-1, 0, 1].flatMap((row) => [-1, 0, 1].map((column) => centre + row * WIDTH + column));
  return [0, 1, 2].map((channel) => mean(patch.map((pixel) => pixels[pixel * 4 + channel])));
}

/** The mean difference between two pictures, from 0 to 255. */
export function difference(a: readonly number[], b: readonly number[]): number {
  return mean(a.map((value, i) => Math.abs(value - b[i])));
}
