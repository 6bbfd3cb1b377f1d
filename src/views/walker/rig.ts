// The walker's skeleton, which the tool that writes its file shares with the game. Metres, from between its soles.
import { between, blend, IDENTITY, multiply, rotate, type Quaternion } from '../../math/quaternion';
import {
  add,
  addScaled,
  alongPlane,
  distance,
  DOWN,
  mix,
  normalize,
  subtract,
  vector,
  type Vector,
} from '../../math/vector';

export const HEIGHT = 1.8;
/** Metres covered by one turn of each clip that loops as the walker moves, and the m/s that the gaits are made for. */
export const STRIDES = { walk: 1.3, run: 2.6, climb: 1.2 } as const;
export const SPEEDS = { walk: 1.73, run: 4.8 } as const;
/** How far ahead of a climber the rungs are. */
export const RUNGS_AHEAD = 0.42;
/** From the ankle down to the sole, and along the sole to its two ends. */
export const BOOT = { ankle: 0.13, heel: -0.11, toe: 0.2 } as const;

export const CLIPS = ['idle', 'walk', 'run', 'rise', 'fall', 'land', 'climb', 'carry', 'throw', 'kick'] as const;
export type ClipName = (typeof CLIPS)[number];

/** Left is +X. */
export const SIDES = [
  { side: 'L', x: 1 },
  { side: 'R', x: -1 },
] as const;
type Paired = `${'thigh' | 'shin' | 'foot' | 'arm' | 'forearm' | 'hand'}.${'L' | 'R'}`;
export type Joint = 'root' | 'hips' | 'chest' | 'head' | 'eyes' | 'key' | Paired;

/**
 * Each joint's parent, and where it is at rest in the model. Limbs hang from the root, so that blending two clips
 * moves a foot in a straight line, and `bendLimbs` then joins it up.
 */
export const SKELETON: Record<Joint, { parent?: Joint; at: Vector }> = {
  root: { at: vector() },
  hips: { parent: 'root', at: vector(0, 0.77, 0) },
  chest: { parent: 'hips', at: vector(0, 0.86, 0) },
  head: { parent: 'chest', at: vector(0, 1.3, 0) },
  eyes: { parent: 'head', at: vector(0, 1.6, 0.24) },
  key: { parent: 'chest', at: vector(0, 1.07, -0.24) },
  'thigh.L': { parent: 'root', at: vector(0.155, 0.77, 0) },
  'shin.L': { parent: 'root', at: vector(0.155, 0.45, 0) },
  'foot.L': { parent: 'root', at: vector(0.155, BOOT.ankle, 0) },
  'thigh.R': { parent: 'root', at: vector(-0.155, 0.77, 0) },
  'shin.R': { parent: 'root', at: vector(-0.155, 0.45, 0) },
  'foot.R': { parent: 'root', at: vector(-0.155, BOOT.ankle, 0) },
  'arm.L': { parent: 'root', at: vector(0.37, 1.17, 0) },
  'forearm.L': { parent: 'root', at: vector(0.37, 0.92, 0) },
  'hand.L': { parent: 'root', at: vector(0.37, 0.67, 0) },
  'arm.R': { parent: 'root', at: vector(-0.37, 1.17, 0) },
  'forearm.R': { parent: 'root', at: vector(-0.37, 0.92, 0) },
  'hand.R': { parent: 'root', at: vector(-0.37, 0.67, 0) },
};
export const JOINTS = Object.keys(SKELETON) as Joint[];

/** In the axes of the joint's parent. */
export interface JointTransform {
  position: Vector;
  rotation: Quaternion;
}
export type RigPose = Record<Joint, JointTransform>;

export function poseFrom(placingOf: (joint: Joint) => JointTransform): RigPose {
  return Object.fromEntries(JOINTS.map((joint) => [joint, placingOf(joint)])) as RigPose;
}

export function atRest(joint: Joint): JointTransform {
  const { parent = joint, at } = SKELETON[joint];
  return { position: subtract(at, SKELETON[parent].at), rotation: IDENTITY };
}

export function blendPlacings(from: JointTransform, to: JointTransform, share: number): JointTransform {
  return { position: mix(from.position, to.position, share), rotation: blend(from.rotation, to.rotation, share) };
}

/** Where a point of the model at rest has been carried to by a joint. */
export function carriedBy(pose: RigPose, joint: Joint, point: Vector): Vector {
  let moved = subtract(point, SKELETON[joint].at);
  for (let link: Joint | undefined = joint; link; link = SKELETON[link].parent)
    moved = add(pose[link].position, rotate(pose[link].rotation, moved));
  return moved;
}

/** How far the ankle moves as a flat foot is rocked back on its heel, or forward on its toe. */
export function rockOf(rotation: Quaternion): Vector {
  const arm = vector(0, BOOT.ankle, -(rotate(rotation, vector(0, 0, 1)).y > 0 ? BOOT.heel : BOOT.toe));
  return subtract(rotate(rotation, arm), arm);
}

/** Lays two bones of one length from `holder` to `end`, bent toward `pole`. They are hoses, so they stretch if they must. */
function bend(pose: RigPose, holder: Joint, [upper, lower, end]: readonly Joint[], pole: Vector): void {
  const bone = distance(SKELETON[upper].at, SKELETON[lower].at);
  const [from, to] = [carriedBy(pose, holder, SKELETON[upper].at), pose[end].position];
  const aside = normalize(alongPlane(pole, normalize(subtract(to, from))));
  const half = distance(from, to) / 2;
  const middle = addScaled(mix(from, to, 0.5), aside, Math.sqrt(Math.max(0, bone * bone - half * half)));
  const [first, second] = [normalize(subtract(middle, from)), normalize(subtract(to, middle))];
  pose[upper] = { position: from, rotation: between(DOWN, first) };
  pose[lower] = { position: middle, rotation: multiply(between(first, second), pose[upper].rotation) };
}

/** Joins the feet to the hips and the hands to the shoulders, wherever they have been put. */
export function bendLimbs(pose: RigPose): RigPose {
  for (const { side, x } of SIDES) {
    bend(pose, 'hips', [`thigh.${side}`, `shin.${side}`, `foot.${side}`], vector(x * 0.2, 0.35, 1));
    bend(pose, 'chest', [`arm.${side}`, `forearm.${side}`, `hand.${side}`], vector(x * 0.55, -0.45, -1));
    pose[`hand.${side}`] = { position: pose[`hand.${side}`].position, rotation: pose[`forearm.${side}`].rotation };
  }
  return pose;
}
