import type { Bounds } from './bounds';
import { BOX, BoxTree, type Cast } from './box-tree';
import { entry } from './bvh/box-tests';
import { buildHierarchy } from './bvh/build';
import { clustersOf, TRIANGLE, triangleBox } from './bvh/clusters';
import { RayCaster, type RayHit } from './bvh/ray-caster';
import { widen } from './bvh/widen';
import { during, finish, type Task } from './task';
import { triangle, type Triangle } from './triangle';
import { vector, ZERO, type Vector } from './vector';

export { TRIANGLE, type RayHit };

/** Whether the bounds of the triangle at `at` touch a box. */
function touches(corners: Float32Array, at: number, low: Vector, high: Vector): boolean {
  for (let axis = 0; axis < 3; axis++, at++) {
    const least = axis === 0 ? low.x : axis === 1 ? low.y : low.z;
    const most = axis === 0 ? high.x : axis === 1 ? high.y : high.z;
    const a = corners[at], b = corners[at + 3], c = corners[at + 6]; // prettier-ignore
    if (!((+(a <= most) | +(b <= most) | +(c <= most)) & (+(a >= least) | +(b >= least) | +(c >= least)))) return false;
  }
  return true;
}

/** A static triangle mesh with a bounding volume hierarchy, whose items are clusters of triangles. */
export class TriangleMesh {
  readonly bounds: Bounds;
  /** Scratch space for one triangle's bounds. */
  private readonly box = new Float32Array(BOX);

  private constructor(
    readonly corners: Float32Array,
    private readonly starts: Uint32Array,
    private readonly tree: BoxTree,
    private readonly rays: RayCaster,
  ) {
    this.bounds = corners.length > 0 ? tree.bounds : { low: ZERO, high: ZERO };
  }

  static *building(corners: Float32Array): Task<TriangleMesh> {
    const clusters = yield* during(0, 0.3, clustersOf(corners));
    const hierarchy = yield* during(0.3, 0.9, buildHierarchy(clusters.boxes));
    const rays = new RayCaster(yield* during(0.9, 1, widen(hierarchy, clusters)), corners);
    return new TriangleMesh(corners, clusters.starts, new BoxTree(clusters.boxes, hierarchy), rays);
  }

  static of(corners: Float32Array): TriangleMesh {
    return finish(TriangleMesh.building(corners));
  }

  get count(): number {
    return this.corners.length / TRIANGLE;
  }

  triangle(index: number): Triangle {
    const { corners } = this;
    const corner = (at: number): Vector => vector(corners[at], corners[at + 1], corners[at + 2]);
    return triangle(corner(index * TRIANGLE), corner(index * TRIANGLE + 3), corner(index * TRIANGLE + 6));
  }

  /**
   * Visits every triangle whose bounds touch these. `tested` is called for each node of the hierarchy that is entered.
   */
  overlapping({ low, high }: Bounds, visit: (index: number) => void, tested?: (box: Bounds) => void): void {
    const { corners, starts } = this;
    const visitEach = (cluster: number): void => {
      for (let index = starts[cluster]; index < starts[cluster + 1]; index++)
        if (touches(corners, index * TRIANGLE, low, high)) visit(index);
    };
    this.tree.overlapping(low, high, visitEach, tested);
  }

  /** Whether `test` holds for any triangle whose bounds touch these. It stops at the first. */
  some({ low, high }: Bounds, test: (index: number) => boolean): boolean {
    const { corners, starts } = this;
    return this.tree.some(low, high, (cluster) => {
      for (let index = starts[cluster]; index < starts[cluster + 1]; index++)
        if (touches(corners, index * TRIANGLE, low, high) && test(index)) return true;
      return false;
    });
  }

  /** The least distance that `measure` gives for a triangle whose bounds are within `pad` of a ray, or else `far`. */
  cast(origin: Vector, direction: Vector, far: number, measure: (index: number) => number, pad: number): number {
    const { corners, starts, box } = this;
    const measureEach = (cluster: number): number => {
      let { nearest } = ray;
      for (let index = starts[cluster]; index < starts[cluster + 1]; index++)
        if (entry(triangleBox(corners, index, box), 0, ray, nearest) <= nearest)
          nearest = Math.min(nearest, measure(index));
      return nearest;
    };
    const inverse = vector(1 / direction.x, 1 / direction.y, 1 / direction.z);
    const ray: Cast = { origin, inverse, pad, measure: measureEach, nearest: far };
    this.tree.follow(ray);
    return ray.nearest;
  }

  /** The hierarchy's boxes at a depth, where the root's is 0, and its leaves above that depth. */
  boxesAt(depth: number): Bounds[] {
    return this.tree.boxesAt(depth);
  }

  /** The nearest triangle, from either side, within `far` along a unit direction. A tie goes to the earlier. */
  raycast(origin: Vector, direction: Vector, far: number): RayHit | undefined {
    return this.rays.cast(origin, direction, far);
  }
}
