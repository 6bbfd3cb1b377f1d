// Idea: The one source of steam that is not bolted down can be shot, and then carried along as cover.
import type { Level } from '../../../document/level';
import type { Step } from '../../../document/route';
import type { Triple } from '../../../math/vector';
import { box, made } from '../../kit/boxes';
import { dash } from '../../kit/dashes';
import { railing } from '../../kit/props';
import { board, floorLine, trail } from '../../kit/signage';
import { exit, parked, put } from '../parts';
import type { Runs } from '../trial';
import { fixedCamera, kettle, leakingPipe, promptIn } from './parts';
import { bars, bollards, container, post, quay, stage, SUN, trial } from './place';
import { PAINT } from './scenery';
import { go, QUICK_SWAP, swap, tap } from './steps';

const START: Triple = [-9.5, 1, 8.4];
const KETTLE: Triple = [-5.8, 0, 4.1];
const RISER: Triple = [1.3, 0, 8.4];
const GUNNER: Triple = [4.2, 0, 4.5];
/** Where the kettle is put down for the gunner. */
const MARK: Triple = [2.25, 0.25, 4.5];
/** At this height and distance, a leak in either the kettle's front or its lid hides the walker all the way. */
const CAMERA: Triple = [-0.5, 3.8, 23];
const GOAL: Triple = [-0.5, 0, 17.3];
const SCREW: Triple = [2.9, 0.5, 12];

const STALL = made('wood', PAINT.teal);

const SHOOT: Step[] = [swap('gunner'), { do: 'shoot', at: MARK }, swap('walker')];
const CROSS: Step = go(GOAL);
const TAKE: Step = { do: 'take', target: 'kettle' };
const FETCH: Step[] = [go([-7.4, 0, 5]), TAKE, go([-5.6, 0, 6])];
const PUT_DOWN: Step = { do: 'press', action: 'use' };
const PIER: Step = go([-0.5, 0, 6]);

const level = trial({
  name: 'Plain Sight',
  hints: [
    'The camera cannot see through the steam from the pipe. The pipe is stuck at this end, but what else has steam in it?',
    'Bring the kettle to the gunner, and shoot its lid or its front. Then carry it along the pier behind its own steam.',
  ],
  // From behind the start, which faces across the pier.
  sun: { ...SUN, yaw: -130 },
  steam: { jets: 12 },
  pieces: [
    quay([-8, 7], [-2, 7]),
    quay([-13.5, -8], [-2, 10.6]),
    quay([-2.5, 1.5], [7, 25]),
    quay([1.5, 3.5], [11, 13]),
    bollards([-7, 0, -1.2], [-12.7, 0, -1.2]),
    container([0.5, 6.5], [-1.5, 1], PAINT.teal),
    stage(START, 90),
    railing([
      [-8.7, 1, 6.8],
      [-8.7, 1, 10],
    ]),
    // The stall hides the kettle from the gunner.
    box('block', [-5, -4.8], [0, 1.5], [2.9, 5], STALL),
    board('TEA', [-5, 1.6, 3.7], -90, [1.5, 0.7], 'light'),
    kettle(KETTLE, 0),
    leakingPipe(RISER, 180),
    post([CAMERA[0], 0, CAMERA[2] + 0.9], 5),
    board('NO STEAM\nIT FOGS THE CAMERA', [CAMERA[0], 5.6, CAMERA[2] + 0.7], -130, [5.6, 2], 'light'),
    trail([-3.4, 0.02, 6], [-2.1, 0.02, 6]),
    trail([-0.9, 0.02, 6.2], [-0.9, 0.02, 9]),
    // What the camera sees of the pier.
    floorLine([-2.1, 1.1], [10, 19], '#f59a8c'),
    fixedCamera(CAMERA, 180, -20, 44, 16.5),
    bars([
      [3.3, 0, 2.5],
      [3.3, 0, 6.6],
      [6.6, 0, 6.6],
      [6.6, 0, 2.5],
      [3.3, 0, 2.5],
    ]),
    board('NO SHOOTING\nCOPPER LEAKS STEAM', [3.3, 3.35, 4.55], -90, [4.2, 1.4], 'light'),
    parked('gunner', GUNNER, { yaw: -110 }),
    put('rivets', [5.8, 0, 3.3]),
    exit(GOAL),
    put('extra', SCREW),
    put('walker', START, { name: 'walker', yaw: 73, pitch: -18 }),
    promptIn('gunner', '{fire} shoots. Copper leaks steam when it is hit.', GUNNER, 2),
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
    dash([-7.4, 0, 5.6]),
    dash([-6.5, 0, 4.8], 0.3),
    { do: 'dash', to: [-4.6, 0, 5.8], hold: ['use'] },
    dash([-1, 0, 4.4]),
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
    go([0, 0, 12]),
    go(SCREW),
    go([0, 0, 12]),
    CROSS,
  ],
  wrong: [go([-7.4, 0, 5.8]), PIER, go([-0.5, 0, 8.6]), { do: 'wait', seconds: 1 }, dash(GOAL)],
};
