import type { Piece } from '../kit/boxes';
import { trail } from '../kit/signage';
import { FORCES } from './forces';
import { JOINTS, SLAB } from './joints';
import { logicBay } from './logic';
import { YARD } from './plan';
import { plots } from './plot';

/** The physics yard, and the signs that lead to it from the start. */
export const yard: Piece[] = [
  ...trail([0, 0.02, -7], [0, 0.02, YARD.z[1] + 1]),
  ...plots(JOINTS, -1),
  ...plots([...FORCES, SLAB], 1),
  ...logicBay([0, 0, YARD.z[0] + 6]),
];
