import { clamp } from '../../math/scalar';
import { addScaled, distance, mix, normalize, vector, type Vector } from '../../math/vector';

/** A rope with less than this share of its length to spare is straight. */
const TAUT = 0.004;
/** The metres that one piece would best be, and how few a curve and how many any rope may have. */
const PIECE = 1;
const FEWEST_PIECES = 8;
const MOST_PIECES = 16;

function lengthOf(points: readonly Vector[]): number {
  return points.slice(1).reduce((sum, point, i) => sum + distance(point, points[i]), 0);
}

/** The points along a rope of this many metres. Slack hangs in a parabola, which goes no lower than `floor()`. */
export function ropePath(from: Vector, to: Vector, metres: number, floor: () => number): Vector[] {
  const chord = distance(from, to);
  const isTaut = chord >= metres * (1 - TAUT);
  const pieces = clamp(Math.round(Math.max(chord, metres) / PIECE), isTaut ? 1 : FEWEST_PIECES, MOST_PIECES);
  // Slack between ends that are one above the other would hang along itself, so it bows out to one side.
  const steepness = chord > 0 ? Math.abs(to.y - from.y) / chord : 0;
  const down = normalize(vector(0.5 * steepness ** 4, -1, 0.3 * steepness ** 4));
  const curve = (sag: number): Vector[] =>
    Array.from({ length: pieces + 1 }, (_, i) =>
      addScaled(mix(from, to, i / pieces), down, (4 * sag * i * (pieces - i)) / pieces ** 2),
    );
  if (isTaut) return curve(0);

  let [low, high] = [0, metres];
  for (let i = 0; i < 12; i++) {
    const sag = (low + high) / 2;
    if (lengthOf(curve(sag)) < metres) low = sag;
    else high = sag;
  }
  const lowest = Math.min(floor(), from.y, to.y);
  return curve(low).map(({ x, y, z }) => vector(x, Math.max(y, lowest), z));
}
