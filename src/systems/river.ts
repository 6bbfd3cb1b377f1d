import type { Placed } from '../components/core/solid';
import { getVector, setVector } from '../ecs/field';
import { peekVector } from '../ecs/peek';
import type { Columns, Ids } from '../ecs/registry';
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

/** Metres that a point is under the water of any of these entities. */
type DepthAt = (point: Vector, ids: Ids, columns: Columns<Placed>) => number;

export function undersideOf(id: number, { position, size }: Columns<'position' | 'size'>): Vector {
  return addScaled(peekVector(position, id), UP, -size.y[id] / 2);
}

/** Slows each body and machine that is in a river, and lifts it toward the surface. */
export function floating(
  ids: Ids,
  columns: Columns<Placed | 'velocity'>,
  dt: number,
  world: TouchContext & Pick<World, 'having' | 'emit' | 'targetOf'>,
  depthAt: DepthAt,
): void {
  const weighss = world.having('weighs');
  for (let i = 0; i < weighss.length; i++) {
    const id = weighss[i];
    const underside = undersideOf(id, columns);
    const depth = depthAt(underside, ids, columns);
    if (depth === 0 || world.has(id, 'crowd') || world.has(id, 'carried')) continue;
    const velocity = getVector(columns.velocity, id);
    const speed = length(velocity);
    if (speed > SOFTEST_SPLASH && depthAt(subtract(underside, travelOf(id, world)), ids, columns) === 0)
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
