import { expect } from '@playwright/test';
import type { Level } from '../../src/document/level';
import type { ScriptStep } from '../../src/formats/script';
import { Random } from '../../src/math/random';
import { runInNode, writeJson } from './command';
import { hash, open, serveLevel, SMALL, test, tick } from './fixtures';

const YARD: Level = {
  format: 1,
  name: 'Scrapyard',
  echoes: 2,
  hopOut: { prefab: 'cube' },
  entities: [
    { prefab: 'block', position: [0, -0.5, 0], size: [300, 1, 300] },
    { prefab: 'glass', position: [0, 1.5, 4] },
    { prefab: 'pipe', position: [3, 1.5, 5] },
    { prefab: 'ball', position: [-3, 3, 0], joint: { type: 'rope', at: [-1, 5, 0] } },
    ...[0, 1, 2, 3].map((i) => ({ prefab: 'crate', position: [2 + 0.3 * i, 0.5 + 1.2 * i, 1] }) as const),
    { prefab: 'stray-spawner', position: [0, 0, 0], size: [12, 1, 12], spawner: { initial: 5 } },
    { prefab: 'walker', name: 'walker', position: [-2, 0.9, -2], player: { parked: true } },
    { prefab: 'gunner', name: 'player', position: [0, 0.9, -2] },
  ],
};

test.use({ viewport: SMALL });

test('random play that is drawn, with rewinds, loads, swaps and echoes, equals a plain run of what was kept', async ({
  page,
}) => {
  await serveLevel(page, YARD);
  await open(page, '?level=custom&quality=basic&manual');
  const random = new Random(3);
  /** A step for each tick. */
  const kept: ScriptStep[] = [];
  const run = (step: ScriptStep) =>
    page.evaluate(async (each) => (window.offcut.run([each]), window.offcut.render()), step);
  const play = async (ticks: number, ...hold: string[]) => {
    const move = [random.between(-1, 1), random.between(-1, 1)] as const;
    const step = { yaw: random.between(-60, 60), pitch: 0, move, hold };
    await run({ ticks, ...step });
    kept.push(...Array(ticks).fill({ ticks: 1, ...step }));
  };
  const moves = [
    () => play(1 + random.below(300)),
    () => play(1 + random.below(100), 'fire'),
    () => play(1 + random.below(100), 'jump', 'use'),
    () => play(1, 'swap'),
    () => play(1, random.below(3) ? 'echo' : 'dismiss'),
    async () => {
      await run({ ticks: 1 + random.below(150), hold: ['rewind'] });
      kept.length = await tick(page);
    },
    async () => {
      await page.keyboard.press('KeyK');
      await run({ ticks: 9 });
      await page.keyboard.press('KeyL');
      await expect.poll(() => tick(page), { intervals: [20] }).toBe(kept.length);
      await page.evaluate(() => window.offcut.render());
    },
  ];
  for (let round = 0; round < 4; round++)
    for (const { move } of moves.map((move) => ({ move, turn: random.next() })).sort((a, b) => a.turn - b.turn))
      await move();
  await play(60);

  const plain = runInNode(writeJson('scrapyard.json', YARD), '--script', writeJson('kept.json', kept));
  expect(plain.events.map(({ type }) => type)).toEqual(expect.arrayContaining(['swapped', 'restart', 'shot']));
  expect(await hash(page)).toBe(plain.hash);
});
