import type { Triple } from '../../math/vector';
import { around, at } from '../kit/boxes';
import type { Step } from '../../document/route';
import { BARN, BASKET, BELL, FARMYARD, LOFT_FLOOR, SILO_TOPS, STALLS } from './plan';
import { BELL_FLAG, shutterOf } from './buildings';
import { openGate } from './open-gate';
import type { Herd, WaveStage } from './stage';

// Wave 2 teaches flying around obstacles and through gaps, then climbing, and then which side to come from.

const farmyard: WaveStage = {
  name: 'farmyard',
  title: 'The Farmyard',
  objective: 'Catch the 6 strays round the barn',
  restart: [0, 2.2, 17],
  view: 0,
  herds: [{ breed: 'timid', count: 6, plot: FARMYARD, arrow: [0, 6, 31] }],
  steps: [
    { do: 'go', to: [-4, 2.4, 26.5], within: 2.5 },
    { do: 'chase', until: 'farmyard' },
  ],
};

/** Hovers on one side of a stall's shutter until it is on its way up, then goes under. */
function underShutter(stall: number, from: number, to: number): Step[] {
  const { name, raised } = shutterOf(stall);
  const z = STALLS.zs[stall];
  return [
    { do: 'go', to: [STALLS.front + from, 0.7, z], within: 0.7 },
    { do: 'look', at: [STALLS.front + to * 3, 0.7, z], seconds: 0.1 },
    { do: 'wait', target: name, near: raised, within: 0.9 },
    { do: 'go', to: [STALLS.front + to, 0.7, z], within: 0.9 },
  ];
}

const stables: WaveStage = {
  name: 'stables',
  title: 'The Stables',
  objective: 'Clear the 3 stalls',
  restart: [11, 2, 27.5],
  view: 50,
  herds: STALLS.zs.map((z) => ({
    breed: 'scuttler',
    count: 1,
    plot: { x: [STALLS.front + 1.5, STALLS.back - 0.5], z: around(z, STALLS.width - 1) },
    arrow: [STALLS.front - 1.3, 3.5, z],
  })),
  steps: STALLS.zs.flatMap((_, i): Step[] => [
    ...underShutter(i, -2, 2),
    { do: 'chase', until: `stables ${i + 1}` },
    ...underShutter(i, 1.6, -2),
  ]),
};

const HATCH: Triple = [0, LOFT_FLOOR + 1, BARN[2] - 8];

const hayloft: WaveStage = {
  name: 'hayloft',
  title: 'The Hayloft',
  objective: 'Clear the hayloft',
  restart: [10, 7, 22],
  view: -32,
  herds: [
    {
      breed: 'scuttler',
      count: 4,
      plot: { x: [-3.6, 3.6], z: around(BARN[2], 10.4) },
      floor: LOFT_FLOOR,
      after: BELL_FLAG,
      arrow: [0, 7.7, BARN[2] - 7.8],
    },
  ],
  extras: (during) => [
    at('trigger', BELL, [2.6, 2.6, 2.6], {
      trigger: { sets: BELL_FLAG },
      sound: { loop: 'bell' },
      cable: {},
      volume: { when: [...during, `!${BELL_FLAG}`] },
    }),
  ],
  steps: [
    { do: 'go', to: [8, 9, 31], within: 2 },
    { do: 'go', to: [0, BELL[1], BELL[2] - 3.5], within: 1.2 },
    { do: 'go', to: [0, BELL[1], BELL[2] - 1.1], within: 0.35 },
    { do: 'go', to: [0, 8, HATCH[2] - 4], within: 1.5 },
    { do: 'go', to: HATCH, within: 0.7 },
    { do: 'go', to: [0, HATCH[1], BARN[2] - 4.5], within: 0.8 },
    { do: 'chase', until: 'hayloft' },
    { do: 'go', to: [0, HATCH[1], BARN[2] + 4], within: 0.8 },
    { do: 'go', to: [0, HATCH[1], BARN[2] + 8.5], within: 1 },
  ],
};

function perch([x, y, z]: Triple, above: number): Herd {
  const plot = { x: around(x, 4), z: around(z, 4) };
  return { breed: 'dawdler', count: 1, plot, floor: y, arrow: [x, y + above, z] };
}

const lookouts: WaveStage = {
  name: 'lookouts',
  title: 'The Lookouts',
  objective: 'Clear the 3 silos and the balloon',
  restart: [-5, 6.5, 51],
  view: -115,
  herds: [...SILO_TOPS.map((top) => perch(top, 3)), perch(BASKET, 3)],
  steps: [
    ...SILO_TOPS.flatMap(([x, y, z], i): Step[] => [
      { do: 'go', to: i === 0 ? [x + 5, y + 2, z + 2] : [x, y + 2.5, z + 3.5], within: 1.5 },
      { do: 'chase', until: `lookouts ${i + 1}` },
    ]),
    { do: 'go', to: [BASKET[0] - 6, BASKET[1] + 1.8, BASKET[2] + 1], within: 1.5 },
    { do: 'chase', until: 'lookouts 4' },
  ],
};

export const wave2: WaveStage[] = [farmyard, stables, hayloft, lookouts, openGate];
