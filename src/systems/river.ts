import type { Placed } from '../components/core/solid';
import { getQuaternion, getVector, setVector } from '../ecs/field';
import type { Columns, Ids } from '../ecs/registry';
import { reachOf } from '../generators/city';
import { COUNTRY } from '../generators/city/country';
import { KERB, onMap, RIVER_BED, RIVER_Z, WATER_LEVEL } from '../generators/city/plan';
import { unrotate } from '../math/quaternion';
import { addScaled, length, subtract, toTriple, UP, vector, type Vector } from '../math/vector';
import type { World } from '../world/world';
import { travelOf, type TouchContext } from './core/touches';

/** Upward m/s² for each metre that a thing's underside is down. The afterburner takes a ship a little over 2 m. */
const BUOYANCY = 25;
/** The share of its speed that a thing loses each second, and the more for each m/s. Sinking is checked the hardest. */
const DRAG = { steady: 2.5, along: 0.04, down: 0.7 };
/** Metres down from which all of the drag acts. */
const FULL_DRAG_DEPTH = 0.8;
/** In m/s. Bobbing makes no splash. */
const SOFTEST_SPLASH = 3;

/** How far a point is under the surface of any of these cities' rivers, in metres. It is 0 if it is in none. */
export function depthInRiver(point: Vector, cities: Ids, { position, rotation, size }: Columns<Placed>): number {
  for (const id of cities) {
    const { x, y, z } = unrotate(getQuaternion(rotation, id), subtract(point, getVector(position, id)));
    if (y >= WATER_LEVEL || y < RIVER_BED - 1 || Math.abs(onMap(z) - RIVER_Z) > KERB) continue;
    if (Math.abs(x) < reachOf(size.x[id]) + COUNTRY && Math.abs(z) < reachOf(size.z[id]) + COUNTRY)
      return WATER_LEVEL - y;
  }
  return 0;
}

export function undersideOf(id: number, { position, size }: Columns<'position' | 'size'>): Vector {
  return addScaled(getVector(position, id), UP, -size.y[id] / 2);
}

/** Slows each body and machine that is in a river, and lifts it toward the surface. */
export function floating(
  ids: Ids,
  columns: Columns<Placed | 'velocity'>,
  dt: number,
  world: TouchContext & Pick<World, 'having' | 'emit' | 'targetOf'>,
): void {
  for (const id of world.having('weighs')) {
    const underside = undersideOf(id, columns);
    const depth = depthInRiver(underside, ids, columns);
    if (depth === 0 || world.has(id, 'crowd') || world.has(id, 'carried')) continue;
    const velocity = getVector(columns.velocity, id);
    const speed = length(velocity);
    if (speed > SOFTEST_SPLASH && depthInRiver(subtract(underside, travelOf(id, world)), ids, columns) === 0)
      world.emit({
        type: 'splashed',
        target: world.targetOf(id),
        point: toTriple(addScaled(underside, UP, depth)),
        speed,
      });
    // Dividing by the drag, rather than taking it off, cannot overshoot at any speed.
    const kept = (drag: number): number => 1 / (1 + (DRAG.steady + drag) * Math.min(1, depth / FULL_DRAG_DEPTH) * dt);
    const [along, rise] = [kept(DRAG.along * speed), velocity.y + BUOYANCY * depth * dt];
    setVector(
      columns.velocity,
      id,
      vector(velocity.x * along, rise * kept(DRAG.down * Math.abs(rise)), velocity.z * along),
    );
  }
}
