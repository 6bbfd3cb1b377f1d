import type { Columns, Ids } from '../../ecs/registry';
import { getVector } from '../../ecs/field';
import { actionBit } from '../../components/core/intent';
import { alongPlane, length, subtract, UP } from '../../math/vector';
import type { World } from '../../world/world';
import { beginTalk, inEarshot, isFaceToFace, speakerOf } from '../dialogue/conversation';
import { heldBy, letGo, pickUp, withinReach } from './handling';

const USE = actionBit('use');

export interface Use {
  does: 'talk' | 'pick-up' | 'put-down';
  /** Who is talked to, or what is picked up or put down. */
  target: number;
}

type Needs = Parameters<typeof beginTalk>[2] & Parameters<typeof letGo>[3] & Columns<'character'>;
type Context = Parameters<typeof beginTalk>[3] & Parameters<typeof letGo>[4] & Pick<World, 'takeUp'>;

/**
 * What a press of `use` would do now, outside a conversation. With empty hands it goes to whichever is nearer, a talker
 * or a thing. With full hands it talks only face to face, or nothing could be put down within anyone's radius.
 */
export function useOf(id: number, columns: Needs, world: Context): Use | undefined {
  const talkers = world.having('dialogue');
  if (world.outcome !== 'playing' || speakerOf(talkers, columns) !== undefined) return undefined;
  const talker = inEarshot(talkers, id, columns, world.flags).at(0);
  const talk: Use | undefined = talker === undefined ? undefined : { does: 'talk', target: talker };
  if (!world.has(id, 'hands')) return talk;

  const held = heldBy(id, columns, world);
  if (held !== undefined)
    return talk && isFaceToFace(talk.target, id, columns) ? talk : { does: 'put-down', target: held };
  const thing = withinReach(id, columns, world);
  // On the level, or whatever lay at a talker's feet would never be the nearer.
  const gap = (other: number): number =>
    length(alongPlane(subtract(getVector(columns.position, other), getVector(columns.position, id)), UP));
  return thing === undefined || (talk && gap(talk.target) <= gap(thing)) ? talk : { does: 'pick-up', target: thing };
}

/** Answers each press of `use` with one deed. */
export function using(ids: Ids, columns: Needs, _dt: number, world: Context): void {
  for (const id of ids) {
    const use = columns.player.pressed[id] & USE ? useOf(id, columns, world) : undefined;
    if (use?.does === 'talk') beginTalk(use.target, id, columns, world);
    if (use?.does === 'pick-up') pickUp(id, use.target, columns, world);
    if (use?.does === 'put-down') letGo(id, use.target, 'put-down', columns, world);
  }
}
