import { boxOf } from '../components/core/solid';
import { IDENTITY } from '../math/quaternion';
import { lerp, smoothstep } from '../math/scalar';
import { distanceTo } from '../math/solid';
import type { Frame } from './frame';

/** Metres from the camera to the player's box at which it is down to FAINT, and at which it is whole. */
const CLOSE = 0.15;
const WHOLE = 0.8;
const FAINT = 0.6;

/** From 0 to 1: the frame's `playerOpacity`, or less where the camera is close to the player. It is 0 from inside. */
export function opacityOf({ world, poses, viewpoint, playerOpacity = 1, isOffscreen }: Frame, id: number): number {
  const rotation = world.has(id, 'upright') ? IDENTITY : poses.rotation(id);
  const gap = distanceTo({ ...boxOf(world.columns, id), centre: poses.position(id), rotation }, viewpoint.position);
  return Math.min(
    isOffscreen ? 1 : playerOpacity,
    smoothstep(0, CLOSE, gap) * lerp(FAINT, 1, smoothstep(CLOSE, WHOLE, gap)),
  );
}
