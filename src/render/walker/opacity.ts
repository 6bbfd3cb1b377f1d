import { clamp, smoothstep } from '../../math/scalar';
import { distance } from '../../math/vector';
import type { Frame } from '../frame';
import { HEIGHT } from './rig';

/** Metres from the camera to its spine at which it is gone, and at which it is whole. */
const GONE = 0.45;
const WHOLE = 1.1;

/** From 0 to 1: the frame's `playerOpacity`, or less where the view is nearly inside the walker. */
export function opacityOf({ world, poses, viewpoint, playerOpacity = 1, filming }: Frame, id: number): number {
  const [centre, height] = [poses.position(id), world.columns.size.y[id]];
  const spine = { ...centre, y: clamp(viewpoint.position.y, centre.y - height * 0.4, centre.y + height * 0.4) };
  const near = smoothstep(GONE, WHOLE, (distance(spine, viewpoint.position) * HEIGHT) / height);
  return Math.min(filming ? 1 : playerOpacity, near);
}
