import { writeFileSync } from 'node:fs';
import { KHRDracoMeshCompression, KHRTextureBasisu } from '@gltf-transform/extensions';
import { expect } from '@playwright/test';
import { createEncoderModule } from 'draco3dgltf';
import { GltfBuilder, ktx2 } from '../support/gltf';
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

/** The same wall, compressed. It is opaque although its alpha is 0, and only its clip turns it to face the player. */
async function packedWall(): Promise<Uint8Array> {
  const made = new GltfBuilder();
  const { document } = made;
  document.createExtension(KHRDracoMeshCompression).setRequired(true);
  document.createExtension(KHRTextureBasisu).setRequired(true);
  const paint = ktx2([...Array(2).fill([255, 0, 0, 0]), ...Array(2).fill([0, 0, 255, 0])]);
  const texture = document.createTexture().setImage(paint).setMimeType('image/ktx2');
  const primitive = document
    .createPrimitive()
    .setAttribute('POSITION', made.store('VEC3', WALL))
    .setAttribute('TEXCOORD_0', made.store('VEC2', [0, 1, 1, 1, 1, 0, 0, 0]))
    .setIndices(made.store('SCALAR', Uint16Array.of(0, 1, 2, 0, 2, 3)))
    .setMaterial(document.createMaterial().setBaseColorTexture(texture));
  const wall = made.node('wall', document.createMesh().addPrimitive(primitive));
  made.clip('Turn', wall, 'rotation', [0, 0.1], [0, 1, 0, 0, 0, 0, 0, 1]);
  return made.glb({ 'draco3d.encoder': await createEncoderModule() });
}

function levelWith(file: string, rest: object = {}): object {
  const entities = [
    { prefab: 'block', position: [0, -0.5, 5], size: [2, 1, 2] },
    { prefab: 'gunner', position: [0, 0.9, 5], yaw: 180 },
    { prefab: 'model', name: 'wall', position: [0, 1.6, 0], model: { file }, ...rest },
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

test('a compressed model is decoded from the same origin, and its clip plays', async ({ page }) => {
  writeFileSync(test.info().outputPath('packed.glb'), await packedWall());
  const level = writeJson('level.json', levelWith('packed.glb', { animation: { clip: 'Turn', loop: false } }));
  await whilePlaying(level, async (address) => {
    const origins = new Set<string>();
    page.on('request', (request) => origins.add(new URL(request.url()).origin));
    await open(page, `${address}&quality=basic&manual`);
    expect(colorAt(await picture(page), 0.58, 0.2)[1]).toBeGreaterThan(100);
    await page.evaluate(() => window.offcut.run([{ ticks: 10 }]));
    const pixels = await picture(page);
    const [above, below] = [colorAt(pixels, 0.58, 0.2), colorAt(pixels, 0.58, 0.7)];
    expect(Math.min(above[0], below[2])).toBeGreaterThan(60);
    expect(Math.max(above[1], above[2], below[0], below[1])).toBeLessThan(40);
    expect([...origins]).toEqual([new URL(address).origin]);
    expect(await hash(page)).toBe(runInNode(level, '--ticks', '10').hash);
  });
});

/** Three grey strips with sloped normal maps: one with tangents, one without, and one that slopes the other way. */
function slopedStrips(isBack: boolean): Promise<Uint8Array> {
  const made = new GltfBuilder();
  const { document } = made;
  const forEach = (...values: number[]): number[] => Array<number[]>(4).fill(values).flat();
  for (const [i, slope] of [204, 204, 51].entries()) {
    const [left, right] = [2 * i - 3, 2 * i - 1];
    // So that the first two face the sun on the side that is seen.
    const image = png(Array(16).fill([slope, isBack ? 255 - slope : slope, 217, 255]));
    const material = document.createMaterial().setDoubleSided(true).setMetallicFactor(0);
    material.setBaseColorFactor([0.3, 0.3, 0.3, 1]);
    material.setNormalTexture(document.createTexture().setImage(image).setMimeType('image/png'));
    const primitive = document
      .createPrimitive()
      .setAttribute('POSITION', made.store('VEC3', [left, -1, 0, right, -1, 0, right, 1, 0, left, 1, 0]))
      .setAttribute('NORMAL', made.store('VEC3', forEach(0, 0, 1)))
      .setAttribute('TEXCOORD_0', made.store('VEC2', [0, 1, 1, 1, 1, 0, 0, 0]))
      .setAttribute('TANGENT', i === 0 ? made.store('VEC4', forEach(1, 0, 0, 1)) : null)
      .setIndices(made.store('SCALAR', Uint16Array.of(0, 1, 2, 0, 2, 3)))
      .setMaterial(material);
    made.node(`strip ${i}`, document.createMesh().addPrimitive(primitive));
  }
  return made.glb();
}

for (const [side, yaw] of Object.entries({ front: 0, back: 180 })) {
  test(`on the ${side} of a surface, a normal map is lit the same with tangents as without`, async ({ page }) => {
    writeFileSync(test.info().outputPath('strips.glb'), await slopedStrips(yaw === 180));
    await whilePlaying(writeJson('level.json', levelWith('strips.glb', { yaw })), async (address) => {
      await open(page, `${address}&quality=medium&manual`);
      const pixels = await picture(page);
      const reds = [0.35, 0.5, 0.65].map((x) => colorAt(pixels, x, 0.46)[0]);
      const [withTangents, without, opposite] = yaw === 0 ? reds : reds.reverse();
      // They are seen from different angles, so they never match exactly.
      expect(Math.abs(without - withTangents)).toBeLessThan(Math.abs(opposite - withTangents) / 4);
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
