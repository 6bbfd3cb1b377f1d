import { actionBit } from '../../components/core/actions';
import { getVector } from '../../ecs/field';
import type { Columns, Ids } from '../../ecs/registry';
import { alongPlane, length, subtract, UP } from '../../math/vector';
import { isFaceToFace, speakerOf, talkerFor } from '../dialogue/conversation';
import { heldBy, letGo, pickUp, withinReach } from './handling';

const USE = actionBit('use');

export interface Use {
  does: 'talk' | 'pick-up' | 'put-down';
  /** The speaker that is addressed, or the body that is picked up or put down. */
  target: number;
}

type Needs = Parameters<typeof talkerFor>[1] & Parameters<typeof letGo>[3] & Columns<'character' | 'joint'>;
type Context = Parameters<typeof talkerFor>[2] &
  Parameters<typeof letGo>[4] &
  Parameters<typeof pickUp>[3] &
  Parameters<typeof withinReach>[2] &
  Parameters<typeof heldBy>[2];

/**
 * What a press of `use` would do now, outside a conversation. With empty hands it goes to whichever is nearer, a talker
 * or a thing. With full hands it talks only face to face, or nothing could be put down within anyone's radius.
 */
export function useOf(id: number, columns: Needs, world: Context): Use | undefined {
  const isTalking = world.isLive(id) && speakerOf(world.having('dialogue'), columns) !== undefined;
  if (world.outcome !== 'playing' || isTalking) return undefined;
  const talker = talkerFor(id, columns, world);
  const talk: Use | undefined = talker === undefined ? undefined : { does: 'talk', target: talker };
  if (!world.has(id, 'hands')) return talk;

  const held = heldBy(id, columns, world);
  if (held !== undefined)
    return talk && isFaceToFace(talk.target, id, columns) ? talk : { does: 'put-down', target: held };
  const thing = withinReach(id, columns, world);
  // Horizontal distances, or a thing at a speaker's feet would never be the nearer.
  const gap = (other: number): number =>
    length(alongPlane(subtract(getVector(columns.position, other), getVector(columns.position, id)), UP));
  return thing === undefined || (talk && gap(talk.target) <= gap(thing)) ? talk : { does: 'pick-up', target: thing };
}

/** Picks up or puts down on a press of `use`. The press is consumed, so that it does not also start a conversation. */
export function using(ids: Ids, columns: Needs, _dt: number, world: Context): void {
  for (let i = 0; i < ids.length; i++) {
    const id = ids[i];
    const use = columns.player.pressed[id] & USE ? useOf(id, columns, world) : undefined;
    if (!use || use.does === 'talk') continue;
    columns.player.pressed[id] &= ~USE;
    if (use.does === 'pick-up') pickUp(id, use.target, columns, world);
    else letGo(id, use.target, 'put-down', columns, world);
  }
}
