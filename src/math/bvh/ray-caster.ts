import type { Vector } from '../vector';
import { COUNT, DEEPEST, FIRST, NODE, type Hierarchy } from './hierarchy';

/** Nine numbers a triangle: x, y and z of each corner. */
export const TRIANGLE = 9;

export interface RayHit {
  distance: number;
  /** Its place in `corners`. */
  triangle: number;
}

/** Boxes are grown by this share of the largest coordinate in play, which is more than rounding can lose. */
const PAD = 1e-13;
/** A triangle's edges give by this share of it, to close the seam where a corner lies on another's edge. */
const GIVE = 1e-9;

/**
 * Finds the nearest triangle along a ray. This is `BoxTree.cast` written out for speed, with no calls or garbage in
 * its loop. Nothing else runs during a cast, so one stack serves them all.
 */
export class RayCaster {
  private readonly waiting = new Int32Array(DEEPEST);
  private readonly entries = new Float64Array(DEEPEST);
  /** The origin, then the direction, so that an axis can be chosen by number. */
  private readonly ray = new Float64Array(6);
  private readonly reach: number;

  /** `corners` are in the hierarchy's order, so that a leaf's lie together. */
  constructor(
    private readonly hierarchy: Hierarchy,
    private readonly corners: Float32Array,
  ) {
    this.reach = Math.max(...hierarchy.bounds.subarray(0, 6).map(Math.abs));
  }

