import { boxOf, type Placed } from '../../components/core/solid';
import { getQuaternion, getScaled, getVector, setQuaternion, setVector } from '../../ecs/field';
import type { Columns, Ids } from '../../ecs/registry';
import { countDown } from '../../math/scalar';
import { closestPoint, distanceTo, halfBounds } from '../../math/solid';
import { add, addScaled, dot, length, scale, subtract, vector, ZERO, type Vector } from '../../math/vector';
import { World } from '../../world/world';
import { stall, type Stallable, type StallContext } from '../core/crushing';
import { gather } from '../core/obstacles';
import { hasBodyRider, type RiderContext } from '../core/riders';
import { squeezeOut } from '../core/squeeze';
import { ContactVolumes, type Facet, type ShipPose } from './contacts';
import { meetsByBox, shortOfMachines } from './machines';
import { GAP, Manoeuvre, MIN_TURN_CLEARANCE } from './manoeuvre';
import { motionAt, respond, type ResponseColumns, type ResponseContext } from './response';
import { facetsIn, searchBox } from './surroundings';

/** Nearer than this, in metres, a volume counts as intersecting a facet. */
const INTERSECTION_GAP = 1e-7;
/** `sinceStruck` stops counting here, in seconds. */
const MAX_SINCE_STRUCK = 60;

type Needs = Columns<Placed> & ResponseColumns;
type Context = RiderContext & ResponseContext;

/** Moves and turns each ship as far as its contact volumes allow, after everything else has moved. */
export function shipCollision(ids: Ids, columns: Needs, dt: number, world: Context): void {
  const { ship, hull, position, rotation, velocity, spin } = columns;
  for (let i = 0; i < ids.length; i++) {
    const id = ids[i];
    const wasTouching = ship.struck[id] !== '' && ship.sinceStruck[id] === 0;
    ship.sinceStruck[id] = Math.min(MAX_SINCE_STRUCK, ship.sinceStruck[id] + dt);
    if (world.has(id, 'hull')) hull.shaken[id] = countDown(hull.shaken[id], dt);
    const start = getVector(position, id);
    const travel = shortOfMachines(id, getScaled(velocity, id, dt), columns, dt, world);
    const move = begin(id, length(travel), columns, dt, world);
    move.slide(travel);
    // A ship that is held against a wall rests on its skin, and does not gather speed across it.
    if (wasTouching || move.touches.length > 0) move.settle(move.touches.length > 0 ? ZERO : travel);
    if (!move.turn(getScaled(spin, id, dt))) setVector(spin, id, ZERO);

    setVector(position, id, move.pose.position);
    setQuaternion(rotation, id, move.pose.rotation);
    setVector(ship.moved, id, subtract(move.pose.position, start));
    respond(id, move.touches, columns, dt, world);
  }
}

/** Gathers what a ship could hit within `travel` metres, and separates it from anything that has moved into it. */
function begin(id: number, travel: number, columns: Needs, dt: number, world: Context): Manoeuvre {
  const size = getVector(columns.size, id);
  const volumes = new ContactVolumes(size);
  // Sliding may change the move's direction, but never lengthen it.
  const facetsAt = ({ position }: ShipPose): Facet[] =>
    facetsIn(searchBox(position, size, travel), id, world, (other) => meetsByBox(other, id, world));
  const from = (pose: ShipPose, facets: readonly Facet[]): Manoeuvre =>
    new Manoeuvre(volumes, length(size) / 2, pose, facets);

  let pose = { position: getVector(columns.position, id), rotation: getQuaternion(columns.rotation, id) };
  let facets = facetsAt(pose);
  const move = from(pose, facets);
  if (facets.length === 0) return move;
  const others = [...new Set(facets.map((facet) => facet.id))];
  for (const other of others)
    pushedBy(move, other, travelNear(other, pose.position, columns, dt, world), volumes, facets);

  const close = volumes.near(move.pose, facets, GAP);
  const inside = others.filter(
    (other) =>
      holds(other, move.pose.position, world) ||
      close.some((near) => near.id === other && near.distance < INTERSECTION_GAP),
  );
  if (inside.length === 0) {
    if (close.length > 0) move.settle();
    return move;
  }

  // Only a ship that was placed in something, or was pinned and then run over, gets here.
  const way = subtract(nearestClearPosition(id, move.pose, columns, world), move.pose.position);
  const isBarred = volumes.sweep(
    move.pose,
    way,
    facets.filter((facet) => !inside.includes(facet.id)),
    INTERSECTION_GAP,
  );
  pose = isBarred ? move.pose : { ...move.pose, position: add(move.pose.position, way) };
  facets = facetsAt(pose);
  // With no way out for its box, it may still fly out through whatever it is already in.
  const crossed = volumes.near(pose, facets, INTERSECTION_GAP).map(({ facet }) => facet);
  return from(
    pose,
    facets.filter((facet) => !crossed.includes(facet) && !holds(facet.id, pose.position, world)),
  );
}

