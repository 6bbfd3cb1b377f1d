import { expect, type Page } from '@playwright/test';
import type { Script } from '../../src/formats/script';
import type { Triple } from '../../src/math/vector';
import type { Placement } from '../../src/world/prefab';
import { open, serveLevel, SMALL, test } from './fixtures';
import { CONTEXT_NOISE, glCounts, loseAndRestoreContext, watchGl } from './gl-objects';
import { colorAt, difference, picture } from './pixels';

test.use({ viewport: SMALL });

const GUNNER: Placement = { prefab: 'gunner', name: 'player', position: [0, 0.9, 0] };
const CUBE: Placement = { prefab: 'cube', name: 'player', position: [0, 0.5, 0] };
const [RED, GREEN, BLUE] = ['#ff0000', '#00ff00', '#0000ff'];

async function start(page: Page, things: Placement[], quality = 'basic'): Promise<void> {
  const floor: Placement = { prefab: 'block', position: [0, -0.5, 0], size: [30, 1, 30] };
  const prefabs = { kettle: { size: [0.3, 0.3, 0.3], emitter: { effect: 'steam', rate: 60 } } } as const;
  await serveLevel(page, { format: 1, name: 'Optics', prefabs, entities: [floor, ...things] });
  await open(page, `?level=custom&quality=${quality}&manual`);
}

function run(page: Page, script: Script): Promise<void> {
  return page.evaluate((steps) => window.offcut.run(steps), script);
}

/** The middle of one frame, after a script. */
async function look(page: Page, script: Script): Promise<number[]> {
  await run(page, script);
  return colorAt(await picture(page), 0.5, 0.5);
}

function drawCalls(page: Page): Promise<number> {
  return page.evaluate(async () => (await window.offcut.render()).drawCalls);
}

function slab(color: string, position: Triple, size: Triple): Placement {
  return { prefab: 'block', position, size, renderable: { material: 'marking', color } };
}

function pane(tint: string, position: Triple, size: Triple = [2, 2, 0.05]): Placement {
  return { prefab: 'pane', position, size, pane: { tint, opacity: 0.6 } };
}

/** How far one channel is above both the others. */
function lead(color: readonly number[], channel: number): number {
  return color[channel] - Math.max(...color.filter((_, i) => i !== channel));
}

// Ahead is a mirror that leans back, and shows a red slab overhead. Behind is a pond, which shows a green one that is
// above the view. A blue slab is behind the mirror, where its camera would see it first.
const GARDEN: Placement[] = [
  GUNNER,
  { prefab: 'mirror', position: [0, 1.6, 4], yaw: 180, pitch: 45 },
  slab(RED, [0, 9, 4], [4, 0.5, 4]),
  slab(BLUE, [0, 0.2, 4], [3, 0.2, 1]),
  { prefab: 'water', position: [0, 0.1, -4], size: [6, 0.02, 6], mirror: { weight: 0.9 } },
  slab(GREEN, [0, 6, -11], [8, 4, 0.5]),
];
const AT_MIRROR: Script = [{ ticks: 10, yaw: 0, pitch: 0 }];
const AT_POND: Script = [{ ticks: 10, yaw: 180, pitch: -35 }];

for (const quality of ['basic', 'medium', 'high']) {
  test(`a tilted mirror and a pond show what is off screen on ${quality}, and compile no shader`, async ({ page }) => {
    await watchGl(page);
    await start(page, GARDEN, quality);
    const { linked } = await glCounts(page);
    expect(lead(await look(page, AT_MIRROR), 0)).toBeGreaterThan(50);
    expect(lead(await look(page, AT_POND), 1)).toBeGreaterThan(50);
    expect((await glCounts(page)).linked).toBe(linked);
  });
}

test('a gunner sees itself, in facing mirrors that cause no GL error with each other or a monitor', async ({
  page,
}) => {
  const painted: Placement = { ...GUNNER, size: [0.8, 1.8, 0.8], renderable: { material: 'marking', color: RED } };
  await start(page, [
    painted,
    { prefab: 'mirror', position: [0, 1.5, 1.2], size: [3, 3, 0.08], yaw: 180 },
    { prefab: 'mirror', position: [0, 1.5, -2], size: [3, 3, 0.08] },
    { prefab: 'water', position: [0, 0.05, 0] },
    // A monitor that shows in the mirror ahead, and whose camera looks into that mirror.
    { prefab: 'block', position: [1, 1.5, -1], size: [0.8, 0.6, 0.1], faces: { front: { camera: 'eye' } } },
    { prefab: 'camera', name: 'eye', position: [-1, 1.5, -1], pitch: 0, watcher: { turn: 0, patience: 0 } },
  ]);
  expect(lead(await look(page, [{ ticks: 10, pitch: -14 }]), 0)).toBeGreaterThan(40);
  for (const yaw of [0, 60, 180]) await look(page, [{ ticks: 1, yaw, pitch: -30 }]);
  expect(await page.evaluate(() => document.querySelector('canvas')!.getContext('webgl2')!.getError())).toBe(0);
});

