import type { Matrix } from '@babylonjs/core/Maths/math.vector';
import type { Part } from '../geometry/part';
import type { Detail } from '../presets';

/** A simplified build of a model, for when one of its metres looks smaller than `slope`. Lengths are the model's metres. */
export interface Tier {
  slope: number;
  /** The share of the sides that round things keep. */
  sides: number;
  leastRound: number;
  smallestPart: number;
}

/** Furthest first. In a picture 360 pixels high, a metre is 13 pixels at the first and 30 at the second. */
const TIERS: readonly Tier[] = [
  { slope: 0.04, sides: 0.5, leastRound: Infinity, smallestPart: 0.08 },
  { slope: 0.09, sides: 0.7, leastRound: 0.12, smallestPart: 0.03 },
];

/** How much an instance stretches its model, at the most. */
export function stretchIn({ m }: Matrix): number {
  return Math.max(Math.hypot(m[0], m[1], m[2]), Math.hypot(m[4], m[5], m[6]), Math.hypot(m[8], m[9], m[10]));
}

/** For a model `gap` metres from the eye. Undefined if that is near enough to draw it in full. */
export function tierOf(matrix: Matrix, gap: number): Tier | undefined {
  const stretch = stretchIn(matrix);
  return TIERS.find(({ slope }) => stretch < slope * gap);
}

/** A rod shows for its length, however thin, once that is this many times the least. */
const LONG = 10;

/** Lettering cannot be read unless it is this many times the least high. */
const LEGIBLE = 4;

/** Keeps the parts that glow, are long, or have two sides of at least this many metres. If none does, it keeps all. */
export function withoutSmallParts(parts: readonly Part[], least: number): Part[] {
  const kept = parts.filter(({ form, size: { x, y, z }, material }) => {
    if (form.kind === 'label' && material !== 'glow') return (form.dome ? (x * form.dome) / 2 : y) >= LEGIBLE * least;
    const [, middle, longest] = [x, y, z].sort((a, b) => a - b);
    return material === 'glow' || middle >= least || longest >= LONG * least;
  });
  return kept.length > 0 ? kept : [...parts];
}

export function simplified(parts: Part[], detail: Detail, { sides, leastRound, smallestPart }: Tier): [Part[], Detail] {
  return [
    withoutSmallParts(parts, smallestPart),
    { ...detail, sides: Math.max(7, detail.sides * sides), leastRound: Math.max(detail.leastRound, leastRound) },
  ];
}
