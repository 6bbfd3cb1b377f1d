import { pitchOf, yawOf } from '../math/heading';
import { fromAngles, IDENTITY, inverse, multiply, rotate, type Quaternion } from '../math/quaternion';
import { lerp, smoothstep } from '../math/scalar';
import { addScaled, length, normalize, vector, type Vector } from '../math/vector';
import { SKIN, type Clearance } from './collision';
import { anglesOf, slerp, trail } from './slerp';
import { ease, fitLens, nearRadius, type Lens, type Shot, type Viewpoint } from './viewpoint';

// In lengths of the target. The boom draws in as the view widens, so that the target stays much the same size.
const BEHIND = 1.8;
const BEHIND_AT_SPEED = 1.45;
const ABOVE = 0.43;
/** Shares of that height to fall back on. Dropping under a bridge is gentler than being pulled in by it. */
const LOWER_HEIGHTS = [0.55, 0.15];
// In 1/s.
const FOLLOW = 8;
const LEAN_RATE = 6;
const WIDEN_RATE = 3;
const EASE_OUT = 4;
const SHAKE_FADE = 5;
/** The share of the target's bank that the camera takes. */
const LEAN = 0.2;
/** The view is WIDEN degrees wider by FAST m/s, but never past WIDEST. */
const WIDEN = 20;
const FAST = 70;
const WIDEST = 130;
/** Degrees, at the hardest hit. */
const SHAKE = 2.4;

/** What is chased. `length` is in metres and `speed` in m/s. */
export interface ChaseTarget {
  position: Vector;
  attitude: Quaternion;
  length: number;
  speed: number;
}

export interface ChaseOptions {
  /** Where to look. Without it, the camera turns after the target itself. */
  view?: Pick<Viewpoint, 'yaw' | 'pitch'>;
  /** No lean, widening or shake. */
  calm?: boolean;
  /** Metres to move the frame to the left of the target. */
  shift?: number;
  /** Comes down level with the target, which puts it in the middle of the picture. */
  low?: boolean;
}

/** Follows on a boom behind a target, always with a clear line to it. */
export class ChaseRig {
  private last: { facing: Quaternion; attitude: Quaternion; aimed: boolean } | undefined;
  /** What is left to turn after the view has taken over from the target. */
  private handover: Quaternion = IDENTITY;
  private lean = 0;
  /** From 0 at rest to 1 when FAST. */
  private speedShare = 0;
  /** Shares of the boom's height and length. */
  private rise = 1;
  private reach = 1;
  private shaking = 0;
  private time = 0;

  /** Jumps to the goal on the next frame instead of easing there. */
  cut(): void {
    this.last = undefined;
    this.shaking = 0;
  }

  /** `strength` is from 0 to 1. */
  shake(strength: number): void {
    this.shaking = Math.min(1, Math.max(this.shaking, strength));
  }

  update(
    target: ChaseTarget,
    usual: Lens,
    clearance: Clearance,
    dt: number,
    { view, calm = false, shift = 0, low = false }: ChaseOptions = {},
  ): Shot {
    const share = (rate: number): number => (this.last ? ease(rate, dt) : 1);
    const bank = pitchOf(rotate(target.attitude, vector(1, 0, 0)));
    this.lean = lerp(this.lean, calm ? 0 : bank * LEAN, share(LEAN_RATE));
    this.speedShare = lerp(this.speedShare, calm ? 0 : smoothstep(0, FAST, target.speed), share(WIDEN_RATE));
    const lens = fitLens({ ...usual, fov: Math.max(usual.fov, Math.min(WIDEST, usual.fov + WIDEN * this.speedShare)) });

    const facing = this.turn(target.attitude, view, dt);
    const back = target.length * lerp(BEHIND, BEHIND_AT_SPEED, this.speedShare);
    const boomAt = (rise: number): Vector => rotate(facing, vector(shift, target.length * ABOVE * rise, -back));
    const free = (boom: Vector): number =>
      Math.max(0, clearance(target.position, normalize(boom), length(boom) + SKIN, nearRadius(lens)) - SKIN) /
      length(boom);
    const raised = lerp(this.rise, low ? Math.min(...LOWER_HEIGHTS) : 1, share(EASE_OUT));
    this.rise =
      [raised, ...LOWER_HEIGHTS.filter((lower) => lower < raised)].find((rise) => free(boomAt(rise)) > 0.999) ?? raised;
    const boom = boomAt(this.rise);
    this.reach = Math.min(free(boom), lerp(this.reach, 1, share(EASE_OUT)));

    this.last = { facing, attitude: target.attitude, aimed: view !== undefined };
    const shaken = multiply(facing, this.shakeRotation(calm, dt));
    return { viewpoint: { position: addScaled(target.position, boom, this.reach), ...anglesOf(shaken) }, lens };
  }

  private turn(attitude: Quaternion, view: ChaseOptions['view'], dt: number): Quaternion {
    const { last } = this;
    if (!view) return last ? trail(last.facing, last.attitude, attitude, FOLLOW, dt) : attitude;
    const aim = fromAngles(view.yaw, view.pitch, this.lean);
    if (!last) this.handover = IDENTITY;
    else if (!last.aimed) this.handover = multiply(inverse(aim), last.facing);
    this.handover = slerp(this.handover, IDENTITY, ease(FOLLOW, dt));
    return multiply(aim, this.handover);
  }

  /** Only a turn, so it cannot take the camera into a wall. */
  private shakeRotation(calm: boolean, dt: number): Quaternion {
    this.time += dt;
    this.shaking = calm ? 0 : lerp(this.shaking, 0, ease(SHAKE_FADE, dt));
    const wave = (rate: number): number => Math.sin(this.time * rate) * SHAKE * this.shaking;
    return fromAngles(wave(47), wave(59), wave(37));
  }
}

/** The way that something's +Z points. */
export function forwardOf(attitude: Quaternion): Pick<Viewpoint, 'yaw' | 'pitch'> {
  const nose = rotate(attitude, vector(0, 0, 1));
  return { yaw: yawOf(nose), pitch: pitchOf(nose) };
}
