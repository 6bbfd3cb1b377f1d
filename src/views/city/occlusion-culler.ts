import { axesOf, type Lens, type Viewpoint } from '../../camera/viewpoint';
import { dot, scale, toTriple } from '../../math/vector';
import type { IndexList } from '../../render/geometry/index-list';
import { DepthBuffer } from './depth-buffer';
import type { Run } from './detail';
import type { CityGeometry } from './geometry';

/** One view, and its size in pixels. */
export interface Viewport {
  viewpoint: Viewpoint;
  lens: Lens;
  width: number;
  height: number;
}

/** A face hides others if it spans this share of the picture each way. */
const LEAST_COVER = 0.012;
/** A face with fewer square pixels than this is left out. */
const SPECK = 0.7;
/** A corner nearer than this, in metres, has no place in the picture. */
const NEAREST = 0.05;

/**
 * Picks out the faces that show, one by one. With no GPU that takes a tenth of the time that drawing the rest would,
 * since every triangle and every hidden pixel is paid for in full.
 */
export class OcclusionCuller {
  private readonly buffer = new DepthBuffer();
  /** Three rows of four, from the world to clip space. */
  private readonly matrix = new Float64Array(12);
  // The current face: its corners, its box in the picture, its least depth, and its area. The picture's is 4.
  private readonly corners = new Float64Array(12);
  private left = 0.5;
  private right = 0.5;
  private bottom = 0.5;
  private top = 0.5;
  private depth = 0.5;
  private area = 0.5;

  constructor(private readonly geometry: Pick<CityGeometry, 'positions' | 'indices'>) {}

  /** Keeps just the faces that show. `runs` come nearest first. */
  cull(
    runs: readonly Run[],
    { viewpoint, lens, width, height }: Viewport,
    list: Pick<IndexList, 'clear' | 'keep'>,
  ): void {
    const { buffer } = this;
    const { indices } = this.geometry;
    const zoom = 1 / Math.tan((lens.fov * Math.PI) / 360);
    const rows = axesOf(viewpoint).map((axis, i) => scale(axis, [zoom / lens.aspect, zoom, 1][i]));
    this.matrix.set(rows.flatMap((row) => [...toTriple(row), -dot(row, viewpoint.position)]));
    const speck = (4 * SPECK) / (width * height);
    buffer.clear();
    list.clear();
    for (const { start, end } of runs) {
      for (let at = start, next = start; at < end; at = next) {
        const face = indices[at] >> 2;
        next = at + (at + 3 < end && indices[at + 3] >> 2 === face ? 6 : 3);
        if (!this.project(face) || this.area < speck) continue;
        const { left, right, bottom, top } = this;
        if (buffer.hides(left, right, bottom, top, this.depth)) continue;
        if (Math.min(right - left, top - bottom) > 2 * LEAST_COVER) buffer.add(this.corners, bottom, top);
        list.keep(at, next);
      }
    }
  }

  /** Makes a face the current one. False if it is all to one side of the picture. */
  private project(face: number): boolean {
    const { matrix: m, corners } = this;
    const { positions } = this.geometry;
    let outside = 0b11111;
    let depth = Infinity;
    for (let i = 0; i < 12; i += 3) {
      const px = positions[face * 12 + i];
      const py = positions[face * 12 + i + 1];
      const pz = positions[face * 12 + i + 2];
      const x = (corners[i] = m[0] * px + m[1] * py + m[2] * pz + m[3]);
      const y = (corners[i + 1] = m[4] * px + m[5] * py + m[6] * pz + m[7]);
      const z = (corners[i + 2] = m[8] * px + m[9] * py + m[10] * pz + m[11]);
      outside &= (x < -z ? 1 : 0) | (x > z ? 2 : 0) | (y < -z ? 4 : 0) | (y > z ? 8 : 0) | (z < 0 ? 16 : 0);
      if (z < depth) depth = z;
    }
    if (outside !== 0) return false;
    this.depth = Math.max(depth, NEAREST);
    if (depth < NEAREST) {
      this.left = this.bottom = -1;
      this.right = this.top = this.area = 1;
      return true;
    }
    const x0 = corners[0] / corners[2];
    const y0 = corners[1] / corners[2];
    const x1 = corners[3] / corners[5];
    const y1 = corners[4] / corners[5];
    const x2 = corners[6] / corners[8];
    const y2 = corners[7] / corners[8];
    const x3 = corners[9] / corners[11];
    const y3 = corners[10] / corners[11];
    this.left = Math.min(x0, x1, x2, x3);
    this.right = Math.max(x0, x1, x2, x3);
    this.bottom = Math.min(y0, y1, y2, y3);
    this.top = Math.max(y0, y1, y2, y3);
    // Under zero if it looks away.
    this.area = ((x2 - x0) * (y3 - y1) - (x3 - x1) * (y2 - y0)) / 2;
    return true;
  }
}
