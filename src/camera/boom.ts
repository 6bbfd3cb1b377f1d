import { direction } from '../math/heading';
import { clamp, lerp, smoothstep } from '../math/scalar';
import { addScaled, distance, dot, normalize, subtract, UP, type Vector } from '../math/vector';
import type { Clearance, CameraCollider } from './collision';
import { halfHeightOf, withFov, type Lens, type Shot, type ViewAngles } from './viewpoint';

/** The player's centre, and half its height and width, in metres. */
export interface BoomTarget {
  centre: Vector;
  halfHeight: number;
  halfWidth: number;
}

interface BoomSetting {
  collider: CameraCollider;
  /** Stopped by whatever hides the player. */
  sight: Clearance;
  lens: Lens;
  /** From 0 to 1: how much of the widening to apply. */
  widen: number;
}

const DEGREES = 180 / Math.PI;
/** Between these lengths, in metres, the camera moves up to RISE over the player's head and widens to CLOSE_FOV. */
const CLOSE_FROM = 2.4;
const CLOSEST = 0.4;
const RISE = 0.9;
const CLOSE_FOV = 86;
// Shares of the way from the middle of the picture to its top or bottom edge.
/** The camera tips once the player's centre is below this or its head above, */
const CENTRE_LIMIT = 0.8;
/** but never so far that the look direction is past this. */
const LOOK_LIMIT = 0.25;
/** The player's head is never below this. */
const HEAD_LIMIT = 0.68;
/** Halvings of the search for a length, which leave it within a millimetre. */
const HALVINGS = 14;

/**
 * The places behind a pivot that a camera can take. Each keeps both the player and the look direction in the picture:
 * the camera is never higher, or further out, than lets it see the player's head.
 */
export class Boom {
  /** The metres of it that are clear of walls. */
  readonly free: number;
  private readonly back: Vector;
  private readonly ahead: Vector;
  /** A little inside the player, whose top may touch a ceiling. */
  private readonly head: Vector;
  /** On top of the head and forward of its middle, which is what shows of it from just above. */
  private readonly brow: Vector;
  /** The length at which it meets a ceiling or any other surface. */
  private readonly bend: number;

  constructor(
    private readonly subject: BoomTarget,
    private readonly pivot: Vector,
    private readonly view: ViewAngles,
    longest: number,
    private readonly setting: BoomSetting,
  ) {
    const { collider } = setting;
    this.back = direction(view.yaw + 180, -view.pitch);
    this.ahead = direction(view.yaw);
    const { centre, halfHeight, halfWidth } = subject;
    this.head = addScaled(centre, UP, 0.8 * halfHeight);
    this.brow = addScaled(addScaled(centre, UP, halfHeight), this.ahead, halfWidth / 2);
    this.free = this.bend = collider.reach(pivot, this.back, longest);
    // A rising boom runs on level under a ceiling. A wall stops that as well.
    const level = -dot(this.back, this.ahead);
    if (view.pitch < 0 && this.bend < longest && level > 0)
      this.free +=
        collider.reach(this.pointAt(this.bend), direction(view.yaw + 180), (longest - this.bend) * level) / level;
  }

  /** The longest that it can be, up to `wanted`, with the player in view. */
  fit(wanted: number): number {
    let [short, long] = [0, Math.min(wanted, this.free)];
    if (this.showsPlayer(long)) return long;
    for (let i = 0; i < HALVINGS; i++) {
      const middle = (short + long) / 2;
      if (this.showsPlayer(middle)) short = middle;
      else long = middle;
    }
    return short;
  }

  /** The same, but not inside anything slight. */
  rest(wanted: number): number {
    const { collider } = this.setting;
    const { pivot, back, bend } = this;
    let length = this.fit(wanted);
    if (length > bend) {
      const [start, end] = [this.pointAt(bend), this.pointAt(length)];
      const run = distance(start, end);
      const kept = collider.rest(start, normalize(subtract(end, start)), run);
      if (kept < run) return this.fit(lerp(bend, length, kept / run));
      if (!collider.isInSlight(end)) return length;
      length = bend;
    }
    const moved = collider.rest(pivot, back, length, bend);
    return moved === length || this.showsPlayer(moved) ? moved : this.fit(collider.rest(pivot, back, length));
  }

  shotAt(length: number): Shot {
    const { yaw, pitch } = this.view;
    const { position, lens } = this.placeAt(length);
    const off = (point: Vector): number => this.pitchTo(point, position) - pitch;
    const [slack, most] = [angleAt(CENTRE_LIMIT, lens), angleAt(LOOK_LIMIT, lens)];
    const up = Math.max(0, off(this.head) - slack);
    const tip = Math.min(up, off(this.subject.centre) + slack, off(this.brow) + angleAt(HEAD_LIMIT, lens));
    return { viewpoint: { position, yaw, pitch: clamp(pitch + clamp(tip, -most, most), -89, 89) }, lens };
  }

  private pointAt(length: number): Vector {
    const straight = addScaled(this.pivot, this.back, length);
    return { ...straight, y: this.pivot.y + this.back.y * Math.min(length, this.bend) };
  }

  private placeAt(length: number): { position: Vector; lens: Lens } {
    const { collider, lens: usual, widen } = this.setting;
    const { brow } = this;
    const point = this.pointAt(length);
    const closeness = smoothstep(CLOSE_FROM, CLOSEST, distance(point, this.pivot));
    const lens = withFov(usual, lerp(usual.fov, Math.max(usual.fov, CLOSE_FOV), closeness * widen));
    const steepest = Math.min(89, spreadOf(lens) - this.view.pitch);
    const highest = brow.y + dot(subtract(brow, point), this.ahead) * Math.tan(steepest / DEGREES);
    const y = Math.min(highest, point.y + closeness * Math.max(0, brow.y + RISE - point.y));
    if (y === point.y) return { position: point, lens };
    const way = { x: 0, y: Math.sign(y - point.y), z: 0 };
    return { position: addScaled(point, way, collider.extend(point, way, Math.abs(y - point.y))), lens };
  }

  private showsPlayer(length: number): boolean {
    const { position, lens } = this.placeAt(length);
    const { centre } = this.subject;
    const [pitch, spread] = [this.view.pitch, spreadOf(lens) + 1e-6];
    if (this.pitchTo(this.brow, position) < pitch - spread || this.pitchTo(centre, position) > pitch + spread)
      return false;
    // Looking steeply down, the head may be above the picture.
    const from = this.pitchTo(this.head, position) > pitch + spread ? centre : this.head;
    const far = distance(from, position);
    return this.setting.sight(from, normalize(subtract(position, from)), far, 0) >= far;
  }

  private pitchTo(point: Vector, from: Vector): number {
    const offset = subtract(point, from);
    return Math.atan2(offset.y, dot(offset, this.ahead)) * DEGREES;
  }
}

/** Degrees from the middle of the picture to a share of the way to its top. */
function angleAt(share: number, lens: Lens): number {
  return Math.atan(share * halfHeightOf(lens)) * DEGREES;
}

/** The most degrees that there can be between the look direction and the player. */
function spreadOf(lens: Lens): number {
  return angleAt(LOOK_LIMIT, lens) + angleAt(HEAD_LIMIT, lens);
}
