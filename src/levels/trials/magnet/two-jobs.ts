// Idea: the only ladder is also the only weight, so climb it and then knock it over onto the plate.
import type { Step } from '../../../document/route';
import type { Triple } from '../../../math/vector';
import { around, box } from '../../kit/boxes';
import { IRON, rod, STEEL } from '../../kit/props';
import { plate, put } from '../parts';
import type { Runs } from '../trial';
import { FRAME } from './colours';
import { booth, deck, lampPost, mast, parapet, player, trial } from './place';

const [WALL, ROOF] = [13, 6];
const [HEIGHT, THICKNESS] = [7, 1];
const PLATE: Triple = [0, 0, 4];
const GOAL: Triple = [0, ROOF, WALL + 5.5];
const HOOK: Triple = [-4.5, 9, 9];

const toWall: Step[] = [
  { do: 'go', to: [0, 0.5, -3] },
  { do: 'dash', to: [0, 0.5, WALL], within: THICKNESS + 0.7, seconds: 9 },
  { do: 'wait', seconds: 0.6 },
];
const up: Step[] = [
  { do: 'climb', to: [0, HEIGHT + 0.5, WALL - 0.6] },
  { do: 'go', to: [0, ROOF + 0.5, WALL + 2.5] },
];
const knockOver: Step[] = [
  { do: 'dash', to: [0, ROOF, WALL], within: 0.35 },
  { do: 'go', to: [0, ROOF + 0.5, WALL + 2] },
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
    player([6, 0, -5], -18, -3),
    deck([-7, 9], [-9, WALL]),
    parapet([-6.6, 8.6], [-9, -8.6]),
    parapet([-7, -6.6], [-9, WALL]),
    parapet([8.6, 9], [-9, WALL]),
    lampPost([8, 0, WALL - 0.6]),
    plate('open', PLATE, 40, { size: [2.6, 0.1, 4] }),
    put('metal', PLATE, {
      name: 'slab',
      size: [2.4, HEIGHT, THICKNESS],
      body: { mass: 45 },
      collider: { friction: 0.16 },
    }),
    [-1.4, 1.4].map((x) => box('block', around(x, 0.2), [0, 0.2], [-2, WALL], STEEL)),
    deck([-3, 3], [WALL, WALL + 8], ROOF),
    booth(GOAL, 'open'),
    mast(-9, HOOK[2], 11),
    box('decor', [-10.5, HOOK[0] + 0.5], [11, 11.6], [HOOK[2] - 0.35, HOOK[2] + 0.35], FRAME),
    rod([HOOK[0], 11, HOOK[2]], [HOOK[0], HOOK[1] + 0.5, HOOK[2]], 0.08, IRON),
    { prefab: 'extra', position: HOOK },
  ],
  route: [...toWall, ...up, ...knockOver, finish],
});

export const runs: Runs = {
  fastest: [...toWall, ...up, ...knockOver, finish],
  extra: [...toWall, ...up, ...knockOver, finish],
  wrong: [...toWall, ...up, { do: 'dash', to: GOAL, seconds: 4 }],
};
