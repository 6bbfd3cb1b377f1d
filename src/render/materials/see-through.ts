import { axesOf } from '../../camera/viewpoint';
import { distance, dot, normalize, subtract, type Vector } from '../../math/vector';
import type { Frame } from '../frame';

export const CUTOUT_UNIFORM = 'uniform vec4 cutout;';

/**
 * Thins out whatever is in a tube from the eye to just short of the player, in a 4 by 4 dither. Its edges are soft, so
 * things ease away as they come into it. Lengths are in metres.
 */
export const CUTOUT = `
  float cutDepth = 1.0 / gl_FragCoord.w;
  float cutOffset = length(gl_FragCoord.xy - cutout.xy) * cutout.z * mix(cutDepth, cutout.w, 0.35);
  float cutShare = (1.0 - smoothstep(0.95, 1.55, cutOffset)) * smoothstep(0.45, 1.0, cutout.w - cutDepth);
  vec4 cutCell = floor(gl_FragCoord.xyxy * vec4(1.0, 1.0, 0.5, 0.5));
  vec2 cutRank = fract(cutCell.xz * 0.5 + fract(cutCell.yw * 0.5) * 1.5);
  if (cutRank.x + 0.25 * cutRank.y + 0.03 < max(0.75 * cutShare, -cutout.w)) discard;`;

/** The radius of that tube, with some to spare for a player who is off the middle of the picture. */
const TUBE = 1.8;

export const NO_CUTOUT = [0, 0, 0, 0] as const;

/** The opacity of an echo or a parked machine that is in the camera's way. */
export const HALF_FADED = 0.4;

/** A cutout that thins out the whole of a thing evenly, down to an `opacity` from 0 to 1. */
export function evenly(opacity: number): readonly number[] {
  return [0, 0, 0, opacity - 1];
}

function revealedPlayer({ world, poses, viewpoint, cullFrom, eyesOf, isOffscreen }: Frame): Vector | undefined {
  const player = world.localPlayer;
  const isOff = player === undefined || eyesOf !== undefined || isOffscreen || viewpoint !== cullFrom;
  return isOff ? undefined : poses.position(player);
}

/** The player's pixel in a picture of this size, the slope that one pixel spans, and the player's depth. */
export function cutoutOf(frame: Frame, width: number, height: number): readonly number[] {
  const { viewpoint, lens } = frame;
  const player = revealedPlayer(frame);
  if (!player) return NO_CUTOUT;
  const [x, y, depth] = axesOf(viewpoint).map((axis) => dot(axis, subtract(player, viewpoint.position)));
  const pixel = (2 * Math.tan((lens.fov * Math.PI) / 360)) / height;
  return depth > 0 ? [width / 2 + x / depth / pixel, height / 2 + y / depth / pixel, pixel, depth] : NO_CUTOUT;
}

/** Whether a ball might be thinned out. Whatever cannot be may take the plain shader, which is three times as fast. */
export type InTube = (centre: Vector, radius: number) => boolean;

export function tubeOf(frame: Frame): InTube {
  const [eye, player] = [frame.viewpoint.position, revealedPlayer(frame)];
  if (!player) return () => false;
  const [way, far] = [normalize(subtract(player, eye)), distance(player, eye)];
  return ({ x, y, z }, radius) => {
    const along = (x - eye.x) * way.x + (y - eye.y) * way.y + (z - eye.z) * way.z;
    const aside = (x - eye.x) ** 2 + (y - eye.y) ** 2 + (z - eye.z) ** 2 - along * along;
    return along > -radius && along < far + radius && aside < (TUBE + radius) ** 2;
  };
}