/** How far the part of a mover that is nearest to a point has gone in this tick. */
function travelNear(mover: number, point: Vector, columns: Needs, dt: number, world: Context): Vector {
  if (!world.motion.hasMoved(mover)) return ZERO;
  return scale(motionAt(mover, closestPoint(world.solids.outline(mover), point), columns, dt, world), dt);
}

/** Pushes the ship out of whatever has just moved into it. Returns the metres of that which it could not go. */
function pushedBy(
  move: Manoeuvre,
  mover: number,
  travel: Vector,
  volumes: ContactVolumes,
  facets: readonly Facet[],
): number {
  const start = move.pose.position;
  if (length(travel) === 0) return 0;
  // In the frame of the mover's current position, the ship started that much further on.
  const from = { ...move.pose, position: add(start, travel) };
  const met = volumes.sweep(
    from,
    scale(travel, -1),
    facets.filter(({ id }) => id === mover),
    GAP,
  );
  if (!met) return 0;
  const depth = dot(travel, met.normal) * (1 - met.time);
  move.touches.push(met);
  move.slide(
    scale(met.normal, depth),
    facets.filter(({ id }) => id !== mover),
  );
  const rest = subtract(addScaled(start, met.normal, depth), move.pose.position);
  return dot(rest, met.normal);
}

/** Stalls each mover that would crush a ship in this tick. */
export function sparingShips(ids: Ids, columns: Needs & Stallable, dt: number, world: Context & StallContext): void {
  const isMover = (id: number): boolean => world.motion.hasMoved(id) && !world.stalled.has(id);
  if (!world.kinematics().some(isMover)) return;
  for (const id of ids) {
    const size = getVector(columns.size, id);
    const pose = { position: getVector(columns.position, id), rotation: getQuaternion(columns.rotation, id) };
    const box = searchBox(pose.position, size, 0);
    for (const mover of world.solids.within(box.low, box.high).filter(isMover)) {
      const volumes = new ContactVolumes(size);
      const facets = facetsIn(searchBox(pose.position, size, world.motion.distance(mover)), id, world);
      const move = new Manoeuvre(volumes, length(size) / 2, pose, facets);
      if (pushedBy(move, mover, travelNear(mover, pose.position, columns, dt, world), volumes, facets) > GAP / 2)
        stall(mover, columns, dt, world);
    }
  }
}

function holds(id: number, point: Vector, { solids }: Context): boolean {
  return solids
    .pieces(id, { low: point, high: point })
    .some((piece) => piece.shape !== 'triangle' && distanceTo(piece, point) === 0);
}

/** The nearest place where the ship's whole box is clear. */
function nearestClearPosition(id: number, { position }: ShipPose, columns: Needs, world: Context): Vector {
  const box = {
    centre: position,
    half: addScaled(halfBounds(boxOf(columns, id)), vector(1, 1, 1), MIN_TURN_CLEARANCE),
  };
  return squeezeOut(box, gather(id, box, length(box.half), world));
}

/** Puts each ship's stand-in where it is. */
export function pushShips(
  ids: Ids,
  { velocity }: Columns<'velocity'>,
  _dt: number,
  world: RiderContext & Pick<World, 'physics'>,
): void {
  for (let i = 0; i < ids.length; i++) {
    const id = ids[i];
    world.physics.placeStandIn(id, hasBodyRider(id, world) ? getVector(velocity, id) : ZERO);
  }
}
