import type { Quaternion } from '../../../math/quaternion';
import type { Triple } from '../../../math/vector';
import type { Part } from '../../../render/geometry/part';
import type { Model } from '../../../render/models/forms';
import { restingEyes, type Eyes } from '../../characters/eyes';
import { fittedTo } from '../../characters/posing';

/** A talking machine, laid out in metres from the middle of its base, facing +Z. It is stretched from `size` to fit. */
export interface Puppet {
  size: Triple;
  /** What `renderable.color` replaces. */
  color: string;
  body(color: string): Part[];
  /** The head turns about the neck, by at most `turn` degrees. The eyes, mouth and lip go with it. */
  neck: Triple;
  turn: number;
  head(color: string): Part[];
  eyes: Eyes;
  /** When wide open. */
  mouth: { at: Triple; size: Triple };
  /** It moves up by `travel` metres as the mouth opens. */
  lip: { travel: number; parts(color: string): Part[] };
  /** The part that moves while it idles. `lively` rises from 0 to 1 as it talks. */
  limb: { pivot: Triple; parts(color: string): Part[]; turn(time: number, lively: number): Quaternion };
  /** A ball that holds the face, for a portrait. */
  face: { centre: Triple; radius: number };
}

/** The same machine switched off, for an entity that has its shape but no dialogue. */
export function stillModel(puppet: Puppet): Model {
  return ({ size, color }) => {
    const paint = color ?? puppet.color;
    const parts = [puppet.body(paint), puppet.head(paint), puppet.lip.parts(paint), puppet.limb.parts(paint)];
    return fittedTo([...parts.flat(), ...restingEyes(puppet.eyes)], puppet.size, size);
  };
}
