import type { Bounds } from './bounds';
import { entry, overlaps, type Ray } from './bvh/box-tests';
import { buildHierarchy } from './bvh/build';
import { BOX, COUNT, FIRST, NODE, type Boxes, type Hierarchy } from './bvh/hierarchy';
import { finish } from './task';
import { vector, type Vector } from './vector';

export { BOX };

/** The state of a ray cast. Boxes beyond `nearest` are skipped, and each result of `measure` may reduce it. */
export interface Cast extends Ray {
  measure(item: number): number;
  nearest: number;
}

/**
 * A bounding volume hierarchy over a fixed list of axis-aligned boxes. Queries report indices into that list, or the
 * boxes' `names` if given. They keep no state in the tree, so a visitor may run another query.
 */
export class BoxTree {
  constructor(
    private readonly boxes: Boxes,
    private readonly hierarchy: Hierarchy = finish(buildHierarchy(boxes)),
    private readonly names?: readonly number[],
  ) {}

  /** The bounds of all the boxes. */
  get bounds(): Bounds {
    return this.boundsOf(0);
  }

  /** Visits every box that touches the one from `low` to `high`. `tested` is called for each node that is entered. */
  overlapping(low: Vector, high: Vector, visit: (item: number) => void, tested?: (box: Bounds) => void): void {
    if (this.boxes.length > 0) this.overlappingIn(0, low, high, visit, tested);
  }

  /** Whether `test` holds for any box that touches the one from `low` to `high`. It stops at the first. */
  some(low: Vector, high: Vector, test: (item: number) => boolean): boolean {
    return this.boxes.length > 0 && this.someIn(0, low, high, test);
  }

  /** The least distance that `measure` gives for a box along the ray, or `far` if none is less. */
  cast(origin: Vector, direction: Vector, far: number, measure: (item: number) => number, pad = 0): number {
    const inverse = vector(1 / direction.x, 1 / direction.y, 1 / direction.z);
    const ray: Cast = { origin, inverse, pad, measure, nearest: far };
    this.follow(ray);
    return ray.nearest;
  }

  follow(ray: Cast): void {
    if (this.boxes.length > 0) this.castIn(0, ray);
  }

  /** The nodes at a depth, where the root's is 0, and the leaves above it: together they hold everything. */
  boxesAt(depth: number): Bounds[] {
    const { links } = this.hierarchy;
    const below = (node: number, left: number): Bounds[] =>
      left <= 0 || links[node + COUNT] > 0
        ? [this.boundsOf(node)]
        : [...below(links[node + FIRST], left - 1), ...below(links[node + FIRST] + NODE, left - 1)];
    return this.boxes.length > 0 ? below(0, depth) : [];
  }

  private nameAt(place: number): number {
    const item = this.hierarchy.order[place];
    return this.names ? this.names[item] : item;
  }

  private boundsOf(node: number): Bounds {
    const { bounds } = this.hierarchy;
    const corner = (at: number): Vector => vector(bounds[at], bounds[at + 1], bounds[at + 2]);
    return { low: corner(node), high: corner(node + 3) };
  }

  private overlappingIn(
    node: number,
    low: Vector,
    high: Vector,
    visit: (item: number) => void,
    tested?: (box: Bounds) => void,
  ): void {
    const { bounds, links, order } = this.hierarchy;
    if (!overlaps(bounds, node, low, high)) return;
    tested?.(this.boundsOf(node));
    const first = links[node + FIRST];
    const count = links[node + COUNT];
    if (count === 0) {
      this.overlappingIn(first, low, high, visit, tested);
      this.overlappingIn(first + NODE, low, high, visit, tested);
    }
    for (let place = first; place < first + count; place++) {
      if (overlaps(this.boxes, order[place] * BOX, low, high)) visit(this.nameAt(place));
    }
  }

  private someIn(node: number, low: Vector, high: Vector, test: (item: number) => boolean): boolean {
    const { bounds, links, order } = this.hierarchy;
    if (!overlaps(bounds, node, low, high)) return false;
    const first = links[node + FIRST];
    const count = links[node + COUNT];
    if (count === 0) return this.someIn(first, low, high, test) || this.someIn(first + NODE, low, high, test);
    for (let place = first; place < first + count; place++) {
      if (overlaps(this.boxes, order[place] * BOX, low, high) && test(this.nameAt(place))) return true;
    }
    return false;
  }

  private castIn(node: number, ray: Cast): void {
    const { bounds, links, order } = this.hierarchy;
    const first = links[node + FIRST];
    const count = links[node + COUNT];
    if (count === 0) {
      const toFirst = entry(bounds, first, ray, ray.nearest);
      const toSecond = entry(bounds, first + NODE, ray, ray.nearest);
      // The nearer child goes first, as a hit in it may rule out the other.
      const swapped = toSecond < toFirst;
      if (swapped) this.castIn(first + NODE, ray);
      if (toFirst <= ray.nearest) this.castIn(first, ray);
      if (!swapped && toSecond <= ray.nearest) this.castIn(first + NODE, ray);
    }
    for (let place = first; place < first + count; place++) {
      if (entry(this.boxes, order[place] * BOX, ray, ray.nearest) <= ray.nearest)
        ray.nearest = Math.min(ray.nearest, ray.measure(this.nameAt(place)));
    }
  }
}
