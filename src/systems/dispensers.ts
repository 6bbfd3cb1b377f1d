import type { Columns, Ids } from '../ecs/registry';
import { holds } from '../ecs/condition';
import { getVector } from '../ecs/field';
import { direction } from '../math/heading';
import { PointSet } from '../math/point-set';
import { addScaled, scale, toTriple, UP, type Vector } from '../math/vector';
import type { World } from '../world/world';
import { periodsPassed } from './core/periods';

/** A body this close to the mouth is in the way, in metres. */
const CLEARANCE = 0.95;
/** How far beside a blocked mouth a drop goes instead: a 1 m crate's diagonal. */
const SIDESTEP = 1.45;
/** Tried in turn, unless a wall is in the way. */
const SIDESTEP_DIRECTIONS = [...[0, 90, 180, 270].map((yaw) => direction(yaw)), UP];

type Needs = Columns<'position' | 'dispenser' | 'dispensed'>;
type Context = Pick<
  World,
  'flags' | 'random' | 'having' | 'serialOf' | 'spawn' | 'attach' | 'emit' | 'targetOf' | 'isFull' | 'has'
> & { solids: Pick<World['solids'], 'cast' | 'kinematic'> };

/** Has each dispenser drop one missing thing every period. */
export function spawn(ids: Ids, columns: Needs, dt: number, world: Context): void {
  const { dispenser } = columns;
  // Each is made at most once in a tick, however many dispensers there are.
  let existing: Map<number, number> | undefined;
  let bodies: PointSet | undefined;
  for (let i = 0; i < ids.length; i++) {
    const id = ids[i];
    if (!holds(dispenser.when[id], world.flags)) continue;
    if (periodsPassed(id, dispenser, dt) === 0) continue;

    existing ??= countBySource(columns, world);
    if ((existing.get(world.serialOf(id)) ?? 0) >= dispenser.count[id] || world.isFull) continue;
    const spot = freeSpot(id, (bodies ??= centresOfBodies(columns, world)), columns, world);
    if (spot && world.has(drop(id, spot, columns, world), 'body')) bodies.add(spot);
  }
}

function countBySource({ dispensed }: Needs, world: Context): Map<number, number> {
  const counts = new Map<number, number>();
  for (const id of world.having('dispensed'))
    counts.set(dispensed.source[id], (counts.get(dispensed.source[id]) ?? 0) + 1);
  return counts;
}

function centresOfBodies({ position }: Needs, world: Context): PointSet {
  const centres = new PointSet(CLEARANCE);
  for (const id of world.having('body')) centres.add(getVector(position, id));
  return centres;
}

function freeSpot(id: number, bodies: PointSet, { position }: Needs, { solids }: Context): Vector | undefined {
  const mouth = getVector(position, id);
  if (!bodies.hasNear(mouth)) return mouth;
  const isOpen = (way: Vector): boolean =>
    !bodies.hasNear(addScaled(mouth, way, SIDESTEP)) &&
    !solids.cast(mouth, way, SIDESTEP + CLEARANCE / 2, 0, (other) => other !== id, solids.kinematic());
  const way = SIDESTEP_DIRECTIONS.find(isOpen);
  return way && addScaled(mouth, way, SIDESTEP);
}

function drop(id: number, spot: Vector, { dispenser, dispensed }: Needs, world: Context): number {
  const masses = dispenser.masses[id];
  const scatter = dispenser.scatter[id];
  const dropped = world.spawn({
    prefab: dispenser.prefab[id],
    position: toTriple(spot),
    velocity: scatter > 0 ? toTriple(scale(direction(world.random.between(0, 360)), scatter)) : undefined,
    body: masses.length > 0 ? { mass: masses[dispenser.dropped[id] % masses.length] } : undefined,
  });
  world.attach(dropped, 'dispensed');
  dispensed.source[dropped] = world.serialOf(id);
  dispenser.dropped[id]++;
  world.emit({ type: 'dispensed', target: world.targetOf(id), point: toTriple(spot) });
  return dropped;
}
