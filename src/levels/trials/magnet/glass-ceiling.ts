// Idea: A ceiling is a place to fall from, and a long fall lands harder than any boost.
import type { Step } from '../../../document/route';
import type { Triple } from '../../../math/vector';
import { around, box, every, type Span } from '../../kit/boxes';
import { board } from '../../kit/signage';
import { prompt } from '../parts';
import { widened, type Runs } from '../trial';
import { BRICK, COPING, FRAME, SLEEPER } from './colours';
import { glasshouse } from './parts';
import { AFTERNOON, deck, lampPost, landing, parapet, trial } from './place';

const GOAL: Triple = [0, 0, 12];
const [ROOF, CEILING] = [2.5, 9];
/** The metal runs up the back wall at this X, and out along the ceiling. */
const [STRIP, WALL] = [-8, 18];
const SHED: Span = [-11, 5];
const METAL: Span = [CEILING, CEILING + 0.3];
const RAFTERS: Span = [METAL[1], CEILING + 0.8];

const hang = (x: number, z: number): Step => ({ do: 'climb', to: [x, CEILING - 0.5, z] });
const overRoof: Step[] = [
  { do: 'go', to: [STRIP, 0.5, WALL - 1.5] },
  { do: 'climb', to: [STRIP, CEILING - 1, WALL - 0.5] },
  hang(STRIP, GOAL[2]),
  hang(GOAL[0], GOAL[2]),
  { do: 'wait', seconds: 0.3, hold: ['magnet'] },
];
const drop: Step[] = [
  { do: 'wait', seconds: 2 },
  { do: 'dash', to: GOAL, seconds: 2 },
];
const stamp: Step[] = [
  { do: 'press', action: 'jump' },
  { do: 'wait', seconds: 1.2 },
];

export default trial({
  name: 'Glass Ceiling',
  hints: [
    'The roof gives a little when you land on it. How could you land harder?',
    'Climb the blue wall, follow the ceiling until you are over the roof, and let go.',
  ],
  ...AFTERNOON,
  pieces: [
    landing(-4.8, 0.4, 1, -2),
    prompt('{jump} boosts, from the ground or from metal', [-4, 1, 0], [], 5),
    deck([-12, 8], [-4, WALL + 1]),
    parapet([-12, 8], [-4, -3.6]),
    [-11.8, 7.8].map((x) => parapet(around(x, 0.4), [-3.5, WALL + 1])),
    lampPost([6.8, 0, 5]),
    glasshouse(GOAL, ROOF),
    board('WEAK ROOF', [0, 0.35, GOAL[2] - 2.55], 180, [3.4, 0.7], 'light'),
    // Steps up to the roof.
    [0.9, 1.8].flatMap((height, step) => [
      box('block', [2.6, 4.8], [0, height - 0.15], around(8.8 + step * 2.2, 2.2), BRICK),
      box('block', [2.55, 4.85], [height - 0.15, height], around(8.8 + step * 2.2, 2.2), COPING),
    ]),
    // An open shed, through whose rafters the camera can see the ground.
    box('block', around(STRIP, 6), [0, CEILING + 0.3], [WALL + 0.2, WALL + 1], BRICK),
    parapet([STRIP + 3, 7.5], [WALL + 0.6, WALL + 1]),
    every(3, 9.3, WALL + 0.3).map((z) => box('block', SHED, RAFTERS, around(z, 0.5), { ...SLEEPER, slight: {} })),
    SHED.map((x) => box('block', around(x, 0.4), widened(RAFTERS, 0.05), [9.1, WALL + 0.5], { ...FRAME, slight: {} })),
    [9.3, WALL + 0.3].map((z) => box('block', around(SHED[1] + 0.25, 0.5), [0, CEILING + 0.8], around(z, 0.5), FRAME)),
    box('block', around(SHED[0] - 0.25, 0.5), [0, CEILING + 0.8], around(9.3, 0.5), FRAME),
    box('metal', around(STRIP, 3.4), [0, CEILING], [WALL, WALL + 0.2]),
    box('metal', around(STRIP, 3.4), METAL, [GOAL[2] + 1.7, WALL + 0.2], { slight: {} }),
    box('metal', [STRIP - 1.7, 1.7], METAL, around(GOAL[2], 3.4), { slight: {} }),
    { prefab: 'extra', position: [-4.5, 5, 8.6] },
  ],
  route: [...overRoof, ...drop],
});

export const runs: Runs = {
  fastest: [
    { do: 'dash', to: [STRIP + 1.4, 0, WALL - 2.6] },
    { do: 'leap', to: [STRIP + 1.4, 0, WALL] },
    { do: 'climb', to: [STRIP + 1.4, CEILING - 1, WALL - 0.5] },
    hang(STRIP + 1.6, GOAL[2] + 1.6),
    hang(-4.2, GOAL[2] + 1.2),
    { do: 'dash', to: GOAL },
    { do: 'wait', seconds: 1.5 },
  ],
  extra: [
    ...overRoof.slice(0, 3),
    hang(-4.5, GOAL[2]),
    hang(-4.5, GOAL[2] - 1.6),
    { do: 'dash', to: [-4.5, 0, 6] },
    ...overRoof,
    ...drop,
  ],
  wrong: [
    { do: 'go', to: [3.7, 0.5, 6.5] },
    { do: 'hop', to: [3.7, 1.4, 8.8] },
    { do: 'hop', to: [3.7, 2.3, 11] },
    { do: 'wait', seconds: 0.6 },
    { do: 'dash', to: [0.5, 0, 11.5], hold: ['jump'] },
    { do: 'wait', seconds: 1 },
    ...stamp,
    ...stamp,
    ...stamp,
  ],
};
