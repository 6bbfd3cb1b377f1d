// Idea: A sprung slab bows toward the face that you hang on, so the one to climb is the far one.
import { PALETTE } from '../../../components/core/materials';
import type { Step } from '../../../document/route';
import type { Triple } from '../../../math/vector';
import { around, box } from '../../kit/boxes';
import { drum } from '../../kit/props';
import type { Runs } from '../trial';
import { BRICK } from './colours';
import { deck, lampPost, landing, parapet, pondTrial, wayOut } from './place';
import { MELT } from './scenery';

const HINGE: Triple = [0, -0.3, 2.4];
const FAR = 9.6;
const GOAL: Triple = [0, 0, FAR + 5];
const [HEIGHT, WIDTH, THICKNESS] = [10, 2.6, 0.5];
/** From the slab's middle to the centre of a cube that hangs on its edge, or on a face. */
const [EDGE, FACE] = [WIDTH / 2 + 0.5, THICKNESS / 2 + 0.5];

const board: Step[] = [
  { do: 'go', to: [0, 0.5, -0.8] },
  { do: 'leap', to: [0, 1, HINGE[2]] },
];
const onSlab = (x: number, y: number, z: number): Step => ({ do: 'climb', on: 'slab', to: [x, y, HINGE[2] + z] });
const bowOver: Step[] = [
  onSlab(EDGE, 1.2, 0),
  onSlab(0.5, 1.2, FACE),
  { do: 'wait', target: 'slab', near: [0, 4, HINGE[2] + 3], within: 2.6, hold: ['magnet'] },
  onSlab(0, 8.8, FACE),
  { do: 'wait', target: 'slab', near: [0, 1.3, HINGE[2] + 4.7], within: 0.6, hold: ['magnet'] },
  { do: 'dash', to: GOAL },
];
const bowBack: Step[] = [...board, onSlab(0, 8, -FACE), { do: 'wait', seconds: 1.5, hold: ['magnet'] }];

export default pondTrial({
  name: 'Tall Order',
  hints: [
    'Which way does the slab lean while you hang on it?',
    'Keep low, go round its edge, and then climb the far face.',
  ],
  pieces: [
    landing(12, -0.6, -57, -4),
    deck([-4, 16], [-10, 0]),
    parapet([-4, 16], [-10, -9.6]),
    lampPost([-3.4, 0, -0.6]),
    drum([-3, 0, -6.6], PALETTE.machine),
    // The pier is too thin to stand on.
    box('block', around(0, WIDTH), [MELT, HINGE[1] - 0.35], around(HINGE[2], THICKNESS), BRICK),
    // The spring is a little more than the slab needs to stand itself up again.
    box('metal', around(0, WIDTH), [HINGE[1], HINGE[1] + HEIGHT], around(HINGE[2], THICKNESS), {
      name: 'slab',
      body: { mass: 14 },
      joint: { at: HINGE, axis: [1, 0, 0], min: -55, max: 72, stiffness: 17, damping: 0.5 },
    }),
    { prefab: 'extra', position: [0, 7.4, -5.2] },
    deck([-4, 4], [FAR, FAR + 8]),
    [-3.4, 3.4].map((x) => lampPost([x, 0, FAR + 7.4])),
    wayOut(GOAL),
  ],
  route: [...board, ...bowOver],
});

export const runs: Runs = {
  fastest: [
    { do: 'dash', to: [9, 0, -0.7] },
    { do: 'dash', to: [3.4, 0, -0.1] },
    { do: 'leap', to: [1.4, 0, HINGE[2] + 0.5] },
    onSlab(1, 2, FACE),
    onSlab(0.5, 8.2, FACE),
    { do: 'dash', to: GOAL },
  ],
  extra: [
    ...bowBack,
    onSlab(EDGE, 8.3, 0),
    onSlab(0, 9, FACE),
    { do: 'dash', to: [0, 0, -7], hold: ['jump'] },
    { do: 'wait', seconds: 6 },
    ...board,
    ...bowOver,
  ],
  wrong: [...bowBack, { do: 'dash', to: GOAL, hold: ['jump'], seconds: 2 }],
};
