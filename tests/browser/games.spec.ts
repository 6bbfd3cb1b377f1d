// A game of one's own, through `offcut play` and `offcut build`.
import { execFile } from 'node:child_process';
import { cpSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { promisify } from 'node:util';
import { gzipSync } from 'node:zlib';
import { expect } from '@playwright/test';
import { unzipSync } from 'fflate';
import { lookup } from 'mrmime';
import { COMMAND, runInNode, whilePlaying } from './command';
import { expectScreen, open, player, ready, SMALL, test } from './fixtures';

const MOST_BYTES = 1_200_000;

test.use({ viewport: SMALL });

/** With no package installed beside it. */
function copyStarter(): string {
  const folder = test.info().outputPath('my game');
  cpSync(join(__dirname, '../../starter/src'), folder, { recursive: true });
  return folder;
}

function edit(file: string, from: string, to: string): void {
  const text = readFileSync(file, 'utf8');
  expect(text).toContain(from);
  writeFileSync(file, text.replace(from, to));
}

test('a zip runs from a sub-path in a sandboxed frame, with nothing of Offcut', async ({ page }) => {
  const folder = copyStarter();
  const [game, zip, out] = ['game.ts', 'game.zip', 'site'].map((name) => join(folder, name));
  await promisify(execFile)(process.execPath, [COMMAND, 'build', game, '--zip', zip, '--out', out]);
  const files = unzipSync(readFileSync(zip));
  expect(readdirSync(out)).toEqual(expect.arrayContaining(['index.html', 'licenses']));
  expect(Object.keys(files)).toEqual(expect.arrayContaining(['index.html', 'licenses/babylonjs-havok.txt']));
  const everything = Object.entries(files).map(([name, bytes]) => `${name} ${Buffer.from(bytes).toString('latin1')}`);
  const foreign = /Watch House|Surplus to|Starting the belts|walker\.\w+\.glb|stray\.\w+\.obj|afterburner/i;
  expect(everything.flatMap((text) => foreign.exec(text) ?? [])).toEqual([]);

  let downloaded = 0;
  await page.route('https://host.test/**', (route) => {
    const path = new URL(route.request().url()).pathname;
    const frame = '<iframe sandbox="allow-scripts" src="html/123/index.html?level=toll&quality=basic&manual"></iframe>';
    if (!path.startsWith('/html/123/')) return route.fulfill({ contentType: 'text/html', body: frame });
    const body = Buffer.from(files[path.replace('/html/123/', '')]);
    // As tightly as the `.gz` files of a built site.
    downloaded += gzipSync(body, { level: 9 }).length;
    return route.fulfill({ body, contentType: lookup(path), headers: { 'Access-Control-Allow-Origin': '*' } });
  });
  await page.goto('https://host.test/');
  const [, frame] = page.frames();
  await frame.waitForFunction(() => 'offcut' in window);
  const { hash, triangles } = await frame.evaluate(async () => {
    await window.offcut.ready;
    window.offcut.runRoute();
    return { ...window.offcut.report(), ...(await window.offcut.render()) };
  });
  expect(triangles).toBeGreaterThan(0);
  expect(runInNode(game, '--level', 'toll', '--route')).toMatchObject({ outcome: 'won', hash });
  expect(await frame.title()).toBe('Errands');
  expect(downloaded).toBeLessThan(MOST_BYTES);
});

test.describe(() => {
  test.use({ tolerated: /no coins today/ });

  test('play follows levels and systems in place, and names the line that throws', async ({ page }) => {
    const folder = copyStarter();
    const [level, mechanic, views] = ['toll.ts', 'coins.ts', 'views.ts'].map((name) => join(folder, name));
    const flags = (): Promise<string[]> => page.evaluate(() => [...window.offcut.report().flags]);
    const paying = "if (ids.length === 0) world.flags.add('paid');";
    await whilePlaying(join(folder, 'game.ts'), async (address) => {
      await open(page, `${address}?level=toll&quality=basic`);
      await page.evaluate(() => window.offcut.run([{ ticks: 30, move: [1, 0] }, { ticks: 30 }]));
      const [x] = (await player(page)).position;

      edit(level, "name: 'gate'", "name: 'barrier'");
      await page.waitForFunction(() => window.offcut.report().entities.some(({ name }) => name === 'barrier'));
      edit(mechanic, paying, "world.flags.add('free');");
      await expect.poll(flags).toContain('free');
      expect((await player(page)).position[0]).toBeCloseTo(x, 1);
      expect(x).toBeLessThan(-1);

      const line = readFileSync(mechanic, 'utf8').split("add('free')")[0].split('\n').length;
      edit(mechanic, "world.flags.add('free');", "throw new Error('no coins today');");
      await expectScreen(page, 'error');
      await expect(page.locator('.overlay')).toContainText(
        new RegExp(`System "collecting" failed at tick \\d+: no coins today \\(.*coins.ts, line ${line}\\)`),
      );

      edit(views, 'Coins to find', 'Still out there');
      edit(mechanic, "throw new Error('no coins today');", paying);
      await expect(page.getByText('Still out there')).toBeVisible();
      await ready(page);
    });
  });
});