test('a mirror costs no pass while it is out of view or seen from behind', async ({ page }) => {
  const costs = async (mirror: Placement['mirror']): Promise<number[]> => {
    const places: Triple[] = [
      [0, 1.6, -4],
      [0, 1.6, 4],
    ];
    await start(page, [GUNNER, ...places.map((position) => ({ prefab: 'mirror', position, mirror }))]);
    const calls: number[] = [];
    for (const yaw of [90, 0, 180]) calls.push(await run(page, [{ ticks: 5, yaw }]).then(() => drawCalls(page)));
    return calls;
  };
  const [[aside, behind, before], plain] = [await costs({}), await costs(null)];
  expect([aside, behind]).toEqual(plain.slice(0, 2));
  expect(before).toBeGreaterThan(plain[2] + 2);
});

test.describe('after a lost context', () => {
  test.use({ tolerated: CONTEXT_NOISE });

  test('a reflection comes back', async ({ page }) => {
    await start(page, GARDEN);
    await run(page, AT_POND);
    const before = await picture(page);
    await loseAndRestoreContext(page);
    await expect(async () => expect(difference(before, await picture(page))).toBeLessThan(1)).toPass();
  });
});

test('the nearer of two panes shows more from either side, and steam between them is behind it', async ({ page }) => {
  // The red one's centre is far off to the side, so that sorting by distance would get it wrong.
  const panes = [pane(RED, [5, 1.6, 3], [12, 2, 0.05]), pane(BLUE, [0, 1.6, 5])];
  const kettle: Placement = { prefab: 'kettle', position: [0, 0.6, 4] };
  const views = [
    { player: GUNNER, yaw: 0, near: 0, far: 2 },
    { player: { ...GUNNER, position: [0, 0.9, 8] } as Placement, yaw: 180, near: 2, far: 0 },
  ];
  for (const { player, yaw, near, far } of views) {
    await start(page, [player, ...panes, kettle]);
    const clear = await look(page, [{ ticks: 1, yaw, pitch: 0 }]);
    expect(lead(clear, near)).toBeGreaterThan(40);
    expect(clear[far]).toBeGreaterThan(clear[1] + 25);
    const steamy = await look(page, [{ ticks: 150 }]);
    expect(lead(steamy, near)).toBeGreaterThan(60);
    expect(Math.abs(steamy[far] - steamy[1])).toBeLessThan(15);
  }
});

for (const quality of ['basic', 'medium']) {
  test(`a post in the camera's way turns see-through on ${quality}, and one past the player does not`, async ({
    page,
  }) => {
    // Not solid, so that it stands in the way whatever the camera avoids.
    const post = { ...slab(BLUE, [0, 2, -2], [0.6, 4, 0.6]), collider: null };
    await start(page, [CUBE, post], quality);
    expect(lead(await look(page, [{ ticks: 10, yaw: 0, pitch: -15 }]), 2)).toBeLessThan(40);
    expect(lead(await look(page, [{ ticks: 10, yaw: 180, pitch: -15 }]), 2)).toBeGreaterThan(100);
  });

  test(`the portrait shows the speaker and not the listener on ${quality}`, async ({ page }) => {
    const renderable = { shape: 'ball', material: 'matte', color: GREEN } as const;
    const speaker: Placement = {
      prefab: 'npc',
      position: [0, 0.9, 2],
      yaw: 180,
      dialogue: { lines: ['Hm.'] },
      renderable,
    };
    await watchGl(page);
    await start(page, [{ ...GUNNER, renderable: { color: RED } }, speaker], quality);
    const { linked } = await glCounts(page);
    await run(page, [{ ticks: 60 }]);
    const [face, corner] = await page.evaluate(async () => {
      await window.offcut.render();
      const portrait = document.querySelector<HTMLCanvasElement>('canvas.portrait')!;
      const { width, height } = portrait;
      const { data } = portrait.getContext('2d')!.getImageData(0, 0, width, height);
      return [(height >> 1) * width + (width >> 1), 0].map((pixel) => [...data.slice(4 * pixel, 4 * pixel + 4)]);
    });
    expect(lead(face.slice(0, 3), 1)).toBeGreaterThan(100);
    expect(Math.max(...corner.slice(0, 3))).toBeLessThan(130);
    expect(corner[3]).toBe(255);
    expect((await glCounts(page)).linked).toBe(linked);
  });
}
