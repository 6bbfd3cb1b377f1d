// Idea: hanging on a roller's flat end, ahead of its axle, you are its engine.
import { PALETTE } from '../../../components/core/materials';
import type { Step } from '../../../document/route';
import type { Triple } from '../../../math/vector';
import { around, at, box, every, made, shaped } from '../../kit/boxes';
import { STRIPES } from '../../kit/props';
import type { Runs } from '../trial';
import { MOLTEN, SOOT } from './colours';
import { deck, gantry, lampPost, quay, screen, trial, wayOut } from './place';
import { MELT } from './scenery';

const [RADIUS, WIDTH, BED] = [2.5, 2.4, -1];
const AXLE: Triple = [0, BED + RADIUS - 0.005, 4.3];
const TRAVEL = 16;
const [ARCH, FAR] = [11, 23];
const GOAL: Triple = [6, 0, 24];
/** Where the cube's centre is while it hangs on the left end. */
const END = WIDTH / 2 + 0.5;

const board: Step[] = [
  { do: 'go', to: [0.6, 0.5, -0.6] },
  { do: 'leap', to: [0.6, 1, AXLE[2]] },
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
  { do: 'hop', to: [3.5, 0.5, 21.5] },
  { do: 'go', to: GOAL },
];

export default trial({
  name: 'Hot Rolled',
  hints: [
    'The roller turns toward your weight. Not all of it has to fit under the arch.',
    'Hang on its flat end, ahead of the axle. Each time it carries you down, climb up and forward again.',
  ],
  pieces: [
    quay(-34, -15),
    box('block', around(0, 1.2), [BED - 0.6, BED], [0, FAR], { ...STRIPES, collider: { friction: 2 } }),
    box('decor', around(0, 1), [BED, BED + 0.03], [0, FAR], MOLTEN),
    box('barrier', around(0, 1.2), [BED, BED + 0.1], [0, FAR], { collider: null, hazard: { cause: 'Branded.' } }),
    every(5, 4, 19).map((z) => box('block', around(0, 1), [MELT, BED - 0.6], around(z, 1.4), SOOT)),
    // A slider inside the roller keeps it straight.
    at('barrier', AXLE, [2, 3, 3], {
      name: 'guide',
      body: { mass: 10 },
      joint: { type: 'slider', axis: [0, 0, 1], min: 0, max: TRAVEL },
    }),
    at('metal', AXLE, [RADIUS * 2, WIDTH, RADIUS * 2], {
      ...shaped('cylinder'),
      name: 'roller',
      roll: 90,
      body: { mass: 32 },
      collider: { shape: 'cylinder', friction: 2 },
      joint: { to: 'guide', axis: [1, 0, 0], friction: 55 },
    }),
    [0, 90].map((pitch) =>
      at('decor', AXLE, [WIDTH + 0.04, 0.16, RADIUS * 1.9], {
        ...made('paint', PALETTE.cream, 0),
        pitch,
        parent: { name: 'roller' },
      }),
    ),
    gantry([-4.4, 4.4], BED + RADIUS * 2 + 0.2, ARCH),
    screen([-3, 3], [4.8, 7], ARCH),
    { prefab: 'extra', position: [END + 0.2, 4.2, ARCH + 3.5] },
    deck([-4, 9], [FAR, 29]),
    deck([2.6, 9], [19.5, FAR]),
    lampPost([8.4, 0, 28.4]),
    wayOut(GOAL),
  ],
  route: [...board, ontoEnd, ...roll(0, TRAVEL), ...getOff],
});

export const runs: Runs = {
  fastest: [
    { do: 'dash', to: [3, 0, 0.1] },
    { do: 'leap', to: [1.4, 0, 3.6] },
    ...roll(0, 13.5, 2.2, 0.3),
    { do: 'dash', to: GOAL, hold: ['jump'] },
  ],
  extra: [...board, ontoEnd, ...roll(0, 3), ...roll(3, 10.5, 0.8, 2.1), ...roll(10.5, TRAVEL), ...getOff],
  wrong: [...board, { do: 'dash', to: [0, 4.5, FAR], hold: ['magnet'], seconds: 8 }],
};
