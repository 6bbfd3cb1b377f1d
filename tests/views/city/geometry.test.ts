import { RIVER } from '../../../src/generators/city/paints';
import { buildCity } from '../../../src/generators/city';
import { fromAngles } from '../../../src/math/quaternion';
import { finish } from '../../../src/math/task';
import { cross, distance, dot, subtract, vector, type Vector } from '../../../src/math/vector';
import { chooseRuns, CITY_DETAIL, type CityView, type Run } from '../../../src/views/city/detail';
import { CityGeometry, placed } from '../../../src/views/city/geometry';

const city = finish(buildCity({ size: [400, 1, 200], city: { seed: 3 } }));
const placing = { position: vector(500, 20, -80), rotation: fromAngles(90, 0, 0) };
const geometry = new CityGeometry(city, placing);
finish(geometry.build());

const DETAIL = CITY_DETAIL.basic;

function vertex(index: number): Vector {
  return vector(...geometry.positions.subarray(geometry.indices[index] * 3, geometry.indices[index] * 3 + 3));
}

function from(eye: Vector, rest: Partial<CityView> = {}, margin = 0): Run[] {
  return chooseRuns(geometry.lots, { eye, sees: () => true, backFaces: true, ...rest }, DETAIL, margin);
}

describe('drawing a city', () => {
  test('the triangles that are drawn are those that are solid and the river, moved and turned with the entity', () => {
    const [drawn, solid] = [vector(), vector()];
    const isRiver = (i: number): boolean => city.paints[geometry.indices[i] >> 2] === RIVER;
    const ashore = [...geometry.indices.keys()].filter((i) => !isRiver(i));
    for (const [n, i] of ashore.entries()) {
      const [a, b] = [vertex(i), placed(placing, vector(...city.corners.subarray(n * 3, n * 3 + 3)))];
      for (const axis of ['x', 'y', 'z'] as const) {
        drawn[axis] += a[axis];
        solid[axis] += b[axis];
      }
    }
    expect(ashore).toHaveLength(city.corners.length / 3);
    const lengths = geometry.lots.flatMap(({ runs }) => runs.map(({ start, end }) => end - start));
    expect(lengths.reduce((sum, length) => sum + length)).toBe(geometry.indices.length);
    expect(distance(drawn, solid)).toBeLessThan(1);
  });

  test('no triangle that is close and faces the eye is left out, even on basic', () => {
    const eye = vector(510, 32, -180);
    const chosen = new Set(from(eye));
    let missed = 0;
    for (const { start, end } of geometry.lots.flatMap(({ runs }) => runs).filter((run) => !chosen.has(run))) {
      for (let i = start; i < end; i += 3) {
        const [a, b, c] = [vertex(i), vertex(i + 1), vertex(i + 2)];
        const faces = dot(cross(subtract(b, a), subtract(c, a)), subtract(eye, a)) > 0.01;
        if (faces && distance(a, eye) < DETAIL.near) missed++;
      }
    }
    expect(missed).toBe(0);
  });

  test('distance leaves out the small parts, and what is out of sight goes whole', () => {
    const tiersFrom = (height: number): number[] =>
      [...new Set(from(vector(500, height, -80)).map(({ tier }) => tier))].sort();
    expect([tiersFrom(30), tiersFrom(1000)]).toEqual([[0, 1, 2], [0]]);
    expect(from(placing.position, { sees: () => false })).toEqual([]);
  });

  test('a margin takes in all that a step of that length would need', () => {
    const ready = new Set(from(vector(500, 30, -80), {}, 9));
    expect(from(vector(505, 35, -85)).filter((run) => !ready.has(run))).toEqual([]);
  });
});
