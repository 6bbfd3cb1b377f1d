import { axesOf, nearRadius, type Lens, type Viewpoint } from '../../camera/viewpoint';
import type { Bounds } from '../../math/bounds';
import type { Solid } from '../../math/solid';
import { addScaled, dot, scale, subtract, vector, type Vector } from '../../math/vector';
import { Occlusion } from './occlusion';
import type { Zones } from './zones';

/** Part of the view, as slopes: sideways or upward distance for each metre of depth. */
export interface Window {
  left: number;
  right: number;
  bottom: number;
  top: number;
}

/** A window in a plane that a camera looks out through. It sees only points that are `depth` or more along `normal`. */
export interface Aperture {
  window: Window;
  normal: Vector;
  depth: number;
  /** A point in the zone that it opens on. */
  within: Vector;
}

function overlap(a: Window, b: Window): Window | undefined {
  const [left, right] = [Math.max(a.left, b.left), Math.min(a.right, b.right)];
  const [bottom, top] = [Math.max(a.bottom, b.bottom), Math.min(a.top, b.top)];
  return left < right && bottom < top ? { left, right, bottom, top } : undefined;
}

function union(a: Window, b: Window = a): Window {
  const [left, right] = [Math.min(a.left, b.left), Math.max(a.right, b.right)];
  return { left, right, bottom: Math.min(a.bottom, b.bottom), top: Math.max(a.top, b.top) };
}

function covers(a: Window, b: Window): boolean {
  return a.left <= b.left && a.right >= b.right && a.bottom <= b.bottom && a.top >= b.top;
}

/** Whether a ball reaches the inner side of one face of a window's pyramid, from `offset` across the view. */
function isInside(offset: number, slope: number, radius: number): boolean {
  return offset > 0 || offset * offset < radius * radius * (1 + slope * slope);
}

/** Corners nearer than this are brought forward to it, in metres. */
const NEAREST = 0.01;
const CORNERS = [0, 1, 2, 3, 4, 5, 6, 7];

/** What one camera can see: its own zone, and each other zone through the portals that lead there. */
export class Sight {
  readonly eye: Vector;
  readonly zone: number;
  private readonly windows = new Map<number, Window>();
  private readonly whole: Window;
  private readonly axes: readonly [right: Vector, up: Vector, ahead: Vector];

  constructor(
    viewpoint: Viewpoint,
    private readonly lens: Lens,
    zones: Zones,
    private readonly aperture?: Aperture,
  ) {
    this.eye = viewpoint.position;
    this.zone = zones.at(aperture?.within ?? this.eye);
    this.axes = axesOf(viewpoint);
    const top = Math.tan((lens.fov * Math.PI) / 360);
    this.whole = aperture?.window ?? { left: -top * lens.aspect, right: top * lens.aspect, bottom: -top, top };
    this.enter(this.zone, this.whole, zones);
  }

  /** What is outside the view or behind one of these solid boxes. An aperture may cut any of them open. */
  occlusionBy(boxes: readonly Solid[]): Occlusion {
    const { left, right, bottom, top } = this.whole;
    const [across, up, ahead] = this.axes;
    const side = (axis: Vector, slope: number, sign: number): Vector => scale(addScaled(axis, ahead, -slope), sign);
    const sides = [side(across, left, -1), side(across, right, 1), side(up, bottom, -1), side(up, top, 1)];
    return new Occlusion(this.eye, sides, this.aperture ? [] : boxes, nearRadius(this.lens));
  }

  seesZone(zone: number): boolean {
    return this.windows.has(zone);
  }

  /** The part of the picture that these zones show in, as shares from its bottom left. Undefined if that is all of it. */
  partShowing(zones: readonly number[]): Window | undefined {
    const windows = zones.flatMap((zone) => this.windows.get(zone) ?? []);
    if (windows.length === 0 || zones.includes(this.zone)) return undefined;
    const { left, right, bottom, top } = windows.reduce((a, b) => union(a, b));
    const { whole } = this;
    const across = (slope: number): number => (slope - whole.left) / (whole.right - whole.left);
    const upward = (slope: number): number => (slope - whole.bottom) / (whole.top - whole.bottom);
    return { left: across(left), right: across(right), bottom: upward(bottom), top: upward(top) };
  }

  seesBox(zone: number, bounds: Bounds): boolean {
    const window = this.windows.get(zone);
    const covered = window && this.project(bounds);
    return Boolean(covered && overlap(window, covered));
  }

  seesBall(zone: number, centre: Vector, radius: number): boolean {
    const window = this.windows.get(zone);
    if (!window || (this.aperture && dot(centre, this.aperture.normal) < this.aperture.depth - radius)) return false;
    // Written out, since every piece of scenery asks on every frame.
    const { axes, eye } = this;
    const dx = centre.x - eye.x;
    const dy = centre.y - eye.y;
    const dz = centre.z - eye.z;
    const x = dx * axes[0].x + dy * axes[0].y + dz * axes[0].z;
    const y = dx * axes[1].x + dy * axes[1].y + dz * axes[1].z;
    const z = dx * axes[2].x + dy * axes[2].y + dz * axes[2].z;
    const { left, right, bottom, top } = window;
    return (
      z > -radius &&
      z < this.lens.far + radius &&
      isInside(x - left * z, left, radius) &&
      isInside(right * z - x, right, radius) &&
      isInside(y - bottom * z, bottom, radius) &&
      isInside(top * z - y, top, radius)
    );
  }

  private enter(zone: number, window: Window, zones: Zones): void {
    const known = this.windows.get(zone);
    if (known && covers(known, window)) return;
    const widened = union(window, known);
    this.windows.set(zone, widened);
    for (const portal of zones.portals) {
      const side = portal.zones.indexOf(zone);
      const covered = side < 0 ? undefined : this.project(portal);
      const through = covered && overlap(widened, covered);
      if (through) this.enter(portal.zones[1 - side], through, zones);
    }
  }

  private toView(point: Vector): Vector {
    const offset = subtract(point, this.eye);
    return vector(dot(offset, this.axes[0]), dot(offset, this.axes[1]), dot(offset, this.axes[2]));
  }

  /** The window that a box covers: its corners in front, and where its edges cross from behind. */
  private project({ low, high }: Bounds): Window | undefined {
    const corners = CORNERS.map((i) =>
      this.toView(vector(i & 1 ? high.x : low.x, i & 2 ? high.y : low.y, i & 4 ? high.z : low.z)),
    );
    if (corners.every(({ z }) => z > this.lens.far)) return undefined;
    let window: Window | undefined;
    const include = (x: number, y: number, z: number): void => {
      window = union({ left: x / z, right: x / z, bottom: y / z, top: y / z }, window);
    };
    for (const [i, a] of corners.entries()) {
      if (a.z < NEAREST) continue;
      include(a.x, a.y, a.z);
      for (const bit of [1, 2, 4]) {
        const b = corners[i ^ bit];
        const t = (a.z - NEAREST) / (a.z - b.z);
        if (b.z < NEAREST) include(a.x + (b.x - a.x) * t, a.y + (b.y - a.y) * t, NEAREST);
      }
    }
    return window;
  }
}
