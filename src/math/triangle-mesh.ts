import { aroundFlat, type Bounds } from './bounds';
import { BOX, BoxTree } from './box-tree';
import { finish, type Task } from './task';
import { triangle, type Triangle } from './triangle';
import { cross, dot, subtract, vector, type Vector } from './vector';

/** Nine numbers a triangle: x, y and z of each corner. */
export const TRIANGLE = 9;

export interface RayHit {
  distance: number;
  /** Its place in `corners`. */
  triangle: number;
}

/** Triangles that keep their places, under a hierarchy of boxes. */
export class TriangleMesh {
  readonly bounds: Bounds;

  private constructor(
    readonly corners: Float32Array,
    readonly tree: BoxTree,
  ) {
    this.bounds = aroundFlat(corners);
  }

  static *building(corners: Float32Array): Task<TriangleMesh> {
    const boxes = new Float64Array((corners.length / TRIANGLE) * BOX);
    for (let at = 0, box = 0; at < corners.length; at += TRIANGLE, box += BOX) {
      for (let axis = 0; axis < 3; axis++) {
        boxes[box + axis] = Math.min(corners[at + axis], corners[at + axis + 3], corners[at + axis + 6]);
        boxes[box + axis + 3] = Math.max(corners[at + axis], corners[at + axis + 3], corners[at + axis + 6]);
      }
    }
    yield 0;
    return new TriangleMesh(corners, new BoxTree(boxes));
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

  /** Visits every triangle whose own box touches this one. `tested` hears of each box of the hierarchy that is entered. */
  overlapping({ low, high }: Bounds, visit: (index: number) => void, tested?: (box: Bounds) => void): void {
    this.tree.overlapping(low, high, visit, tested);
  }

  /** The hierarchy's boxes at a depth, where the root's is 0, and its leaves above that depth. */
  boxesAt(depth: number): Bounds[] {
    return this.tree.boxesAt(depth);
  }

  /** The nearest triangle, from either side, within `far` along a unit direction. */
  raycast(origin: Vector, direction: Vector, far: number): RayHit | undefined {
    let hit: RayHit | undefined;
    this.tree.cast(
      origin,
      direction,
      far,
      (index) => {
        const { a, b, c } = this.triangle(index);
        const [u, v, offset] = [subtract(b, a), subtract(c, a), subtract(origin, a)];
        const [p, q] = [cross(direction, v), cross(offset, u)];
        const volume = dot(u, p);
        const [s, t, distance] = [dot(offset, p) / volume, dot(direction, q) / volume, dot(v, q) / volume];
        if (!(s >= -1e-9 && t >= -1e-9 && s + t <= 1 + 1e-9 && distance >= 0 && distance <= (hit?.distance ?? far)))
          return Infinity;
        hit = { distance, triangle: index };
        return distance;
      },
      1e-9,
    );
    return hit;
  }
}
