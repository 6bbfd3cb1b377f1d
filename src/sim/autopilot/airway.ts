import { direction } from '../../math/heading';
import { rotate } from '../../math/quaternion';
import { distanceTo, halfBounds } from '../../math/solid';
import { add, addScaled, distance, normalize, subtract, UP, vector, type Vector } from '../../math/vector';
import type { Senses } from '../../rules/routes';

/** From the flyer's centre, in metres: the room it keeps, and what it makes do with beside something already near. */
const BERTH = 0.45;
const SQUEEZE = 0.25;
/** How wide it takes a corner or a top, in metres. */
const CLEARANCE = 0.95;
/** The search gives up after looking on from this many places. */
const MOST_STOPS = 24;

/** With this many metres clear above it, a point is outdoors. */
const SKY = 7;
/** A detour is looked for this many metres off, at these pitches, all round. */
const DETOURS = [1, 2, 3, 5, 7, 10, 14];
const FAN = [0, -12, 12, -25, 30, -40, 55].flatMap((pitch) =>
  Array.from({ length: 24 }, (_, i) => direction(15 * i, pitch)),
);

interface Blocker {
  id: number;
  point: Vector;
}

interface Way {
  points: Vector[];
  length: number;
}

export function blockerOf({ world, player }: Senses, from: Vector, to: Vector): Blocker | undefined {
  const [way, far] = [normalize(subtract(to, from)), distance(from, to)];
  const isApart = (id: number): boolean =>
    [from, to].every((end) => distanceTo(world.solids.outline(id), end) > BERTH * 1.75);
  const hit =
    world.solids.cast(from, way, far, SQUEEZE, (id) => id !== player) ??
    world.solids.cast(from, way, far, BERTH, (id) => id !== player && isApart(id));
  return hit && { id: hit.id, point: addScaled(from, way, hit.distance) };
}

/** Beside each of its corners at the goal's height, and over it: where it was met, and in the middle. */
function waysPast({ world }: Senses, { id, point }: Blocker, height: number): Vector[] {
  const solid = world.solids.outline(id);
  const { centre, rotation, half } = solid;
  const over = centre.y + halfBounds(solid).y + CLEARANCE;
  const corners = [-1, 1].flatMap((x) =>
    [-1, 1].map((z) => add(centre, rotate(rotation, vector(x * (half.x + CLEARANCE), 0, z * (half.z + CLEARANCE))))),
  );
  return [...corners.map((corner) => ({ ...corner, y: height })), { ...point, y: over }, { ...centre, y: over }];
}

/** The turning points of a short way through the air, by A* over the corners of only what turns out to be in it. */
export function findAirway(senses: Senses, from: Vector, to: Vector): Vector[] | undefined {
  const unvisited = new Set([to]);
  const met = new Set<number>();
  const reached = new Map<Vector, Way>([[from, { points: [], length: 0 }]]);
  const estimate = ([point, way]: [Vector, Way]): number => way.length + distance(point, to);

  for (let stops = 0; stops < MOST_STOPS && reached.size > 0; stops++) {
    const [point, way] = [...reached].reduce((best, each) => (estimate(each) < estimate(best) ? each : best));
    reached.delete(point);
    unvisited.delete(point);
    let discoveries = 0;
    // A set's loop also visits what is added along the way.
    for (const next of unvisited) {
      const length = way.length + distance(point, next);
      if (length >= (reached.get(next)?.length ?? Infinity)) continue;
      const blocker = blockerOf(senses, point, next);
      if (!blocker && next === to) return way.points;
      if (!blocker) reached.set(next, { points: [...way.points, next], length });
      else if (!met.has(blocker.id) && discoveries++ < 3) {
        met.add(blocker.id);
        for (const past of waysPast(senses, blocker, to.y)) unvisited.add(past);
      }
    }
  }
  return undefined;
}

/**
 * For where corners lead nowhere, as under a lintel or on a long bridge: the nearest place in sight that has the goal in
 * sight. Failing that, from indoors to a goal outdoors, the nearest daylight.
 */
export function findDetour(senses: Senses, from: Vector, to: Vector): Vector[] | undefined {
  const { world, player } = senses;
  const views = FAN.map((way) => ({
    way,
    free: world.solids.cast(from, way, Math.max(...DETOURS) + 1, SQUEEZE, (id) => id !== player)?.distance ?? Infinity,
  }));
  const nearest = (suits: (point: Vector) => boolean): Vector[] | undefined => {
    for (const far of DETOURS) {
      const view = views.find(({ way, free }) => far + CLEARANCE < free && suits(addScaled(from, way, far)));
      // A little beyond, since a corner counts as taken before it is reached.
      if (view) return [addScaled(from, view.way, far + CLEARANCE)];
    }
    return undefined;
  };
  const isOutdoors = (point: Vector): boolean => !blockerOf(senses, point, addScaled(point, UP, SKY));
  const lookout = nearest((point) => !blockerOf(senses, point, to));
  return lookout ?? (isOutdoors(to) && !isOutdoors(from) ? nearest(isOutdoors) : undefined);
}
