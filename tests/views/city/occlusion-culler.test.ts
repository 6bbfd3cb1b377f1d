import { axesOf } from '../../../src/camera/viewpoint';
import { buildCity } from '../../../src/generators/city';
import { IDENTITY } from '../../../src/math/quaternion';
import { Random } from '../../../src/math/random';
import { finish } from '../../../src/math/task';
import { addScaled, cross, dot, subtract, vector, ZERO, type Vector } from '../../../src/math/vector';
import { DepthBuffer } from '../../../src/views/city/depth-buffer';
import { chooseRuns } from '../../../src/views/city/detail';
import { CityGeometry } from '../../../src/views/city/geometry';
import { OcclusionCuller } from '../../../src/views/city/occlusion-culler';

const LENS = { fov: 70, aspect: 16 / 9, near: 0.1, far: 2000 };

describe('a cover', () => {
  // A wall 2 m to the right, from behind the eye to 100 m ahead.
  const wall = Float64Array.of(2, -50, 100, 2, -50, -5, 2, 50, -5, 2, 50, 100);
  const covered = (face: Float64Array): DepthBuffer => {
    const cover = new DepthBuffer();
    cover.add(face, -1, 1);
    return cover;
  };

  test('hides what is behind a face that reaches past the eye, and nothing in front of it or beside it', () => {
    const cover = covered(wall);
    expect(cover.hides(0.4, 0.6, -0.1, 0.1, 6)).toBe(true);
    expect(cover.hides(0.4, 0.6, -0.1, 0.1, 4)).toBe(false);
    expect(cover.hides(-0.1, 0.6, -0.1, 0.1, 500)).toBe(false);
  });

  test('is not made by the back of a face', () => {
    const reversed = Float64Array.from([9, 6, 3, 0].flatMap((at) => [...wall.subarray(at, at + 3)]));
    expect(covered(reversed).hides(0.4, 0.6, -0.1, 0.1, 6)).toBe(false);
  });
});

test('in a city, the face that a ray meets first is kept, and most others are not', () => {
  const geometry = new CityGeometry(finish(buildCity({ size: [300, 1, 200], city: { seed: 3 } })), {
    position: ZERO,
    rotation: IDENTITY,
  });
  finish(geometry.build());
  const { indices, positions } = geometry;
  const corner = (at: number): Vector => vector(...positions.subarray(indices[at] * 3, indices[at] * 3 + 3));
  const [culler, random] = [new OcclusionCuller(geometry), new Random(1)];
  const counts = { hits: 0, missed: 0, offered: 0, kept: 0 };
  for (let view = 0; view < 12; view++) {
    const eye = vector(random.between(-140, 140), random.between(3, 60), random.between(-90, 90));
    const viewpoint = { position: eye, yaw: random.between(-180, 180), pitch: random.between(-40, 10) };
    const runs = chooseRuns(
      geometry.lots,
      { eye, sees: () => true, backFaces: true },
      { mid: 100, near: 30, glints: 0 },
    );
    const kept: number[] = [];
    const list = { clear: () => kept.splice(0), keep: (start, end) => kept.push(...indices.subarray(start, end)) };
    culler.cull(runs, { viewpoint, lens: LENS, width: 640, height: 360 }, list);
    const { length } = kept;
    const shown = new Set(kept.map((index) => index >> 2));
    // From the eye, a triangle's front is where a ray is inside the planes through all three edges.
    const fronts = runs.flatMap(({ start, end }) =>
      Array.from({ length: (end - start) / 3 }, (_, i) => {
        const [a, b, c] = [0, 1, 2].map((k) => subtract(corner(start + 3 * i + k), eye));
        const normal = cross(subtract(b, a), subtract(c, a));
        const edges = [cross(b, a), cross(c, b), cross(a, c)];
        return { face: indices[start + 3 * i] >> 2, normal, offset: dot(normal, a), edges };
      }).filter(({ offset }) => offset < 0),
    );
    const [right, up, ahead] = axesOf(viewpoint);
    for (let ray = 0; ray < 60; ray++) {
      const way = addScaled(addScaled(ahead, right, random.between(-1.24, 1.24)), up, random.between(-0.7, 0.7));
      const met = fronts.filter(({ edges }) => edges.every((edge) => dot(edge, way) > 0));
      const first = met.sort((a, b) => a.offset / dot(a.normal, way) - b.offset / dot(b.normal, way)).at(0);
      counts.hits += Number(first !== undefined);
      counts.missed += Number(first !== undefined && !shown.has(first.face));
    }
    counts.offered += fronts.length;
    counts.kept += length / 3;
  }
  expect(counts.hits).toBeGreaterThan(300);
  expect(counts.missed).toBe(0);
  expect(counts.kept).toBeLessThan(counts.offered / 5);
});
