import { measure } from '../../../src/formats/models/measure';
import { piecesOf } from '../../../src/formats/models/outline-pieces';
import { triangulate } from '../../../src/formats/models/polygon';
import { GltfData, modelOf, objBox } from '../../support/models';

const COUNT = 3000;
type Outline = (i: number) => number[];

const polar = (turns: number, distance: number): number[] =>
  [Math.cos, Math.sin].map((part) => distance * part(turns * 2 * Math.PI));
const [HALF, INSIDE] = [COUNT / 2, (i: number): number => Math.min(i, COUNT - 1 - i)];

function areaOf(points: readonly number[][]): number {
  return (
    points.reduce(
      (sum, [x, y], i) => sum + x * points[(i + 1) % points.length][1] - y * points[(i + 1) % points.length][0],
      0,
    ) / 2
  );
}

function cut(outline: Outline): { points: number[][]; areas: number[] } {
  const points = Array.from({ length: COUNT }, (_, i) => outline(i));
  const corners = triangulate(points.flatMap(([x, y]) => [x, y, 0]));
  const areas = Array.from({ length: corners.length / 3 }, (_, i) =>
    areaOf(corners.slice(i * 3, i * 3 + 3).map((corner) => points[corner])),
  );
  return { points, areas };
}

test.each<[string, Outline]>([
  ['gear', (i) => polar(i / COUNT, i % 4 < 2 ? 100 : 95)],
  ['star', (i) => polar(i / COUNT, i % 2 ? 100 : 10)],
  ['spiral', (i) => polar(INSIDE(i) / 50, 5 + INSIDE(i) / 25 + Number(i < HALF))],
  ['comb', (i) => (i < COUNT - 2 ? [-(i >> 1), (i + 1) & 2 ? 10 : 1] : [i === COUNT - 2 ? -HALF : 0, 0])],
  ['ring joined to its hole', (i) => polar((INSIDE(i) % (HALF - 1)) / (HALF - 1), i < HALF ? 100 : 90)],
])('a %s of thousands of corners is cut in small pieces, which cover it exactly', (_what, outline) => {
  const { points, areas } = cut(outline);
  expect(areas).toHaveLength(COUNT - 2);
  expect(areas.reduce((sum, area) => sum + Math.abs(area), 0)).toBeCloseTo(areaOf(points), 4);

  const pieces = piecesOf(points.flat(), [...points.keys()]);
  expect(Math.max(...pieces.map(({ length }) => length))).toBeLessThanOrEqual(200);
  const whole = pieces.reduce((sum, ring) => sum + Math.abs(areaOf(ring.map((corner) => points[corner]))), 0);
  expect(whole).toBeCloseTo(areaOf(points), 4);
});

test('a face that goes round the same corners again and again is cut as a fan', () => {
  const { areas } = cut((i) => polar((i % 4) / 4, 1));
  expect(areas.map(Math.round)).toEqual(Array.from({ length: COUNT - 2 }, (_, i) => Number(i % 4 < 2)));
});

test('of the libraries that an OBJ names again and again, the last named counts', async () => {
  const { materials } = await modelOf({
    'a.obj': `mtllib red.mtl\nmtllib blue.mtl\nmtllib ./red.mtl\nusemtl paint\n${objBox('box', [0, 0, 0], [1, 1, 1])}`,
    'red.mtl': 'newmtl paint\nKd 1 0 0',
    'blue.mtl': 'newmtl paint\nKd 0 0 1',
  });
  expect(materials[0]?.color.map(Math.round)).toEqual([1, 0, 0]);
});

test('a glTF is read only where its triangles are, however many vertices they share', async () => {
  const data = new GltfData();
  const sparse = {
    count: 2,
    indices: { bufferView: data.view(Uint8Array.of(1, 2)), componentType: 5121 },
    values: { bufferView: data.view(Float32Array.of(2, 0, 0, 0, 1, 0)) },
  };
  // Copying these for each primitive would move 300 GB.
  const primitive = { attributes: { POSITION: data.accessor({ count: 6e6, sparse }) }, indices: data.bytes([0, 1, 2]) };
  const model = await modelOf({ 'a.gltf': data.gltf({ meshes: [{ primitives: Array(1000).fill(primitive) }] }) });
  expect(measure(model)).toEqual({ triangles: 1000, size: [2, 1, 0], area: 1000 });
});
