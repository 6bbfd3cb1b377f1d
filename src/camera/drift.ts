import { yawOf } from '../math/heading';
import { smoothstep, wrapDegrees } from '../math/scalar';
import { sin } from '../math/trig';
import { length, type Vector } from '../math/vector';

/** Degrees a second at most. Steering is relative to the view, so this sets the circle that a held key runs: 10 m in radius. */
const FASTEST = 27;
/** Seconds after the mouse last moved at which the drift begins, and at which it is whole. */
const WAITS = 1.2;
const WHOLE = 2.2;
/** Between these many degrees off the view, a walker comes to be running at the camera, which then holds still. */
const ACROSS = 100;
const TOWARD = 130;

/** Brings the view round behind a walker, while the mouse is left alone. */
export class Drift {
  private unattended = WHOLE;

  /** Call when the player has turned the view. */
  wait(): void {
    this.unattended = 0;
  }

  /** The degrees to add to `yaw`. `going` is the walker's level velocity, as a share of its full speed. */
  turn(yaw: number, going: Vector, dt: number): number {
    const strength = smoothstep(WAITS, WHOLE, this.unattended + dt / 2) * Math.min(1, length(going));
    this.unattended += dt;
    const off = wrapDegrees(yawOf(going) - yaw);
    return FASTEST * strength * sin(off) * smoothstep(TOWARD, ACROSS, Math.abs(off)) * dt;
  }
}
