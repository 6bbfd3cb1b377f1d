import { direction } from '../../src/math/heading';
import { Random } from '../../src/math/random';
import type { TriangleMesh } from '../../src/math/triangle-mesh';
import { vector, type Vector } from '../../src/math/vector';
import { STOCK_PREFABS } from '../../src/prefabs';
import { Geometries } from '../../src/sim/geometries';
import { SEED } from './field';

export interface Ray {
  origin: Vector;
  direction: Vector;
}

const CITY = STOCK_PREFABS.get('city') ?? {};

export function cityMesh(): TriangleMesh {
  const mesh = new Geometries().of(CITY)?.mesh;
  if (!mesh) throw new Error('The city has no mesh.');
  return mesh;
}

/** Half start in the open at street level, and half above the roofs. No ray is like the one before it. */
export function raysIn(mesh: TriangleMesh, count: number): Ray[] {
  const random = new Random(SEED);
  const [halfX, height, halfZ] = (CITY.size ?? []).map((side, axis) => (axis === 1 ? side : side / 2));
  const rays: Ray[] = [];
  while (rays.length < count) {
    const isLow = rays.length % 2 === 0;
    const y = isLow ? random.between(2, 30) : random.between(height / 2, height);
    const origin = vector(random.between(-halfX, halfX), y, random.between(-halfZ, halfZ));
    if (mesh.raycast(origin, vector(0, 1, 0), Infinity)) continue;
    const pitch = isLow ? random.between(-20, 40) : random.between(-80, 10);
    rays.push({ origin, direction: direction(random.between(0, 360), pitch) });
  }
  return rays;
}
