import { getQuaternion, getVector, setQuaternion, setVector } from '../ecs/field';
import type { Columns, Ids } from '../ecs/registry';
import { between, unrotate } from '../math/quaternion';
import { countDown } from '../math/scalar';
import { scale, subtract, toTriple, UP } from '../math/vector';
import type { Hit, World } from '../world/world';
import { fasten } from './core/attachment';
import { setFlag } from './core/triggers';

// Each of these systems handles the tick's hits on the entities that have its component.

type Pose = 'position' | 'rotation';
export type Marking = Pick<World, 'hits' | 'spawn' | 'isFull' | 'attach' | 'serialOf'>;

/** A particle of steam lasts about this many seconds, which turns a number of them into a rate. */
export const STEAM_LIFE = 1.2;

export function hitsOn(ids: Ids, { hits }: Pick<World, 'hits'>): readonly Hit[] {
  return hits.length === 0 ? hits : hits.filter((hit) => ids.includes(hit.id));
}

export function shotsOn(ids: Ids, world: Pick<World, 'hits'>): readonly Hit[] {
  const hits = hitsOn(ids, world);
  return hits.length === 0 ? hits : hits.filter(({ by }) => !by);
}

export function knocks(
  ids: Ids,
  _columns: unknown,
  _dt: number,
  world: Pick<World, 'hits'> & { physics: Pick<World['physics'], 'strike'> },
): void {
  const hits = hitsOn(ids, world);
  for (let i = 0; i < hits.length; i++) {
    const { id, point, direction, impulse } = hits[i];
    world.physics.strike(id, point, scale(direction, impulse));
  }
}

export function breakage(
  ids: Ids,
  { breakable, position, rotation }: Columns<Pose | 'breakable'>,
  _dt: number,
  world: Pick<World, 'hits' | 'removeCollider' | 'flags' | 'emit' | 'targetOf'>,
): void {
  const hits = hitsOn(ids, world);
  for (let i = 0; i < hits.length; i++) {
    const { id, point } = hits[i];
    if (breakable.broken[id]) continue;
    breakable.broken[id] = 1;
    setVector(breakable.struck, id, unrotate(getQuaternion(rotation, id), subtract(point, getVector(position, id))));
    world.removeCollider(id);
    world.emit({ type: 'broken', target: world.targetOf(id), point: toTriple(point) });
    setFlag(world, breakable.sets[id]);
  }
}

/** Starts a jet of steam along the normal. Once the level has all it allows, the oldest one moves. */
export function leaks(
  ids: Ids,
  columns: Columns<Pose | 'attached' | 'jet'>,
  _dt: number,
  world: Marking & Pick<World, 'environment' | 'having' | 'tick' | 'emit' | 'targetOf'>,
): void {
  const { jet, position, rotation } = columns;
  const { steam } = world.environment;
  const hits = shotsOn(ids, world);
  for (let i = 0; i < hits.length; i++) {
    const { id, point, normal } = hits[i];
    const jets = world.having('jet');
    const emitter = { rate: steam.particles / STEAM_LIFE };
    const leak =
      jets.length < steam.jets && !world.isFull
        ? world.spawn({ prefab: 'steam-jet', position: toTriple(point), emitter })
        : jets.toSorted((a, b) => jet.opened[a] - jet.opened[b]).at(0);
    if (leak === undefined) continue;
    jet.opened[leak] = world.tick;
    setVector(position, leak, point);
    setQuaternion(rotation, leak, between(UP, normal));
    fasten(leak, id, columns, world);
    world.emit({ type: 'leak', target: world.targetOf(id), point: toTriple(point) });
  }
}

/** Sets a latch's flag when it is shot, and clears it when its time is up. */
export function latches(
  ids: Ids,
  { latch }: Columns<'latch'>,
  dt: number,
  world: Pick<World, 'hits' | 'flags' | 'emit' | 'targetOf'>,
): void {
  for (let i = 0; i < ids.length; i++) {
    const id = ids[i];
    if (latch.left[id] > 0) {
      latch.left[id] = countDown(latch.left[id], dt);
      if (latch.left[id] === 0) world.flags.delete(latch.sets[id]);
    }
    // Checkpoints store flags, so the flag decides whether the latch is on.
    latch.on[id] = world.flags.has(latch.sets[id]) ? 1 : 0;
    // A timed flag that a checkpoint kept has no timer after a restart, so give it one.
    if (latch.on[id] && latch.left[id] === 0) latch.left[id] = latch.seconds[id];
  }
  const hits = hitsOn(ids, world);
  for (let i = 0; i < hits.length; i++) {
    const { id, point } = hits[i];
    latch.on[id] = 1;
    latch.left[id] = latch.seconds[id];
    world.emit({ type: 'latched', target: world.targetOf(id), point: toTriple(point) });
    setFlag(world, latch.sets[id]);
  }
}
