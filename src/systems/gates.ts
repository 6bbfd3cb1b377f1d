import type { Placed } from '../components/core/solid';
import { getQuaternion, getVector } from '../ecs/field';
import type { Columns, Ids } from '../ecs/registry';
import { unrotate } from '../math/quaternion';
import { mix, subtract, type Vector } from '../math/vector';
import type { World } from '../world/world';
import { travelOf, type TouchContext } from './core/touches';
import { isNoticed, occupy } from './core/volumes';

/** Whether a move, in the gate's own axes, goes forwards through its ring. */
function isThrough(from: Vector, to: Vector, width: number, height: number): boolean {
  if (from.z > 0 || to.z <= 0) return false;
  const { x, y } = mix(from, to, from.z / (from.z - to.z));
  return (x * x) / (width * width) + (y * y) / (height * height) <= 1 / 4;
}

/** A gate's volume is occupied only on the tick in which what it notices goes through its ring, whichever moved. */
export function passing(
  ids: Ids,
  columns: Columns<Placed | 'volume' | 'player'>,
  _dt: number,
  world: TouchContext & Pick<World, 'having' | 'labelOf' | 'isLive'>,
): void {
  const { volume, position, rotation, size } = columns;
  const { motion } = world;
  for (const id of ids) {
    // Whatever goes through the ring has touched the box.
    if (!volume.occupied[id] || volume.everywhere[id]) continue;
    const passes = (thing: number): boolean => {
      const to = getVector(position, thing);
      return isThrough(
        unrotate(motion.rotation(id), subtract(subtract(to, travelOf(thing, world)), motion.position(id))),
        unrotate(getQuaternion(rotation, id), subtract(to, getVector(position, id))),
        size.x[id],
        size.y[id],
      );
    };
    volume.occupied[id] = volume.byOthers[id] = 0;
    for (const thing of [...world.having('player'), ...world.having('body')])
      if (isNoticed(thing, id, columns, world) && passes(thing)) occupy(id, thing, columns, world);
  }
}
