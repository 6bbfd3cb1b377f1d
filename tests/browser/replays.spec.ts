import { readFileSync, writeFileSync } from 'node:fs';
import { expect, type Page } from '@playwright/test';
import type { Level } from '../../src/document/level';
import { runInNode, writeJson } from './command';
import { button, drawLittle, expectScreen, hash, open, player, serveLevel, test, tick } from './fixtures';

const ADDRESS = '?level=custom&quality=basic&manual';
const LANE: Level = {
  format: 1,
  name: 'Lane',
  entities: [
    { prefab: 'block', position: [0, -0.5, 10], size: [12, 1, 40] },
    { prefab: 'goal', position: [0, 1, 24], size: [2, 2, 2] },
    { prefab: 'cube', name: 'player', position: [0, 0.5, 0] },
  ],
  route: [{ steps: [{ do: 'go', to: [0, 0.5, 24] }] }],
};

test.use({ viewport: { width: 800, height: 450 } });

function idle(page: Page, ticks: number): Promise<void> {
  return page.evaluate((count) => window.offcut.run([{ ticks: count }]), ticks);
}

async function drawCalls(page: Page): Promise<number> {
  return (await page.evaluate(() => window.offcut.render())).drawCalls;
}

async function drop(page: Page, file: string): Promise<void> {
  const text = readFileSync(file, 'utf8');
  const dataTransfer = await page.evaluateHandle((content) => {
    const transfer = new DataTransfer();
    transfer.items.add(new File([content], 'run.json'));
    return transfer;
  }, text);
  await page.dispatchEvent('html', 'drop', { dataTransfer });
}

test('a run is watched, exported to Node and raced, and its ghost changes nothing but the picture', async ({
  page,
}) => {
  await page.addInitScript(() => {
    const { prototype } = WebGL2RenderingContext;
    prototype.linkProgram = new Proxy(prototype.linkProgram, {
      apply: (link, gl, args) => (performance.mark('link'), Reflect.apply(link, gl, args)),
    });
  });
  const links = (): Promise<number> => page.evaluate(() => performance.getEntriesByName('link').length);
  await serveLevel(page, LANE);
  await open(page, ADDRESS);
  const linked = await links();
  await idle(page, 120);
  const alone = { hash: await hash(page), calls: await drawCalls(page) };
  await page.evaluate(() => (window.offcut.run([{ ticks: 1, hold: ['restart'] }]), window.offcut.runRoute()));
  const won = { hash: await hash(page), tick: await tick(page), outcome: 'won' };

  await button(page, 'Chapter complete', 'Watch replay').click();
  await expectScreen(page, 'watching');
  expect(await tick(page)).toBe(0);
  await page.keyboard.press('End');
  await expect.poll(() => hash(page)).toBe(won.hash);
  await page.getByRole('slider', { name: 'Position' }).fill('2');
  await expect.poll(() => hash(page)).toBe(alone.hash);
  const bar = (await page.locator('.scrub-track').boundingBox())!;
  const restart = (await page.locator('.scrub-track [data-kind=restart]').boundingBox())!;
  expect((restart.x - bar.x) / bar.width).toBeCloseTo(121 / won.tick, 1);
  await page.keyboard.press('KeyX');
  await expect(page.getByRole('status', { name: 'Speed' })).toHaveText('2×');

  const file = test.info().outputPath('run.json');
  const [download] = await Promise.all([page.waitForEvent('download'), button(page, 'Replay', 'Export').click()]);
  await download.saveAs(file);
  expect(runInNode(writeJson('lane.json', LANE), '--replay', file)).toMatchObject(won);
  await page.keyboard.press('Escape');
  await expectScreen(page, 'won');
  expect(await hash(page)).toBe(won.hash);

  await drop(page, file);
  await button(page, 'Replay', 'Race it').click();
  await expectScreen(page, 'playing');
  await idle(page, 120);
  expect({ hash: await hash(page), calls: (await drawCalls(page)) - 2 }).toEqual(alone);
  await expect(page.locator('.ghost-hud')).toContainText('Beat 0:0');
  expect(await links()).toBe(linked);

  await drop(page, file);
  await button(page, 'Replay', 'Close').click();
  await button(page, 'Paused', 'Show me').click();
  await expectScreen(page, 'playing');
  await idle(page, 90);
  expect(await drawCalls(page)).toBe(alone.calls + 2);
  await expect(page.locator('.ghost-hud')).toHaveText('Follow the ghost');

  // A replay that began from a save brings its level, and the game in progress makes way for it.
  const [other, save] = [writeJson('other.json', { ...LANE, name: 'Other' }), test.info().outputPath('save.json')];
  runInNode(other, '--ticks', '5', '--save', save);
  runInNode(other, '--load', save, '--ticks', '5', '--record', file);
  const left = await hash(page);
  await drop(page, file);
  await expectScreen(page, 'watching');
  await button(page, 'Replay', 'Close').click();
  await expect(page.getByRole('dialog', { name: 'Paused' })).toContainText('Lane');
  expect(await hash(page)).toBe(left);
  // The guide has waited too.
  await idle(page, 5);
  expect(await drawCalls(page)).toBe(alone.calls + 2);
});

test('with the clock running, a replay of a changed level says where it diverges, and keeps to its track', async ({
  page,
}) => {
  await drawLittle(page);
  const file = test.info().outputPath('run.json');
  const recorded = runInNode(writeJson('lane.json', LANE), '--route', '--record', file);
  const wall = { prefab: 'block', position: [0, 1, 4], size: [12, 2, 1] } as const;
  await serveLevel(page, { ...LANE, entities: [...LANE.entities, wall] });
  await open(page, '?level=custom&quality=basic');
  await drop(page, file);
  await expectScreen(page, 'watching');
  await page.keyboard.press('KeyX');
  await page.keyboard.press('KeyX');
  await button(page, 'Replay', 'Free camera').click();
  await expect(page.getByRole('button', { name: 'Fly forward' })).toBeVisible();
  await expect(page.locator('.replay-notice')).toContainText(/diverges at tick [45]\d\./);
  await expect(button(page, 'Replay', 'Play')).toBeVisible();
  expect((await player(page)).position[2]).toBeCloseTo(recorded.entities[2].position[2], 1);

  writeFileSync(file, '{ "replay": 1, "level": { "na');
  await drop(page, file);
  await expect(page.getByRole('alert')).toContainText('the replay is cut short or damaged');
});
