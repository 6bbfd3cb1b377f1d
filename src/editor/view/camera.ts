import type { Ray } from '../../camera/projection';
import { axesOf, type Viewpoint } from '../../camera/viewpoint';
import type { Bounds } from '../../math/bounds';
import { direction } from '../../math/heading';
import { clamp } from '../../math/scalar';
import { add, addScaled, distance, mix, UP, vector, type Vector } from '../../math/vector';

/** Vertical, in degrees. */
export const FOV = 50;
const DEGREES_PER_PIXEL = 0.3;
/** In metres. */
const REACH = { least: 1, most: 1500 };
/** It flies this many times its reach each second, and at least this many metres. */
const FLIGHT = { reaches: 0.8, least: 6 };

/** Looks at a target from a distance, its reach. */
export class EditorCamera {
  target = vector();
  reach = 20;
  yaw = 0;
  pitch = -40;

  get viewpoint(): Viewpoint {
    const { yaw, pitch } = this;
    return { position: addScaled(this.target, direction(yaw, pitch), -this.reach), yaw, pitch };
  }

  /** Puts the target on a point straight ahead, without moving. */
  focus(metres: number): void {
    const reach = clamp(metres, REACH.least, REACH.most);
    this.target = addScaled(this.viewpoint.position, direction(this.yaw, this.pitch), reach);
    this.reach = reach;
  }

  /** By pixels to the right and down. */
  orbit(right: number, down: number): void {
    this.yaw -= right * DEGREES_PER_PIXEL;
    this.pitch = clamp(this.pitch - down * DEGREES_PER_PIXEL, -89, 89);
  }

  /** By metres to the right and down, which is how far the picture goes. */
  pan(right: number, down: number): void {
    const [across, up] = axesOf(this.viewpoint);
    this.target = addScaled(addScaled(this.target, across, -right), up, down);
  }

  /** Moves along a ray, so that what is `metres` along it ends up `factor` times as far off. */
  zoom({ direction: way }: Ray, metres: number, factor: number): void {
    const step = clamp(metres, 2 * REACH.least, REACH.most) * (1 - factor);
    const eye = addScaled(this.viewpoint.position, way, step);
    this.reach = clamp(this.reach * factor, REACH.least, REACH.most);
    this.target = addScaled(eye, direction(this.yaw, this.pitch), this.reach);
  }

  /** Level with the ground. Each way is from -1 to 1. */
  fly(right: number, up: number, ahead: number, seconds: number): void {
    const metres = Math.max(FLIGHT.least, FLIGHT.reaches * this.reach) * seconds;
    const way = add(
      addScaled(addScaled(vector(), direction(this.yaw - 90), right), direction(this.yaw), ahead),
      addScaled(vector(), UP, up),
    );
    this.target = addScaled(this.target, way, metres);
  }

  frame({ low, high }: Bounds): void {
    this.target = mix(low, high, 0.5);
    this.reach = clamp(1.4 * distance(low, high), 7, REACH.most);
  }

  /** Of the four level ways along the world's axes, the one that is nearest to ahead, or to this many degrees left of that. */
  squared(left = 0): Vector {
    const { x, z } = direction(90 * Math.round(this.yaw / 90) + left);
    return vector(Math.round(x), 0, Math.round(z));
  }
}
