import { ease } from '../../camera/viewpoint';
import { getQuaternion, getVector } from '../../ecs/field';
import { pitchOf, yawOf } from '../../math/heading';
import { unrotate } from '../../math/quaternion';
import { clamp, lerp } from '../../math/scalar';
import { addScaled, length, subtract, UP } from '../../math/vector';
import { currentLine } from '../../systems/dialogue/conversation';
import type { World } from '../../world/world';
import { mixed } from '../characters/posing';
import { faceOf } from './puppets';

/** What a speaker is doing: where it looks, in degrees from straight ahead, and the rest from 0 to 1. */
export type Attention = Record<'yaw' | 'pitch' | 'mouth' | 'lively', number>;

export const IDLE: Attention = { yaw: 0, pitch: 0, mouth: 0, lively: 0 };

/** It watches a player within this many metres, and this many degrees of its front. */
const NOTICE = 7;
const FIELD = 125;
/** It opens its mouth once for this many characters. */
const SYLLABLE = 7;

function lookOf(world: World, id: number, time: number): { yaw: number; pitch: number } {
  const { position, rotation, size } = world.columns;
  const player = world.localPlayer;
  const idly = { yaw: 22 * Math.sin(time * 0.45), pitch: 4 * Math.sin(time * 0.31) };
  if (player === undefined) return idly;
  const eyes = addScaled(getVector(position, player), UP, size.y[player] * 0.35);
  const offset = unrotate(getQuaternion(rotation, id), subtract(eyes, getVector(position, id)));
  const sight = subtract(offset, faceOf(world, id).centre);
  if (length(sight) > NOTICE || Math.abs(yawOf(sight)) > FIELD) return idly;
  return { yaw: yawOf(sight), pitch: clamp(pitchOf(sight), -30, 30) };
}

/** One tick on. */
export function attend(before: Attention, world: World, id: number, time: number, dt: number): Attention {
  const { dialogue } = world.columns;
  const typed = dialogue.typed[id];
  const next =
    dialogue.listener[id] === 0 ? undefined : Array.from(currentLine(dialogue, id).text).at(Math.floor(typed));
  const speaks = next !== undefined;
  const gape = speaks && !/\p{P}/u.test(next) ? 0.55 - 0.45 * Math.cos((2 * Math.PI * typed) / SYLLABLE) : 0;
  const wanted = { ...lookOf(world, id, time), mouth: gape, lively: Number(speaks) };
  return { ...mixed(before, wanted, ease(6, dt)), mouth: lerp(before.mouth, gape, ease(45, dt)) };
}
