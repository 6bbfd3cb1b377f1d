import { flyFree } from '../../camera/free';
import type { Viewpoint } from '../../camera/viewpoint';
import { clamp, wrapDegrees } from '../../math/scalar';
import { addScaled, UP } from '../../math/vector';
import type { Steer } from '../../ui/replays/state';

/** Degrees a second, and metres a second. */
const TURN = 100;
const RISE = 6;
/** It starts this many seconds' flight behind a first-person view, so that the machine comes into sight. */
const STEP_BACK = 0.25;

/** A replay's free camera. It goes `pace` times as fast as the debug panel's. */
export class FreeCamera {
  held: readonly Steer[] = [];
  private viewpoint: Viewpoint | undefined;

  constructor(private readonly pace: number) {}

  /** In degrees. */
  turn(right: number, up: number): void {
    if (!this.viewpoint) return;
    const { position, yaw, pitch } = this.viewpoint;
    this.viewpoint = { position, yaw: wrapDegrees(yaw - right), pitch: clamp(pitch + up, -89, 89) };
  }

  /** The first call takes over from the `followed` view. */
  update(followed: Viewpoint, isInside: boolean, dt: number): Viewpoint {
    const axis = (more: Steer, less: Steer): number =>
      Number(this.held.includes(more)) - Number(this.held.includes(less));
    this.turn(axis('turn-right', 'turn-left') * TURN * dt, axis('look-up', 'look-down') * TURN * dt);
    const from = this.viewpoint ?? flyFree(followed, followed, { right: 0, forward: -1 }, isInside ? STEP_BACK : 0);
    const move = { right: axis('right', 'left'), forward: axis('forward', 'back') };
    const flown = flyFree(from, from, move, dt * this.pace);
    this.viewpoint = { ...flown, position: addScaled(flown.position, UP, axis('up', 'down') * RISE * this.pace * dt) };
    return this.viewpoint;
  }
}
