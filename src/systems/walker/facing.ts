import { actionBit } from '../../components/core/actions';
import { peekQuaternion, peekVector } from '../../ecs/peek';
import type { Columns, Ids } from '../../ecs/registry';
import { yawOf } from '../../math/heading';
import { rotate } from '../../math/quaternion';
import { turnTowardYaw } from '../../math/scalar';
import { length, subtract, vector } from '../../math/vector';
import type { World } from '../../world/world';
import { steeringOf } from '../core/control';
import { speakerTo } from '../dialogue/conversation';

const SLOW = actionBit('slow');
/** The share of its speed that a walker keeps while `slow` is held. */
const WALK = 0.36;
/** Degrees a second: an about-turn takes a quarter of one. */
const TURN = 720;

type Needs = Columns<'walker' | 'player' | 'position' | 'rotation' | 'dialogue' | 'ladder'>;
type Context = Pick<World, 'having' | 'serialOf'>;

function wantedYaw(id: number, columns: Needs, world: Context): number | undefined {
  const { player, position, rotation, dialogue, ladder } = columns;
  const serial = world.serialOf(id);
  const climbed = world.having('ladder').find((each) => ladder.rider[each] === serial);
  if (climbed !== undefined) return yawOf(rotate(peekQuaternion(rotation, climbed), vector(0, 0, -1)));
  const steering = steeringOf(player, id);
  const speaker = speakerTo(serial, columns, world);
  if (speaker === undefined) return length(steering) > 0.15 ? yawOf(steering) : undefined;
  if (dialogue.ushering[speaker] > 0 && length(steering) > 0) return yawOf(steering);
  return yawOf(subtract(peekVector(position, speaker), peekVector(position, id)));
}

/** A walker starts out facing the way it looks. One that is spawned during play does so on its first tick. */
export function faceView(ids: Ids, { walker, player }: Columns<'walker' | 'player'>): void {
  for (let i = 0; i < ids.length; i++) {
    const id = ids[i];
    if (!walker.faced[id]) walker.facing[id] = player.yaw[id];
    walker.faced[id] = 1;
  }
}

/**
 * Turns each walker's body toward its direction of travel, its ladder or a speaker, and slows it while `slow` is held.
 */
export function facing(ids: Ids, columns: Needs, dt: number, world: Context): void {
  const { walker, player } = columns;
  faceView(ids, columns);
  for (let i = 0; i < ids.length; i++) {
    const id = ids[i];
    walker.facing[id] = turnTowardYaw(walker.facing[id], wantedYaw(id, columns, world) ?? walker.facing[id], TURN * dt);
    if (!(player.held[id] & SLOW)) continue;
    player.right[id] *= WALK;
    player.forward[id] *= WALK;
  }
}
