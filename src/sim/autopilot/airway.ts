import { direction } from '../../math/heading';
import { rotate } from '../../math/quaternion';
import { distanceTo, halfBounds } from '../../math/solid';
import { add, addScaled, distance, normalize, subtract, UP, vector, type Vector } from '../../math/vector';
import type { Senses } from '../../rules/routes';

/**
 * Clearance from the flyer's centre, in metres: the usual, and the reduced one for an obstacle that is already near.
 */
const CLEARANCE = 0.45;
const MIN_CLEARANCE = 0.25;
/** The margin round a corner or over a top, in metres. */
const CORNER_MARGIN = 0.95;
/** The search gives up after expanding this many nodes. */
const MAX_NODES = 24;

/** With this many metres clear above it, a point is outdoors. */
const OUTDOOR_HEADROOM = 7;
/** Detours are tried at these distances in metres and at these pitches, in every direction. */
const DETOUR_DISTANCES = [1, 2, 3, 5, 7, 10, 14];
const DETOUR_PITCHES = [0, -12, 12, -25, 30, -40, 55].flatMap((pitch) =>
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
    [from, to].every((end) => distanceTo(world.solids.outline(id), end) > CLEARANCE * 1.75);
  const hit =
    world.solids.cast(from, way, far, MIN_CLEARANCE, (id) => world.solids.blocks(id, player)) ??
    world.solids.cast(from, way, far, CLEARANCE, (id) => world.solids.blocks(id, player) && isApart(id));
  return hit && { id: hit.id, point: addScaled(from, way, hit.distance) };
}

/**
 * Candidate waypoints: beside each corner at the goal's height, and over the top, both at the hit point and in the
 * middle.
 */
function waypointsPast({ world }: Senses, { id, point }: Blocker, height: number): Vector[] {
  const solid = world.solids.outline(id);
  const { centre, rotation, half } = solid;
  const over = centre.y + halfBounds(solid).y + CORNER_MARGIN;
  const corners = [-1, 1].flatMap((x) =>
    [-1, 1].map((z) =>
      add(centre, rotate(rotation, vector(x * (half.x + CORNER_MARGIN), 0, z * (half.z + CORNER_MARGIN)))),
    ),
  );
  return [...corners.map((corner) => ({ ...corner, y: height })), { ...point, y: over }, { ...centre, y: over }];
}

/** The waypoints of a short path through the air, by A* over the corners of the obstacles that it runs into. */
export function findAirway(senses: Senses, from: Vector, to: Vector): Vector[] | undefined {
  const unvisited = new Set([to]);
  const met = new Set<number>();
  const reached = new Map<Vector, Way>([[from, { points: [], length: 0 }]]);
  const estimate = ([point, way]: [Vector, Way]): number => way.length + distance(point, to);

  for (let stops = 0; stops < MAX_NODES && reached.size > 0; stops++) {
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
        for (const past of waypointsPast(senses, blocker, to.y)) unvisited.add(past);
      }
    }
  }
  return undefined;
}

/**
 * A fallback for when no corner helps, as under a lintel or on a long bridge: the nearest visible point from which the
 * goal is visible. Failing that, for an outdoor goal from indoors, the nearest outdoor point.
 */
export function findDetour(senses: Senses, from: Vector, to: Vector): Vector[] | undefined {
  const { world, player } = senses;
  const views = DETOUR_PITCHES.map((way) => ({
    way,
    free:
      world.solids.cast(from, way, Math.max(...DETOUR_DISTANCES) + 1, MIN_CLEARANCE, (id) =>
        world.solids.blocks(id, player),
      )?.distance ?? Infinity,
  }));
  const nearest = (suits: (point: Vector) => boolean): Vector[] | undefined => {
    for (const far of DETOUR_DISTANCES) {
      const view = views.find(({ way, free }) => far + CORNER_MARGIN < free && suits(addScaled(from, way, far)));
      // A little beyond, since a waypoint counts as passed before it is reached.
      if (view) return [addScaled(from, view.way, far + CORNER_MARGIN)];
    }
    return undefined;
  };
  const isOutdoors = (point: Vector): boolean => !blockerOf(senses, point, addScaled(point, UP, OUTDOOR_HEADROOM));
  const lookout = nearest((point) => !blockerOf(senses, point, to));
  return lookout ?? (isOutdoors(to) && !isOutdoors(from) ? nearest(isOutdoors) : undefined);
}
