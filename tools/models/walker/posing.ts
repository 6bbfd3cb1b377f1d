// How the walker's clips are written down: a few numbers for the trunk, and a place for each hand and foot.
import { fromAngles } from '../../../src/math/quaternion';
import { lerp, smoothstep } from '../../../src/math/scalar';
import { add, fromTriple, vector, type Triple } from '../../../src/math/vector';
import { atRest, bendLimbs, carriedBy, poseFrom, rockOf, SIDES, SKELETON } from '../../../src/views/walker/rig';
import type { RigPose } from '../../../src/views/walker/rig';

/** Where a flat foot would be. `tip` degrees then rock it back on its heel, or forward on its toe if negative. */
export interface Step {
  ahead?: number;
  lift?: number;
  tip?: number;
}

/** Turns are yaw, pitch and roll in degrees. Limbs are given for a side's `x`, which is 1 on the left. */
export interface PoseParameters {
  shift?: Triple;
  hips?: Triple;
  chest?: Triple;
  head?: Triple;
  /** Metres that the offcut is jolted up out of its seat. */
  jolt?: number;
  foot?(x: number): Step;
  /** Outward, up and ahead: from the shoulder, or from between the soles if it `grips`. */
  hand(x: number): Triple;
  grips?: boolean;
}

const NONE: Triple = [0, 0, 0];

export function poseOf(parameters: PoseParameters): RigPose {
  const { shift = NONE, jolt = 0 } = parameters;
  const pose = poseFrom(atRest);
  for (const joint of ['hips', 'chest', 'head'] as const)
    pose[joint].rotation = fromAngles(...(parameters[joint] ?? NONE));
  pose.hips.position = add(pose.hips.position, fromTriple(shift));
  pose.head.position.y += jolt;
  for (const { side, x } of SIDES) {
    const { ahead = 0, lift = 0, tip = 0 } = parameters.foot?.(x) ?? {};
    const rotation = fromAngles(0, tip);
    const ankle = add(SKELETON[`foot.${side}`].at, rockOf(rotation));
    pose[`foot.${side}`] = { position: add(ankle, vector(0, lift, ahead)), rotation };
    const [out, up, forward] = parameters.hand(x);
    const from = parameters.grips ? vector() : carriedBy(pose, 'chest', SKELETON[`arm.${side}`].at);
    pose[`hand.${side}`].position = add(from, vector(x * out, up, forward));
  }
  return bendLimbs(pose);
}

/** Eases through each (time, value) in turn. */
export function eased(time: number, ...keys: (readonly [time: number, value: number])[]): number {
  const next = keys.findIndex(([at]) => at > time);
  if (next <= 0) return keys[next === 0 ? 0 : keys.length - 1][1];
  return lerp(keys[next - 1][1], keys[next][1], smoothstep(keys[next - 1][0], keys[next][0], time));
}

/**
 * A limb that holds still in the world for the share `duty` of each `stride`, with the middle of that at phase 0.
 * Gives where it is along the way, and how far it is through its swing forward, which is 0 while it holds.
 */
export function gaitCycle(phase: number, stride: number, duty: number): { along: number; swing: number } {
  const since = phase + duty / 2 - Math.floor(phase + duty / 2);
  const swing = Math.max(0, since - duty) / (1 - duty);
  // It leaves and meets the ground at rest.
  return { along: stride * (duty / 2 - since + smoothstep(0, 1, swing)), swing };
}
