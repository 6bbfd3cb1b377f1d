// Idea: the one source of steam that is not bolted down can be shot, and then carried along as cover.
import { PALETTE } from '../../../components/core/materials';
import type { Step } from '../../../document/route';
import type { Triple } from '../../../math/vector';
import { at, made, shaped, type Piece } from '../../kit/boxes';
import { dial, IRON, rod } from '../../kit/props';
import { COPPER } from '../../kit/security';
import { board } from '../../kit/signage';
import { above, exit, parked, put } from '../parts';
import type { Runs } from '../trial';
import { fixedCamera, promptIn, QUICK_SWAP } from './parts';
import { bars, bollards, container, lampPost, post, quay, trial } from './place';
import { PAINT } from './scenery';

const START: Triple = [0, 0, -1];
const URN: Triple = [-4.4, 0, 2.2];
const RISER: Triple = [-1.9, 0, 9.5];
const GUNNER: Triple = [4.2, 0, 4.5];
/** Where the walker stands to put the urn down in front of the gunner. */
const COUNTER: Triple = [1.5, 0, 4.5];
const GOAL: Triple = [-1.2, 0, 24];
const SCREW: Triple = [6.5, 0.5, 12];

function wisp(position: Triple, extras: Partial<Piece> = {}): Piece {
  return at('emitter', position, [0.1, 0.05, 0.1], { emitter: { effect: 'steam', rate: 1.5 }, ...extras });
}

const ON_URN = { parent: { name: 'urn' } };
const urn: Piece[] = [
  put('pipe', URN, {
    name: 'urn',
    size: [0.9, 0.8, 0.9],
    body: { mass: 12 },
    collider: { shape: 'box', friction: 1 },
    keepsake: {},
    renderable: { shape: 'drum', material: 'paint', color: COPPER },
  }),
  at('decor', above(URN, 0.84), [0.3, 0.2, 0.3], { ...shaped('ball', IRON), ...ON_URN }),
  ...dial([URN[0], 0.42, URN[2] - 0.42], 180, 0.36, 40).map((piece) => ({ ...piece, ...ON_URN })),
  wisp(above(URN, 0.95), ON_URN),
];

const FETCH: Step[] = [
  { do: 'take', target: 'urn' },
  { do: 'go', to: [-1, 0, 4.5] },
  { do: 'go', to: COUNTER, within: 0.25 },
  { do: 'press', action: 'use' },
  { do: 'swap', into: 'gunner' },
  { do: 'shoot', at: [2.6, 0.4, 4.5] },
];
const CARRY: Step[] = [
  { do: 'swap', into: 'walker' },
  { do: 'take', target: 'urn' },
  { do: 'go', to: [0, 0, 6] },
];
const CROSS: Step[] = [
  { do: 'go', to: [-0.5, 0, 20] },
  { do: 'go', to: GOAL },
];

export default trial({
  name: 'Plain Sight',
  hints: [
    'A camera cannot see through steam. The pipe is stuck at this end, but is it the only thing with steam in it?',
    'Put the urn down in front of the gunner and shoot it. Then carry it along the pier, with the leak toward the camera.',
  ],
  steam: { jets: 6 },
  pieces: [
    quay([-7, 7], [-6, 7]),
    quay([-2.5, 1.5], [7, 21]),
    quay([1.5, 7.5], [10.8, 13.2]),
    quay([-5, 4], [21, 27]),
    bollards([-6.2, 0, 6.2], [-4.2, 0, 21.8], [3.2, 0, 21.8]),
    lampPost([3, 0, 26]),
    container([-6.6, -4.1], [-5.5, 0.5], PAINT.teal),
    board('TEA', [-5.9, 2.4, 2.9], 150, [1.5, 0.8], 'light'),
    post([-5.95, 0, 3], 2.4, 0.14),
    urn,
    put('pipe', RISER, { size: [0.7, 2.6, 0.7], renderable: { color: COPPER } }),
    dial([RISER[0], 2, RISER[2] - 0.33], 180, 0.5, -30),
    wisp(above(RISER, 2.7)),
    rod([0.8, 0, 22.3], [0.8, 2.4, 22.3], 0.2, made('paint', PALETTE.charcoal, 0)),
    fixedCamera([0.8, 1.8, 22], 180, -4, 80, 15),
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
    put('walker', START, { name: 'walker', pitch: -14 }),
    promptIn('gunner', '{fire} shoots. Hot copper leaks steam.', GUNNER, 2),
  ],
  route: [...FETCH, ...CARRY, ...CROSS],
});

export const runs: Runs = {
  fastest: [...FETCH.slice(0, 4), QUICK_SWAP, FETCH[5], QUICK_SWAP, ...CARRY.slice(1), { do: 'dash', to: GOAL }],
  extra: [...FETCH, ...CARRY, ...CROSS],
  wrong: [
    { do: 'swap', into: 'gunner' },
    { do: 'shoot', at: above(RISER, 1.4) },
    { do: 'swap', into: 'walker' },
    { do: 'go', to: [0, 0, 6] },
    { do: 'dash', to: GOAL },
  ],
};
