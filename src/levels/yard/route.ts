import type { Route, Step } from '../../document/route';
import type { Triple } from '../../math/vector';
import { FUSE_BOX } from './lodge';
import { BINS, FUSES, on, PAD, REACHED, spots } from './plan';

function walk(...numbers: number[]): Step[] {
  return spots(...numbers).map(([x, z]) => ({ do: 'go', to: on(x, z, 0.9), within: 1.2 }));
}

function handIn(flag: string): Step[] {
  return [
    { do: 'go', to: [FUSE_BOX[0], FUSE_BOX[1] + 0.9, FUSE_BOX[2] - 1] },
    { do: 'wait', until: flag },
  ];
}

/** A point on the path to the drone, this many metres from it and to its -Z side. */
function fromPad(away: number, aside = 0, up = 0.9): Triple {
  return [PAD[0] - away, PAD[1] + up, PAD[2] - aside];
}

/** Each errand starts and ends by the fuse box, so that they can be run in any order. A restart keeps its first leg. */
const ERRANDS: Record<keyof typeof FUSES, readonly [reach: Step[], fetch: Step[]]> = {
  roof: [
    [
      { do: 'talk', target: 'mower' },
      ...walk(-20, -14.5, -19.5, -9.5),
      { do: 'ladder', target: 'low-ladder' },
      { do: 'ladder', target: 'high-ladder' },
      { do: 'take', target: 'roof-fuse' },
      { do: 'ladder', target: 'high-ladder' },
      { do: 'ladder', target: 'low-ladder' },
    ],
    [{ do: 'take', target: 'roof-fuse' }, ...walk(-11, -4, -6, -9)],
  ],
  bin: [
    [
      ...walk(-6, -8.5, -11, -3, -11.5, 5, -8.5, 11),
      { do: 'talk', target: 'pump' },
      { do: 'take', target: 'can-3' },
      { do: 'go', to: [BINS[0], BINS[1] + 0.9, BINS[2] - 5] },
      { do: 'look', at: [BINS[0], BINS[1] + 3, BINS[2]], seconds: 1 },
      // A throw toward the fuse is helped onto the bull's-eye in front of it.
      { do: 'throw', target: 'bin-fuse', until: REACHED.bin },
      // For the fuse to fall.
      { do: 'wait', seconds: 1 },
    ],
    [{ do: 'take', target: 'bin-fuse' }, ...walk(-9, 12, -11.5, 4, -10, -4, -6, -9)],
  ],
  glass: [
    [...walk(0, -10, 7, -7.5, 11.5, -1.5, 14.5, 1, 19, 1), { do: 'spar', target: 'southpaw' }],
    [{ do: 'take', target: 'glass-fuse' }, ...walk(18, 1, 14, 1, 7, -8)],
  ],
};

export function errand(name: keyof typeof FUSES): Route {
  const [reach, fetch] = ERRANDS[name];
  return [
    { unless: REACHED[name], steps: reach },
    { unless: FUSES[name], steps: [...fetch, ...handIn(FUSES[name])] },
  ];
}

export const route: Route = [
  { unless: 'briefed', steps: [{ do: 'talk', target: 'caretaker' }] },
  ...errand('roof'),
  ...errand('bin'),
  ...errand('glass'),
  { unless: 'lent', steps: [{ do: 'talk', target: 'caretaker' }] },
  {
    steps: [
      ...walk(-5, -8.5, -13, -8.5),
      { do: 'take', target: 'carton' },
      { do: 'go', to: fromPad(12), within: 0.3 },
      { do: 'wait', until: '!shy' },
      { do: 'look', at: fromPad(3, 0, 1.4), seconds: 0.4 },
      { do: 'throw', at: fromPad(3, 0, 1.4) },
      { do: 'wait', seconds: 1 },
      { do: 'go', to: fromPad(5.4, 0.7), speed: 4.8 },
      { do: 'dash', to: fromPad(3.2, 0.7), seconds: 1 },
      { do: 'dash', to: fromPad(1.2, 0.7), hold: ['jump'] },
      { do: 'dash', to: fromPad(0), until: 'won' },
    ],
  },
];
