import { axesOf } from '../../../src/camera/viewpoint';
import { pitchOf, yawOf } from '../../../src/math/heading';
import { Random } from '../../../src/math/random';
import { addScaled, distance, dot, mix, subtract, vector } from '../../../src/math/vector';
import { pointOn } from '../../../src/render/geometry/rectangle';
import { Sight } from '../../../src/render/scenery/sight';
import { OUTDOORS, Zones } from '../../../src/render/scenery/zones';
import { isWater } from '../../../src/systems/optics';
import { outlineOf, sampleDepths } from '../../../src/views/optics/bed';
import { faceOf } from '../../../src/views/optics/faces';
import { lookupOf, mirrored, projectionOf, reflectionIn } from '../../../src/views/optics/reflection';
import { Ripples } from '../../../src/views/optics/ripples';
import { near } from '../../support/near';
import { startSession } from '../../support/session';

const LENS = { fov: 60, aspect: 16 / 9, near: 0.1, far: 200 };

function stage(...things) {
  const { game, poses } = startSession(things);
  const { world } = game;
  return { world, faces: world.having('mirror').map((id) => faceOf({ world, poses }, id)) };
}

function times(matrix, { x, y, z }) {
  return [0, 1, 2, 3].map((row) => matrix[row] * x + matrix[4 + row] * y + matrix[8 + row] * z + matrix[12 + row]);
}

/** Where a point lands in a reflection's picture, and its depth there, each from -1 to 1. */
function rendered(reflection, point) {
  const { viewpoint } = reflection;
  const [x, y, depth] = axesOf(viewpoint).map((axis) => dot(axis, subtract(point, viewpoint.position)));
  const [a, b, c, w] = times(projectionOf(reflection), vector(x, y, -depth));
  return [a / w, b / w, c / w];
}

test('a mirror at any angle shows a thing where a ray bounces to it, and clips what is behind it', () => {
  const random = new Random(3);
  const turn = () => random.between(-180, 180);
  const mirrors = Array.from({ length: 40 }, () => ({
    prefab: 'mirror',
    position: [1, 20, 3],
    yaw: turn(),
    pitch: turn() / 2,
    roll: turn(),
  }));
  for (const face of stage(...mirrors).faces) {
    const spot = pointOn(face, random.between(-0.9, 0.9), random.between(-0.9, 0.9));
    const position = addScaled(pointOn(face, random.between(-4, 4), random.between(-4, 4)), face.normal, 2);
    const ray = subtract(spot, position);
    const viewpoint = { position, yaw: yawOf(ray) + 10, pitch: pitchOf(ray) * 0.9, roll: turn() / 9 };
    const reflection = reflectionIn(face, viewpoint, LENS);
    const bounced = addScaled(ray, face.normal, -2 * dot(ray, face.normal));
    const [thing, hidden] = [addScaled(spot, bounced, 5), addScaled(spot, bounced, -0.05)];

    const [u, v, , w] = times(lookupOf(reflection), spot);
    const [x, y, depth] = rendered(reflection, thing);
    expect([x, y]).toEqual([expect.closeTo((2 * u) / w - 1), expect.closeTo((2 * v) / w - 1)]);
    expect(Math.max(Math.abs(x), Math.abs(y), Math.abs(depth))).toBeLessThan(1);
    expect(rendered(reflection, hidden)[2]).toBeLessThan(-1);

    const sight = new Sight(reflection.viewpoint, LENS, new Zones([], []), reflection.aperture);
    const beside = mix(reflection.viewpoint.position, pointOn(face, 30, 30), 1.5);
    expect([thing, hidden, beside].map((point) => sight.seesBall(OUTDOORS, point, 0.01))).toEqual([true, false, false]);
    expect(distance(axesOf(mirrored(reflection.viewpoint, face))[1], axesOf(viewpoint)[1])).toBeLessThan(1e-3);
  }
});

test('there is nothing to render from behind a mirror, or looking away from it', () => {
  const [face] = stage({ prefab: 'mirror', position: [0, 1, 0] }).faces;
  const from = (z, yaw) => reflectionIn(face, { position: vector(0, 1, z), yaw, pitch: 0 }, LENS);
  expect(from(5, 180).viewpoint.position).toEqual(near([0, 1, -4.91], 1));
  expect([from(-5, 0), from(5, 0), from(5, 90)]).toEqual([undefined, undefined, undefined]);
});

test('a room that a mirror hangs in is what it sees, though its camera is outside', () => {
  const [face] = stage({ prefab: 'mirror', position: [0, 1, -5] }).faces;
  const room = { centre: vector(0, 2, 0), half: vector(5, 2, 5), rotation: { x: 0, y: 0, z: 0, w: 1 } };
  const { viewpoint, aperture } = reflectionIn(face, { position: vector(0, 1, 0), yaw: 180, pitch: 0 }, LENS);
  const sight = new Sight(viewpoint, LENS, new Zones([room], []), aperture);
  expect([sight.seesZone(0), sight.seesZone(OUTDOORS)]).toEqual([true, false]);
});

describe('water', () => {
  const POND = { prefab: 'water', position: [0, 10.5, 0], size: [8, 0.02, 2] };
  const BED = { prefab: 'block', position: [0, 9.5, 0], size: [20, 1, 20] };

  test('is not drawn under a hill', () => {
    const terrain = { roll: 0, cell: 0.5, hills: [{ at: [4, 0], radius: 3, height: 4, flat: 2 }] };
    const { world, faces } = stage(POND, { prefab: 'terrain', position: [0, 10, 0], size: [12, 1, 8], terrain });
    const { positions } = sampleDepths(world, faces[0], 1);
    const wet = positions.filter((_, i) => i % 3 === 2).map((depth) => depth > 0);
    expect(wet.slice(9, 18)).toEqual([true, true, true, true, true, false, false, false, false]);
  });

  test('is measured to its bed, and is not drawn over dry land', () => {
    const { world, faces } = stage(POND, BED, { prefab: 'block', position: [4, 10, 0], size: [5, 1.4, 4] });
    const { positions, indices } = sampleDepths(world, faces[0], 1);
    const depths = positions.filter((_, i) => i % 3 === 2).slice(0, 9);
    expect(isWater(world.having('mirror')[0], world.columns, world)).toBe(true);
    expect(depths.map((depth) => (depth > 0 ? +depth.toFixed(2) : 'dry'))).toEqual([
      1,
      1,
      1,
      1,
      1,
      1,
      'dry',
      'dry',
      'dry',
    ]);
    expect(indices).toHaveLength(6 * 2 * 6);
    expect(Math.max(...outlineOf({ positions, indices }).map(({ x }) => x))).toBeCloseTo(0.5);
  });

  test('rings round what moves in it, and not round what flies over', () => {
    const ringsAt = (y) => {
      const { world, faces } = stage(POND, { prefab: 'crate', position: [2, y, 0], velocity: [1, 0, 0] });
      const rings = new Ripples();
      rings.tick(world, faces[0], 1 / 60);
      const values = rings.on(faces[0], 0);
      return values.slice(0, 4).filter((_, i) => values[8 + i] < 1);
    };
    expect([ringsAt(10.6), ringsAt(12)]).toEqual([[2], []]);
  });
});
