import { yawOf } from '../math/heading';
import { addScaled, subtract, type Vector } from '../math/vector';
import { axesOf, halfHeightOf, type Shot } from './viewpoint';

/** The yaw from `from` to what is under a pointer at that height. `x` and `y` run from -1 to 1 across and down. */
export function yawToPointer(from: Vector, { x, y }: { x: number; y: number }, { viewpoint, lens }: Shot): number {
  const [right, up, ahead] = axesOf(viewpoint);
  const half = halfHeightOf(lens);
  const ray = addScaled(addScaled(ahead, right, x * half * lens.aspect), up, -y * half);
  const reach = (from.y - viewpoint.position.y) / ray.y;
  // Above the horizon, the ray never comes down to that height.
  if (!(reach > 0 && Number.isFinite(reach))) return yawOf(ray);
  return yawOf(subtract(addScaled(viewpoint.position, ray, reach), from));
}
