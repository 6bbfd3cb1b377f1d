import { ease } from '../../camera/viewpoint';
import { mayMeet } from '../../components/core/solid';
import { peekQuaternion, peekVector } from '../../ecs/peek';
import { pitchOf, yawOf } from '../../math/heading';
import { unrotate } from '../../math/quaternion';
import { clamp, lerp } from '../../math/scalar';
import { addScaled, length, subtract, UP, type Vector } from '../../math/vector';
import { currentLine } from '../../systems/dialogue/conversation';
import type { World } from '../../world/world';
import { faceOf } from './puppets';

/** What a speaker is doing: where it looks, in degrees from straight ahead, and the rest from 0 to 1. */
export type Attention = Record<'yaw' | 'pitch' | 'mouth' | 'lively', number>;

export const IDLE: Attention = { yaw: 0, pitch: 0, mouth: 0, lively: 0 };

/** It watches a player within this many metres, and this many degrees of its front. */
const NOTICE = 7;
const FIELD = 125;
/** It opens its mouth once for this many characters. */
const SYLLABLE = 7;

/** From a speaker's face to the player's eyes, in its own axes, if it is watching them. */
function sightOf(world: World, id: number): Vector | undefined {
  const { position, rotation, size } = world.columns;
  const player = world.localPlayer;
  if (player === undefined || !mayMeet(world.columns, id, player, NOTICE)) return undefined;
  const eyes = addScaled(peekVector(position, player), UP, size.y[player] * 0.35);
  const offset = unrotate(peekQuaternion(rotation, id), subtract(eyes, peekVector(position, id)));
  const sight = subtract(offset, faceOf(world, id).centre);
  return length(sight) > NOTICE || Math.abs(yawOf(sight)) > FIELD ? undefined : sight;
}

/** One tick on. */
export function attend(before: Attention, world: World, id: number, time: number, dt: number): Attention {
  const { dialogue } = world.columns;
  const typed = dialogue.typed[id];
  const next =
    dialogue.listener[id] === 0 ? undefined : Array.from(currentLine(dialogue, id).text).at(Math.floor(typed));
  const speaks = next !== undefined;
  const gape = speaks && !/\p{P}/u.test(next) ? 0.55 - 0.45 * Math.cos((2 * Math.PI * typed) / SYLLABLE) : 0;
  const sight = sightOf(world, id);
  const share = ease(6, dt);
  return {
    yaw: lerp(before.yaw, sight ? yawOf(sight) : 22 * Math.sin(time * 0.45), share),
    pitch: lerp(before.pitch, sight ? clamp(pitchOf(sight), -30, 30) : 4 * Math.sin(time * 0.31), share),
    mouth: lerp(before.mouth, gape, ease(45, dt)),
    lively: lerp(before.lively, Number(speaks), share),
  };
}
