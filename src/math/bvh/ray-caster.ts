import { around } from '../bounds';
import { length, toTriple, vector, type Vector } from '../vector';
import { entry } from './box-tests';
import { BOX, COUNT, DEEPEST, FIRST, NODE, type Hierarchy } from './hierarchy';

/** Nine numbers a triangle: x, y and z of each corner. */
export const TRIANGLE = 9;

export interface RayHit {
  distance: number;
  /** The triangle's index in the mesh. */
  triangle: number;
}

/** In box tests, a ray has at least this slope on every axis, so that its inverse direction is finite. */
const LEAST_SLOPE = 1e-8;
/** Boxes are grown by this fraction of the largest coordinate, which covers the error from that slope and rounding. */
const PAD = 1e-6;
/** Relative tolerance at a triangle's edges, so that no ray slips through a T-junction. */
const EDGE_TOLERANCE = 1e-9;
/** A triangle whose projected area over its squared size is below this is edge-on to the ray. */
const EDGE_ON = 1e-6;

// `Math.max` and `Math.min` compile to branches, whose mispredictions halve the speed of a cast.
function twiceMax(a: number, b: number): number {
  return a + b + Math.abs(a - b);
}

function twiceMin(a: number, b: number): number {
  return a + b - Math.abs(a - b);
}

function rateOf(step: number, least: number): number {
  return 1 / (Math.abs(step) < least ? least : step);
}

/**
 * Finds the nearest triangle along a ray: a specialised `BoxTree.cast` that allocates nothing in its loop. Casts are
 * never nested, so they share one traversal stack.
 */
export class RayCaster {
  /** The traversal stack: nodes still to visit, and four times the distance at which the ray enters each. */
  private readonly stack = new Int32Array(DEEPEST);
  private readonly entries = new Float64Array(DEEPEST);
  /** The origin, then the direction, so that an axis can be chosen by number. */
  private readonly ray = new Float64Array(6);
  private readonly extent: number;

  /** `corners` are in the hierarchy's order, so that a leaf's lie together. */
  constructor(
    private readonly hierarchy: Hierarchy,
    private readonly corners: Float32Array,
  ) {
    this.extent = Math.max(...hierarchy.bounds.subarray(0, BOX).map(Math.abs));
  }

