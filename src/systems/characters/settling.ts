import type { Columns, Ids } from '../../ecs/registry';
import { setVector } from '../../ecs/field';
import { boxOf, type Placed } from '../../components/core/solid';
import { vector } from '../../math/vector';
import type { World } from '../../world/world';
import { gather, type Surroundings } from '../core/obstacles';
import { advance, isGround } from '../core/slide';
import { squeezeOut } from '../core/squeeze';

/** Placed no more than this many metres above the ground, a character is standing on it. */
const SNAP_DISTANCE = 0.001;

/** Stands each new character on its ground before anything moves, so that it can walk and ride from its first tick. */
export function settling(
  ids: Ids,
  columns: Columns<Placed | 'character' | 'footing' | 'velocity'>,
  _dt: number,
  world: Surroundings & Pick<World, 'serialOf'>,
): void {
  const { character, footing, position, velocity } = columns;
  for (let i = 0; i < ids.length; i++) {
    const id = ids[i];
    if (character.settled[id]) continue;
    character.settled[id] = 1;
    const box = boxOf(columns, id);
    const obstacles = gather(id, box, 0, world);
    const free = squeezeOut(box, obstacles);
    const { centre, bump } = advance({ centre: free, half: box.half }, vector(0, -SNAP_DISTANCE, 0), obstacles);
    const stands = bump && isGround(bump) && velocity.y[id] <= 0;
    setVector(position, id, stands ? centre : free);
    footing.grounded[id] = stands ? 1 : 0;
    character.ground[id] = stands ? world.serialOf(bump.id) : 0;
  }
}
