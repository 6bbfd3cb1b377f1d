import { lerp, smoothstep, wrapDegrees } from '../math/scalar';
import { mix } from '../math/vector';
import type { Shot } from './viewpoint';

const TRANSITION_SECONDS = 0.5;

/** Takes the picture from a shot that has ended to those of another camera. */
export class Transition {
  private seconds = 0;

  constructor(private readonly from: Shot) {}

  /** From 0 to 1: how much of the picture is the new camera's. */
  get share(): number {
    return smoothstep(0, TRANSITION_SECONDS, this.seconds);
  }

  toward({ viewpoint: to, lens }: Shot, dt: number): Shot {
    this.seconds += dt;
    const { share } = this;
    const { viewpoint: from, lens: before } = this.from;
    const turn = (a = 0, b = 0): number => b - wrapDegrees(b - a) * (1 - share);
    return {
      viewpoint: {
        position: mix(from.position, to.position, share),
        yaw: turn(from.yaw, to.yaw),
        pitch: turn(from.pitch, to.pitch),
        roll: turn(from.roll, to.roll),
      },
      lens: { ...lens, fov: lerp(before.fov, lens.fov, share), near: Math.min(before.near, lens.near) },
    };
  }
}
