// Idea: the door is the lift, so the plate must be pressed after you have got on.
import type { Step } from '../../../document/route';
import type { Triple } from '../../../math/vector';
import { around, at, box, made, type Span } from '../../kit/boxes';
import { IRON } from '../../kit/props';
import { board } from '../../kit/signage';
import { plate, put, slope } from '../parts';
import type { Runs } from '../trial';
import { BRICK, COPING, PAVING, RUST } from './colours';
import { deck, lampPost, landing, parapet, trial, wayOut } from './place';

const [WALL, ROOF] = [14, 8];
const GOAL: Triple = [2.6, ROOF, WALL + 1.6];
const DOOR: Triple = [0, 1.6, WALL - 0.25];
const LANE = -6;
const LANE_X: Span = around(LANE, 2);
const PLATE: Triple = [LANE, -0.45, 2];
const CREST: Triple = [LANE, 0.9, WALL - 0.4];
const BALL: Triple = [-3, 0, 2];

const open: Step[] = [
  { do: 'dash', to: [-1.5, 0.5, -2] },
  { do: 'go', to: [-1, 0.5, BALL[2]], within: 0.25 },
  { do: 'dash', to: [-3.4, 0.5, BALL[2]] },
  { do: 'wait', until: 'open', seconds: 1 },
];
const sendBall: Step[] = [
  { do: 'go', to: [-3.5, 0.5, -0.5] },
  { do: 'go', to: [LANE, 0.5, -0.5], within: 0.25 },
  { do: 'dash', to: [LANE, 0.5, 8] },
  { do: 'hop', to: [-3.6, 0.5, 9.5] },
];
const getOn: Step[] = [
  { do: 'go', to: [0, 0.5, WALL - 1.6] },
  { do: 'climb', to: [0, 2, WALL - 1] },
];
const getOff: Step[] = [
  { do: 'wait', target: 'door', near: [0, ROOF - 1.6, DOOR[2]], hold: ['magnet'] },
  { do: 'climb', to: [0, ROOF + 0.5, WALL] },
  { do: 'go', to: GOAL },
];

export default trial({
  name: 'Out of Order',
  hints: [
    'Watch where the door goes when it opens.',
    'Shove the ball up the slope, and be on the door by the time it rolls back.',
  ],
  pieces: [
    landing(-3.4, -7.3, 15, -12),
    deck([LANE_X[1], 5], [-6, WALL + 5]),
    deck([-7.4, LANE_X[1]], [-6, 1]),
    deck([-7.4, LANE_X[1]], [1, WALL], PLATE[1]),
    parapet([-7, 4.6], [-6, -5.6]),
    parapet([4.6, 5], [-6, WALL]),
    parapet([-7.4, -7], [-6, 1]),
    box('block', [-7.4, -7], [PLATE[1], 0.75], [1, WALL], BRICK),
    slope('block', [LANE, PLATE[1], 3], CREST, 2, made('tread'), 1),
    [-7.15, -4.85].map((x) => slope('block', [x, 0.1, 3.6], [x, CREST[1] + 0.45, CREST[2]], 0.32, RUST, 1.3)),
    box('block', [-7.4, -4.6], [0, 1.4], [CREST[2], WALL], COPING),
    plate('open', PLATE),
    put('ball', BALL, { name: 'ball', size: [1.4, 1.4, 1.4] }),
    lampPost([4, 0, 5]),
    // The tower, with a cupboard where its stairs should be.
    [-1, 1].flatMap((side) => [
      box('block', [side * 1.5, side * 5], [0, 3], [WALL, WALL + 5], BRICK),
      box('decor', around(side * 1.85, 0.24), [0, ROOF], [WALL - 0.3, WALL], IRON),
    ]),
    box('block', [-1.5, 1.5], [0, 3], [WALL + 3, WALL + 5], BRICK),
    box('block', [-5, 5], [3, ROOF], [WALL, WALL + 5], {
      ...BRICK,
      faces: { top: { material: 'concrete', color: PAVING } },
    }),
    box('decor', [-5.1, 5.1], [ROOF - 0.45, ROOF - 0.02], [WALL - 0.04, WALL + 5.1], COPING),
    board('STAIRS', [3.5, 2.6, WALL], 180, [2.4, 0.8], 'light'),
    board('STAIRS SOLD', [0, 1.9, WALL + 3], 180, [2.6, 0.6], 'light'),
    board('FOR SCRAP', [0, 1.2, WALL + 3], 180, [2.6, 0.6], 'light'),
    { prefab: 'lamp', position: [0, 2.4, WALL + 1.2], lamp: { range: 4 } },
    at('metal', DOOR, [3.4, 3.2, 0.4], {
      name: 'door',
      door: { when: 'open', travel: [0, ROOF - 3.2, 0], duration: 2 },
    }),
    { prefab: 'extra', position: [0, ROOF + 3.3, DOOR[2]] },
    wayOut(GOAL),
  ],
  route: [...open, ...sendBall, ...getOn, ...getOff],
});

export const runs: Runs = {
  // A glancing nudge rolls the ball slowly enough to reach the door first.
  fastest: [
    { do: 'dash', to: [-1.9, 0, 0.5] },
    { do: 'dash', to: [-1.9, 0, 4] },
    { do: 'dash', to: [0.8, 0, WALL - 3] },
    { do: 'leap', to: [1.2, 0, WALL] },
    { do: 'climb', on: 'door', to: [1.2, 3.7, DOOR[2]] },
    { do: 'dash', to: GOAL },
  ],
  extra: [
    ...open,
    ...sendBall,
    ...getOn,
    { do: 'climb', to: [0, 3.7, DOOR[2]], within: 0.3 },
    { do: 'wait', target: 'door', near: [0, 5, DOOR[2]], hold: ['magnet'] },
    { do: 'press', action: 'jump' },
    { do: 'wait', seconds: 0.8 },
    { do: 'go', to: GOAL },
  ],
  wrong: [...open, { do: 'go', to: [0, 0.5, WALL + 2] }, { do: 'press', action: 'jump' }],
};
