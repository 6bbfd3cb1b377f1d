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
import { GAP, Manoeuvre } from './manoeuvre';
import { facetsIn, searchBox } from './surroundings';

/** Nearer than this, in metres, a volume is not beside a facet but through it. */
const THROUGH = 1e-7;
/** `sinceStruck` stops counting here, in seconds. */
const LONG_AGO = 60;

type Needs = Columns<Placed | 'ship' | 'hull' | 'velocity' | 'spin' | 'body' | 'renderable'>;
type Context = Surroundings & Pick<World, 'emit' | 'end' | 'targetOf'> & { physics: Pick<World['physics'], 'strike'> };

/** Moves and turns each ship as far as its contact volumes allow, after everything else has moved. */
export function shipCollision(ids: Ids, columns: Needs, dt: number, world: Context): void {
  const { ship, hull, position, rotation, size, velocity, spin } = columns;
  for (const id of ids) {
    ship.sinceStruck[id] = Math.min(LONG_AGO, ship.sinceStruck[id] + dt);
    if (world.has(id, 'hull')) hull.shaken[id] = countDown(hull.shaken[id], dt);
    const [start, extent] = [getVector(position, id), getVector(size, id)];
    const travel = scale(getVector(velocity, id), dt);
    const volumes = new ContactVolumes(extent);
    const radius = length(extent) / 2;
    const manoeuvreFrom = (pose: Pose, delta: Vector): [Manoeuvre, Facet[]] => {
      // A scrape may send the move any way, but never further.
      const facets = facetsIn(searchBox(pose.position, extent, length(delta)), id, world);
      return [new Manoeuvre(volumes, radius, pose, facets), facets];
    };

    let [move, facets] = manoeuvreFrom({ position: start, rotation: getQuaternion(rotation, id) }, travel);
    for (const mover of new Set(facets.map((facet) => facet.id))) {
      if (world.has(mover, 'velocity')) giveWay(move, mover, scale(getVector(velocity, mover), dt), volumes, facets);
    }
    if (isEmbedded(move.pose, volumes, facets, world)) {
      [move, facets] = manoeuvreFrom({ ...move.pose, position: freed(id, move.pose, columns, world) }, travel);
    }
    move.slide(travel);
    if (!move.turn(scale(getVector(spin, id), dt))) setVector(spin, id, ZERO);

    setVector(position, id, move.pose.position);
    setQuaternion(rotation, id, move.pose.rotation);
    setVector(ship.moved, id, subtract(move.pose.position, start));
    respond(id, move.touches, columns, world);
  }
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

/** Only a ship that was placed in something, or was pinned and then run over, ever is. */
function isEmbedded(pose: Pose, volumes: ContactVolumes, facets: readonly Facet[], { solids }: Context): boolean {
  const { position } = pose;
  const holds = (id: number): boolean =>
    solids
      .pieces(id, { low: position, high: position })
      .some((piece) => piece.shape !== 'triangle' && distanceTo(piece, position) === 0);
  return [...new Set(facets.map(({ id }) => id))].some(holds) || volumes.near(pose, facets, THROUGH).length > 0;
}

/** The nearest place where the ship's whole box is clear. */
function freed(id: number, { position }: Pose, columns: Needs, world: Context): Vector {
  const box = { centre: position, half: addScaled(halfBounds(boxOf(columns, id)), vector(1, 1, 1), GAP) };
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
