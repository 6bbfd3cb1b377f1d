import { getVector } from '../../ecs/field';
import { rotate } from '../../math/quaternion';
import { smoothstep } from '../../math/scalar';
import { halfBounds, type Solid } from '../../math/solid';
import {
  add,
  addScaled,
  alongPlane,
  dot,
  fromTriple,
  scale,
  subtract,
  UP,
  vector,
  ZERO,
  type Vector,
} from '../../math/vector';
import { covered } from '../../systems/platforms/lifts';
import type { World } from '../../world/world';
import { LEVEL, OFFSET, type Spot, type Surfaces } from './surfaces';

/** Where a cable ends, on a surface. */
export interface Port extends Spot {
  /** The entity's box, moved onto that surface. The cable stops at its side. */
  cover?: Solid;
  /** For an entity that stands off the surface: the way on from here to it, through the air. */
  lead?: Vector;
}

/** How far off an entity's surface may be, in metres. */
const REACH = 20;
/** An entity within this many metres of a surface is on it. */
const TOUCHING = 0.15;
/** Metres from a door's edge to each place for a cable beside it, and their height above its foot. */
const BESIDE_DOOR = [0.45, 0.85, 1.25, 1.65];
const SWITCH_HEIGHT = 1.5;
const BESIDE_LEAD = [0, -0.32, 0.32];
/** A cable stops this many metres short of what moves. */
const CLEAR_OF_MOVERS = 0.3;
const [X, Z] = [vector(1, 0, 0), vector(0, 0, 1)];

/** An entity's box as the level places it, however far a door or a lift has gone since. A joint's is at its pivot. */
export function restingBox(world: World, id: number): Solid {
  const { door, lift, joint } = world.columns;
  const box = world.solids.outline(id);
  const pivot = world.has(id, 'joint') ? joint.at[id] : null;
  if (pivot) return { ...box, centre: fromTriple(pivot), half: vector(0.1, 0.1, 0.1) };
  let gone: Vector = ZERO;
  if (world.has(id, 'door')) gone = scale(getVector(door.travel, id), smoothstep(0, 1, door.progress[id]));
  if (world.has(id, 'lift')) gone = scale(getVector(lift.travel, id), covered(lift.time[id], lift.period[id]));
  return { ...box, centre: subtract(box.centre, gone) };
}

/** Places on the wall beside an upright door, on the side that faces `toward`, nearest first. */
export function* doorPorts(surfaces: Surfaces, { centre, rotation, half }: Solid, toward: Vector): Generator<Port> {
  const [thin, wide] = half.z < half.x ? [Z, X] : [X, Z];
  const [normal, side] = [thin, wide].map((axis) => {
    const turned = rotate(rotation, axis);
    return dot(turned, subtract(toward, centre)) < 0 ? scale(turned, -1) : turned;
  });
  if (half.y < dot(half, thin) || Math.abs(normal.y) > LEVEL) return;
  const out = dot(half, thin) + 1;
  const before = addScaled(addScaled(centre, normal, out), UP, Math.min(0, SWITCH_HEIGHT - half.y));
  for (const sign of [1, -1])
    for (const gap of BESIDE_DOOR) {
      const wall = surfaces.cast(addScaled(before, side, sign * (dot(half, wide) + gap)), scale(normal, -1), 2 * out);
      if (wall && wall.distance > 0) yield { point: addScaled(wall.point, wall.normal, OFFSET), normal: wall.normal };
    }
}

/** The port on the surface that an entity is nearest to. With none in reach, it is in the air. */
export function mountedPort(world: World, surfaces: Surfaces, id: number, box: Solid): Port {
  const { centre, rotation, half } = box;
  const sides = [Z, X].flatMap((axis) => [-1, 1].map((sign) => ({ axis, way: rotate(rotation, scale(axis, sign)) })));
  const height = halfBounds(box).y;
  const ways = [
    { way: scale(UP, -1), depth: height },
    ...sides.map(({ axis, way }) => ({ way, depth: dot(half, axis) })),
    { way: UP, depth: height },
  ];
  // Of several surfaces that it touches, the one against its broadest face wins.
  let best: { spot: Spot; gap: number; score: number } | undefined;
  for (const { way, depth } of ways)
    // The second start is for an entity whose centre is sunk into the surface.
    for (const back of [0, depth + TOUCHING]) {
      const met = surfaces.cast(addScaled(centre, way, -back), way, back + depth + REACH, (other) => other !== id);
      if (!met || met.distance === 0) continue;
      const gap = Math.max(0, met.distance - back - depth);
      const score = gap + (way.y < -LEVEL && depth > 0.75 ? 0 : TOUCHING * Math.min(1, depth));
      if (!best || score < best.score) best = { spot: met, gap, score };
      break;
    }
  if (!best) return { point: centre, normal: UP, cover: box };

  const { normal } = best.spot;
  const point = addScaled(best.spot.point, normal, OFFSET);
  const moves = world.has(id, 'velocity');
  if (best.gap > TOUCHING && !moves) return { point, normal, lead: subtract(centre, point) };
  const margin = moves ? CLEAR_OF_MOVERS : 0;
  return { point, normal, cover: { ...box, centre: point, half: add(half, vector(margin, margin, margin)) } };
}

/** Places across an entity for the leads that hold it off a surface, so that each cable has its own. */
export function leadPorts(port: Port, { rotation, half }: Solid): Port[] {
  const side = alongPlane(rotate(rotation, X), port.normal);
  return BESIDE_LEAD.filter((gap) => Math.abs(gap) < half.x).map((gap) => ({
    ...port,
    point: addScaled(port.point, side, gap),
  }));
}
