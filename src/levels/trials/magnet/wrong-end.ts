// Idea: when something stops you and you go on climbing, it is the metal that moves.
import { PALETTE } from '../../../components/core/materials';
import type { Step } from '../../../document/route';
import type { Triple } from '../../../math/vector';
import { around, at, box, every, made, shaped } from '../../kit/boxes';
import { CREAM } from '../../kit/props';
import type { Runs } from '../trial';
import { deck, jib, lampPost, quay, screen, trial, wayOut } from './place';

const [TAIL, SCREEN, TIP, FAR] = [-1, 8, 13.5, 21];
const [TOP, BOTTOM] = [-0.05, -1.45];
const GOAL: Triple = [2.5, 0, FAR + 4];

const top = (z: number): Step => ({ do: 'climb', to: [0, TOP + 0.5, z] });
const side = (z: number): Step => ({ do: 'climb', to: [1.5, -0.75, z] });
const under = (z: number): Step => ({ do: 'climb', to: [0, BOTTOM - 0.5, z] });
const pastScreen: Step[] = [
  { do: 'go', to: [0, 0.5, -0.6] },
  top(4),
  side(5.5),
  under(6.5),
  under(9.2),
  side(10),
  top(10.5),
];
const feed = (seconds: number): Step => ({ do: 'dash', to: [0, 0, 0], hold: ['magnet'], seconds });
const finish: Step[] = [
  { do: 'go', to: [0, 0.5, FAR + 1] },
  { do: 'go', to: GOAL },
];

export default trial({
  name: 'Wrong End',
  hints: [
    'Drive into the glass with the magnet on, keep driving, and watch the girder.',
    'Get to the far side of the glass, turn round, and drive at it from there.',
  ],
  pieces: [
    quay(-33, -19),
    box('metal', [-1, 1], [BOTTOM, TOP], [TAIL, TIP], {
      name: 'girder',
      body: { mass: 120 },
      joint: { type: 'slider', to: 'quay', axis: [0, 0, 1], min: -2.5, max: FAR - TIP - 0.05, friction: 150 },
    }),
    every(2, TAIL + 1.5, TIP - 0.5).map((z) =>
      box('decor', [-1.02, 1.02], [BOTTOM - 0.02, TOP + 0.02], around(z, 0.16), {
        ...made('paint', PALETTE.cream, 0),
        parent: { name: 'girder' },
      }),
    ),
    jib([-3.6, 3], 3.2, SCREEN),
    screen([-3, 3], [0, 3.2], SCREEN),
    screen([-3, -1.05], [BOTTOM, 0], SCREEN),
    screen([1.05, 3], [BOTTOM, 0], SCREEN),
    [-1.6, 1.6].map((x) => at('decor', [x, -0.75, SCREEN], [1.2, 0.9, 1.2], shaped('cylinder', CREAM))),
    { prefab: 'extra', position: [0, -0.75, 1.2] },
    deck([-3, 6], [FAR, FAR + 8]),
    [-2.4, 5.4].map((x) => lampPost([x, 0, FAR + 7.4])),
    wayOut(GOAL),
  ],
  route: [...pastScreen, feed(5.5), ...finish],
});

export const runs: Runs = {
  fastest: [
    { do: 'dash', to: [3, 0, -0.2] },
    { do: 'dash', to: [0.6, 0, 2.4], hold: ['jump'] },
    { do: 'dash', to: [0.8, 0, 5] },
    side(6),
    { do: 'climb', to: [1.1, BOTTOM - 0.5, 7.3] },
    { do: 'climb', to: [1.1, BOTTOM - 0.5, 9] },
    side(9.2),
    { do: 'climb', to: [0.8, TOP + 0.5, 8.9] },
    feed(2.4),
    { do: 'dash', to: [0.5, 0, 18.2] },
    { do: 'dash', to: GOAL, hold: ['jump'] },
  ],
  extra: [
    ...pastScreen,
    feed(2),
    side(10),
    under(9.5),
    under(3.5),
    { do: 'climb', on: 'girder', to: [0, -0.75, TAIL - 0.5] },
    under(4.5),
    ...pastScreen.slice(-3),
    feed(4),
    ...finish,
  ],
  wrong: [...pastScreen, { do: 'dash', to: [0, 0.5, TIP] }, { do: 'leap', to: GOAL }],
};
