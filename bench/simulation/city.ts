import { direction } from '../../src/math/heading';
import { Random } from '../../src/math/random';
import type { TriangleMesh } from '../../src/math/triangle-mesh';
import { vector, type Vector } from '../../src/math/vector';
import { Geometries } from '../../src/sim/geometries';
import { STOCK_PREFABS, STOCK_RULES } from '../../tests/support/stock';
import { SEED } from './field';

export interface Ray {
  origin: Vector;
  direction: Vector;
}

const CITY = STOCK_PREFABS.get('city') ?? {};
/** The built-up part, which is centred on the origin and stands on it. The mesh goes on into the country. */
const [WIDTH, HEIGHT, DEPTH] = CITY.size ?? [0, 0, 0];

export function cityMesh(): TriangleMesh {
  const mesh = new Geometries(STOCK_RULES).of(CITY)?.mesh;
  if (!mesh) throw new Error('The city has no mesh.');
  return mesh;
}

/** Anywhere in town at this height with nothing overhead, and so not inside a building. */
export function openPlace(mesh: TriangleMesh, random: Random, y: number): Vector {
  for (;;) {
    const place = vector(random.between(-0.5, 0.5) * WIDTH, y, random.between(-0.5, 0.5) * DEPTH);
    if (!mesh.raycast(place, vector(0, 1, 0), Infinity)) return place;
  }
}

/** Half start at street level, and half above the roofs. No ray is like the one before it. */
export function raysIn(mesh: TriangleMesh, count: number): Ray[] {
  const random = new Random(SEED);
  const rays: Ray[] = [];
  while (rays.length < count) {
    const isLow = rays.length % 2 === 0;
    const y = isLow ? random.between(2, 30) : random.between(HEIGHT / 2, HEIGHT);
    const origin = openPlace(mesh, random, y);
    const pitch = isLow ? random.between(-20, 40) : random.between(-80, 10);
    rays.push({ origin, direction: direction(random.between(0, 360), pitch) });
  }
  return rays;
}
