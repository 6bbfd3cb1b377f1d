import { boxOf } from '../components/core/solid';
import { IDENTITY } from '../math/quaternion';
import { lerp, smoothstep } from '../math/scalar';
import { distanceTo, rayDistance, type Solid } from '../math/solid';
import { length, normalize, subtract } from '../math/vector';
import type { Frame } from './frame';
import { HALF_FADED } from './materials/see-through';

/** Metres from the camera to the player's box at which it is down to FAINT, and at which it is whole. */
const CLOSE = 0.15;
const WHOLE = 0.8;
const FAINT = 0.6;
/** A machine that the player is looking out of the inside of is left out within these metres of the eye. */
const IN_THE_EYES = 0.45;

/** For an echo or a parked machine, which thins out while it is not yet solid to the player, or would hide the player. */
function opacityOfOther(
  { world, poses, viewpoint, eyesOf, isOffscreen }: Frame,
  id: number,
  box: Solid,
  gap: number,
): number {
  const player = world.localPlayer;
  if (gap < CLOSE / 2) return 0;
  if (player === undefined || isOffscreen) return 1;
  if (!world.solids.blocks(id, player)) return eyesOf === player && gap < IN_THE_EYES ? 0 : HALF_FADED;
  if (eyesOf === player) return 1;
  const sight = subtract(poses.position(player), viewpoint.position);
  return gap < WHOLE || rayDistance(box, viewpoint.position, normalize(sight)) < length(sight) ? HALF_FADED : 1;
}

/** From 0 to 1: the frame's `playerOpacity`, or less where the camera is close to the player. It is 0 from inside. */
export function opacityOf(frame: Frame, id: number): number {
  const { world, poses, viewpoint, playerOpacity = 1, isOffscreen } = frame;
  const rotation = world.has(id, 'upright') ? IDENTITY : poses.rotation(id);
  const box = { ...boxOf(world.columns, id), centre: poses.position(id), rotation };
  const gap = distanceTo(box, viewpoint.position);
  if (!world.isLive(id)) return opacityOfOther(frame, id, box, gap);
  return Math.min(
    isOffscreen ? 1 : playerOpacity,
    smoothstep(0, CLOSE, gap) * lerp(FAINT, 1, smoothstep(CLOSE, WHOLE, gap)),
  );
}
