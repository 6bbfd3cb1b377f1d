import { add, addScaled, length, scale, subtract, vector, ZERO, type Vector } from '../math/vector';
import { SKIN, type Clearance } from './collision';

/** In radians a second. The camera trails a steady flight by 2 / STIFFNESS seconds: felt, but not in the way of aiming. */
const STIFFNESS = 26;

/** What the camera must keep out of: solids and the height of the ground, both by `margin` metres. */
export interface SpringLimits {
  clearance: Clearance;
  ground: number;
  margin: number;
}

/** Trails a point on a critically damped spring. */
export class Spring {
  private target: Vector | undefined;
  /** From the target to the camera. */
  private lag = ZERO;
  private velocity = ZERO;

  /** Settles on the target at the next frame. */
  cut(): void {
    this.target = undefined;
    this.lag = this.velocity = ZERO;
  }

  /** `target` must be clear of walls itself. */
  follow(target: Vector, limits: SpringLimits, dt: number): Vector {
    if (this.target && dt > 0) this.advance(scale(subtract(target, this.target), 1 / dt), dt);
    this.target = target;
    this.keepClear(target, limits);
    return add(target, this.lag);
  }

  /**
   * The exact solution for a target at a steady `pace`, so the frame rate makes no difference: the distance from the
   * resting lag goes as (a + bt)e^(-wt).
   */
  private advance(pace: Vector, dt: number): void {
    const resting = scale(pace, -2 / STIFFNESS);
    const a = subtract(this.lag, resting);
    const b = addScaled(subtract(this.velocity, pace), a, STIFFNESS);
    const decay = Math.exp(-STIFFNESS * dt);
    const away = scale(addScaled(a, b, dt), decay);
    this.lag = add(resting, away);
    this.velocity = addScaled(addScaled(pace, b, decay), away, -STIFFNESS);
  }

  /** The camera always has a clear line to its target, so it is never behind a wall. */
  private keepClear(target: Vector, { clearance, ground, margin }: SpringLimits): void {
    const lag = vector(this.lag.x, Math.max(this.lag.y, Math.min(0, ground + margin - target.y)), this.lag.z);
    const far = length(lag);
    const free = far > 1e-6 ? clearance(target, scale(lag, 1 / far), far + SKIN, margin) - SKIN : 0;
    this.lag = free > 0 ? scale(lag, Math.min(1, free / far)) : ZERO;
  }
}
