import { length, vector, type Vector } from '../vector';
import { entry } from './box-tests';
import { TRIANGLE, triangleBox } from './clusters';
import { BOX } from './hierarchy';

/** Relative tolerance at a triangle's edges, so that no ray slips through a T-junction. */
const EDGE_TOLERANCE = 1e-9;
/** A triangle whose projected area over its squared size is below this is edge-on to the ray. */
const EDGE_ON = 1e-6;

/** Keeps the nearest of the triangles that a ray is tried against. A tie goes to the earlier. */
export class TriangleFinder {
  /** The ray's origin, then its direction, so that an axis can be chosen by number. */
  readonly ray = new Float64Array(6);
  /** The axis along which the ray goes fastest. */
  main = 0;
  nearest = Infinity;
  /** That triangle's index, or -1. */
  found = -1;

  // Laid out by hand, so that the three axes line up.
  // prettier-ignore
  aim(origin: Vector, direction: Vector): void {
    const { ray } = this;
    ray[0] = origin.x; ray[1] = origin.y; ray[2] = origin.z;
    ray[3] = direction.x; ray[4] = direction.y; ray[5] = direction.z;
    const main = +(Math.abs(ray[3]) <= Math.abs(ray[4]));
    this.main = main + (2 - main) * +(Math.abs(ray[5]) > Math.abs(ray[3 + main]));
    this.found = -1;
  }

  // `| 0` spares a check for overflow.
  // prettier-ignore
  test(corners: Float32Array, first: number, count: number): void {
    // Triangles are sheared so that the ray runs along `w`. A corner lands in the same place for every triangle that
    // shares it, so no ray slips between them (Woop, Benthin and Wald, 2013).
    const { ray, main: w } = this;
    const u = (1 << w) & 3, v = 3 - w - u;
    const shearU = ray[3 + u] / ray[3 + w], shearV = ray[3 + v] / ray[3 + w];
    const startU = ray[u], startV = ray[v], startW = ray[w];
    for (let index = first; index < first + count; index++) {
      const i = (index * TRIANGLE) | 0, j = (i + 3) | 0, k = (i + 6) | 0;
      const aw = corners[(i + w) | 0] - startW, bw = corners[(j + w) | 0] - startW, cw = corners[(k + w) | 0] - startW;
      const au = corners[(i + u) | 0] - startU - shearU * aw, av = corners[(i + v) | 0] - startV - shearV * aw;
      const bu = corners[(j + u) | 0] - startU - shearU * bw, bv = corners[(j + v) | 0] - startV - shearV * bw;
      const cu = corners[(k + u) | 0] - startU - shearU * cw, cv = corners[(k + v) | 0] - startV - shearV * cw;
      const a = cu * bv - cv * bu, b = au * cv - av * cu, c = bu * av - bv * au;
      // The ray is inside if the corners' weights agree in sign. With no area to be seen, it never is.
      const sum = a + b + c;
      if (!(Math.abs(a) + Math.abs(b) + Math.abs(c) < Math.abs(sum) * (1 + EDGE_TOLERANCE))) continue;
      let distance = (aw + (b * (bw - aw) + c * (cw - aw)) / sum) / ray[3 + w];
      if (!(distance >= 0 && distance <= this.nearest)) continue;

      const span = Math.abs(au) + Math.abs(av) + Math.abs(bu) + Math.abs(bv) + Math.abs(cu) + Math.abs(cv);
      if (Math.abs(sum) < EDGE_ON * span * span) distance = Math.max(distance, this.distanceToBounds(corners, index));
      if (distance < this.nearest || (distance === this.nearest && (this.found < 0 || index < this.found))) {
        this.nearest = distance;
        this.found = index;
      }
    }
  }

  /**
   * The distance to a triangle's bounding box. The barycentric weights of an edge-on triangle are only rounding error,
   * so its hit is clamped to this, which makes the result independent of the tree.
   */
  private distanceToBounds(corners: Float32Array, index: number): number {
    const { ray } = this;
    const box = triangleBox(corners, index, new Float32Array(BOX));
    const [low, high] = [vector(box[0], box[1], box[2]), vector(box[3], box[4], box[5])];
    const [origin, inverse] = [vector(ray[0], ray[1], ray[2]), vector(1 / ray[3], 1 / ray[4], 1 / ray[5])];
    const pad = EDGE_TOLERANCE * (length(low) + length(high) + length(origin));
    return entry(box, 0, { origin, inverse, pad }, Infinity);
  }
}
