import type { Route, Step } from '../../document/route';
import { dash, toward } from '../kit/dashes';

// Each fuse is thrown into the box, and the only talk is the last one.

const roof: Step[] = [
  dash([-3, 1, -16.5]),
  dash([-4.3, 1, -12], 0.4),
  dash([-4.6, 1, -10]),
  dash([-16.6, 1, 0.7], 0.6),
  toward([-25, 1, 0.8], 0.06),
  toward([-25, 1, 0.8], 1.21, 'jump'),
  dash([-19.1, 4.6, -2.67]),
  toward([-25, 5, -3.1], 1.09, 'jump'),
  { do: 'take', target: 'roof-fuse' },
  toward([0, 7, -10], 0.02),
  toward([0, 7, -10], 0.23, 'jump'),
  { do: 'throw', at: [-2.8, 4.22, -11.78] },
];

/** Through the pond both ways. */
const bin: Step[] = [
  dash([-1.5, 1, 9.2]),
  { do: 'take', target: 'can-3' },
  { do: 'throw', target: 'bin-3' },
  dash([-0.75, 1, 17.85]),
  { do: 'wait', until: 'bin-open', seconds: 0.02 },
  { do: 'take', target: 'bin-fuse' },
  dash([3.05, 1, 1.3]),
  { do: 'throw', at: [-2.8, 5.24, -10.8] },
];

const glass: Step[] = [
  dash([14.6, 1, 1]),
  dash([19, 1, 1]),
  { do: 'spar', target: 'southpaw' },
  { do: 'take', target: 'glass-fuse' },
  dash([15, 1, 0.8]),
  dash([8.12, 1, -5.67]),
  { do: 'throw', at: [-2.8, 3.72, -10.8] },
];

const pen: Step[] = [
  { do: 'talk', target: 'caretaker', skip: true },
  dash([-1.2, 1, -10]),
  dash([-10, 1, -8]),
  { do: 'take', target: 'carton' },
  dash([-18.9, 1, -12.8]),
  { do: 'throw', at: [-10, 1.9, -12.8] },
  { do: 'wait', seconds: 0.11 },
  dash([-17.5, 1, -13]),
  dash([-11.29, 1, -13.5]),
  toward([0, 1, -13.5], 0.5, 'jump'),
  dash([-7, 1, -13.3], 0.01),
];

/** The fastest run known, on seed 1. */
export const fastest: Route = [{ steps: [...roof, ...bin, ...glass, ...pen] }];
