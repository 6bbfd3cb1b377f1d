import { rotate } from '../../math/quaternion';
import { add, alongPlane, distance, UP, vector, type Vector } from '../../math/vector';
import { blocks, isNear, type Obstacle } from './obstacles';

/** From the player's centre, in metres: the room a path keeps, and less where it starts or ends closer than that. */
const BERTHS = [0.62, 0.45, 0.3, 0];
/** How wide a path takes a corner, in metres. */
const CORNERING = 0.9;
/** How far out of its way a path may go, in metres. */
const DETOUR = 4;

/** The points after the start, the last of which is the end, and the metres along them. */
export interface Path {
  points: Vector[];
  length: number;
}

function cornersOf({ centre, rotation, half }: Obstacle): Vector[] {
  return [-1, 1].flatMap((x) =>
    [-1, 1].map((z) => add(centre, rotate(rotation, vector(x * (half.x + CORNERING), 0, z * (half.z + CORNERING))))),
  );
}

/** The shortest level way round the obstacles, by A* over their corners. It knows nothing of holes in the floor. */
export function findPath(obstacles: readonly Obstacle[], from: Vector, to: Vector): Path | undefined {
  const [start, end] = [alongPlane(from, UP), alongPlane(to, UP)];
  const nearby = obstacles.flatMap((obstacle) => {
    if (!blocks(obstacle, start, end, DETOUR)) return [];
    const berth = BERTHS.find((margin) => !isNear(obstacle, start, margin) && !isNear(obstacle, end, margin));
    return berth === undefined ? [] : [{ obstacle, berth }];
  });
  const corners = nearby
    .flatMap(({ obstacle }) => cornersOf(obstacle))
    .filter((corner) => !nearby.some(({ obstacle }) => isNear(obstacle, corner, BERTHS[0])));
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
