import { around, at, box, made, type Piece } from '../kit/boxes';
import { WHITEWASH } from '../kit/country';
import type { WaveStage } from './stage';

// Shy strays run straight from the drone, so coming at them from the farm drives them out of the paddock's open end.

/** How far under the ground its parts wait, in metres. */
const SUNK = 3.5;

function raised(during: readonly string[]): Pick<Piece, 'door'> {
  return { door: { travel: [0, SUNK, 0], duration: 0.6, when: during } };
}

/** Closes the farmyard end, so that there is only one way out. */
function bars(during: readonly string[]): Piece[] {
  return [0.42, 0.85].map((y) => at('block', [0, y - SUNK, 24], [7.2, 0.16, 0.1], { ...WHITEWASH, ...raised(during) }));
}

/** Marks the way out, on the ground and up both posts. */
function stripes(during: readonly string[]): Piece[] {
  const look = { ...made('hazard', undefined, 0), ...raised(during) };
  return [
    box('decor', around(0, 11.2), around(-SUNK, 0.1), [-2.2, 1.2], look),
    ...[-6, 6].map((x) => at('decor', [x, 1.6 - SUNK, -0.7], [0.9, 3.2, 0.9], look)),
  ];
}

export const openGate: WaveStage = {
  name: 'gate',
  title: 'The Open Gate',
  objective: 'Catch all 4, and let none out',
  restart: [0, 3.4, 22.8],
  view: 180,
  // The plot reaches past the fences, so that only they hold the strays.
  herds: [{ breed: 'shy-stray', count: 4, plot: { x: [-12, 12], z: [-6, 28] }, spread: 0.2, arrow: [0, 6.5, 11] }],
  extras: (during) => [
    ...bars(during),
    ...stripes(during),
    box('trigger', [-12, 12], [0, 1], [-6, -2.6], {
      volume: { notices: 'bodies', when: during },
      hazard: { cause: 'One got out. It is halfway to the Works by now.' },
    }),
  ],
  steps: [
    { do: 'go', to: [4, 9, 3], within: 2 },
    { do: 'herd', to: [-9.5, 0, 22.5], within: 4.5, until: 'gate 1' },
  ],
};
