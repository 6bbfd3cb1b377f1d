import { around, type Bounds } from './bounds';
import { inverse, isUnturned, rotate, unrotate, type Quaternion } from './quaternion';
import { halfBounds } from './solid';
import { sortList } from './sort';
import { sweep } from './sweep';
import { faceNormal, mapTriangle, type Triangle } from './triangle';
import type { TriangleMesh } from './triangle-mesh';
import { add, dot, mix, scale, subtract, vector, type Vector } from './vector';

/** A mesh with a position and rotation. Queries are transformed into its local axes, so its hierarchy never changes. */
export interface PlacedMesh {
  mesh: TriangleMesh;
  origin: Vector;
  rotation: Quaternion;
  /** A cache of recently queried triangles in world axes, by index. */
  met?: Map<number, Triangle>;
}

/** Enough triangles for the surroundings of a few moving entities. */
const CACHE_SIZE = 2048;

/** `distance` is Infinity for a miss. A hit by a ray with no margin has the normal of the side that was hit. */
export interface MeshHit {
  distance: number;
  normal?: Vector;
}

const MISS: MeshHit = { distance: Infinity };

/** Bounds in the mesh's local axes that contain the given world bounds. */
export function localBounds({ origin, rotation }: PlacedMesh, { low, high }: Bounds): Bounds {
  if (isUnturned(rotation)) return { low: subtract(low, origin), high: subtract(high, origin) };
  const centre = unrotate(rotation, subtract(mix(low, high, 0.5), origin));
  const half = halfBounds({ rotation: inverse(rotation), half: scale(subtract(high, low), 0.5) });
  return around([subtract(centre, half), add(centre, half)]);
}

function triangleOf({ mesh, origin, rotation, met }: PlacedMesh, index: number): Triangle {
  if (met?.size === CACHE_SIZE) met.clear();
  const placed = mapTriangle(mesh.triangle(index), (corner) => add(origin, rotate(rotation, corner)));
  placed.normal = faceNormal(placed);
  met?.set(index, placed);
  return placed;
}

const ascending = (a: number, b: number): number => a - b;

/** At least every triangle that touches a box, in the world's axes and in the mesh's order. */
export function trianglesNear(placed: PlacedMesh, near: Bounds): Triangle[] {
  const found: number[] = [];
  placed.mesh.overlapping(localBounds(placed, near), (index) => found.push(index));
  return sortList(found, ascending).map((index) => placed.met?.get(index) ?? triangleOf(placed, index));
}

function sweepBall(mesh: TriangleMesh, start: Vector, localDirection: Vector, far: number, radius: number): MeshHit {
  const [box, delta] = [{ centre: start, half: vector(radius, radius, radius) }, scale(localDirection, far)];
  const measure = (index: number): number => (sweep(box, delta, mesh.triangle(index))?.time ?? Infinity) * far;
  const distance = mesh.cast(start, localDirection, far, measure, radius);
  return distance < far ? { distance } : MISS;
}

/** Casts a ray along a unit direction, or with a `margin` the box round a ball of that radius. */
export function castAtMesh(
  { mesh, origin, rotation }: PlacedMesh,
  from: Vector,
  direction: Vector,
  far: number,
  margin: number,
): MeshHit {
  const offset = subtract(from, origin);
  const start = isUnturned(rotation) ? offset : unrotate(rotation, offset);
  const localDirection = isUnturned(rotation) ? direction : unrotate(rotation, direction);
  if (margin > 0) return sweepBall(mesh, start, localDirection, far, margin);
  const hit = mesh.raycast(start, localDirection, far);
  if (!hit) return MISS;
  const normal = rotate(rotation, faceNormal(mesh.triangle(hit.triangle)));
  return { distance: hit.distance, normal: dot(normal, direction) > 0 ? scale(normal, -1) : normal };
}
