import type { Task } from '../task';
import { halfArea } from './box-tests';
import { STEP } from './build';
import { BOX } from './hierarchy';

/** Nine numbers a triangle: x, y and z of each corner. */
export const TRIANGLE = 9;

const LARGEST_CLUSTER = 24;
/** What it costs a ray to enter a cluster, where testing a triangle costs 1. */
const ENTRY_COST = 4;
/**
 * To spare the build one item, a join may add this much to the cost of rays, for each triangle of the mesh: a small
 * mesh is quick to build anyway. The unit is the area of the median triangle's box.
 */
const ALLOWANCE = 1e-3;
const SAMPLES = 63;

/** A mesh's triangles, in groups that are consecutive in the mesh and close together in space. */
export interface Clusters {
  readonly boxes: Float32Array;
  /** Each cluster's first triangle, and then the number of triangles. */
  readonly starts: Uint32Array;
}

/** Writes a triangle's bounds into `box`, and returns that. */
export function triangleBox(corners: Float32Array, index: number, box: Float32Array): Float32Array {
  for (let axis = 0, at = index * TRIANGLE; axis < 3; axis++, at++) {
    box[axis] = Math.min(corners[at], corners[at + 3], corners[at + 6]);
    box[axis + 3] = Math.max(corners[at], corners[at + 3], corners[at + 6]);
  }
  return box;
}

/** Joins each triangle to the cluster before it, if by the surface area heuristic that costs rays little. */
class Clusterer {
  count = 0;
  readonly boxes: Float32Array;
  readonly starts: Uint32Array;
  private readonly allowance: number;
  private readonly own = new Float32Array(BOX);
  private readonly joined = new Float32Array(BOX);

  constructor(private readonly corners: Float32Array) {
    const total = corners.length / TRIANGLE;
    this.boxes = new Float32Array(total * BOX);
    this.starts = new Uint32Array(total + 1);
    const areas = Float64Array.from({ length: SAMPLES }, (_, i) =>
      halfArea(triangleBox(corners, Math.floor((i * total) / SAMPLES), this.own), 0),
    );
    this.allowance = ALLOWANCE * total * areas.sort()[SAMPLES >> 1];
  }

  add(index: number): void {
    const own = triangleBox(this.corners, index, this.own);
    const joins = this.count > 0 && this.isCheapToJoin(index - this.starts[this.count - 1]);
    if (!joins) this.starts[this.count++] = index;
    const { boxes } = this;
    const box = joins ? this.joined : own;
    for (let word = 0, at = (this.count - 1) * BOX; word < BOX; word++) boxes[at + word] = box[word];
  }

  private isCheapToJoin(size: number): boolean {
    if (size === LARGEST_CLUSTER) return false;
    const { boxes, own, joined } = this;
    const at = (this.count - 1) * BOX;
    for (let axis = 0; axis < 3; axis++) {
      joined[axis] = Math.min(boxes[at + axis], own[axis]);
      joined[axis + 3] = Math.max(boxes[at + axis + 3], own[axis + 3]);
    }
    const apart = halfArea(boxes, at) * (ENTRY_COST + size) + halfArea(own, 0) * (ENTRY_COST + 1);
    return halfArea(joined, 0) * (ENTRY_COST + size + 1) - apart <= this.allowance;
  }
}

/** Meshes list each small part's triangles together, so a hierarchy over clusters has about a tenth of the items. */
export function* clustersOf(corners: Float32Array): Task<Clusters> {
  const total = corners.length / TRIANGLE;
  const clusterer = new Clusterer(corners);
  for (let from = 0; from < total; from += STEP) {
    for (let index = from; index < Math.min(total, from + STEP); index++) clusterer.add(index);
    yield from / total;
  }
  const { boxes, starts, count } = clusterer;
  starts[count] = total;
  return { boxes: boxes.slice(0, count * BOX), starts: starts.slice(0, count + 1) };
}
