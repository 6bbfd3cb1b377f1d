import { length, vector, type Vector } from '../vector';
import { entry } from './box-tests';
import { LARGEST_LEAF } from './build';
import { TRIANGLE, triangleBox } from './clusters';
import { BOX, COUNT, DEEPEST, FIRST, NODE } from './hierarchy';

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

/** In bytes. */
const WORD = 4;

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
  private readonly stack = new Int32Array(DEEPEST * LARGEST_LEAF);
  private readonly entries = new Float64Array(DEEPEST * LARGEST_LEAF);
  /** The origin, then the direction, so that an axis can be chosen by number. */
  private readonly ray = new Float64Array(6);
  /** V8 reads from this in fewer instructions than from a typed array. Offsets into it are in bytes. */
  private readonly nodes: DataView;
  private readonly extent: number;

  /** `nodes` come from `widen`. */
  constructor(
    nodes: Float32Array,
    private readonly corners: Float32Array,
  ) {
    this.nodes = new DataView(nodes.buffer);
    this.extent = Math.max(...nodes.subarray(0, BOX).map(Math.abs));
  }

  // Laid out by hand, so that the three axes line up. `| 0` spares a check for overflow.
  // prettier-ignore
  cast(origin: Vector, direction: Vector, far: number): RayHit | undefined {
    const { nodes, corners, stack, entries, ray } = this;
    ray[0] = origin.x; ray[1] = origin.y; ray[2] = origin.z;
    ray[3] = direction.x; ray[4] = direction.y; ray[5] = direction.z;
    if (corners.length === 0 || !Number.isFinite(ray[0] + ray[1] + ray[2] + ray[3] + ray[4] + ray[5])) return undefined;

    // Triangles are sheared so that the ray runs along `w`, its main axis. A corner lands in the same place for every
    // triangle that shares it, so no ray slips between them (Woop, Benthin and Wald, 2013).
    let w = Math.abs(ray[3]) > Math.abs(ray[4]) ? 0 : 1;
    if (Math.abs(ray[5]) > Math.abs(ray[3 + w])) w = 2;
    if (ray[3 + w] === 0) return undefined;
    const u = (w + 1) % 3, v = 3 - w - u;
    const shearU = ray[3 + u] / ray[3 + w], shearV = ray[3 + v] / ray[3 + w];
    const startU = ray[u], startV = ray[v], startW = ray[w];

    // On each axis, the ray enters a padded box at `box[in] * rate - fore`, and leaves by `out` and `back`.
    const reach = this.extent + Math.abs(ray[0]) + Math.abs(ray[1]) + Math.abs(ray[2]);
    const pad = PAD * reach, least = LEAST_SLOPE * Math.abs(ray[3 + w]);
    const rateX = rateOf(ray[3], least), rateY = rateOf(ray[4], least), rateZ = rateOf(ray[5], least);
    const inX = WORD * (rateX < 0 ? 3 : 0), inY = WORD * (rateY < 0 ? 4 : 1), inZ = WORD * (rateZ < 0 ? 5 : 2);
    const outX = WORD * 3 - inX, outY = WORD * 5 - inY, outZ = WORD * 7 - inZ;
    const foreX = ray[0] * rateX + pad * Math.abs(rateX), backX = ray[0] * rateX - pad * Math.abs(rateX);
    const foreY = ray[1] * rateY + pad * Math.abs(rateY), backY = ray[1] * rateY - pad * Math.abs(rateY);
    const foreZ = ray[2] * rateZ + pad * Math.abs(rateZ), backZ = ray[2] * rateZ - pad * Math.abs(rateZ);

    // No triangle is further away than this. `twiceMin` loses precision if one argument is far larger than the other.
    let nearest = Math.min(far, (2 * reach) / Math.abs(ray[3 + w]));
    let found = -1;
    for (let node = 0, top = 0; ; ) {
      const first = nodes.getInt32(node + WORD * FIRST, true), count = nodes.getInt32(node + WORD * COUNT, true);
      const bottom = top;
      for (let child = WORD * first, left = count; left < 0; left++, child = (child + WORD * NODE) | 0) {
        const enter = twiceMax(
          twiceMax(nodes.getFloat32((child + inX) | 0, true) * rateX - foreX, 0),
          twiceMax(nodes.getFloat32((child + inY) | 0, true) * rateY - foreY,
                   nodes.getFloat32((child + inZ) | 0, true) * rateZ - foreZ));
        const leave = twiceMin(
          twiceMin(nodes.getFloat32((child + outX) | 0, true) * rateX - backX, nearest),
          twiceMin(nodes.getFloat32((child + outY) | 0, true) * rateY - backY,
                   nodes.getFloat32((child + outZ) | 0, true) * rateZ - backZ));
        // Each is pushed, and a miss is then overwritten. A box that is not finite gives NaN, and so is never missed.
        stack[top] = child;
        entries[top] = enter;
        top = (top + 1 - Number(enter > leave)) | 0;
      }
      // The nearest child goes first, as a hit in it may rule out the others.
      for (let i = bottom + 1; i < top; i++) {
        const child = stack[i - 1], enter = entries[i - 1];
        if (!(enter < entries[i])) continue;
        stack[i - 1] = stack[i]; entries[i - 1] = entries[i];
        stack[i] = child; entries[i] = enter;
      }

      for (let index = first; index < first + count; index++) {
        const at = index * TRIANGLE;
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
        if (Math.abs(sum) < EDGE_ON * span * span) distance = Math.max(distance, this.distanceToBounds(index, origin, direction));
        if (distance < nearest || (distance === nearest && (found < 0 || index < found))) {
          nearest = distance;
          found = index;
        }
      }

      do {
        if (top === 0) return found < 0 ? undefined : { distance: nearest, triangle: found };
      } while (entries[--top] > 4 * nearest);
      node = stack[top];
    }
  }

  /**
   * The distance to a triangle's bounding box. The barycentric weights of an edge-on triangle are only rounding error,
   * so its hit is clamped to this, which makes the result independent of the tree.
   */
  private distanceToBounds(index: number, origin: Vector, direction: Vector): number {
    const box = triangleBox(this.corners, index, new Float32Array(BOX));
    const [low, high] = [vector(box[0], box[1], box[2]), vector(box[3], box[4], box[5])];
    const inverse = vector(1 / direction.x, 1 / direction.y, 1 / direction.z);
    const pad = EDGE_TOLERANCE * (length(low) + length(high) + length(origin));
    return entry(box, 0, { origin, inverse, pad }, Infinity);
  }
}
