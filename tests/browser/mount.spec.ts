// A mounted game runs among its host's scripts, and must leave them alone. package.spec.ts has it as it is installed.
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, type Page } from '@playwright/test';
import type * as Offcut from '../../src';
import { OPEN_FLOOR, test } from './fixtures';

declare global {
  interface Window {
    library: typeof Offcut;
    games: Offcut.MountedGame[];
    audioContexts: AudioContext[];
  }
}

const FOLDER = join(__dirname, '../../dist/browser');
/** The least that docs/browser.md asks for. */
const POLICY = `default-src blob:; script-src 'self' 'wasm-unsafe-eval'`;
/** The fragment would be a damaged link to a level, and the query a mistake, if the game read either. */
const HOST = 'host/?level=none#level=none';

test.use({ viewport: { width: 660, height: 400 } });

/** Gives the names of the files that are fetched, from then on. */
async function openHost(page: Page): Promise<string[]> {
  const fetched: string[] = [];
  await page.route('**/host/**', (route) => {
    const name = new URL(route.request().url()).pathname.slice('/host/'.length);
    if (name)
      return (
        fetched.push(name),
        route.fulfill({ body: readFileSync(join(FOLDER, name)), contentType: 'text/javascript' })
      );
    const body = '<!doctype html><title>Host</title><table width=640><td width=320><div></div><td><div></div></table>';
    return route.fulfill({ body, contentType: 'text/html', headers: { 'content-security-policy': POLICY } });
  });
  await page.goto(HOST);
  await page.evaluate(async (address) => void (window.library = await import(address)), './offcut.js');
  return fetched;
}

async function hostListeners(page: Page): Promise<string[]> {
  const session = await page.context().newCDPSession(page);
  const types: string[] = [];
  for (const expression of ['window', 'document']) {
    const { result } = await session.send('Runtime.evaluate', { expression });
    const { listeners } = await session.send('DOMDebugger.getEventListeners', { objectId: result.objectId! });
    types.push(...listeners.map(({ type }) => type));
  }
  return types;
}

test('two games of your own share a page, and only the one with the focus gets the keys', async ({ page }) => {
  const fetched = await openHost(page);
  const address = page.url();
  await page.evaluate((level) => {
    const { defineGame, mount } = window.library;
    window.games = [...document.querySelectorAll('div')].map((element, i) => {
      const levels = { first: level, second: { ...level, name: 'Second', entities: level.entities.slice(0, 1) } };
      const game = defineGame({ id: `game-${i}`, title: `Game ${i}`, levels });
      return mount(element, { game, quality: 'basic', ...(i === 1 && { level: 'second' }) });
    });
    return Promise.all(window.games.map(({ ready }) => ready));
  }, OPEN_FLOOR);
  const first = page.frameLocator('iframe[title="Game 0"]');
  await expect(first.locator('.overlay')).toHaveAttribute('data-screen', 'title');
  await first.getByRole('button', { name: 'Play', exact: true }).focus();
  await page.keyboard.press('Space');
  await expect(first.locator('.overlay')).toHaveAttribute('data-screen', 'playing');
  await page.keyboard.down('KeyW');
  await page.waitForFunction(() => window.games[0].report().entities.at(-1)!.position[2] > 1);

  await page.evaluate(() => window.games[0].dispose());
  await expect(page.frameLocator('iframe').locator('.overlay')).toHaveAttribute('data-screen', 'title');
  expect(await page.evaluate(() => window.games[1].report().entities)).toHaveLength(1);
  expect((await page.evaluate(() => window.games[1].render())).triangles).toBeGreaterThan(0);
  expect([await page.title(), page.url()]).toEqual(['Host', address]);
  expect(fetched.filter((name) => /works|yard|roundup|watchhouse|skyline|walker|\.json$/.test(name))).toEqual([]);
});

test('moving a game starts it again, and disposing of it frees what it held', async ({ page }) => {
  await openHost(page);
  // Playwright adds listeners of its own when it first looks for an element.
  await page.locator('div').first().waitFor({ state: 'attached' });
  const before = await hostListeners(page);
  await page.evaluate(async (level) => {
    window.audioContexts = [];
    window.AudioContext = class extends AudioContext {
      index = window.audioContexts.push(this);
    };
    window.games = [window.library.mount(document.querySelector('div')!, { level, quality: 'basic', manual: true })];
    await window.games[0].ready;
    window.games[0].run([{ ticks: 5 }]);
    document.querySelectorAll('td')[1].append(document.querySelector('div')!);
    await window.games[0].ready;
  }, OPEN_FLOOR);
  expect(await page.evaluate(() => window.games[0].report().tick)).toBe(0);

  await page.locator('iframe').click();
  const left = await page.evaluate(() => {
    const context = document.querySelector('iframe')!.contentDocument!.querySelector('canvas')!.getContext('webgl2')!;
    window.games[0].dispose();
    return { isLost: context.isContextLost(), frames: frames.length };
  });
  expect(left).toEqual({ isLost: true, frames: 0 });
  await expect.poll(() => page.evaluate(() => window.audioContexts.map(({ state }) => state))).toEqual(['closed']);
  expect(await hostListeners(page)).toEqual(before);
});
