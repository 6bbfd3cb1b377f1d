import type { Columns, Ids } from '../../components';
import { getQuaternion, getVector, setQuaternion, setVector } from '../../components/field';
import { boxOf, type Placed } from '../../components/solid';
import { countDown } from '../../math/scalar';
import { distanceTo, halfBounds } from '../../math/solid';
import { add, addScaled, dot, length, scale, subtract, toTriple, vector, ZERO, type Vector } from '../../math/vector';
import { substanceOf } from '../../world/matter';
import type { World } from '../../world/world';
import { gather, type Surroundings } from '../character/obstacles';
import { deflect } from '../character/slide';
import { squeezeOut } from '../character/squeeze';
import { ContactVolumes, type Facet, type Pose, type Touch } from './contacts';
import { dent } from './damage';
import { GAP, Manoeuvre, PINCHED } from './manoeuvre';
import { facetsIn, searchBox } from './surroundings';

/** Nearer than this, in metres, a volume is not beside a facet but through it. */
const THROUGH = 1e-7;
/** `sinceStruck` stops counting here, in seconds. */
const LONG_AGO = 60;

type Needs = Columns<Placed | 'ship' | 'hull' | 'velocity' | 'spin' | 'body' | 'renderable'>;
type Context = Surroundings & Pick<World, 'emit' | 'end' | 'targetOf'> & { physics: Pick<World['physics'], 'strike'> };

/** Moves and turns each ship as far as its contact volumes allow, after everything else has moved. */
export function shipCollision(ids: Ids, columns: Needs, dt: number, world: Context): void {
  const { ship, hull, position, rotation, velocity, spin } = columns;
  for (const id of ids) {
    const wasTouching = ship.struck[id] !== '' && ship.sinceStruck[id] === 0;
    ship.sinceStruck[id] = Math.min(LONG_AGO, ship.sinceStruck[id] + dt);
    if (world.has(id, 'hull')) hull.shaken[id] = countDown(hull.shaken[id], dt);
    const start = getVector(position, id);
    const travel = scale(getVector(velocity, id), dt);
    const move = begin(id, length(travel), columns, dt, world);
    move.slide(travel);
    // A ship that is held against a wall rests on its skin, and does not gather speed across it.
    if (wasTouching || move.touches.length > 0) move.settle(move.touches.length > 0 ? ZERO : travel);
    if (!move.turn(scale(getVector(spin, id), dt))) setVector(spin, id, ZERO);

    setVector(position, id, move.pose.position);
    setQuaternion(rotation, id, move.pose.rotation);
    setVector(ship.moved, id, subtract(move.pose.position, start));
    respond(id, move.touches, columns, world);
  }
}

/** Gathers what a ship could meet within `travel` metres, and gets it clear of what has moved into it. */
function begin(id: number, travel: number, columns: Needs, dt: number, world: Context): Manoeuvre {
  const size = getVector(columns.size, id);
  const volumes = new ContactVolumes(size);
  // A scrape may send the move any way, but never further.
  const facetsAt = ({ position }: Pose): Facet[] => facetsIn(searchBox(position, size, travel), id, world);
  const from = (pose: Pose, facets: readonly Facet[]): Manoeuvre =>
    new Manoeuvre(volumes, length(size) / 2, pose, facets);

  let pose = { position: getVector(columns.position, id), rotation: getQuaternion(columns.rotation, id) };
  let facets = facetsAt(pose);
  const move = from(pose, facets);
  if (facets.length === 0) return move;
  const others = [...new Set(facets.map((facet) => facet.id))];
  for (const mover of others.filter((other) => world.has(other, 'velocity')))
    giveWay(move, mover, scale(getVector(columns.velocity, mover), dt), volumes, facets);

  const gap = volumes.near(move.pose, facets, GAP).at(0)?.distance ?? GAP;
  if (gap >= THROUGH && !others.some((other) => holds(other, move.pose.position, world))) {
    if (gap < GAP) move.settle();
    return move;
  }
  // Only a ship that was placed in something, or was pinned and then run over, gets here.
  pose = { ...move.pose, position: freed(id, move.pose, columns, world) };
  facets = facetsAt(pose);
  // With no room for its box, it may still fly out through whatever it is already in.
  const crossed = volumes.near(pose, facets, THROUGH).map(({ facet }) => facet);
  return from(
    pose,
    facets.filter((facet) => !crossed.includes(facet)),
  );
}

/** Has the ship pushed along by a lift, a door or a crate that has just moved into it by `travel`. */
function giveWay(
  move: Manoeuvre,
  mover: number,
  travel: Vector,
  volumes: ContactVolumes,
  facets: readonly Facet[],
): void {
  if (length(travel) === 0) return;
  // Seen from where the mover is now, the ship began that much further on.
  const from = { ...move.pose, position: add(move.pose.position, travel) };
  const met = volumes.sweep(
    from,
    scale(travel, -1),
    facets.filter(({ id }) => id === mover),
    GAP,
  );
  if (!met) return;
  move.touches.push(met);
  move.slide(
    scale(met.normal, dot(travel, met.normal) * (1 - met.time)),
    facets.filter(({ id }) => id !== mover),
  );
}

function holds(id: number, point: Vector, { solids }: Context): boolean {
  return solids
    .pieces(id, { low: point, high: point })
    .some((piece) => piece.shape !== 'triangle' && distanceTo(piece, point) === 0);
}

/** The nearest place where the ship's whole box is clear. */
function freed(id: number, { position }: Pose, columns: Needs, world: Context): Vector {
  const box = { centre: position, half: addScaled(halfBounds(boxOf(columns, id)), vector(1, 1, 1), PINCHED) };
  return squeezeOut(box, gather(id, box, length(box.half), columns, world));
}

/** Clamps the speed into each surface to zero. A loose body takes its share of the momentum instead. */
function respond(id: number, touches: readonly Touch[], columns: Needs, world: Context): void {
  const { ship, velocity, body } = columns;
  const before = getVector(velocity, id);
  const motionOf = (other: number): Vector => (world.has(other, 'velocity') ? getVector(velocity, other) : ZERO);
  const firm = touches.filter((touch) => !world.has(touch.id, 'body'));
  const base = firm.length > 0 ? motionOf(firm[0].id) : ZERO;
  let after = add(
    base,
    deflect(
      subtract(before, base),
      firm.map(({ normal }) => normal),
    ),
  );

  const isFirst = (touch: Touch, i: number): boolean =>
    touches.findIndex((other) => other.id === touch.id && other.part === touch.part) === i;
  for (const { id: other, part, point, normal } of touches.filter(isFirst)) {
    const isLoose = world.has(other, 'body');
    const speed = Math.max(0, dot(subtract(motionOf(other), isLoose ? after : before), normal));
    const lost = isLoose ? (speed * body.mass[other]) / (body.mass[other] + ship.mass[id]) : speed;
    if (isLoose) {
      after = addScaled(after, normal, lost);
      world.physics.strike(other, point, scale(normal, -lost * ship.mass[id]));
    }
    ship.struck[id] = part;
    ship.sinceStruck[id] = 0;
    const surface = substanceOf({ has: (each, name) => world.has(each, name), columns }, other);
    const damage = world.has(id, 'hull') ? dent(id, lost, columns, world) : 0;
    world.emit({
      type: 'contact',
      target: world.targetOf(other),
      point: toTriple(point),
      normal: toTriple(normal),
      part,
      speed,
      damage,
      surface,
    });
  }
  setVector(velocity, id, after);
}
