import { rotate } from '../../math/quaternion';
import { add, alongPlane, distance, UP, vector, type Vector } from '../../math/vector';
import { blocks, isNear, type Footprint } from './obstacles';

/**
 * Clearance from the player's centre, in metres: the usual, and smaller ones for a path that starts or ends near an
 * obstacle.
 */
const CLEARANCES = [0.62, 0.45, 0.3, 0];
/** The margin round a corner, in metres. */
const CORNER_MARGIN = 0.9;
/** How far out of its way a path may go, in metres. */
const MAX_DETOUR = 4;

/** The points after the start, the last of which is the end, and the metres along them. */
interface Path {
  points: Vector[];
  length: number;
}

function cornersOf({ centre, rotation, half }: Footprint): Vector[] {
  return [-1, 1].flatMap((x) =>
    [-1, 1].map((z) =>
      add(centre, rotate(rotation, vector(x * (half.x + CORNER_MARGIN), 0, z * (half.z + CORNER_MARGIN)))),
    ),
  );
}

/** The shortest horizontal path round the obstacles, by A* over their corners. It ignores holes in the floor. */
export function findPath(obstacles: readonly Footprint[], from: Vector, to: Vector): Path | undefined {
  const [start, end] = [alongPlane(from, UP), alongPlane(to, UP)];
  const nearby = obstacles.flatMap((obstacle) => {
    if (!blocks(obstacle, start, end, MAX_DETOUR)) return [];
    const berth = CLEARANCES.find((margin) => !isNear(obstacle, start, margin) && !isNear(obstacle, end, margin));
    return berth === undefined ? [] : [{ obstacle, berth }];
  });
  const corners = nearby
    .flatMap(({ obstacle }) => cornersOf(obstacle))
    .filter((corner) => !nearby.some(({ obstacle }) => isNear(obstacle, corner, CLEARANCES[0])));
  const unvisited = new Set([end, ...corners]);
  const reached = new Map<Vector, Path>([[start, { points: [], length: 0 }]]);
  const estimate = ([point, path]: [Vector, Path]): number => path.length + distance(point, end);

  while (reached.size > 0) {
    const [point, path] = [...reached].reduce((best, each) => (estimate(each) < estimate(best) ? each : best));
    if (point === end) return path;
    reached.delete(point);
    unvisited.delete(point);
    for (const next of unvisited) {
      const length = path.length + distance(point, next);
      if (length >= (reached.get(next)?.length ?? Infinity)) continue;
      if (nearby.some(({ obstacle, berth }) => blocks(obstacle, point, next, berth))) continue;
      reached.set(next, { points: [...path.points, next], length });
    }
  }
  return undefined;
}
