// Idea: the one source of steam that is not bolted down can be shot, and then carried along as cover.
import type { Level } from '../../../document/level';
import type { Step } from '../../../document/route';
import type { Triple } from '../../../math/vector';
import { box, made } from '../../kit/boxes';
import { dial, STRIPES } from '../../kit/props';
import { COPPER } from '../../kit/security';
import { board } from '../../kit/signage';
import { above, exit, parked, put } from '../parts';
import type { Runs } from '../trial';
import { fixedCamera, kettle, promptIn, wisp } from './parts';
import { bars, bollards, container, lampPost, post, quay, stage, trial } from './place';
import { PAINT } from './scenery';
import { dash, go, QUICK_SWAP, swap, tap } from './steps';

const START: Triple = [-1, 1, 0.6];
const KETTLE: Triple = [-4.9, 0, 5];
const RISER: Triple = [-2, 0, 7.5];
const GUNNER: Triple = [4.2, 0, 4.5];
/** Where the kettle is put down for the gunner. */
const MARK: Triple = [2.25, 0.25, 4.5];
/** At this height and distance, a leak in either the kettle's front or its lid hides the walker all the way. */
const CAMERA: Triple = [-0.5, 3.8, 23];
const GOAL: Triple = [-0.5, 0, 17.3];
const SCREW: Triple = [4.3, 0.5, 10.6];

const STALL = made('wood', PAINT.teal);

const SHOOT: Step[] = [swap('gunner'), { do: 'shoot', at: MARK }, swap('walker')];
const CROSS: Step = go(GOAL);
const TAKE: Step = { do: 'take', target: 'kettle' };
const FETCH: Step[] = [go([-4.5, 0, 3.2]), TAKE];
const PUT_DOWN: Step = { do: 'press', action: 'use' };
const PIER: Step = go([-0.5, 0, 6]);

const level = trial({
  name: 'Plain Sight',
  hints: [
    'A camera cannot see through steam. The pipe is stuck at this end, but is it the only thing with steam in it?',
    'Bring the kettle to the gunner, and shoot its lid or its front. Then carry it along the pier behind its own steam.',
  ],
  steam: { jets: 6 },
  pieces: [
    quay([-7, 7], [-6, 7]),
    quay([-2.5, 1.5], [7, 15]),
    quay([1.5, 5.5], [9.4, 11.8]),
    quay([-4.5, 3.5], [15, 25]),
    bollards([-6.2, 0, -5.2], [-3.7, 0, 15.8], [2.7, 0, 15.8]),
    lampPost([2.6, 0, 24]),
    container([0.5, 6.5], [-5.5, -3], PAINT.teal),
    stage(START),
    // The stall hides the kettle from the gunner.
    box('block', [-3.9, -3.7], [0, 1.5], [4.6, 6.5], STALL),
    box('block', [-6.4, -3.9], [0, 1.5], [6.3, 6.5], STALL),
    board('TEA', [-5.6, 1.5, 6.3], 180, [1.4, 0.7], 'light'),
    kettle(KETTLE, -90),
    put('pipe', RISER, { size: [0.7, 2.2, 0.7], renderable: { color: COPPER } }),
    dial([RISER[0], 1.7, RISER[2] - 0.33], 180, 0.5, -30),
    wisp(above(RISER, 2.3)),
    post([CAMERA[0], 0, CAMERA[2] + 0.9], 5),
    board('SMILE', [CAMERA[0], 5.1, CAMERA[2] + 0.8], 180, [3.2, 1.1], 'danger'),
    box('decor', [-2.1, 1.1], [0, 0.02], [7.2, 7.8], STRIPES),
    fixedCamera(CAMERA, 180, -12, 52, 16),
    bars([
      [3.3, 0, 2.5],
      [3.3, 0, 6.6],
      [6.6, 0, 6.6],
      [6.6, 0, 2.5],
      [3.3, 0, 2.5],
    ]),
    parked('gunner', GUNNER, { yaw: -110 }),
    put('rivets', [5.8, 0, 3.3]),
    exit(GOAL),
    put('extra', SCREW),
    put('walker', START, { name: 'walker', yaw: 0, pitch: -19 }),
    promptIn('gunner', '{fire} shoots. Copper leaks steam.', GUNNER, 2),
  ],
  route: [
    { do: 'look', at: CAMERA, seconds: 1 },
    ...FETCH,
    go([-1, 0, 4.5], 0.2),
    { do: 'dash', to: GUNNER, within: 3.1 },
    { do: 'wait', seconds: 0.5 },
    PUT_DOWN,
    ...SHOOT,
    TAKE,
    PIER,
    CROSS,
  ],
});

// In a cloud of the usual width, a leak near the kettle's edge would leave the walker showing.
export default { ...level, prefabs: { 'steam-jet': { extends: 'steam-jet', jet: { radius: 1.3 } } } } satisfies Level;

export const runs: Runs = {
  fastest: [
    dash([-4.2, 0, 3.6], 0.3),
    { do: 'wait', seconds: 0.1 },
    { do: 'dash', to: [-1, 0, 3.8], hold: ['use'] },
    dash([1.2, 0, 4.4], 0.3),
    { do: 'wait', seconds: 0.1 },
    tap('use'),
    QUICK_SWAP,
    { do: 'look', at: MARK, seconds: 0.1 },
    tap('fire'),
    QUICK_SWAP,
    { do: 'dash', to: [0.3, 0, 8], hold: ['use'] },
    dash(GOAL),
  ],
  // A leak in its back wraps the walker in steam, whichever way it turns.
  extra: [
    ...FETCH,
    go([2.8, 0, 3.4]),
    go([2.8, 0, 4.5], 0.15),
    { do: 'wait', seconds: 0.3 },
    { do: 'dash', to: [0, 0, 4.5], seconds: 0.3 },
    { do: 'wait', seconds: 0.3 },
    PUT_DOWN,
    go([2.4, 0, 5.8], 0.3),
    swap('gunner'),
    { do: 'shoot', at: [1, 0.25, 4.4] },
    swap('walker'),
    TAKE,
    PIER,
    go([0, 0, 10.6]),
    go(SCREW),
    go([0, 0, 10.6]),
    CROSS,
  ],
  wrong: [swap('gunner'), { do: 'shoot', at: above(RISER, 1.4) }, swap('walker'), PIER, CROSS],
};
