// Idea: Hanging on a roller's flat end, ahead of its axle, you are its engine.
import type { Step } from '../../../document/route';
import type { Triple } from '../../../math/vector';
import { around, box, every } from '../../kit/boxes';
import type { Runs } from '../trial';
import { FRAME } from './colours';
import { roller, ROLLER } from './parts';
import { AFTERNOON, deck, gantry, lampPost, landing, parapet, RAIL_TOP, screen, track, trial, wayOut } from './place';

const AXLE: Triple = [0, RAIL_TOP + ROLLER.radius - 0.005, 4.3];
const FLOOR = AXLE[1] - 1.5;
const TRAVEL = 16;
const [ARCH, FAR] = [11, 23.8];
/** The arch clears the wheel, and its cheeks come down to the drums. */
const [BEAM, CHEEK] = [AXLE[1] + ROLLER.radius + 0.2, AXLE[1] + ROLLER.drumRadius + 0.1];
const GOAL: Triple = [-6, FLOOR, 24];
/** Where the cube's centre is while it hangs on the right end. */
const END = -(ROLLER.width / 2 + ROLLER.drumWidth + 0.5);

const board: Step[] = [
  { do: 'go', to: [-1.3, FLOOR + 0.5, -0.6], within: 0.3 },
  { do: 'leap', to: [-1.3, FLOOR + 1, AXLE[2]] },
];
const ontoEnd: Step = { do: 'climb', to: [END, AXLE[1], AXLE[2] - 1] };
/** Climbs ahead of the axle again each time that the roller has gone 1.5 m. */
const roll = (from: number, to: number, ahead = 1.8, up = 0.4): Step[] =>
  every(1.5, from + 1.5, to).flatMap((gone): Step[] => [
    { do: 'climb', on: 'guide', to: [END, AXLE[1] + up, AXLE[2] + ahead], within: 0.5 },
    {
      do: 'wait',
      target: 'roller',
      near: [0, AXLE[1], AXLE[2] + TRAVEL],
      within: TRAVEL - gone + 0.1,
      hold: ['magnet'],
    },
  ]);
const getOff: Step[] = [
  { do: 'hop', to: [-4, FLOOR + 0.5, 21.5] },
  { do: 'go', to: GOAL },
];

export default trial({
  name: 'Hot Rolled',
  hints: [
    'The roller turns toward your weight. Not all of it has to fit under the arch.',
    'Hang on its flat end, ahead of the axle. Each time it carries you down, climb up and forward again.',
  ],
  ...AFTERNOON,
  pieces: [
    landing(-10, -2.6, 38, -14, FLOOR),
    deck([-12, 4], [-6, 0], FLOOR),
    parapet([-12, 4], [-6, -5.6], FLOOR),
    lampPost([3.4, FLOOR, -0.6]),
    track(0.6, [0, FAR]),
    roller(AXLE, TRAVEL),
    gantry([-4.8, 4.8], BEAM, ARCH),
    screen([-3, 3], [BEAM + 0.6, BEAM + 2.8], ARCH),
    [-1, 1].map((side) => box('block', [side * 0.55, side * 2.2], [CHEEK, BEAM], around(ARCH, 0.6), FRAME)),
    { prefab: 'extra', position: [END - 0.2, AXLE[1] + 2.3, ARCH + 3.5] },
    deck([-9, 4], [FAR, 29], FLOOR),
    deck([-9, -3], [19.5, FAR], FLOOR),
    lampPost([-8.4, FLOOR, 28.4]),
    wayOut(GOAL),
  ],
  route: [...board, ontoEnd, ...roll(0, TRAVEL), ...getOff],
});

export const runs: Runs = {
  fastest: [
    { do: 'dash', to: [-3.4, 0, -0.1] },
    { do: 'leap', to: [-1.8, FLOOR, 3.6] },
    ...roll(0, 13.5, 2.2, 0.3),
    { do: 'dash', to: GOAL, hold: ['jump'] },
  ],
  extra: [...board, ontoEnd, ...roll(0, 3), ...roll(3, 10.5, 0.8, 2.1), ...roll(10.5, TRAVEL), ...getOff],
  wrong: [
    ...board,
    { do: 'climb', on: 'guide', to: [-1.1, AXLE[1] + 3, AXLE[2]], within: 0.7 },
    { do: 'dash', to: [-1.1, 0, FAR], hold: ['magnet'], seconds: 8 },
  ],
};
