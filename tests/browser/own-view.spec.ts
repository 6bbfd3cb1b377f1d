import { execFileSync } from 'node:child_process';
import { join } from 'node:path';
import { expect } from '@playwright/test';
import { COMMAND } from './command';
import { open, test } from './fixtures';
import { colorAt, picture } from './pixels';

test.use({ viewport: { width: 640, height: 360 } });

/** As shares of the picture's width and height. */
const PLACES: Record<string, [number, number]> = {
  ...{ tiles: [0.31, 0.32], pbr: [0.4, 0.47], standard: [0.6, 0.47], particles: [0.5, 0.84] },
  ...{ destroyed: [0.595, 0.3], spawned: [0.69, 0.3] },
};
const ALWAYS = { tiles: 'rb', pbr: 'g', standard: 'b', particles: 'r' };

/** Which of red, green and blue are at least two thirds of the strongest. Nothing is, in the dark. */
function hueOf(color: number[]): string {
  return ['r', 'g', 'b'].filter((_, i) => color[i] > Math.max(50, (2 / 3) * Math.max(...color))).join('');
}

test("a game's own view is seen and heard", async ({ page }, info) => {
  const site = info.outputPath('site');
  execFileSync(process.execPath, [COMMAND, 'build', join(__dirname, '../own-view/game.ts'), '--out', site]);
  await page.route('**/own/**', (route) => {
    const file = new URL(route.request().url()).pathname.slice('/own/'.length);
    return route.fulfill({ path: join(site, file || 'index.html') });
  });
  await page.addInitScript(() => {
    const { start } = AudioBufferSourceNode.prototype;
    const heard: string[] = ((window as unknown as { heard: string[] }).heard = []);
    AudioBufferSourceNode.prototype.start = function (...call): void {
      heard.push(`${this.buffer?.duration.toFixed(3)} ${this.loop ? 'looped' : 'once'}`);
      start.apply(this, call);
    };
  });
  const hues = async (): Promise<Record<string, string>> => {
    const pixels = await picture(page);
    return Object.fromEntries(Object.entries(PLACES).map(([name, at]) => [name, hueOf(colorAt(pixels, ...at))]));
  };

  await open(page, 'own/?level=arena&quality=basic');
  await page.locator('canvas').click();
  await expect(page.locator('.text-line')).toHaveText('Find <b>the</b> coin');
  await expect(page.getByRole('meter', { name: 'Purse' }).locator('.gauge-fill')).toHaveCSS(
    'background-color',
    'rgb(255, 0, 0)',
  );
  await expect(page.locator('.notice')).toHaveText([
    /"torn" is plain: .*ding.*\.wav/,
    /"broken" is silent.*tiles.*\.png/,
  ]);
  expect(await page.evaluate(() => document.pointerLockElement)).toBeNull();
  expect(await hues()).toEqual({ ...ALWAYS, destroyed: 'r', spawned: 'rgb' });

  // The player starts facing sideways, and W still takes it up the screen to the coin.
  await page.keyboard.down('KeyW');
  await expect(page.locator('.banner')).toHaveText('Wave 2');
  await expect(page.getByRole('dialog').filter({ hasText: 'Restarts' })).toContainText('Coins1');
  expect(await hues()).toEqual({ ...ALWAYS, destroyed: 'rgb', spawned: 'gb' });
  expect(await page.evaluate('heard')).toEqual(expect.arrayContaining(['0.125 once', '0.250 looped']));
});
