import { SHAPES } from '../../src/components/core/appearance';
import { fromAngles } from '../../src/math/quaternion';
import { add, cross, dot, length, subtract, vector } from '../../src/math/vector';
import { Appearances } from '../../src/render/appearances';
import { tessellate } from '../../src/render/geometry/mesh-data';
import { part, placed, type Form, type Part } from '../../src/render/geometry/part';
import type { Vertex } from '../../src/render/geometry/sheet';
import { ball, CYLINDER } from '../../src/render/models/forms';
import { PRESETS } from '../../src/render/presets';
import { STOCK_VIEWS } from '../../src/views';
import { start } from '../support/start';

function trianglesOf(piece: Part, detail = PRESETS.high.detail): Vertex[][] {
  const turned = placed(piece, vector(3, -2, 5), fromAngles(30, 50, -20));
  const sheets = tessellate(
    turned,
    detail,
    () => ({ u: [0, 1], v: [0, 1], aspect: 2 }),
    () => 0.6,
  );
  return sheets.flatMap(({ vertices, triangles }) =>
    Array.from({ length: triangles.length / 3 }, (_, i) => triangles.slice(3 * i, 3 * i + 3).map((at) => vertices[at])),
  );
}

function isSound([a, b, c]: Vertex[]): boolean {
  const facing = cross(subtract(b.position, a.position), subtract(c.position, a.position));
  const unit = [a, b, c].every(({ normal }) => Math.abs(length(normal) - 1) < 1e-6);
  return unit && dot(facing, add(a.normal, add(b.normal, c.normal))) > -1e-9;
}

test.each([...SHAPES, ...STOCK_VIEWS.flatMap(({ shapes }) => Object.keys(shapes ?? {}))])(
  "a %s's triangles wind the way their normals face",
  (shape) => {
    const { world } = start([{ prefab: 'crate', position: [0, 0, 0], size: [1.5, 1, 2], renderable: { shape } }]);
    const triangles = new Appearances(STOCK_VIEWS)
      .partsOf(world, world.having('renderable')[0])
      .flatMap((each) => trianglesOf(each));
    expect(triangles.length).toBeGreaterThan(0);
    // A leaf is drawn from both sides and lit alike, so one of its two windings has to be sound.
    const sound = triangles.filter(isSound);
    const isBackOfSound = ([a, b, c]: Vertex[]) => sound.some(([d, e, f]) => a === d && b === f && c === e);
    expect(triangles.filter((triangle) => !isSound(triangle) && !isBackOfSound(triangle))).toHaveLength(0);
  },
);

test.each<[string, Form, number, number]>([
  ['box', { kind: 'box' }, 0, 1],
  ['rounded box', { kind: 'box' }, 0.1, 0.99],
  ['cylinder', CYLINDER, 0, Math.PI / 4],
  ['ball', ball(24), 0, Math.PI / 6],
  [
    'diamond',
    {
      kind: 'prism',
      outline: [
        [0.5, 0],
        [0, 0.5],
        [-0.5, 0],
        [0, -0.5],
      ],
    },
    0,
    0.5,
  ],
])('a %s is closed, faces outward and fills its share of its size', (_, form, round, share) => {
  const triangles = trianglesOf(part(form, [0, 0, 0], [1, 2, 3], { material: 'matte', round }));
  const volume = triangles.reduce((sum, [a, b, c]) => sum + dot(a.position, cross(b.position, c.position)) / 6, 0);
  expect(Math.abs(volume / 6 - share)).toBeLessThan(0.01);
});

test.each([0.1, 0.4, 2])('on basic, a ball %s m across has far fewer triangles and most of its volume', (across) => {
  const whole = part(ball(12), [0, 0, 0], [across, across, across], { material: 'paint' });
  const [fine, lowPoly] = [PRESETS.high, PRESETS.basic].map(({ closeUp }) => trianglesOf(whole, closeUp));
  const volume = lowPoly.reduce((sum, [a, b, c]) => sum + dot(a.position, cross(b.position, c.position)) / 6, 0);
  expect(lowPoly.every(isSound)).toBe(true);
  expect(lowPoly.length).toBeLessThan(fine.length / 2);
  expect(volume / ((Math.PI * across ** 3) / 6)).toBeGreaterThan(0.65);
});
