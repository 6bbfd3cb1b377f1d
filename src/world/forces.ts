import { MAX_SPEED } from '../components/core/physical';
import { getVector, setVector } from '../ecs/field';
import { add, alongPlane, clampLength, scale, subtract, UP, type Vector } from '../math/vector';
import type { Physics } from '../physics/physics';
import type { Entities } from './entities';

type Host = Pick<Entities, 'columns' | 'has' | 'trait'>;

/** In kilograms. 0 for anything but a body or a machine. */
export function massOf(id: number, world: Pick<Host, 'trait'>): number {
  return world.trait(id, 'weighs')?.mass[id] ?? 0;
}

function massCarriedBy(id: number, world: Host & Pick<Entities, 'having' | 'serialOf'>): number {
  let load = 0;
  for (const thing of world.having('carried'))
    if (world.columns.carried.by[thing] === world.serialOf(id)) load += massOf(thing, world);
  return load;
}

/** Adds to the velocity of a body or a machine. A machine's steering does not undo it at once. */
export function addVelocity(id: number, change: Vector, world: Host): void {
  const { velocity, footing } = world.columns;
  const before = getVector(velocity, id);
  const after = clampLength(add(before, change), MAX_SPEED);
  setVector(velocity, id, after);
  if (!world.has(id, 'footing')) return;
  const gained = subtract(after, before);
  const drift = add(getVector(footing.drift, id), world.has(id, 'flies') ? gained : alongPlane(gained, UP));
  setVector(footing.drift, id, clampLength(drift, MAX_SPEED));
}

function checkFinite(id: number, { x, y, z }: Vector): void {
  if (!Number.isFinite(x + y + z)) throw new RangeError(`An impulse on entity ${id} was given [${x}, ${y}, ${z}].`);
}

/** `impulse` is in newton seconds. Only a body is turned by one at a `point`. */
export function applyImpulse(
  id: number,
  impulse: Vector,
  point: Vector | undefined,
  world: Host & Pick<Entities, 'having' | 'serialOf'> & { physics: Pick<Physics, 'strike'> },
): void {
  checkFinite(id, impulse);
  if (point) checkFinite(id, point);
  const mass = massOf(id, world);
  if (mass === 0 || world.has(id, 'carried')) return;
  if (point && world.has(id, 'body')) world.physics.strike(id, point, impulse);
  else addVelocity(id, scale(impulse, 1 / (mass + massCarriedBy(id, world))), world);
}
