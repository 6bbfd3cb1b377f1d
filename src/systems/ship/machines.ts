// Other machines sweep against a ship's box. If the ship met them with its smaller contact volumes, each would keep finding
// the other inside it, so it meets them with its box too.
import { boxOf, mayMeet, type Placed } from '../../components/core/solid';
import { getVector, setVector } from '../../ecs/field';
import type { Columns } from '../../ecs/registry';
import { halfBounds } from '../../math/solid';
import { length, scale, subtract, type Vector } from '../../math/vector';
import type { World } from '../../world/world';
import { goesAlong, type RiderContext } from '../core/riders';
import { deflect, slide } from '../core/slide';

type Context = RiderContext & Pick<World, 'isLive'>;

/** Two that are both being played keep to the contact volumes, on which stored replays rest. */
export function meetsByBox(other: number, ship: number, world: Context): boolean {
  return world.has(other, 'player') && !(world.isLive(other) && world.isLive(ship));
}

/** As much of a ship's move as other machines leave room for. It loses its speed into them, and takes no damage. */
export function shortOfMachines(
  id: number,
  wanted: Vector,
  columns: Columns<Placed | 'velocity'>,
  dt: number,
  world: Context,
): Vector {
  let travel = wanted;
  for (const other of world.having('player')) {
    if (!world.solids.blocks(other, id) || !meetsByBox(other, id, world)) continue;
    if (!mayMeet(columns, id, other, length(travel)) || goesAlong(other, id, columns.velocity.y[id] * dt, world))
      continue;
    const outline = world.solids.outline(other);
    // Only an upright box can be swept, so the other makes the opposite move.
    const box = { centre: outline.centre, half: halfBounds(outline) };
    const { centre, bumps } = slide(box, scale(travel, -1), [{ id, solid: boxOf(columns, id) }]);
    if (bumps.length === 0) continue;
    travel = subtract(box.centre, centre);
    const normals = bumps.map(({ normal }) => scale(normal, -1));
    setVector(columns.velocity, id, deflect(getVector(columns.velocity, id), normals));
  }
  return travel;
}
