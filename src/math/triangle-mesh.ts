import type { Bounds } from './bounds';
import { BOX, BoxTree } from './box-tree';
import { buildHierarchy, STEP } from './bvh/build';
import { RayCaster, TRIANGLE, type RayHit } from './bvh/ray-caster';
import { during, finish, type Task } from './task';
import { triangle, type Triangle } from './triangle';
import { vector, ZERO, type Vector } from './vector';

export { TRIANGLE, type RayHit };

function* triangleBounds(corners: Float32Array): Task<Float32Array> {
  const count = corners.length / TRIANGLE;
  const boxes = new Float32Array(count * BOX);
  for (let index = 0; index < count; index++) {
    for (let axis = 0, at = index * TRIANGLE; axis < 3; axis++, at++) {
      boxes[index * BOX + axis] = Math.min(corners[at], corners[at + 3], corners[at + 6]);
      boxes[index * BOX + axis + 3] = Math.max(corners[at], corners[at + 3], corners[at + 6]);
    }
    if (index % STEP === 0) yield index / count;
  }
  return boxes;
}

function* inOrder(corners: Float32Array, order: Uint32Array): Task<Float32Array> {
  const sorted = new Float32Array(corners.length);
  for (let place = 0; place < order.length; place++) {
    const from = order[place] * TRIANGLE;
    for (let word = 0; word < TRIANGLE; word++) sorted[place * TRIANGLE + word] = corners[from + word];
    if (place % STEP === 0) yield place / order.length;
  }
  return sorted;
}

/** A static triangle mesh with a bounding volume hierarchy. */
export class TriangleMesh {
  readonly bounds: Bounds;

  private constructor(
    readonly corners: Float32Array,
    readonly tree: BoxTree,
    private readonly rays: RayCaster,
  ) {
    this.bounds = corners.length > 0 ? tree.bounds : { low: ZERO, high: ZERO };
  }

  static *building(corners: Float32Array): Task<TriangleMesh> {
    const boxes = yield* during(0, 0.05, triangleBounds(corners));
    const hierarchy = yield* during(0.05, 0.95, buildHierarchy(boxes));
    const sorted = yield* during(0.95, 1, inOrder(corners, hierarchy.order));
    return new TriangleMesh(corners, new BoxTree(boxes, hierarchy), new RayCaster(hierarchy, sorted));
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
    this.tree.overlapping(low, high, visit, tested);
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
