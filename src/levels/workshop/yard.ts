import type { Piece } from '../kit/boxes';
import { FORCES } from './forces';
import { JOINTS, SLAB } from './joints';
import { logicBay } from './logic';
import { PARKED } from './parked';
import { YARD } from './plan';
import { floor, plots } from './plot';

/** The physics yard. */
export const yard: Piece[] = [
  ...plots([...JOINTS, PARKED], -1),
  ...plots([...FORCES, SLAB], 1),
  floor([-9, 9], [YARD.z[0] + 2, YARD.z[0] + 10]),
  ...logicBay([0, 0, YARD.z[0] + 6]),
];
