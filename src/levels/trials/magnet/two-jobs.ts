// Idea: The only ladder is also the only weight, so climb it and then knock it over onto the plate.
import type { Step } from '../../../document/route';
import type { Triple } from '../../../math/vector';
import { around, box } from '../../kit/boxes';
import { IRON, rod } from '../../kit/props';
import { plate } from '../parts';
import type { Runs } from '../trial';
import { booth, deck, jib, lampPost, landing, parapet, trial } from './place';

const [WALL, ROOF] = [13, 6];
const [HEIGHT, WIDTH, THICKNESS, TROLLEY] = [7, 2.4, 1, 0.22];
const PLATE: Triple = [0, 0, 4];
const GOAL: Triple = [0, ROOF, WALL + 5];
const HOOK: Triple = [0, 9.4, 0];

const behind: Step = { do: 'go', to: [0, 0.5, 1.5] };
const toWall: Step[] = [
  { do: 'dash', to: [0, 0.5, WALL], within: THICKNESS + 0.7, seconds: 12 },
  { do: 'wait', seconds: 0.6 },
];
const up: Step[] = [
  { do: 'climb', to: [0, HEIGHT + 0.5, WALL - 0.6] },
  { do: 'go', to: [0, ROOF + 0.5, WALL + 2.5] },
];
const knockOver: Step[] = [
  { do: 'dash', to: [0, ROOF, WALL], within: 0.35 },
  { do: 'go', to: [0, ROOF + 0.5, WALL + 2] },
  { do: 'look', at: [0, 4, PLATE[2]] },
  { do: 'wait', until: 'open' },
];
const finish: Step = { do: 'go', to: GOAL };

export default trial({
  name: 'Two Jobs',
  hints: [
    'The slab need not be standing up to press the plate.',
    'Push it against the tower and climb it. From the roof, run at its top and knock it back over.',
  ],
  pieces: [
    landing(8.3, -4, -32, -8),
    deck([-5, 7], [-6, WALL]),
    parapet([-5, 7], [-6, -5.6]),
    parapet([-5, -4.6], [-5.5, WALL]),
    lampPost([-4, 0, WALL - 0.6]),
    plate('open', PLATE, 40, { size: [4, 0.1, 4] }),
    // Standing free, it would fall over as it was pushed.
    box('block', around(0, WIDTH), [0.02, TROLLEY], around(PLATE[2], THICKNESS), {
      ...IRON,
      name: 'trolley',
      body: { mass: 60 },
      joint: { type: 'slider', axis: [0, 0, 1], min: -5, max: WALL - PLATE[2] - THICKNESS / 2, friction: 55 },
    }),
    box('metal', around(0, WIDTH), [TROLLEY, HEIGHT], around(PLATE[2], THICKNESS), {
      name: 'slab',
      body: { mass: 45 },
      joint: {
        to: 'trolley',
        at: [0, TROLLEY, PLATE[2] - THICKNESS / 2],
        axis: [1, 0, 0],
        min: -95,
        max: 0,
        friction: 10,
      },
    }),
    deck([-3, 3], [WALL, WALL + 8], ROOF),
    booth(GOAL, 'open'),
    jib([-7, 0.5], 11, HOOK[2]),
    rod([HOOK[0], 11, HOOK[2]], [HOOK[0], HOOK[1] + 0.5, HOOK[2]], 0.08, IRON),
    { prefab: 'extra', position: HOOK },
  ],
  route: [behind, ...toWall, ...up, ...knockOver, finish],
});

export const runs: Runs = {
  fastest: [
    { do: 'dash', to: [0.6, 0, 2.6] },
    { do: 'dash', to: [0, 0, WALL], within: THICKNESS + 0.9 },
    { do: 'leap', to: [0, 0, WALL] },
    up[0],
    { do: 'dash', to: [0, 0, WALL + 1.9] },
    knockOver[0],
    { do: 'dash', to: GOAL },
  ],
  extra: [
    { do: 'go', to: [2.5, 0.5, 6.5] },
    { do: 'go', to: [0, 0.5, 6.5] },
    { do: 'dash', to: [0, 0.5, 2.6] },
    { do: 'wait', seconds: 2 },
    { do: 'climb', on: 'slab', to: [0, HEIGHT + 0.5, PLATE[2]], within: 0.2 },
    { do: 'wait', seconds: 1 },
    { do: 'dash', to: [0, 0, -3], hold: ['jump'] },
    { do: 'wait', seconds: 2 },
    ...toWall,
    ...up,
    ...knockOver,
    finish,
  ],
  wrong: [behind, ...toWall, ...up, { do: 'dash', to: GOAL, seconds: 4 }],
};
