import { PALETTE } from '../../../components/core/materials';
import { around, box, made, type Piece, type Span } from '../../kit/boxes';
import type { Triple } from '../../../math/vector';
import { seeThrough } from '../../kit/garden';
import { slope } from '../parts';
import { arrows } from './parts';
import { fence, PAINTED, piles, screen } from './place';
import { TIMBER, WATER_LEVEL } from './scenery';

/** The height of the loft's floor. */
export const LOFT = 6.6;

const PALE = made('marking', PALETTE.cream);

/** A run for a ball, along X, from one height to another. */
function chute(x: Span, y: Span): Piece[] {
  const run = (aside: number, lift: number): [Triple, Triple] => [
    [x[0], y[0] + lift, aside],
    [x[1], y[1] + lift, aside],
  ];
  return [
    slope('block', ...run(0, 0), 1.5, PALE, 0.2),
    ...[-0.75, 0.75].map((aside) => slope('block', ...run(aside, 0.5), 0.14, PAINTED, 0.3)),
  ];
}

/** A loft along X with two ways off for a ball: straight down a glass shaft, or to the same shaft by two chutes. */
export function ballRun(): Piece[] {
  const [wide, narrow] = [around(0, 4.4), around(0, 1.5)];
  const funnel = ([from, to]: Span): Piece[] =>
    [-1, 1].map((side) =>
      slope('block', [from, LOFT + 0.6, side * 2.1], [to, LOFT + 0.6, side * 0.75], 0.14, PAINTED, 0.2),
    );
  return [
    screen(1.5, narrow, [3, LOFT + 1]),
    ...narrow.map((z) => screen([1.5, 2.9], z, [3, LOFT + 1])),
    // The loft is a shallow trough, which keeps the ball in line with both ways off.
    wide.map((z) => slope('block', [6, LOFT + 0.2, z], [6, LOFT, 0], 6.2, PALE, 0.25)),
    seeThrough(piles([2.9, 9.1], wide, LOFT)),
    screen([4, 8], 2.1, [LOFT + 0.2, LOFT + 0.6]),
    fence([4, 5.1], -2.1, LOFT + 0.1),
    fence([6.9, 8], -2.1, LOFT + 0.1),
    funnel([4, 2.9]),
    funnel([8, 9.1]),
    chute([9, 13], [LOFT, LOFT - 0.3]),
    chute([15, 2.9], [5.1, 4.1]),
    box('block', [14.6, 15], [4.5, LOFT + 0.8], around(0, 1.7), PAINTED),
    box('decor', [14.65, 14.95], [WATER_LEVEL - 1, 4.5], around(0, 0.4), TIMBER),
    ...narrow.map((z) => screen([13, 14.6], z, [4.7, LOFT + 0.6])),
    arrows([4.7, LOFT + 0.04, 0], [3.5, LOFT + 0.04, 0]),
    arrows([7.3, LOFT + 0.04, 0], [8.5, LOFT + 0.04, 0]),
    arrows([9.8, LOFT - 0.02, 0], [12.4, LOFT - 0.21, 0]),
    arrows([13.8, 5.04, 0], [9.8, 4.71, 0]),
  ].flat();
}
