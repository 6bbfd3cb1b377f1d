import { boxOf, type Placed } from '../../components/core/solid';
import { getVector } from '../../ecs/field';
import type { Columns, Ids } from '../../ecs/registry';
import { findOverloads, type ContactShape } from '../../math/contact-budget';
import { length } from '../../math/vector';
import { concaveMeshOf } from '../../world/forms';
import type { World } from '../../world/world';

// A level that starts with too many contacts is refused, but things can also come together in play. Counting them all
// would take as long as a tick, so it is done only when there is a sign of it.

/** Collisions that began in one step: many are a sign in every `PERIOD`-th tick, and very many in any. */
const [MANY_COLLISIONS, VERY_MANY_COLLISIONS, PERIOD] = [1000, 30_000, 16];
/** So is spawning about this many colliders, or an eighth of as many as there are. */
const MANY_SPAWNS = 128;
/** A mover with a side of this many metres may land on more triangles than even one step can take. */
const LARGE = 16;

type Needs = Columns<Placed | 'velocity'>;
type Context = Pick<World, 'has' | 'having' | 'geometryOf' | 'destroy' | 'end' | 'targetOf'> &
  Pick<World, 'tick' | 'serialOf' | 'firstNewSerial' | 'localPlayer'> & {
    physics: Pick<World['physics'], 'collisionCount'>;
    solids: Pick<World['solids'], 'outline'>;
  };

/** For a list of moving colliders, those that are large or are meshes. A list is replaced when it changes. */
const LARGE_MOVERS = new WeakMap<Ids, Ids>();
/** For a list of all colliders, the meshes. */
const MESHES = new WeakMap<Ids, Ids>();

function moverOf(id: number, world: Context): ContactShape['mover'] {
  return world.has(id, 'body') ? 'body' : world.has(id, 'swept') ? 'swept' : undefined;
}

function shapeOf(id: number, columns: Needs, world: Context): ContactShape {
  const [mover, geometry] = [moverOf(id, world), world.geometryOf(id)];
  const mesh = geometry && concaveMeshOf(boxOf(columns, id), geometry, mover === 'body');
  return { mover, outline: world.solids.outline(id), mesh };
}

function listLargeMovers(ids: Ids, columns: Needs, world: Context): Ids {
  const { x, y, z } = columns.size;
  const isLarge = (id: number): boolean =>
    Math.max(x[id], y[id], z[id]) >= LARGE || (!!world.geometryOf(id) && !!shapeOf(id, columns, world).mesh);
  const large = ids.filter((id) => isLarge(id) && moverOf(id, world));
  LARGE_MOVERS.set(ids, large);
  return large;
}

/** The large movers and every mesh, if any of those moves and there is a mesh. */
function withMeshes(large: Ids, { velocity }: Needs, world: Context): Ids {
  const all = world.having('collider');
  const meshes = MESHES.get(all) ?? all.filter((id) => world.geometryOf(id));
  MESHES.set(all, meshes);
  const mayMeet = meshes.length > 0 && large.some((id) => length(getVector(velocity, id)) > 0);
  return mayMeet ? [...new Set([...large, ...meshes])] : [];
}

function removeOverloads(colliders: Ids, large: ReadonlySet<number>, columns: Needs, dt: number, world: Context): void {
  const ids = colliders.filter((id) => !world.has(id, 'carried'));
  const travelOf = (id: number): number => (large.has(id) ? length(getVector(columns.velocity, id)) * dt : 0);
  const overloads = findOverloads(ids.map((id) => ({ ...shapeOf(id, columns, world), travel: travelOf(id) })));
  if (overloads.length === 0) return;
  const [first, second] = [overloads[0].item, overloads[0].other].map((item) => world.targetOf(ids[item]));
  world.end({ type: 'lost', cause: `There are too many contacts to simulate, where "${first}" meets "${second}".` });
  for (const { item } of overloads) if (ids[item] !== world.localPlayer) world.destroy(ids[item]);
}

function hasCollidedMuch({ physics, tick }: Context): boolean {
  return physics.collisionCount > (tick % PERIOD === 0 ? MANY_COLLISIONS : VERY_MANY_COLLISIONS);
}

/** True as the serial numbers of new movers pass a round number, so that no count need be kept. */
function hasSpawnedMuch(ids: Ids, world: Context): boolean {
  const newest = ids.length > 0 ? world.serialOf(ids[ids.length - 1]) : 0;
  if (newest < world.firstNewSerial) return false;
  let stride = MANY_SPAWNS;
  while (stride * 8 < world.having('collider').length) stride *= 2;
  return Math.floor(newest / stride) > Math.floor((world.firstNewSerial - 1) / stride);
}

/** Loses a level that goes past the limit on contacts in play, and removes the movers that took it there. */
export function overload(ids: Ids, columns: Needs, dt: number, world: Context): void {
  const large = LARGE_MOVERS.get(ids) ?? listLargeMovers(ids, columns, world);
  if (hasCollidedMuch(world) || hasSpawnedMuch(ids, world))
    removeOverloads(world.having('collider'), new Set(large), columns, dt, world);
  else if (large.length > 0) removeOverloads(withMeshes(large, columns, world), new Set(large), columns, dt, world);
}
