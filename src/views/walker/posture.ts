import { direction } from '../../math/heading';
import { between, fromAngles, multiply } from '../../math/quaternion';
import { smoothstep } from '../../math/scalar';
import { add, addScaled, mix, normalize, subtract, UP, vector, type Vector } from '../../math/vector';
import { gaitAt, type EventTimes, type WalkerMotion } from './animator';
import { sample, sampleLoop, type Clips } from './clips';
import {
  bendLimbs,
  blendPlacings,
  carriedBy,
  HEIGHT,
  JOINTS,
  rockOf,
  SIDES,
  SKELETON,
  STRIDES,
  type ClipName,
  type Joint,
  type RigPose,
} from './rig';

/** What is in its hands: where the simulation holds it in the model's axes, and its size. */
export interface Load {
  centre: Vector;
  size: Vector;
}

const UPPER_BODY: readonly Joint[] = ['chest', 'head', 'hand.L', 'hand.R'];
/** From the side of a load out to the wrist, and from its middle back to there, in metres. */
const PALM = 0.075;
const WRIST = 0.07;
const LIFT = 0.5;
/** A load with no side over `most` metres stands on the right palm, out where the body does not hide it from behind. */
const TRAY = { most: 0.55, palm: vector(-0.66, 1.22, 0.24) };
/** Degrees that the key on its back turns in a second, and in one turn of its gait. */
const UNWINDING = { time: 35, gait: 130 };

/** Where the point between its soles is drawn, given the centre of its box. */
export function standingAt(centre: Vector, height: number, scale: number, { yaw, sunk, behind }: WalkerMotion): Vector {
  return addScaled(addScaled(centre, UP, -height / 2 - sunk * scale), direction(yaw), -behind * scale);
}

/** Takes the rocking out of the feet's positions. Blended with it in, a toe would drag. */
function flatFooted(pose: RigPose): RigPose {
  for (const { side } of SIDES) {
    const foot = pose[`foot.${side}`];
    foot.position = subtract(foot.position, rockOf(foot.rotation));
  }
  return pose;
}

/** Turns the stride to the way it is really going, rocks the feet again, and puts them on the slope. */
function fitToGround(pose: RigPose, { sideways, forward, slopeX, slopeZ }: WalkerMotion): void {
  const tilt = between(UP, normalize(vector(-slopeX, 1, -slopeZ)));
  for (const { side } of SIDES) {
    const { position: flat, rotation } = pose[`foot.${side}`];
    const { x, y, z } = add(vector(flat.x + flat.z * sideways, flat.y, flat.z * forward), rockOf(rotation));
    pose[`foot.${side}`] = { position: vector(x, y + x * slopeX + z * slopeZ, z), rotation: multiply(tilt, rotation) };
  }
}

function isSmall({ size: { x, y, z } }: Load): boolean {
  return Math.max(x, y, z) <= TRAY.most;
}

/** A load is lifted from the knees and bobs with the hips. On a ladder, the offcut balances it. */
export function placeOf(load: Load, pose: RigPose, { carrying, climbing }: WalkerMotion): Vector {
  const { size } = load;
  const centre = isSmall(load) ? mix(load.centre, addScaled(TRAY.palm, UP, size.y / 2), carrying) : load.centre;
  const bob = pose.hips.position.y - SKELETON.hips.at.y - (1 - carrying) * LIFT;
  const overhead = carriedBy(pose, 'head', vector(0, HEIGHT + size.y / 2, 0));
  return mix(addScaled(centre, UP, bob), overhead, climbing);
}

function hold(pose: RigPose, load: Load, motion: WalkerMotion): void {
  const centre = placeOf(load, pose, motion);
  for (const { side, x } of isSmall(load) ? SIDES.slice(1) : SIDES) {
    const grip = isSmall(load)
      ? addScaled(centre, UP, -load.size.y / 2 - PALM)
      : vector(centre.x + x * (load.size.x / 2 + PALM), centre.y, centre.z - WRIST);
    pose[`hand.${side}`].position = mix(pose[`hand.${side}`].position, grip, motion.carrying * (1 - motion.climbing));
  }
}

/** There are no rungs past the top, so the hands press down on the ledge. */
function climbOf(clips: Clips, rung: number): RigPose {
  const pose = sampleLoop(clips.climb, rung);
  for (const { side } of SIDES) {
    const { position } = pose[`hand.${side}`];
    position.y = Math.min(position.y, Math.max(SKELETON.hips.at.y, PALM - rung * STRIDES.climb));
  }
  return pose;
}

/** Blends the clips into the pose for one instant. */
export function postureOf(clips: Clips, motion: WalkerMotion, moments: EventTimes, load?: Load): RigPose {
  const { time, gait, airborne, falling } = motion;
  const pose = sampleLoop(clips.idle, time / clips.idle.seconds);
  const overlay = (share: number, other: () => RigPose, joints: readonly Joint[] = JOINTS): void => {
    if (share <= 0) return;
    const top = other();
    for (const joint of joints) pose[joint] = blendPlacings(pose[joint], top[joint], share);
  };
  /** Plays a clip once from `start`. It comes in over the share `lead` of its length, and goes over the last quarter. */
  const once = (name: ClipName, start: number, lead: number, share: number, joints?: readonly Joint[]): void => {
    const phase = (time - start) / clips[name].seconds;
    const weight = share * smoothstep(-0.04, lead, phase) * smoothstep(1, 0.75, phase);
    overlay(weight, () => sample(clips[name], phase), joints);
  };

  const { walk, run } = gaitAt(motion.speed);
  overlay(walk, () => flatFooted(sampleLoop(clips.walk, gait)));
  overlay(run, () => flatFooted(sampleLoop(clips.run, gait)));
  fitToGround(pose, motion);
  once('land', moments.landed, 0.08, moments.landingForce * (1 - 0.45 * run), ['hips', ...UPPER_BODY]);
  overlay(airborne, () => sample(clips.rise, (time - moments.jumped) / clips.rise.seconds));
  overlay(airborne * falling, () => sampleLoop(clips.fall, time / clips.fall.seconds));
  overlay(motion.climbing, () => climbOf(clips, motion.rung));
  once('kick', moments.kicked, 0.1, 1);
  const bearers: readonly Joint[] = load && isSmall(load) ? ['hand.R'] : UPPER_BODY;
  overlay(motion.carrying * (1 - motion.climbing), () => sample(clips.carry, 0), bearers);
  once('throw', moments.threw, 0.04, 1, UPPER_BODY);

  pose.hips.rotation = multiply(fromAngles(0, 0, -motion.lean), pose.hips.rotation);
  pose.head.rotation = multiply(fromAngles(motion.lean * 1.2), pose.head.rotation);
  pose.key.rotation = fromAngles(0, 0, time * UNWINDING.time + gait * UNWINDING.gait);
  if (load) hold(pose, load, motion);
  return bendLimbs(pose);
}