  // The axes stay side by side, where they can be compared.
  // prettier-ignore
  cast(origin: Vector, direction: Vector, far: number): RayHit | undefined {
    const { corners, waiting, entries, ray } = this;
    const { bounds, links, order } = this.hierarchy;
    if (order.length === 0 || Number.isNaN(origin.x + origin.y + origin.z + direction.x + direction.y + direction.z))
      return undefined;
    ray[0] = origin.x;
    ray[1] = origin.y;
    ray[2] = origin.z;
    ray[3] = direction.x;
    ray[4] = direction.y;
    ray[5] = direction.z;

    // On each axis: the face that the ray enters a box by, the one it leaves by, and an origin for each that pads it.
    const pad = PAD * (this.reach + Math.abs(ray[0]) + Math.abs(ray[1]) + Math.abs(ray[2]));
    const rateX = 1 / ray[3], rateY = 1 / ray[4], rateZ = 1 / ray[5];
    const inX = rateX < 0 ? 3 : 0, inY = rateY < 0 ? 4 : 1, inZ = rateZ < 0 ? 5 : 2;
    const outX = 3 - inX, outY = 5 - inY, outZ = 7 - inZ;
    const padX = rateX < 0 ? -pad : pad, padY = rateY < 0 ? -pad : pad, padZ = rateZ < 0 ? -pad : pad;
    const foreX = ray[0] + padX, foreY = ray[1] + padY, foreZ = ray[2] + padZ;
    const backX = ray[0] - padX, backY = ray[1] - padY, backZ = ray[2] - padZ;

    // Triangles are sheared so that the ray runs along `w`, its main axis. A corner lands in the same place for every
    // triangle that shares it, so no ray slips between them (Woop, Benthin and Wald, 2013).
    let w = Math.abs(ray[3]) > Math.abs(ray[4]) ? 0 : 1;
    if (Math.abs(ray[5]) > Math.abs(ray[3 + w])) w = 2;
    const u = w === 2 ? 0 : w + 1, v = 3 - w - u;
    const shearU = ray[3 + u] / ray[3 + w], shearV = ray[3 + v] / ray[3 + w];
    const startU = ray[u], startV = ray[v], startW = ray[w];

    let nearest = far;
    let found = -1;
    for (let node = 0, top = 0; ; ) {
      const first = links[node + FIRST];
      const count = links[node + COUNT];
      if (count === 0) {
        // A ray in a face's plane may give NaN, which no comparison takes.
        const second = first + NODE;
        let enter = 0, leave = nearest, t;
        if ((t = (bounds[first + inX] - foreX) * rateX) > enter) enter = t;
        if ((t = (bounds[first + inY] - foreY) * rateY) > enter) enter = t;
        if ((t = (bounds[first + inZ] - foreZ) * rateZ) > enter) enter = t;
        if ((t = (bounds[first + outX] - backX) * rateX) < leave) leave = t;
        if ((t = (bounds[first + outY] - backY) * rateY) < leave) leave = t;
        if ((t = (bounds[first + outZ] - backZ) * rateZ) < leave) leave = t;
        let enterSecond = 0, leaveSecond = nearest;
        if ((t = (bounds[second + inX] - foreX) * rateX) > enterSecond) enterSecond = t;
        if ((t = (bounds[second + inY] - foreY) * rateY) > enterSecond) enterSecond = t;
        if ((t = (bounds[second + inZ] - foreZ) * rateZ) > enterSecond) enterSecond = t;
        if ((t = (bounds[second + outX] - backX) * rateX) < leaveSecond) leaveSecond = t;
        if ((t = (bounds[second + outY] - backY) * rateY) < leaveSecond) leaveSecond = t;
        if ((t = (bounds[second + outZ] - backZ) * rateZ) < leaveSecond) leaveSecond = t;

        if (enter <= leave) {
          node = first;
          if (enterSecond > leaveSecond) continue;
          // The nearer child goes first, as a hit in it may rule out the other.
          if (enterSecond < enter) node = second;
          waiting[top] = first + second - node;
          entries[top++] = enterSecond < enter ? enter : enterSecond;
          continue;
        }
        node = second;
        if (enterSecond <= leaveSecond) continue;
      }

      for (let place = first, at = first * TRIANGLE; place < first + count; place++, at += TRIANGLE) {
        const aw = corners[at + w] - startW, bw = corners[at + 3 + w] - startW, cw = corners[at + 6 + w] - startW;
        const au = corners[at + u] - startU - shearU * aw, av = corners[at + v] - startV - shearV * aw;
        const bu = corners[at + 3 + u] - startU - shearU * bw, bv = corners[at + 3 + v] - startV - shearV * bw;
        const cu = corners[at + 6 + u] - startU - shearU * cw, cv = corners[at + 6 + v] - startV - shearV * cw;
        const a = cu * bv - cv * bu, b = au * cv - av * cu, c = bu * av - bv * au;
        // The ray is inside if the corners' weights agree in sign. With no area to be seen, it never is.
        const sum = a + b + c;
        if (!(Math.abs(a) + Math.abs(b) + Math.abs(c) < Math.abs(sum) * (1 + GIVE))) continue;
        let distance = (aw + (b * (bw - aw) + c * (cw - aw)) / sum) / ray[3 + w];
        if (!(distance >= 0 && distance <= nearest)) continue;

        // Edge on, the weights are mere rounding. Holding a hit to the triangle's own box makes it the same in any tree.
        let enter = 0, leave = Infinity;
        for (let axis = 0; axis < 3; axis++) {
          const rate = axis === 0 ? rateX : axis === 1 ? rateY : rateZ;
          const p = corners[at + axis], q = corners[at + axis + 3], r = corners[at + axis + 6];
          const low = (Math.min(p, q, r) - (ray[axis] + pad)) * rate;
          const high = (Math.max(p, q, r) - (ray[axis] - pad)) * rate;
          if ((rate < 0 ? high : low) > enter) enter = rate < 0 ? high : low;
          if ((rate < 0 ? low : high) < leave) leave = rate < 0 ? low : high;
        }
        if (enter > distance) distance = enter;
        if (enter > leave || distance > nearest) continue;
        if (distance === nearest && found >= 0 && order[place] > order[found]) continue;
        nearest = distance;
        found = place;
      }

      do {
        if (top === 0) return found < 0 ? undefined : { distance: nearest, triangle: order[found] };
      } while (entries[--top] > nearest);
      node = waiting[top];
    }
  }
}
