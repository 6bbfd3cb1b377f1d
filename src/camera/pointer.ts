import { yawOf } from '../math/heading';
import { wrapDegrees } from '../math/scalar';
import { RADIANS_PER_DEGREE } from '../math/trig';
import { dot, length, subtract, type Vector } from '../math/vector';
import { axesOf, halfHeightOf, type Lens, type Viewpoint } from './viewpoint';

/** The share of the picture that counts as in view: a sliver at the very edge is easily missed. */
const IN_VIEW = 0.95;

/** `angle` is in degrees clockwise from the top of the screen, and `distance` in metres. */
export interface Pointer {
  angle: number;
  distance: number;
}

/** Which way to turn to see a point, or null if it is in view. */
export function pointTo(
  point: Vector,
  { position, yaw, pitch, roll = 0 }: Viewpoint,
  { fov, aspect }: Pick<Lens, 'fov' | 'aspect'>,
): Pointer | null {
  const offset = subtract(point, position);
  const [across, up, ahead] = axesOf({ yaw, pitch, roll }).map((axis) => dot(offset, axis));
  const halfHeight = ahead * halfHeightOf({ fov }) * IN_VIEW;
  if (Math.abs(up) <= halfHeight && Math.abs(across) <= halfHeight * aspect) return null;
  // The way the mouse has to go. A projection would point down at what is behind and below, and the view stops at the feet.
  const elevation = Math.atan2(offset.y, Math.hypot(offset.x, offset.z));
  const turn = wrapDegrees(yaw - yawOf(offset)) * Math.cos(elevation);
  return {
    angle: wrapDegrees(Math.atan2(turn, elevation / RADIANS_PER_DEGREE - pitch) / RADIANS_PER_DEGREE - roll),
    distance: length(offset),
  };
}
