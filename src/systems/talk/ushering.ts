import type { Columns, Ids } from '../../components';
import { getQuaternion, getVector } from '../../components/field';
import { direction, worldToView, yawOf } from '../../math/heading';
import { rotate } from '../../math/quaternion';
import { clamp, countDown, wrapDegrees } from '../../math/scalar';
import { addScaled, alongPlane, length, normalize, scale, subtract, UP, vector, type Vector } from '../../math/vector';
import type { World } from '../../world/world';

/** A listener who has not reached its spot in this long listens from where it is. */
export const USHER_SECONDS = 4;
/** In metres: the air between two who talk, and how near the spot counts as on it. */
const POLITE = 0.85;
const ARRIVED = 0.06;
/** The share of full speed that a listener walks at. */
const STROLL = 0.55;
/** From behind, it goes round the speaker, aiming at most this many degrees further on. */
const ROUNDING = 45;
/** It looks this many metres ahead for a wall, and for ground no further down than that. */
const PROBE = 0.5;

type Needs = Columns<'dialogue' | 'player' | 'position' | 'rotation' | 'size'>;
type Context = Pick<World, 'has' | 'survivor'> & { solids: Pick<World['solids'], 'cast'> };

/** From the speaker's centre to the listener's spot, in metres. */
export function standOff(speaker: number, listener: number, { size }: Columns<'size'>): number {
  return (Math.max(size.x[speaker], size.z[speaker]) + size.z[listener]) / 2 + POLITE;
}

/** Steers each listener on foot to a spot in front of the speaker, as a player would. It stops at a wall or a drop. */
export function ushering(ids: Ids, columns: Needs, dt: number, world: Context): void {
  const { dialogue, player, position, rotation } = columns;
  for (const id of ids) {
    const listener = dialogue.ushering[id] > 0 ? world.survivor(dialogue.listener[id]) : undefined;
    if (listener === undefined) continue;
    const from = alongPlane(subtract(getVector(position, listener), getVector(position, id)), UP);
    const front = yawOf(rotate(getQuaternion(rotation, id), vector(0, 0, 1)));
    const bearing = yawOf(from) + clamp(wrapDegrees(front - yawOf(from)), -ROUNDING, ROUNDING);
    const left = subtract(scale(direction(bearing), standOff(id, listener, columns)), from);
    const walks = world.has(listener, 'footing') && !world.has(listener, 'flight');
    const goes = walks && length(left) > ARRIVED && isWalkable(listener, normalize(left), columns, world);
    dialogue.ushering[id] = goes ? countDown(dialogue.ushering[id], dt) : 0;
    if (!goes) continue;
    const { right, forward } = worldToView(
      player.yaw[listener],
      scale(normalize(left), Math.min(STROLL, length(left) * 1.5)),
    );
    player.right[listener] = right;
    player.forward[listener] = forward;
  }
}

function isWalkable(id: number, way: Vector, { position, size }: Needs, world: Context): boolean {
  const centre = getVector(position, id);
  const blocks = (other: number): boolean => other !== id;
  const ahead = size.x[id] / 2 + PROBE / 4;
  if (world.solids.cast(centre, way, ahead, 0, blocks)) return false;
  return (
    world.solids.cast(addScaled(centre, way, ahead), vector(0, -1, 0), size.y[id] / 2 + PROBE, 0, blocks) !== undefined
  );
}
