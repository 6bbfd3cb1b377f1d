import type { Columns, Ids } from '../ecs/registry';
import { holds } from '../ecs/condition';
import { getVector } from '../ecs/field';
import { direction } from '../math/heading';
import { addScaled, distance, scale, toTriple, UP, type Vector } from '../math/vector';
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
> & { solids: Pick<World['solids'], 'cast'> };

/** Has each dispenser drop one missing thing every period. */
export function spawn(ids: Ids, columns: Needs, dt: number, world: Context): void {
  const { dispenser, dispensed } = columns;
  for (const id of ids) {
    if (!holds(dispenser.when[id], world.flags)) continue;
    if (periodsPassed(id, dispenser, dt) === 0) continue;

    const serial = world.serialOf(id);
    const existing = world.having('dispensed').filter((other) => dispensed.source[other] === serial).length;
    const spot = existing < dispenser.count[id] && !world.isFull ? freeSpot(id, columns, world) : undefined;
    if (spot) drop(id, spot, columns, world);
  }
}

function freeSpot(id: number, { position }: Needs, world: Context): Vector | undefined {
  const mouth = getVector(position, id);
  const isOpen = (way: Vector): boolean =>
    !world.solids.cast(mouth, way, SIDESTEP + CLEARANCE / 2, 0, (other) => other !== id && !world.has(other, 'body'));
  const spots = [mouth, ...SIDESTEP_DIRECTIONS.filter(isOpen).map((way) => addScaled(mouth, way, SIDESTEP))];
  const bodies = world.having('body');
  return spots.find((spot) => bodies.every((body) => distance(getVector(position, body), spot) >= CLEARANCE));
}

function drop(id: number, spot: Vector, { dispenser, dispensed }: Needs, world: Context): void {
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
}
