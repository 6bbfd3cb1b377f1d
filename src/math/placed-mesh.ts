import { around, type Bounds } from './bounds';
import { inverse, rotate, unrotate, type Quaternion } from './quaternion';
import { halfBounds } from './solid';
import { sweep } from './sweep';
import { faceNormal, mapTriangle, type Triangle } from './triangle';
import type { TriangleMesh } from './triangle-mesh';
import { add, dot, mix, scale, subtract, vector, type Vector } from './vector';

/** A mesh that stands somewhere. Queries are taken into its own axes, so its hierarchy never changes. */
export interface PlacedMesh {
  mesh: TriangleMesh;
  origin: Vector;
  rotation: Quaternion;
}

/** How far a ray went: Infinity for a miss. One with no margin that met a triangle has the normal of the side it met. */
export interface Meeting {
  distance: number;
  normal?: Vector;
}

/** A box in the mesh's own axes that holds this one of the world's. */
export function localBounds({ origin, rotation }: PlacedMesh, { low, high }: Bounds): Bounds {
  const centre = unrotate(rotation, subtract(mix(low, high, 0.5), origin));
  const half = halfBounds({ shape: 'box', centre, rotation: inverse(rotation), half: scale(subtract(high, low), 0.5) });
  return around([subtract(centre, half), add(centre, half)]);
}

/** At least every triangle that touches a box, in the world's axes and in the mesh's order. */
export function trianglesNear(placed: PlacedMesh, near: Bounds): Triangle[] {
  const { mesh, origin, rotation } = placed;
  const found: number[] = [];
  mesh.overlapping(localBounds(placed, near), (index) => found.push(index));
  return found
    .sort((a, b) => a - b)
    .map((index) => mapTriangle(mesh.triangle(index), (corner) => add(origin, rotate(rotation, corner))));
}

/** Casts a ray along a unit direction, or with a `margin` the box round a ball of that radius. */
export function castAtMesh(
  { mesh, origin, rotation }: PlacedMesh,
  from: Vector,
  direction: Vector,
  far: number,
  margin: number,
): Meeting {
  const [start, way] = [unrotate(rotation, subtract(from, origin)), unrotate(rotation, direction)];
  if (margin > 0) {
    const [box, delta] = [{ centre: start, half: vector(margin, margin, margin) }, scale(way, far)];
    const measure = (index: number): number => (sweep(box, delta, mesh.triangle(index))?.time ?? Infinity) * far;
    const distance = mesh.tree.cast(start, way, far, measure, margin);
    return { distance: distance < far ? distance : Infinity };
  }
  const hit = mesh.raycast(start, way, far);
  if (!hit) return { distance: Infinity };
  const normal = rotate(rotation, faceNormal(mesh.triangle(hit.triangle)));
  return { distance: hit.distance, normal: dot(normal, direction) > 0 ? scale(normal, -1) : normal };
}
