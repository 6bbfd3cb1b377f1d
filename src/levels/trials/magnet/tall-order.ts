// Idea: a slab falls toward the face that you hang on, so the one to climb is the far one.
import type { Step } from '../../../document/route';
import type { Triple } from '../../../math/vector';
import { around, at, box, type Extras, type Piece } from '../../kit/boxes';
import { prompt } from '../parts';
import type { Runs } from '../trial';
import { BRICK, SLEEPER } from './colours';
import { deck, lampPost, quay, trial, wayOut } from './place';
import { MELT } from './scenery';

const GOAL: Triple = [4.5, 0, 25.5];
const [FIRST, SECOND, THIRD] = [2.6, 9.1, 15.6];
const [FOOT, HEIGHT, WIDTH, THICKNESS] = [-0.3, 8, 2.6, 0.5];
const WOODEN_TOP = 2;
/** From the slab's middle to the centre of a cube that hangs on its edge, or on a face. */
const [EDGE, FACE] = [WIDTH / 2 + 0.5, THICKNESS / 2 + 0.5];

/** Hinged at its foot, on a pier that is too thin to stand on. */
function slab(prefab: 'metal' | 'block', z: number, height: number, extras: Extras): Piece[] {
  return [
    box('block', around(0, WIDTH), [MELT, FOOT - 0.35], around(z, THICKNESS), BRICK),
    box(prefab, around(0, WIDTH), [FOOT, FOOT + height], around(z, THICKNESS), {
      body: { mass: 14 },
      joint: { at: [0, FOOT, z], axis: [1, 0, 0], min: -2, max: 90, friction: 14 },
      ...extras,
    }),
  ];
}

const board: Step[] = [
  { do: 'go', to: [0, 0.5, -0.6] },
  { do: 'leap', to: [0, 1, FIRST] },
];
const onSlab = (x: number, y: number, z: number): Step => ({ do: 'climb', on: 'slab', to: [x, y, FIRST + z] });
const topple: Step[] = [
  onSlab(EDGE, 2.5, 0),
  onSlab(0.7, 2.7, FACE),
  { do: 'wait', target: 'slab', near: [0, 0, FIRST + 3], within: 1.5, hold: ['magnet'] },
  onSlab(EDGE, 3, 0),
  onSlab(0, 3.5, -FACE),
  { do: 'dash', to: [0, 0, THIRD + 7] },
  { do: 'dash', to: GOAL },
];
const toTheTop: Step = onSlab(0, 5.3, -FACE);

export default trial({
  name: 'Tall Order',
  hints: ['Which way does the blue slab lean while you hang on it?', 'Go round its edge, and hang on the far face.'],
  pieces: [
    quay(-36, -10),
    prompt('{jump} boosts, from the ground or from metal', [5, 1, -4], [], 6),
    slab('metal', FIRST, HEIGHT - WOODEN_TOP, { name: 'slab' }),
    at('block', [0, FOOT + HEIGHT - WOODEN_TOP / 2, FIRST], [WIDTH, WOODEN_TOP, THICKNESS], {
      ...SLEEPER,
      body: { mass: 3 },
      joint: { type: 'fixed', to: 'slab' },
    }),
    [SECOND, THIRD].map((z) => slab('block', z, HEIGHT, SLEEPER)),
    { prefab: 'extra', position: [0, 7, -0.8] },
    deck([-3, 8], [22.1, 29]),
    [-2.4, 7.4].map((x) => lampPost([x, 0, 28.4])),
    wayOut(GOAL),
  ],
  route: [...board, ...topple],
});

export const runs: Runs = {
  fastest: [
    { do: 'dash', to: [2.8, 0, -0.2] },
    { do: 'leap', to: [1.4, 0, FIRST + 0.3] },
    onSlab(1.1, 2.8, FACE),
    { do: 'wait', target: 'slab', near: [0, 2.7, FIRST + 3], within: 2.6, hold: ['magnet'] },
    onSlab(EDGE, 4, 0),
    onSlab(0.8, 5, -FACE),
    { do: 'dash', to: [0.8, 0, THIRD + 5.5] },
    { do: 'dash', to: GOAL },
  ],
  extra: [...board, toTheTop, { do: 'dash', to: [0, 0.5, -3], hold: ['magnet', 'jump'] }, ...board, ...topple],
  wrong: [...board, toTheTop, { do: 'dash', to: GOAL, hold: ['magnet'], seconds: 6 }],
};
