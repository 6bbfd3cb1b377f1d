import { yawOf } from '../math/heading';
import { smoothstep, wrapDegrees } from '../math/scalar';
import { sin } from '../math/trig';
import { length, type Vector } from '../math/vector';

/** Degrees a second at most. Steering is relative to the view, so this sets the circle that a held key runs: 10 m in radius. */
const FASTEST = 27;
/** Seconds after the mouse last moved at which the drift begins, and at which it is at full strength. */
const STARTS_AFTER = 1.2;
const FULL_AFTER = 2.2;
/** Between these many degrees off the view, the player comes to be running at the camera, which then holds still. */
const ACROSS = 100;
const TOWARD = 130;

/** Brings the view round behind the player, while the mouse is left alone. */
export class Drift {
  private idleSeconds = FULL_AFTER;

  /** Call when the player has turned the view. */
  wait(): void {
    this.idleSeconds = 0;
  }

  /** The degrees to add to `yaw`. `velocity` is the player's level velocity, as a share of its full speed. */
  turn(yaw: number, velocity: Vector, dt: number): number {
    const strength = smoothstep(STARTS_AFTER, FULL_AFTER, this.idleSeconds + dt / 2) * Math.min(1, length(velocity));
    this.idleSeconds += dt;
    const off = wrapDegrees(yawOf(velocity) - yaw);
    return FASTEST * strength * sin(off) * smoothstep(TOWARD, ACROSS, Math.abs(off)) * dt;
  }
}
