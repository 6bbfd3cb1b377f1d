import type { Placed } from '../components/core/solid';
import { holds } from '../ecs/condition';
import { getTriple, getVector, setVector } from '../ecs/field';
import type { Columns, Ids } from '../ecs/registry';
import { distance, length, ZERO } from '../math/vector';
import { GRAVITY } from '../physics/gravity';
import { addVelocity } from '../world/forces';
import { RESTING_GAP } from '../world/queries';
import type { World } from '../world/world';
import { forEachTouch, type TouchContext } from './core/touches';
import { turnAlong } from './core/turning';

/** A thing whose velocity is already within this share of the launcher's is still leaving it, and makes no new event. */
const LEAVING = 0.15;

/** Gives what touches each launcher its velocity, whatever it had before, so that a throw always lands in one place. */
export function launching(
  ids: Ids,
  columns: Columns<Placed | 'launcher' | 'velocity' | 'footing'>,
  dt: number,
  world: TouchContext & Pick<World, 'flags' | 'having' | 'columns' | 'emit' | 'targetOf'>,
): void {
  const { launcher, position, velocity, footing } = columns;
  for (const id of ids) launcher.running[id] = Number(holds(launcher.when[id], world.flags));
  turnAlong(ids, launcher.velocity, world.motion);
  const launch = (id: number, thing: number): void => {
    if (!launcher.running[id] || world.has(thing, 'carried') || world.has(thing, 'crowd')) return;
    const given = getVector(launcher.velocity, id);
    if (distance(getVector(velocity, thing), given) > LEAVING * length(given) + GRAVITY * dt) {
      const thrown = world.targetOf(thing);
      world.emit({ type: 'launched', target: world.targetOf(id), point: getTriple(position, id), thrown });
    }
    setVector(velocity, thing, ZERO);
    if (world.has(thing, 'footing')) for (const kept of [footing.drift, footing.carry]) setVector(kept, thing, ZERO);
    addVelocity(thing, given, world);
  };
  forEachTouch(ids, world.having('weighs'), columns, world, launch, RESTING_GAP);
}
