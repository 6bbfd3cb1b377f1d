import { Random } from '../../math/random';
import { clamp, smoothstep } from '../../math/scalar';
import { addScaled, vector, type Vector } from '../../math/vector';

/** A stretch of moving air, in the box's own axes. */
export interface Streak {
  tail: Vector;
  head: Vector;
  /** From 0 to 1. */
  strength: number;
  /** In metres. */
  width: number;
}

/** The box is cut into about this many cells, each with one streak. A cell's side, in metres, keeps within these. */
const CELLS = 36;
const SIDE = [0.45, 4] as const;
/** A box with more cells shows only the nearest. */
export const MOST_STREAKS = 150;
const AXES = ['x', 'y', 'z'] as const;

/** How far a point in the box is from its wall, going one way. */
function toWall(half: Vector, point: Vector, way: Vector, sign: number): number {
  return Math.min(
    ...AXES.map((axis) => {
      const along = sign * way[axis];
      return Math.abs(along) < 1e-9 ? Infinity : (Math.sign(along) * half[axis] - point[axis]) / along;
    }),
  );
}

/** The streaks in a box of air that has moved `moved` metres along the unit vector `way`, for an eye in the box's axes. */
export function streaksIn(size: Vector, way: Vector, moved: number, eye: Vector): Streak[] {
  const half = vector(size.x / 2, size.y / 2, size.z / 2);
  const side = clamp(Math.cbrt((size.x * size.y * size.z) / CELLS), ...SIDE);
  const counts = AXES.map((axis) => Math.max(1, Math.round(size[axis] / side)));
  let window = MOST_STREAKS;
  while (counts.reduce((all, count) => all * Math.min(count, window), 1) > MOST_STREAKS) window--;
  const [xs, ys, zs] = AXES.map((axis, i) => {
    const shown = Math.min(counts[i], window);
    const first = clamp(Math.round((eye[axis] / size[axis] + 0.5) * counts[i] - shown / 2), 0, counts[i] - shown);
    return Array.from({ length: shown }, (_, step) => first + step);
  });

  const streakOf = (cell: readonly number[]): Streak => {
    const random = new Random(
      Math.imul(cell[0], 73856093) ^ Math.imul(cell[1], 19349663) ^ Math.imul(cell[2], 83492791),
    );
    const [x, y, z] = AXES.map((axis, i) => ((cell[i] + random.between(0.1, 0.9)) / counts[i] - 0.5) * size[axis]);
    const seed = vector(x, y, z);
    // Each runs past its seed again and again, and never leaves the box.
    const [back, on] = [-1, 1].map((sign) => Math.min(2.2 * side, toWall(half, seed, way, sign)));
    const run = back + on;
    const phase = (((moved / run + random.next()) % 1) + 1) % 1;
    const long = Math.min(0.4 * run, side * random.between(0.7, 1.1));
    const tail = addScaled(seed, way, phase * (run - long) - back);
    const strength = smoothstep(0, 0.2, phase) * smoothstep(1, 0.8, phase);
    return { tail, head: addScaled(tail, way, long), strength, width: 0.022 + 0.018 * side };
  };
  return xs.flatMap((x) => ys.flatMap((y) => zs.map((z) => streakOf([x, y, z]))));
}
