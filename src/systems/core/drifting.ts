import { getScaled, getVector, setVector } from '../../ecs/field';
import type { Columns, Ids } from '../../ecs/registry';
import { clampLength, dot, length, normalize, subtract, ZERO } from '../../math/vector';
import type { World } from '../../world/world';

/**
 * The time constant, in seconds, with which a machine on the ground or under its own power loses its drift. A steady
 * wind so moves it at its acceleration times this.
 */
const DRIFT_SECONDS = 0.25;
/** One that rises from the ground faster than this, in m/s, is leaving it. */
const THROWN = 3;
/** In m/s. */
const SLOWEST = 0.001;

/** Lets the velocity that machines were given from outside die away. One that is falling keeps it. */
export function drifting(
  ids: Ids,
  { footing, velocity }: Columns<'footing' | 'velocity'>,
  dt: number,
  world: Pick<World, 'has' | 'trait'>,
): void {
  for (let i = 0; i < ids.length; i++) {
    const id = ids[i];
    if (footing.drift.x[id] === 0 && footing.drift.y[id] === 0 && footing.drift.z[id] === 0) continue;
    const isThrown = velocity.y[id] - footing.carry.y[id] > THROWN;
    const resists = (footing.grounded[id] === 1 && !isThrown) || world.has(id, 'flies');
    const drift = getScaled(footing.drift, id, resists ? Math.max(0, 1 - dt / DRIFT_SECONDS) : 1);
    // What steering cannot account for was lost against a wall.
    const kept = dot(subtract(getVector(velocity, id), getVector(footing.carry, id)), normalize(drift));
    const left = clampLength(drift, Math.max(0, kept + (world.trait(id, 'steered')?.speed[id] ?? 0)));
    setVector(footing.drift, id, length(left) < SLOWEST ? ZERO : left);
  }
}
