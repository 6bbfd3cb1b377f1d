import { blend, type Quaternion } from '../../math/quaternion';
import { clamp } from '../../math/scalar';
import { mix, type Vector } from '../../math/vector';
import { atRest, poseFrom, type ClipName, type Joint, type RigPose } from './rig';

/** Evenly spaced keys. A joint with none stays at rest. */
export interface AnimationClip {
  seconds: number;
  positions: Partial<Record<Joint, readonly Vector[]>>;
  rotations: Partial<Record<Joint, readonly Quaternion[]>>;
}

export type Clips = Record<ClipName, AnimationClip>;

function valueAt<Key>(keys: readonly Key[], phase: number, between: (a: Key, b: Key, share: number) => Key): Key {
  const place = clamp(phase, 0, 1) * (keys.length - 1);
  return between(keys[Math.floor(place)], keys[Math.ceil(place)], place % 1);
}

/** The pose at a phase from 0 to 1. Beyond those it holds still. */
export function sample({ positions, rotations }: AnimationClip, phase: number): RigPose {
  return poseFrom((joint) => {
    const rest = atRest(joint);
    return {
      position: valueAt(positions[joint] ?? [rest.position], phase, mix),
      rotation: valueAt(rotations[joint] ?? [rest.rotation], phase, blend),
    };
  });
}

export function sampleLoop(clip: AnimationClip, turns: number): RigPose {
  return sample(clip, turns - Math.floor(turns));
}
