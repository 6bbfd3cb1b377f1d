import type { Matrix } from '@babylonjs/core/Maths/math.vector';
import type { Vector } from '../../math/vector';
import type { Part } from '../geometry/part';
import type { Detail } from '../presets';

/** A plainer build of a model, for when one of its metres looks smaller than `slope`. Lengths are the model's metres. */
export interface Tier {
  slope: number;
  /** The share of the sides that round things keep. */
  sides: number;
  leastRound: number;
  trifle: number;
}

/** Furthest first. In a picture 360 pixels high, a metre is 10 pixels at the first and 30 at the second. */
const TIERS: readonly Tier[] = [
  { slope: 0.03, sides: 0.5, leastRound: Infinity, trifle: 0.08 },
  { slope: 0.09, sides: 0.7, leastRound: 0.12, trifle: 0.03 },
];

/** How much an instance stretches its model, at the most. */
export function stretchIn({ m }: Matrix): number {
  return Math.max(Math.hypot(m[0], m[1], m[2]), Math.hypot(m[4], m[5], m[6]), Math.hypot(m[8], m[9], m[10]));
}

/** Undefined if it is near enough to be drawn in full. */
export function tierOf(matrix: Matrix, eye: Vector): Tier | undefined {
  const { m } = matrix;
  const looks = stretchIn(matrix) / Math.hypot(m[12] - eye.x, m[13] - eye.y, m[14] - eye.z);
  return TIERS.find(({ slope }) => looks < slope);
}

/** Keeps the parts that glow, or have two sides of at least this many metres. */
export function withoutTrifles(parts: readonly Part[], least: number): Part[] {
  return parts.filter(
    ({ size: { x, y, z }, material }) => material === 'glow' || [x, y, z].filter((side) => side >= least).length > 1,
  );
}

export function plainer(parts: Part[], detail: Detail, { sides, leastRound, trifle }: Tier): [Part[], Detail] {
  return [
    withoutTrifles(parts, trifle),
    { ...detail, sides: Math.max(7, detail.sides * sides), leastRound: Math.max(detail.leastRound, leastRound) },
  ];
}
