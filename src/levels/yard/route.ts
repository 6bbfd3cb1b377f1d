import type { Route, Step } from '../../document/route';
import { FUSE_BOX, PAD } from './lodge';
import { BINS, FUSES, on, spots } from './plan';

function walk(...numbers: number[]): Step[] {
  return spots(...numbers).map(([x, z]) => ({ do: 'go', to: on(x, z, 0.9), within: 1.2 }));
}

function handIn(flag: string): Step[] {
  return [
    { do: 'go', to: [FUSE_BOX[0], FUSE_BOX[1] + 0.9, FUSE_BOX[2] - 1] },
    { do: 'wait', until: flag },
  ];
}

/** Each errand starts and ends by the fuse box, so that they can be run in any order. */
export const route: Route = [
  { unless: 'briefed', steps: [{ do: 'talk', target: 'caretaker' }] },
  {
    unless: FUSES.roof,
    steps: [
      { do: 'talk', target: 'mower' },
      ...walk(-13, -5),
      { do: 'ladder', target: 'low-ladder' },
      { do: 'ladder', target: 'high-ladder' },
      { do: 'take', target: 'roof-fuse' },
      { do: 'ladder', target: 'high-ladder' },
      { do: 'ladder', target: 'low-ladder' },
      ...walk(-11, -4, -6, -9),
      ...handIn(FUSES.roof),
    ],
  },
  {
    unless: FUSES.bin,
    steps: [
      ...walk(-6, -8.5, -11, -3, -11.5, 5, -8.5, 11),
      { do: 'talk', target: 'pump' },
      { do: 'take', target: 'can-3' },
      { do: 'go', to: [BINS[0], BINS[1] + 0.9, BINS[2] - 5] },
      { do: 'look', at: [BINS[0], BINS[1] + 3, BINS[2]], seconds: 1 },
      { do: 'throw', target: 'bin-3', until: 'bin-open' },
      { do: 'take', target: 'bin-fuse' },
      ...walk(-9, 12, -11.5, 4, -10, -4, -6, -9),
      ...handIn(FUSES.bin),
    ],
  },
  {
    unless: FUSES.glass,
    steps: [
      ...walk(0, -10, 7, -7.5, 11.5, -1.5, 14.5, 1, 19, 1),
      { do: 'spar', target: 'southpaw' },
      { do: 'take', target: 'glass-fuse' },
      ...walk(18, 1, 14, 1, 7, -8),
      ...handIn(FUSES.glass),
    ],
  },
  { unless: 'lent', steps: [{ do: 'talk', target: 'caretaker' }] },
  { steps: [{ do: 'go', to: [PAD[0], PAD[1] + 1.1, PAD[2]], within: 0.2 }] },
];
