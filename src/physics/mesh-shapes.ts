import type { TriangleMesh } from '../math/triangle-mesh';
import { unwrap, type Havok, type HP_ShapeId } from './havok';
import { withSurface, type Surface } from './shapes';

/**
 * Caches mesh shapes across restarts, since Havok is slow to build them. They are immutable, so they carry no state.
 */
export class MeshShapes {
  private readonly cache = new Map<TriangleMesh, Map<string, HP_ShapeId>>();

  constructor(private readonly havok: Havok) {}

  /** The triangles themselves, or with `convex` the hull of their corners. */
  get(mesh: TriangleMesh, convex: boolean, surface: Surface): HP_ShapeId {
    const kinds = this.cache.get(mesh) ?? new Map<string, HP_ShapeId>();
    const key = [convex, surface.friction, surface.bounce, surface.filter].join();
    const shape = kinds.get(key) ?? withSurface(this.havok, this.make(mesh, convex), surface);
    this.cache.set(mesh, kinds.set(key, shape));
    return shape;
  }

  release(): void {
    for (const kinds of this.cache.values()) for (const shape of kinds.values()) this.havok.HP_Shape_Release(shape);
    this.cache.clear();
  }

  private make(mesh: TriangleMesh, convex: boolean): HP_ShapeId {
    const { havok } = this;
    const { points, indices } = welded(mesh.corners);
    const [pointsAt, indicesAt] = [points, indices].map(({ byteLength }) => havok._malloc(byteLength));
    havok.HEAPF32.set(points, pointsAt >> 2);
    havok.HEAPU32.set(indices, indicesAt >> 2);
    const made = convex
      ? havok.HP_Shape_CreateConvexHull(pointsAt, points.length / 3)
      : havok.HP_Shape_CreateMesh(pointsAt, points.length / 3, indicesAt, mesh.count);
    havok._free(pointsAt);
    havok._free(indicesAt);
    return unwrap(havok, made, 'make a mesh');
  }
}

/** Merges identical vertices, so that Havok recognises the edges that triangles share. */
function welded(corners: Float32Array): { points: Float32Array; indices: Uint32Array } {
  const points = new Float32Array(corners.length);
  const indices = new Uint32Array(corners.length / 3);
  // An open-addressing hash table of indices into `points`. A Map takes about a second for a large mesh.
  const table = new Int32Array(2 * indices.length + 1).fill(-1);
  let count = 0;
  for (let corner = 0; corner < indices.length; corner++) {
    const x = corners[corner * 3];
    const y = corners[corner * 3 + 1];
    const z = corners[corner * 3 + 2];
    const hash = Math.imul(x * 1024, 73_856_093) ^ Math.imul(y * 1024, 19_349_663) ^ Math.imul(z * 1024, 83_492_791);
    let slot = (hash >>> 0) % table.length;
    for (let at; (at = table[slot] * 3) >= 0 && (points[at] !== x || points[at + 1] !== y || points[at + 2] !== z);)
      slot = (slot + 1) % table.length;
    if (table[slot] < 0) {
      points.set([x, y, z], count * 3);
      table[slot] = count++;
    }
    indices[corner] = table[slot];
  }
  return { points: points.subarray(0, count * 3), indices };
}
