import { direction } from '../math/heading';
import { addScaled } from '../math/vector';
import type { ViewAngles, Viewpoint } from './viewpoint';

/** Metres a second. */
const SPEED = 9;

/** Flies a viewpoint the way it looks, through anything. */
export function flyFree(
  { position }: Viewpoint,
  { yaw, pitch }: ViewAngles,
  { right, forward }: { right: number; forward: number },
  dt: number,
): Viewpoint {
  const ahead = addScaled(position, direction(yaw, pitch), forward * SPEED * dt);
  return { position: addScaled(ahead, direction(yaw - 90), right * SPEED * dt), yaw, pitch };
}
