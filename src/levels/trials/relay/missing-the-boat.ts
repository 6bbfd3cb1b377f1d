// Idea: the ferry leaves as soon as its plate is pressed, so the gunner boards first and shoots the cube down onto it.
import type { Step } from '../../../document/route';
import type { Triple } from '../../../math/vector';
import { box } from '../../kit/boxes';
import { exit, parked, plate, prompt, put } from '../parts';
import type { Runs } from '../trial';
import { ferry, fragileDeck } from './parts';
import { bollards, container, drums, lampPost, post, quay, stage, trial } from './place';
import { PAINT } from './scenery';
import { dash, go, QUICK_SWAP, swap } from './steps';

const START: Triple = [-0.5, 1, 1];
const PLATE: Triple = [4, 0, 4];
/** High enough that its underside is an easy shot from the ferry. */
const ROOF = 3.4;
const FERRY: Triple = [-2, 0, 15];
const CROSSING = 11;
const GOAL: Triple = [-1, 0, 30];

const LOAD_ROOF: Step[] = [
  go([6, 0, 1.4]),
  { do: 'climb', to: [6, ROOF + 0.5, 3.6] },
  go([4, 0, 4.3], 0.2),
  swap('gunner'),
  go([-2, 0, 12]),
  go(FERRY),
  { do: 'look', at: [4, ROOF, 4], seconds: 1 },
  { do: 'shoot', target: 'roof', at: [3.6, ROOF - 0.22, 4.8] },
];
const LAND: Step[] = [{ do: 'wait', target: 'ferry', near: [-2, -0.25, 15 + CROSSING] }, go(GOAL)];

export default trial({
  name: 'Missing the Boat',
  hints: [
    'The plate has to be pressed after you are aboard. Only the gunner can do anything from that far.',
    'Park the cube on the glass above the plate. Board as the gunner, and shoot the glass.',
  ],
  pieces: [
    quay([-8, 9], [-7, 13]),
    quay([-7, 4], [28, 35]),
    bollards([-5, 0, 12.2], [1, 0, 12.2], [8.2, 0, 12.2], [-5, 0, 28.8], [1, 0, 28.8]),
    container([-7.5, -5], [-5, 1], PAINT.teal),
    drums([2.3, 0, 33]),
    lampPost([-6, 0, 34]),
    stage(START),
    plate('held', PLATE, 10),
    // A passengers' shelter.
    box('metal', [5.4, 6.8], [0, ROOF], [2.5, 5.5]),
    fragileDeck('roof', [2.6, 5.4], ROOF, [2.5, 5.5]),
    [2.5, 5.5].map((z) => post([2.6, 0, z], ROOF - 0.1, 0.14)),
    ferry('held', FERRY, CROSSING),
    exit(GOAL),
    put('extra', [-2, 2.9, 21]),
    parked('gunner', [1.9, 0, 5.8], { yaw: 190 }),
    put('rivets', [-6.5, 0, 9]),
    put('magnet-cube', START, { name: 'cube', yaw: 10, pitch: -20 }),
    prompt('Hold {magnet} to climb blue metal.', START),
    prompt('{restart} puts the glass back.', [0, 0, 3], ['roof', '!held'], 5),
  ],
  route: [...LOAD_ROOF, ...LAND],
});

export const runs: Runs = {
  // A rivet nudges a parked cube too.
  fastest: [
    dash([1.8, 0, 4.1]),
    go([2.5, 0, 4.2], 0.12),
    QUICK_SWAP,
    dash([-2, 0, 13.4]),
    { do: 'look', at: [2.3, 0.5, 4.2], seconds: 0.1 },
    { do: 'press', action: 'fire' },
    { do: 'press', action: 'fire' },
    { do: 'press', action: 'fire' },
    { do: 'wait', target: 'ferry', near: [-2, -0.22, 22], within: 0.5 },
    dash(GOAL),
  ],
  extra: [
    ...LOAD_ROOF,
    { do: 'wait', target: 'ferry', near: [-2, -0.25, 18.6] },
    { do: 'press', action: 'jump' },
    ...LAND,
  ],
  wrong: [go(PLATE), QUICK_SWAP, dash([-2, 0, 13], 0.3), { do: 'dash', to: GOAL, hold: ['jump'], seconds: 5 }],
};
