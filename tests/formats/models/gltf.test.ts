import { InputError } from '../../../src/formats/errors';
import { decodeDataUri } from '../../../src/formats/models/gltf/resources';
import { measure, rangeOf } from '../../../src/formats/models/measure';
import { GltfData, inMemory, modelOf, png, type Files } from '../../support/models';

/** A panel 2 by 3, in the order of a fan. */
const PANEL = [0, 0, 0, 2, 0, 0, 2, 3, 0, 0, 3, 0];

function meshOf(POSITION: number, rest: object = { mode: 6 }, attributes: object = {}): object {
  return { meshes: [{ primitives: [{ attributes: { POSITION, ...attributes }, ...rest }] }] };
}

function panel(rest: object = {}, points = PANEL, uri?: string): string {
  const data = new GltfData();
  return data.gltf({ ...meshOf(data.floats(points)), ...rest }, uri);
}

function panelGlb(): Uint8Array {
  const data = new GltfData();
  return data.glb(meshOf(data.floats(PANEL)));
}

async function rangeIn(gltf: string): Promise<number[]> {
  const { low, high } = rangeOf((await modelOf({ 'a.gltf': gltf })).objects);
  return [...low, ...high].map((value) => Math.round(value * 1e4) / 1e4 + 0);
}

describe('a panel reads the same', () => {
  const pick = (...corners: number[]): number[] => corners.flatMap((corner) => PANEL.slice(corner * 3, corner * 3 + 3));
  test.each<[string, (data: GltfData) => object]>([
    ['with indices', (data) => meshOf(data.floats(PANEL), { indices: data.bytes([0, 1, 2, 0, 2, 3]) })],
    ['with none', (data) => meshOf(data.floats(pick(0, 1, 2, 0, 2, 3)), {})],
    ['as a strip', (data) => meshOf(data.floats(pick(0, 1, 3, 2)), { mode: 5 })],
    [
      'interleaved',
      (data) => {
        const mixed = Float32Array.from([0, 1, 2, 3].flatMap((corner) => [9, 9, ...pick(corner)]));
        return meshOf(data.accessor({ bufferView: data.view(mixed, { byteStride: 20 }), byteOffset: 8, count: 4 }));
      },
    ],
    [
      'sparse',
      (data) => {
        const indices = { bufferView: data.view(Uint16Array.of(1, 2, 3)), componentType: 5123 };
        const values = { bufferView: data.view(Float32Array.from(pick(1, 2, 3))) };
        return meshOf(data.accessor({ count: 4, sparse: { count: 3, indices, values } }));
      },
    ],
    [
      'quantised',
      (data) => {
        const bufferView = data.view(Int16Array.from(PANEL, (value) => -32767 * Math.sign(value)));
        const mesh = meshOf(data.accessor({ bufferView, componentType: 5122, normalized: true, count: 4 }));
        return { ...mesh, nodes: [{ mesh: 0, scale: [2, 3, 1] }], extensionsRequired: ['KHR_mesh_quantization'] };
      },
    ],
    [
      'beside lines',
      (data) => {
        const [POSITION, far] = [data.floats(PANEL), data.floats([9, 9, 9, 8, 8, 7, 5, 6, 7])];
        return {
          meshes: [
            {
              primitives: [
                { attributes: { POSITION: far }, mode: 3 },
                { attributes: { POSITION }, mode: 6 },
              ],
            },
          ],
        };
      },
    ],
  ])('%s', async (_, make) => {
    const data = new GltfData();
    const rest = make(data);
    for (const files of [{ 'a.gltf': data.gltf(rest) }, { 'a.GLB': data.glb(rest) }] as Files[])
      expect(measure(await modelOf(files))).toEqual({ triangles: 2, size: [2, 3, 0], area: 6 });
  });

  test('from a buffer beside it, under a percent-encoded name', async () => {
    const files = {
      'kit/a.gltf': panel({}, PANEL, 'caf%C3%A9%20data.bin'),
      'kit/café data.bin': new Uint8Array(Float32Array.from(PANEL).buffer),
    };
    expect(measure(await modelOf(files)).area).toBe(6);
  });
});

test('nodes scale, turn and move their children, in that order', async () => {
  const quarter = [0, Math.SQRT1_2, 0, Math.SQRT1_2];
  const shifted = [1, 0, 0, 0, 0, 1, 0, 0, 0, 0, 1, 0, 1, 0, 0, 1];
  const nodes = [
    { children: [1], translation: [10, 0, 0], rotation: quarter, scale: [2, 1, 1] },
    { mesh: 0, matrix: shifted },
  ];
  expect(await rangeIn(panel({ nodes }))).toEqual([10, 0, -6, 10, 3, -2]);
});

test('a mirrored node keeps its faces outward', async () => {
  const [[ax, ay, , bx, by, , cx, cy]] = (
    await modelOf({ 'a.gltf': panel({ nodes: [{ mesh: 0, scale: [-1, 1, 1] }] }) })
  ).objects;
  expect(Math.min(ax, bx, cx)).toBe(-2);
  expect((bx - ax) * (cy - ay) - (by - ay) * (cx - ax)).toBe(6);
});

test('the default scene alone is read, with an object for each use of a mesh', async () => {
  const nodes = [0, 10, 20].map((z) => ({ mesh: 0, translation: [0, 0, z] }));
  const model = await modelOf({ 'a.gltf': panel({ nodes, scene: 1, scenes: [{ nodes: [0] }, { nodes: [1, 2] }] }) });
  expect(model.objects.map((corners) => corners[2])).toEqual([10, 20]);
});

