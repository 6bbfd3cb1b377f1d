import { mayMeet, type Placed } from '../components/core/solid';
import { holds } from '../ecs/condition';
import { getTriple, getVector } from '../ecs/field';
import { peekQuaternion, peekVector } from '../ecs/peek';
import type { Columns, Ids } from '../ecs/registry';
import { unrotate } from '../math/quaternion';
import { mix, subtract } from '../math/vector';
import type { World } from '../world/world';
import { distanceGone } from './core/pairs';
import { travelOf, type TouchContext } from './core/touches';
import { isNoticed, occupy } from './core/volumes';

/** Going past within this many of a gate's radii is a miss. Further off, the player may not be making for it. */
const MISS_RADII = 8;

/** Whether a thing went forwards through a gate's plane in this tick, within so many radii of its centre. */
function hasCrossed(id: number, thing: number, radii: number, columns: Columns<Placed>, world: TouchContext): boolean {
  const { position, rotation, size } = columns;
  const { motion } = world;
  const to = unrotate(peekQuaternion(rotation, id), subtract(peekVector(position, thing), peekVector(position, id)));
  if (to.z <= 0) return false;
  const before = subtract(getVector(position, thing), travelOf(thing, world));
  const from = unrotate(motion.rotation(id), subtract(before, motion.position(id)));
  if (from.z > 0) return false;
  const { x, y } = mix(from, to, from.z / (from.z - to.z));
  return 2 * Math.sqrt((x * x) / (size.x[id] * size.x[id]) + (y * y) / (size.y[id] * size.y[id])) <= radii;
}

/** A gate's volume is occupied only on the tick in which what it notices goes through its ring, whichever moved. */
export function passing(
  ids: Ids,
  columns: Columns<Placed | 'volume' | 'player'>,
  _dt: number,
  world: TouchContext & Pick<World, 'having' | 'labelOf' | 'isLive'>,
): void {
  const { volume } = columns;
  for (let i = 0; i < ids.length; i++) {
    const id = ids[i];
    // Whatever goes through the ring has touched the box.
    if (!volume.occupied[id] || volume.everywhere[id]) continue;
    volume.occupied[id] = volume.byOthers[id] = 0;
    for (const thing of [...world.having('player'), ...world.having('body')])
      if (isNoticed(thing, id, columns, world) && hasCrossed(id, thing, 1, columns, world))
        occupy(id, thing, columns, world);
  }
}

/** Announces that the player has gone past the next gate outside its ring, or through a later one that waits for it. */
export function missing(
  _ids: Ids,
  columns: Columns<Placed | 'volume' | 'player'>,
  _dt: number,
  world: TouchContext &
    Pick<World, 'checkpoints' | 'progress' | 'localPlayer' | 'outcome' | 'flags' | 'labelOf' | 'emit' | 'targetOf'>,
): void {
  const player = world.localPlayer;
  if (player === undefined || world.outcome !== 'playing') return;
  const { volume, position } = columns;
  const { ids } = world.checkpoints;
  const isLeft = (id: number | undefined, index: number): id is number =>
    index > world.progress.checkpoint && id !== undefined && world.has(id, 'gate');
  const isOpen = (id: number): boolean => holds(volume.when[id], world.flags);
  const next = ids.find(isLeft);
  if (next === undefined || volume.occupied[next] || !isOpen(next) || !isNoticed(player, next, columns, world)) return;
  const gone = distanceGone(player, world);
  const isSkippedTo = (id: number | undefined, index: number): boolean =>
    isLeft(id, index) &&
    (world.motion.hasMoved(id) || mayMeet(columns, id, player, gone)) &&
    !isOpen(id) &&
    hasCrossed(id, player, 1, columns, world);
  if (ids.some(isSkippedTo) || hasCrossed(next, player, MISS_RADII, columns, world))
    world.emit({ type: 'gate-missed', target: world.targetOf(next), point: getTriple(position, next) });
}
