import { pointTo } from '../../camera/pointer';
import { distance, type Vector } from '../../math/vector';
import type { Bearing } from '../../ui/hud/state';
import type { HudFrame } from './view';

/** In whole degrees and metres, or null for a point in view. The distance is from the player, not from the camera. */
export function pointerToPoint(point: Vector, { world, poses, viewpoint, lens }: HudFrame): Bearing | null {
  const pointer = pointTo(point, viewpoint, lens);
  if (!pointer) return null;
  const player = world.localPlayer;
  const metres = player === undefined ? pointer.distance : distance(point, poses.position(player));
  return { angle: Math.round(pointer.angle), distance: Math.round(metres) };
}
