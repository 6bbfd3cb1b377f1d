import type { Piece } from '../kit/boxes';
import { trail } from '../kit/signage';
import { FORCES } from './forces';
import { JOINTS, SLAB } from './joints';
import { logicBay } from './logic';
import { YARD } from './plan';
import { floor, plots } from './plot';

/** The physics yard, and the signs that lead to it from the start. */
export const yard: Piece[] = [
  ...[-1.6, 1.6].flatMap((x) => trail([x, 0.02, -7], [x, 0.02, YARD.z[1] + 1])),
  ...plots(JOINTS, -1),
  ...plots([...FORCES, SLAB], 1),
  floor([-8, 8], [YARD.z[0] + 2, YARD.z[0] + 10]),
  ...logicBay([0, 0, YARD.z[0] + 6]),
];
