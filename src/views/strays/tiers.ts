import type { Lens, Viewpoint } from '../../camera/viewpoint';
import type { Columns, Ids } from '../../ecs/registry';
import type { Quality } from '../../formats/settings';
import { direction } from '../../math/heading';
import { cross } from '../../math/vector';

/** The most strays that get a mesh, and the farthest that one 1 m across does, in metres. */
interface TierLimit {
  most: number;
  reach: number;
}

interface StrayDetail {
  full: TierLimit;
  simple: TierLimit;
  /** Near ones this far out of view, in metres, are kept for the shadows they throw into it. */
  shadowReach: number;
}

/** With no GPU each instance costs as much as a draw call, so `basic` gives few strays a mesh. */
export const STRAY_DETAIL: Record<Quality, StrayDetail> = {
  high: { full: { most: 400, reach: 45 }, simple: { most: 4000, reach: 140 }, shadowReach: 2 },
  medium: { full: { most: 150, reach: 32 }, simple: { most: 1500, reach: 100 }, shadowReach: 2 },
  basic: { full: { most: 12, reach: 24 }, simple: { most: 70, reach: 60 }, shadowReach: 0 },
};

export interface StrayView {
  viewpoint: Viewpoint;
  /** Undefined keeps those out of view too. */
  lens: Lens | undefined;
  /** The frame's time less the latest tick's, in seconds. */
  sinceTick: number;
}

export type StrayColumns = Columns<'position' | 'velocity' | 'size'> & {
  stray: Pick<Columns['stray'], 'caught'>;
};

/** A dot is its place and its width, which is negative once it is caught. */
export const DOT_FLOATS = 4;
/** Distances are sorted into this many rings. */
const RINGS = 1024;

/** Decides how each stray is drawn: in full, simply, as a dot, or not at all. It allocates only when the crowd grows. */
export class Tiers {
  /** Ids, nearest first: `full` of them get the full mesh, and the next `simple` the simple one. */
  nearest = new Uint32Array(0);
  full = 0;
  simple = 0;
  dots = new Float32Array(0);
  dotCount = 0;
  private near = new Uint32Array(0);
  private far = new Uint32Array(0);
  private rings = new Uint16Array(0);
  private readonly starts = new Uint32Array(RINGS + 1);

  constructor(private readonly detail: StrayDetail) {}

  choose(ids: Ids, columns: StrayColumns, view: StrayView): void {
    if (ids.length > this.near.length) this.grow(Math.ceil(ids.length * 1.5));
    const count = this.cull(ids, columns, view);
    const { near, nearest, far, rings, starts } = this;
    const { full, simple } = this.detail;
    for (let ring = 1; ring <= RINGS; ring++) starts[ring] += starts[ring - 1];
    this.full = Math.min(full.most, starts[Math.floor((RINGS * full.reach) / simple.reach)]);
    this.simple = Math.min(simple.most, count - this.full);
    for (let i = 0; i < count; i++) nearest[starts[rings[i]]++] = near[i];
    for (let i = this.full + this.simple; i < count; i++) far[this.dotCount++] = nearest[i];
    this.placeDots(columns, view.sinceTick);
  }

  /** Lists the far ones in view, and counts the near ones into their rings. */
  private cull(ids: Ids, { position, size }: StrayColumns, { viewpoint, lens }: StrayView): number {
    const { near, far, rings, starts } = this;
    const { x: xs, y: ys, z: zs } = position;
    const { x: widths, y: heights, z: depths } = size;
    const { x: eyeX, y: eyeY, z: eyeZ } = viewpoint.position;
    const [ahead, right] = [direction(viewpoint.yaw, viewpoint.pitch), direction(viewpoint.yaw - 90)];
    const { x: aheadX, y: aheadY, z: aheadZ } = ahead;
    const { x: rightX, z: rightZ } = right;
    const { x: upX, y: upY, z: upZ } = cross(right, ahead);
    const top = lens ? Math.tan((lens.fov * Math.PI) / 360) : 0;
    const side = lens ? top * lens.aspect : 0;
    const topSlant = Math.sqrt(1 + top * top);
    const sideSlant = Math.sqrt(1 + side * side);
    const { reach } = this.detail.simple;
    const { shadowReach } = this.detail;
    let count = 0;
    let farCount = 0;
    starts.fill(0);
    for (let i = 0; i < ids.length; i++) {
      const id = ids[i];
      const x = xs[id] - eyeX;
      const y = ys[id] - eyeY;
      const z = zs[id] - eyeZ;
      // Not `Math.max`, whose care over NaN and -0 is slow.
      let span = widths[id];
      if (heights[id] > span) span = heights[id];
      if (depths[id] > span) span = depths[id];
      if (lens) {
        const depth = x * aheadX + y * aheadY + z * aheadZ;
        const radius = span + shadowReach;
        if (Math.abs(x * rightX + z * rightZ) > side * depth + radius * sideSlant || depth > lens.far + span) continue;
        if (Math.abs(x * upX + y * upY + z * upZ) > top * depth + radius * topSlant) continue;
      }
      const squared = x * x + y * y + z * z;
      if (squared < reach * span * reach * span) {
        const ring = Math.min(RINGS - 1, ((RINGS * Math.sqrt(squared)) / (reach * span)) | 0);
        starts[ring + 1]++;
        rings[count] = ring;
        near[count++] = id;
      } else far[farCount++] = id;
    }
    this.dotCount = farCount;
    return count;
  }

  private placeDots({ position, velocity, size, stray }: StrayColumns, sinceTick: number): void {
    const { dots, far, dotCount } = this;
    const { x, y, z } = position;
    const { x: vx, z: vz } = velocity;
    const { x: widths } = size;
    const { caught } = stray;
    for (let i = 0; i < dotCount; i++) {
      const id = far[i];
      const at = i * DOT_FLOATS;
      dots[at] = x[id] + vx[id] * sinceTick;
      dots[at + 1] = y[id];
      dots[at + 2] = z[id] + vz[id] * sinceTick;
      dots[at + 3] = caught[id] ? -widths[id] : widths[id];
    }
  }

  private grow(capacity: number): void {
    this.near = new Uint32Array(capacity);
    this.far = new Uint32Array(capacity);
    this.nearest = new Uint32Array(capacity);
    this.rings = new Uint16Array(capacity);
    this.dots = new Float32Array(capacity * DOT_FLOATS);
  }
}
