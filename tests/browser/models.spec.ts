import { writeFileSync } from 'node:fs';
import { expect } from '@playwright/test';
import { GltfData, png, type Files } from '../support/models';
import { runInNode, whilePlaying, writeJson } from './command';
import { drawLittle, hash, open, SMALL, test } from './fixtures';
import { colorAt, picture } from './pixels';

test.use({ viewport: SMALL });

// A wall that is only to the +X side of its origin, red above and blue below.
const WALL = [0.5, -4, 0, 8, -4, 0, 8, 4, 0, 0.5, 4, 0];
const PAINT = png([...Array(8).fill([255, 0, 0, 255]), ...Array(8).fill([0, 0, 255, 255])]);
const points = [0, 3, 6, 9].map((at) => `v ${WALL.slice(at, at + 3).join(' ')}`);
const data = new GltfData();
const attributes = { POSITION: data.floats(WALL), TEXCOORD_0: data.floats([0, 1, 1, 1, 1, 0, 0, 0], 2) };
const FILES: Files = {
  'wall é.obj': [
    'mtllib wall.mtl',
    'usemtl paint',
    ...points,
    'vt 0 0',
    'vt 1 0',
    'vt 1 1',
    'vt 0 1',
    'f 1/1 2/2 3/3 4/4',
  ].join('\r'),
  'wall.mtl': 'newmtl paint\nmap_Kd paint.png',
  'paint.png': PAINT,
  'tinted.obj': [...points.map((point, i) => `${point} ${i < 2 ? '0 0 1' : '1 0 0'}`), 'f 1 2 3 4'].join('\n'),
  'wall.glb': data.glb({
    meshes: [{ primitives: [{ attributes, mode: 6, material: 0 }] }],
    materials: [{ pbrMetallicRoughness: { baseColorTexture: { index: 0 } } }],
    textures: [{ source: 0 }],
    images: [{ bufferView: data.view(PAINT) }],
  }),
};

function levelWith(file: string): object {
  const entities = [
    { prefab: 'block', position: [0, -0.5, 5], size: [2, 1, 2] },
    { prefab: 'gunner', position: [0, 0.9, 5], yaw: 180 },
    { prefab: 'model', name: 'wall', position: [0, 1.6, 0], model: { file } },
  ];
  return { format: 1, name: 'Wall', entities };
}

for (const file of ['wall é.obj', 'tinted.obj', 'wall.glb']) {
  test(`${file} is drawn unmirrored and in its colours, and is hit where it is drawn`, async ({ page }) => {
    for (const [name, content] of Object.entries(FILES)) writeFileSync(test.info().outputPath(name), content);
    const level = writeJson('level.json', levelWith(file));
    await whilePlaying(level, async (address) => {
      await open(page, `${address}&quality=basic&manual`);
      // Looking along -Z, +X is to the right.
      const pixels = await picture(page);
      const [above, below, left] = [colorAt(pixels, 0.58, 0.2), colorAt(pixels, 0.58, 0.7), colorAt(pixels, 0.4, 0.2)];
      expect(above[0]).toBeGreaterThan(above[2]);
      expect(below[2]).toBeGreaterThan(below[0]);
      expect(Math.max(above[1], below[1])).toBeLessThan(left[1] / 2);

      const script = [200, 160].flatMap((yaw) => [{ ticks: 1, yaw, hold: ['fire'] }, { ticks: 30 }]);
      const { events } = await page.evaluate((steps) => (window.offcut.run(steps), window.offcut.report()), script);
      expect(events.filter(({ type }) => type === 'hit')).toMatchObject([{ target: 'wall', tick: 32 }]);
      expect(await hash(page)).toBe(runInNode(level, '--script', writeJson('script.json', script)).hash);
    });
  });
}

test('a picked level that needs a model says so, and nothing is fetched for it', async ({ page }) => {
  await drawLittle(page);
  await open(page, '?quality=basic');
  const asked: string[] = [];
  page.on('request', (request) => asked.push(request.url()));
  await page.locator('input[type=file]').setInputFiles(writeJson('level.json', levelWith('wall.glb')));
  await expect(page.getByText(/names the model "wall.glb", but the page was not given that file/)).toBeVisible();
  await expect(page.locator('.overlay')).toHaveAttribute('data-screen', 'title');
  expect(asked.filter((url) => /wall|custom/.test(url))).toEqual([]);
});