test('a skin poses its mesh, whatever the place of its node', async () => {
  const data = new GltfData();
  const JOINTS_0 = data.bytes([0, 0, 0, 0, 0, 0, 0, 0, 0, 1, 0, 0, 0, 1, 0, 0], 'VEC4');
  const WEIGHTS_0 = data.floats([1, 0, 0, 0, 1, 0, 0, 0, 0.5, 0.5, 0, 0, 0.5, 0.5, 0, 0], 4);
  const down = (by: number): number[] => [1, 0, 0, 0, 0, 1, 0, 0, 0, 0, 1, 0, 0, -by, 0, 1];
  const gltf = data.gltf({
    ...meshOf(data.floats(PANEL), { mode: 6 }, { JOINTS_0, WEIGHTS_0 }),
    scenes: [{ nodes: [0, 1] }],
    nodes: [{ mesh: 0, skin: 0, translation: [50, 0, 0] }, { children: [2] }, { translation: [0, 3, 4] }],
    skins: [{ joints: [1, 2], inverseBindMatrices: data.floats([...down(0), ...down(3)], 16) }],
  });
  expect(await rangeIn(gltf)).toEqual([0, 0, 0, 2, 3, 2]);
});

test('a morph target counts at its default weight', async () => {
  const data = new GltfData();
  const mesh = meshOf(data.floats(PANEL), { mode: 6, targets: [{ POSITION: data.floats(PANEL) }] });
  expect(await rangeIn(data.gltf({ ...mesh, nodes: [{ mesh: 0, weights: [0.5] }] }))).toEqual([0, 0, 0, 3, 4.5, 0]);
});

test.each([
  ['padding', 'AP+A/w==', [0, 255, 128, 255]],
  ['no padding', 'AP+A/w', [0, 255, 128, 255]],
  ['a line break', 'AP+A\r\n/w==', [0, 255, 128, 255]],
  ['its end cut off', 'AP+A/', [0, 255, 128]],
])('reads a data URI with %s', (_what, digits, bytes) => {
  expect(decodeDataUri(`data:application/octet-stream;base64,${digits}`)).toEqual(Uint8Array.from(bytes));
});

test('textures are embedded or beside it, and a missing one is a warning', async () => {
  const picture = png([[1, 2, 3, 255]]);
  const uris = [`data:image/png;base64,${Buffer.from(picture).toString('base64')}`, 'a%20b.png', 'gone.png'];
  const gltf = panel({
    images: uris.map((uri) => ({ uri })),
    textures: uris.map((_, source) => ({ source })),
    materials: uris.map((_, index) => ({ pbrMetallicRoughness: { baseColorTexture: { index } } })),
  });
  const files = { 'a.gltf': gltf, 'a b.png': picture };
  const reading = inMemory(files);
  const { materials } = await modelOf(files, reading);
  expect(materials.map((each) => [...(each?.colorTexture?.image.bytes ?? [])])).toEqual([
    [...picture],
    [...picture],
    [],
  ]);
  expect(reading.warnings).toEqual([expect.stringContaining('"gone.png" is missing')]);
});

const floats = (count: number): object => ({
  accessors: [{ bufferView: 0, componentType: 5126, type: 'VEC3', count }],
});

test.each<[Files, RegExp]>([
  [{ 'a.glb': panelGlb().subarray(0, 100) }, /^a\.glb: the file is cut short/],
  [{ 'a.glb': 'Dear reader' }, /not a GLB model/],
  [{ 'a.gltf': panel().slice(0, 50) }, /not valid JSON/],
  [{ 'a.gltf': '[]' }, /not a glTF model/],
  [{ 'a.gltf': panel({ asset: { version: '1.0' } }) }, /version 1.0 is not supported/],
  [{ 'a.gltf': panel({ extensionsRequired: ['ACME_voxels'] }) }, /requires the extension ACME_voxels/],
  [{ 'a.gltf': panel({ scenes: [{}] }) }, /empty: it has no faces/],
  [{ 'a.gltf': panel({}, PANEL.with(4, NaN)) }, /nodes\[0\] has a coordinate that is not a finite number/],
  [{ 'a.gltf': panel({ nodes: [{ mesh: 0, scale: [1e6, 1, 1] }] }) }, /beyond the limit/],
  [{ 'a.gltf': panel({ nodes: [{ mesh: 0, scale: [1, 1] }] }) }, /nodes\[0\].scale must be 3 numbers/],
  [{ 'a.gltf': panel({ nodes: [{ mesh: 0, children: [0] }] }) }, /its own ancestor/],
  [{ 'a.gltf': panel({ nodes: [{ mesh: 3 }] }) }, /uses meshes\[3\], but has only 1/],
  [{ 'a.gltf': panel(floats(5)) }, /accessors\[0\] runs past the end/],
  [{ 'a.gltf': panel(floats(7e6)) }, /limit of 2000000 triangles/],
  [
    { 'a.gltf': panel({ accessors: Array(20).fill({ componentType: 5126, type: 'VEC3', count: 6e6 }) }) },
    /limit of 1024 MB/,
  ],
  [{ 'a.gltf': panel({ materials: Array(30_000).fill({}) }) }, /limit of 250000 nodes/],
  [{ 'a.gltf': panel({}, PANEL, 'a.bin') }, /buffer "a.bin" is missing/],
  [{ 'a.gltf': panel({}, PANEL, 'a.bin'), 'a.bin': 'abc' }, /cut short: it has 3 of 48 bytes/],
  [{ 'a.gltf': panel({}, PANEL, 'https://example.invalid/a.bin') }, /never fetched/],
])('refuses bad file %#', async (files, message) => {
  const error = await modelOf(files).catch((thrown: unknown) => thrown);
  expect(error).toBeInstanceOf(InputError);
  expect((error as Error).message).toMatch(message);
});