  // Laid out by hand, so that the three axes line up.
  // prettier-ignore
  cast(origin: Vector, direction: Vector, far: number): RayHit | undefined {
    const { corners, stack, entries, ray } = this;
    const { bounds, links, order } = this.hierarchy;
    ray[0] = origin.x; ray[1] = origin.y; ray[2] = origin.z;
    ray[3] = direction.x; ray[4] = direction.y; ray[5] = direction.z;
    if (order.length === 0 || !Number.isFinite(ray[0] + ray[1] + ray[2] + ray[3] + ray[4] + ray[5])) return undefined;

    // Triangles are sheared so that the ray runs along `w`, its main axis. A corner lands in the same place for every
    // triangle that shares it, so no ray slips between them (Woop, Benthin and Wald, 2013).
    let w = Math.abs(ray[3]) > Math.abs(ray[4]) ? 0 : 1;
    if (Math.abs(ray[5]) > Math.abs(ray[3 + w])) w = 2;
    if (ray[3 + w] === 0) return undefined;
    const u = (w + 1) % 3, v = 3 - w - u;
    const shearU = ray[3 + u] / ray[3 + w], shearV = ray[3 + v] / ray[3 + w];
    const startU = ray[u], startV = ray[v], startW = ray[w];

    // On each axis, the ray enters a padded box at `bounds[node + in] * rate - fore`, and leaves by `out` and `back`.
    const reach = this.extent + Math.abs(ray[0]) + Math.abs(ray[1]) + Math.abs(ray[2]);
    const pad = PAD * reach, least = LEAST_SLOPE * Math.abs(ray[3 + w]);
    const rateX = rateOf(ray[3], least), rateY = rateOf(ray[4], least), rateZ = rateOf(ray[5], least);
    const inX = 3 * Number(rateX < 0), inY = 1 + 3 * Number(rateY < 0), inZ = 2 + 3 * Number(rateZ < 0);
    const outX = 3 - inX, outY = 5 - inY, outZ = 7 - inZ;
    const foreX = ray[0] * rateX + pad * Math.abs(rateX), backX = ray[0] * rateX - pad * Math.abs(rateX);
    const foreY = ray[1] * rateY + pad * Math.abs(rateY), backY = ray[1] * rateY - pad * Math.abs(rateY);
    const foreZ = ray[2] * rateZ + pad * Math.abs(rateZ), backZ = ray[2] * rateZ - pad * Math.abs(rateZ);

    // No triangle is further away than this. `twiceMin` loses precision if one argument is far larger than the other.
    let nearest = Math.min(far, (2 * reach) / Math.abs(ray[3 + w]));
    let found = -1;
    for (let node = 0, top = 0; ; ) {
      const first = links[node + FIRST], count = links[node + COUNT];
      if (count === 0) {
        const second = first + NODE;
        const enterFirst = twiceMax(
          twiceMax(bounds[first + inX] * rateX - foreX, bounds[first + inY] * rateY - foreY),
          twiceMax(bounds[first + inZ] * rateZ - foreZ, 0));
        const leaveFirst = twiceMin(
          twiceMin(bounds[first + outX] * rateX - backX, bounds[first + outY] * rateY - backY),
          twiceMin(bounds[first + outZ] * rateZ - backZ, nearest));
        const enterSecond = twiceMax(
          twiceMax(bounds[second + inX] * rateX - foreX, bounds[second + inY] * rateY - foreY),
          twiceMax(bounds[second + inZ] * rateZ - foreZ, 0));
        const leaveSecond = twiceMin(
          twiceMin(bounds[second + outX] * rateX - backX, bounds[second + outY] * rateY - backY),
          twiceMin(bounds[second + outZ] * rateZ - backZ, nearest));

        // A box that is not finite gives NaN, and so is never missed.
        const missesFirst = enterFirst > leaveFirst, missesSecond = enterSecond > leaveSecond;
        if (!missesFirst) {
          node = first;
          if (missesSecond) continue;
          // The nearer child goes first, as a hit in it may rule out the other.
          node += NODE * Number(enterSecond < enterFirst);
          stack[top] = first + second - node;
          entries[top++] = twiceMax(enterFirst, enterSecond) / 2;
          continue;
        }
        node = second;
        if (!missesSecond) continue;
      }

      for (let place = first, at = first * TRIANGLE; place < first + count; place++, at += TRIANGLE) {
        const aw = corners[at + w] - startW, bw = corners[at + 3 + w] - startW, cw = corners[at + 6 + w] - startW;
        const au = corners[at + u] - startU - shearU * aw, av = corners[at + v] - startV - shearV * aw;
        const bu = corners[at + 3 + u] - startU - shearU * bw, bv = corners[at + 3 + v] - startV - shearV * bw;
        const cu = corners[at + 6 + u] - startU - shearU * cw, cv = corners[at + 6 + v] - startV - shearV * cw;
        const a = cu * bv - cv * bu, b = au * cv - av * cu, c = bu * av - bv * au;
        // The ray is inside if the corners' weights agree in sign. With no area to be seen, it never is.
        const sum = a + b + c;
        if (!(Math.abs(a) + Math.abs(b) + Math.abs(c) < Math.abs(sum) * (1 + EDGE_TOLERANCE))) continue;
        let distance = (aw + (b * (bw - aw) + c * (cw - aw)) / sum) / ray[3 + w];
        if (!(distance >= 0 && distance <= nearest)) continue;

        const span = Math.abs(au) + Math.abs(av) + Math.abs(bu) + Math.abs(bv) + Math.abs(cu) + Math.abs(cv);
        if (Math.abs(sum) < EDGE_ON * span * span) distance = Math.max(distance, this.distanceToBounds(at, origin, direction));
        if (distance < nearest || (distance === nearest && (found < 0 || order[place] < order[found]))) {
          nearest = distance;
          found = place;
        }
      }

      do {
        if (top === 0) return found < 0 ? undefined : { distance: nearest, triangle: order[found] };
      } while (entries[--top] > 4 * nearest);
      node = stack[top];
    }
  }

  /**
   * The distance to a triangle's bounding box. The barycentric weights of an edge-on triangle are only rounding error,
   * so its hit is clamped to this, which makes the result independent of the tree.
   */
  private distanceToBounds(at: number, origin: Vector, direction: Vector): number {
    const { corners } = this;
    const { low, high } = around([at, at + 3, at + 6].map((i) => vector(corners[i], corners[i + 1], corners[i + 2])));
    const inverse = vector(1 / direction.x, 1 / direction.y, 1 / direction.z);
    const pad = EDGE_TOLERANCE * (length(low) + length(high) + length(origin));
    return entry(Float32Array.from([low, high].flatMap(toTriple)), 0, { origin, inverse, pad }, Infinity);
  }
}
