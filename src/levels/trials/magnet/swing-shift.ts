// Idea: Thrown at a swing, away from the goal, you come back with the height to reach it.
import { PALETTE } from '../../../components/core/materials';
import type { Step } from '../../../document/route';
import type { Triple } from '../../../math/vector';
import { at, box } from '../../kit/boxes';
import { stand } from '../../kit/frame';
import { drum, IRON, rod } from '../../kit/props';
import { put } from '../parts';
import type { Runs } from '../trial';
import { FRAME } from './colours';
import { deck, gantry, lampPost, landing, parapet, screen, trial, wayOut } from './place';

/** The swing moves along X, at this Z. */
const LINE = 8;
const PIVOT: Triple = [0, 16.6, LINE];
const SEAT: Triple = [0, 2.6, LINE];
const PAD: Triple = [-6, 0, LINE];
const GOAL: Triple = [-14.5, 3, 9];

const thrown: Step[] = [
  { do: 'go', to: [PAD[0], 0.5, 5.2] },
  { do: 'dash', to: PAD, seconds: 0.5, hold: ['magnet'] },
  { do: 'wait', seconds: 0.6, hold: ['magnet'] },
];
const letGo: Step[] = [
  { do: 'wait', target: 'swing', near: [-12, 9.4, LINE], within: 1.2, hold: ['magnet'] },
  { do: 'wait', seconds: 1.5 },
  { do: 'go', to: GOAL },
];

export default trial({
  name: 'Swing Shift',
  hints: [
    'The pad points away from the flag. What does a swing do after it has gone away?',
    'Hold the magnet as the pad throws you. Ride the swing out and back, and let go over the tower.',
  ],
  pieces: [
    landing(0.5, -7.8, -9, -7),
    deck([-9, 2], [-6.5, 4.5]),
    deck([-9, -4], [4.5, 11.5]),
    parapet([-9, -2], [-6.5, -6.1]),
    lampPost([-8.4, 0, -5.4]),
    drum([-7.2, 0, -5.2], PALETTE.machine),
    put('launcher', PAD, { launcher: { velocity: [24, 9, 0] } }),
    at('metal', SEAT, [1, 2, 4], {
      name: 'swing',
      body: { mass: 8 },
      joint: { at: PIVOT, axis: [0, 0, 1], friction: 10 },
    }),
    [-1, 1].map((side) => ({
      ...rod([0, 3.6, LINE + side * 1.7], [0, PIVOT[1], LINE + side * 0.4], 0.16, IRON),
      parent: { name: 'swing' },
    })),
    gantry([-4.5, 4.5], PIVOT[1] - 0.6, 13),
    box('decor', [-0.5, 0.5], [PIVOT[1], PIVOT[1] + 0.8], [LINE - 1.2, 14], FRAME),
    { prefab: 'extra', position: [13.6, 12.6, 6.6] },
    deck([-19, -9], [3.5, 12.5], GOAL[1]),
    stand([-18.8, GOAL[1], LINE], 90, screen([-4.5, 4.5], [0, 4.5], 0)),
    lampPost([-18, GOAL[1], 11.9]),
    wayOut(GOAL),
  ],
  route: [...thrown, ...letGo],
});

export const runs: Runs = {
  fastest: [
    { do: 'dash', to: [PAD[0] + 0.6, 0, 6.7], within: 0.35, hold: ['magnet'] },
    { do: 'wait', seconds: 0.6, hold: ['magnet'] },
    { do: 'wait', target: 'swing', near: [-7.6, 4.9, LINE], within: 1, hold: ['magnet'] },
    { do: 'dash', to: GOAL },
  ],
  extra: [
    ...thrown.slice(0, 2),
    { do: 'climb', on: 'swing', to: [0, 3, LINE - 2.5] },
    { do: 'climb', on: 'swing', to: [1, 3, LINE - 1.4] },
    ...letGo,
  ],
  wrong: [
    { do: 'go', to: [0, 0.5, 3.6] },
    { do: 'leap', to: SEAT },
    { do: 'climb', to: [0, 4.1, LINE - 1], within: 0.8 },
    { do: 'hop', to: [-9.5, 3.5, LINE] },
  ],
};
