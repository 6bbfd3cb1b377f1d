import type { Vector } from '../vector';
import { BOX, COUNT, DEEPEST, FIRST, NODE } from './hierarchy';
import { TriangleFinder } from './triangle-finder';
import { WIDTH } from './widen';

export interface RayHit {
  distance: number;
  /** The triangle's index in the mesh. */
  triangle: number;
}

/** In box tests, a ray has at least this slope on every axis, so that its inverse direction is finite. */
const LEAST_SLOPE = 1e-8;
/** Boxes are grown by this fraction of the largest coordinate, which covers the error from that slope and rounding. */
const PAD = 1e-6;

/** In bytes. An item of the stack is a node still to visit, then four times the distance at which the ray enters it. */
const WORD = 4;
const ITEM = 16;

// Casts are never nested, so they share these.
const STACK = new DataView(new ArrayBuffer(DEEPEST * WIDTH * ITEM));
const FINDER = new TriangleFinder();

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

/** Finds the nearest triangle along a ray: a specialised `BoxTree.cast` that allocates nothing in its loop. */
export class RayCaster {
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

  cast(origin: Vector, direction: Vector, far: number): RayHit | undefined {
    FINDER.aim(origin, direction);
    const { ray, main } = FINDER;
    if (ray[3 + main] === 0 || !Number.isFinite(ray[0] + ray[1] + ray[2] + ray[3] + ray[4] + ray[5])) return undefined;
    FINDER.nearest = far;
    this.traverse();
    return FINDER.found < 0 ? undefined : { distance: FINDER.nearest, triangle: FINDER.found };
  }

  // Laid out by hand, so that the three axes line up. `| 0` spares a check for overflow.
  // prettier-ignore
  private traverse(): void {
    const { nodes, corners } = this;
    const stack = STACK, finder = FINDER;
    const { ray, main } = finder;
    // On each axis, the ray enters a padded box at `box[in] * rate - fore`, and leaves by `out` and `back`.
    const pad = PAD * (this.extent + Math.abs(ray[0]) + Math.abs(ray[1]) + Math.abs(ray[2]));
    const least = LEAST_SLOPE * Math.abs(ray[3 + main]);
    const rateX = rateOf(ray[3], least), rateY = rateOf(ray[4], least), rateZ = rateOf(ray[5], least);
    const inX = WORD * 3 * +(rateX < 0), inY = WORD * (1 + 3 * +(rateY < 0)), inZ = WORD * (2 + 3 * +(rateZ < 0));
    const outX = WORD * 3 - inX, outY = WORD * 5 - inY, outZ = WORD * 7 - inZ;
    const foreX = ray[0] * rateX + pad * Math.abs(rateX), backX = ray[0] * rateX - pad * Math.abs(rateX);
    const foreY = ray[1] * rateY + pad * Math.abs(rateY), backY = ray[1] * rateY - pad * Math.abs(rateY);
    const foreZ = ray[2] * rateZ + pad * Math.abs(rateZ), backZ = ray[2] * rateZ - pad * Math.abs(rateZ);
    // Doubled, to compare with a `twiceMin`. A box beyond the nearest hit is left out only as it is popped.
    const twiceRateX = 2 * rateX, twiceBackX = 2 * backX;
    // The bit at which this ray's furthest child is in a branch's orders. The XOR gives the opposite byte's last child.
    const shift = (8 * +(rateX < 0) + 16 * +(rateZ < 0)) ^ (30 * +(rateY > 0));

    for (let node = 0, top = 0; ; ) {
      const first = nodes.getInt32((node + WORD * FIRST) | 0, true);
      const count = nodes.getInt32((node + WORD * COUNT) | 0, true);
      if (first >= 0) finder.test(corners, first, count);
      // The nearest child is pushed last and so goes first, as a hit in it may rule out the others.
      else for (let bit = 0; bit < 2 * WIDTH; bit = (bit + 2) | 0) {
        const child = (~first + ((count >> (shift ^ bit)) & 3) * NODE) << 2;
        const enter = twiceMax(
          twiceMax(nodes.getFloat32((child + inX) | 0, true) * rateX - foreX, 0),
          twiceMax(nodes.getFloat32((child + inY) | 0, true) * rateY - foreY,
                   nodes.getFloat32((child + inZ) | 0, true) * rateZ - foreZ));
        const leave = twiceMin(
          nodes.getFloat32((child + outX) | 0, true) * twiceRateX - twiceBackX,
          twiceMin(nodes.getFloat32((child + outY) | 0, true) * rateY - backY,
                   nodes.getFloat32((child + outZ) | 0, true) * rateZ - backZ));
        // Each is pushed, and a miss is then overwritten. A box that is not finite gives NaN, and so is never missed.
        stack.setInt32(top, child, true);
        stack.setFloat64((top + 8) | 0, enter, true);
        top = (top + ITEM - ITEM * +(enter > leave)) | 0;
      }

      do {
        if (top === 0) return;
        top = (top - ITEM) | 0;
      } while (stack.getFloat64((top + 8) | 0, true) > 4 * finder.nearest);
      node = stack.getInt32(top, true);
    }
  }
}
