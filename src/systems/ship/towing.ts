import { driverOf } from '../../components/core/player';
import type { Columns, Ids } from '../../ecs/registry';
import { getLength, getQuaternion, getTriple, getVector, setQuaternion, setVector } from '../../ecs/field';
import { rotate } from '../../math/quaternion';
import { countDown } from '../../math/scalar';
import { distance, scale, vector, ZERO, type Vector } from '../../math/vector';
import type { World } from '../../world/world';
import type { Surroundings } from '../core/obstacles';
import { ContactVolumes, type ShipPose } from './contacts';
import { GAP } from './manoeuvre';
import { facetsIn, searchBox } from './surroundings';

/** Seconds of thrust with no progress, before a ship is checked for being trapped. */
const STUCK_SECONDS = 1.5;
/** The distance that counts as progress, and as room to move, as a share of the ship's length. */
const CLEARANCE = 0.4;
const AXES = [vector(0, 0, 1), vector(1, 0, 0), vector(0, 1, 0)];

type Needs = Columns<'ship' | 'player' | 'position' | 'rotation' | 'size' | 'velocity' | 'spin'>;

/** Whether something is close in the way of each of the six thrusters. */
function isTrapped(id: number, pose: ShipPose, size: Vector, world: Surroundings): boolean {
  const room = CLEARANCE * size.z;
  const [volumes, facets] = [new ContactVolumes(size), facetsIn(searchBox(pose.position, size, room), id, world)];
  return AXES.every((axis) =>
    [-room, room].every((way) => volumes.sweep(pose, rotate(pose.rotation, scale(axis, way)), facets, GAP)),
  );
}

/** A ship can twist into a pocket that no thrust gets it out of. This puts it back where it last flew freely. */
export function towing(
  ids: Ids,
  columns: Needs,
  dt: number,
  world: Surroundings & Pick<World, 'emit' | 'targetOf'>,
): void {
  const { ship, player, position, rotation, velocity, spin } = columns;
  for (let i = 0; i < ids.length; i++) {
    const id = ids[i];
    const pose = { position: getVector(position, id), rotation: getQuaternion(rotation, id) };
    const size = getVector(columns.size, id);
    ship.toClear[id] = countDown(ship.toClear[id], getLength(ship.moved, id));
    if (ship.toClear[id] === 0) {
      setVector(ship.freeAt, id, pose.position);
      setQuaternion(ship.freeAttitude, id, pose.rotation);
    }
    if (ship.struck[id] !== '' && ship.sinceStruck[id] === 0) ship.toClear[id] = size.z;

    if (ship.toClear[id] === 0 || distance(pose.position, getVector(ship.heldAt, id)) > CLEARANCE * size.z) {
      setVector(ship.heldAt, id, pose.position);
      ship.heldFor[id] = 0;
    } else if (player.forward[id] !== 0 || player.right[id] !== 0 || player.held[id] !== 0) ship.heldFor[id] += dt;
    if (ship.heldFor[id] < STUCK_SECONDS) continue;

    ship.heldFor[id] = 0;
    if (!isTrapped(id, pose, size, world)) continue;
    setVector(position, id, getVector(ship.freeAt, id));
    setQuaternion(rotation, id, getQuaternion(ship.freeAttitude, id));
    for (const motion of [velocity, spin]) setVector(motion, id, ZERO);
    world.emit({ type: 'towed', target: world.targetOf(id), point: getTriple(position, id), ...driverOf(player, id) });
  }
}
