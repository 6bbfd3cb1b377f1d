import type { HP_ShapeId } from '@babylonjs/havok';
import { rotate } from '../math/quaternion';
import type { Solid } from '../math/solid';
import type { TriangleMesh } from '../math/triangle-mesh';
import { vector } from '../math/vector';
import { unwrap, type Havok } from './havok';

/** Makes each distinct shape once, and frees them all with the world. */
export class Shapes {
  private readonly known = new Map<string, HP_ShapeId>();
  private readonly meshes: TriangleMesh[] = [];

  constructor(private readonly havok: Havok) {}

  /** The solid is in the body's own axes. Only a cylinder may be turned in them. */
  get({ shape, centre, rotation, half }: Solid, friction: number): HP_ShapeId {
    const end = rotate(rotation, vector(0, half.y, 0));
    const key = [shape, centre.y, half.x, end.x, end.y, end.z, half.z, friction].join();
    const known = this.known.get(key);
    if (known) return known;

    const { havok } = this;
    const made =
      shape === 'cylinder'
        ? havok.HP_Shape_CreateCylinder([-end.x, -end.y, -end.z], [end.x, end.y, end.z], half.x)
        : havok.HP_Shape_CreateBox([0, centre.y, 0], [0, 0, 0, 1], [half.x * 2, half.y * 2, half.z * 2]);
    return this.keep(key, unwrap(havok, made, `make a ${shape}`), friction);
  }

  /** The triangles themselves, or with `convex` the hull of their corners. */
  mesh(mesh: TriangleMesh, convex: boolean, friction: number): HP_ShapeId {
    if (!this.meshes.includes(mesh)) this.meshes.push(mesh);
    const key = ['mesh', this.meshes.indexOf(mesh), friction].join();
    const known = this.known.get(key);
    if (known) return known;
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
    return this.keep(key, unwrap(havok, made, 'make a mesh'), friction);
  }

  release(): void {
    for (const id of this.known.values()) this.havok.HP_Shape_Release(id);
    this.known.clear();
  }

  private keep(key: string, id: HP_ShapeId, friction: number): HP_ShapeId {
    const { MINIMUM } = this.havok.MaterialCombine;
    this.havok.HP_Shape_SetMaterial(id, [friction, friction, 0, MINIMUM, MINIMUM]);
    this.known.set(key, id);
    return id;
  }
}

/** Joins corners that coincide, so that Havok knows an edge between two triangles for a seam. */
function welded(corners: Float32Array): { points: Float32Array; indices: Uint32Array } {
  const places = new Map<string, number>();
  const points: number[] = [];
  const indices = Uint32Array.from({ length: corners.length / 3 }, (_, corner) => {
    const point = [corners[corner * 3], corners[corner * 3 + 1], corners[corner * 3 + 2]];
    const place = places.get(point.join()) ?? points.push(...point) / 3 - 1;
    places.set(point.join(), place);
    return place;
  });
  return { points: Float32Array.from(points), indices };
}
