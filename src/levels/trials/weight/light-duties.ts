// Idea: A carton too light to hold one end of a seesaw down is stiff enough to hold the other end up.
import type { Step } from '../../../document/route';
import type { Triple } from '../../../math/vector';
import { around } from '../../kit/boxes';
import { above, crate, prompt, put } from '../parts';
import type { Runs } from '../trial';
import { named, plank, SALVAGED, trestle } from './parts';
import { deck, fence, podium, SUN, trial, wayOut, weeds } from './place';
import { through } from './steps';

const START: Triple = [-10.6, 0.9, 1.4];
const PIVOT: Triple = [0, 1.3, 0];
const TAIL: Triple = [0, 0, -7.2];
const TIP: Triple = [0, 2.72, 6.8];
const CARTON: Triple = [-4.2, 0, -2.4];
const GOAL: Triple = [0, 2.7, 12];
/** Too high for a boost from the floor or the fence. */
const PILLAR: Triple = [-4.2, 2.3, -9.5];

const toTail: Step[] = [
  { do: 'go', to: [-2.2, 0.5, -8] },
  { do: 'go', to: [0, 0.5, -8.2] },
];
const toTip: Step = { do: 'go', to: [0, 2.5, 6.4], speed: 3.5 };
const offPodium: Step = { do: 'dash', to: [-6.6, 0, 1] };
const prop: Step[] = [
  { do: 'go', to: [CARTON[0], 0.5, -4], within: 0.25 },
  { do: 'go', to: [CARTON[0], 0.5, 1.7], speed: 3.5 },
  { do: 'go', to: [-6.3, 0.5, 3], within: 0.3 },
  { do: 'go', to: [-0.6, 0.5, 3.2], speed: 2.5, within: 0.7 },
];
const climb: Step[] = [...toTail, toTip, { do: 'hop', to: [0, 3.2, 9.2] }, { do: 'go', to: above(GOAL, 0.5) }];

export default trial({
  name: 'Light Duties',
  hints: [
    'One kilogram will never hold that end down. It is a good stiff carton, though.',
    'Push the carton under the high end, so that the plank has nowhere to go.',
  ],
  sun: { ...SUN, yaw: 225 },
  pieces: [
    [named('quay', deck([-9, 4], [-10.5, 4])), podium(START, 90, 2), deck([-2.5, 1.8], [8.6, 14], GOAL[1])],
    [fence([-8.8, 3.8], -10.3), fence(-8.8, [-10.3, 0]), fence(-8.8, [2.8, 3.8]), fence(3.8, [-10.3, 3.8])],
    [fence([-8.8, -1.5], 3.8), fence([1.5, 3.8], 3.8)],
    [weeds([2.8, 0, 2.8]), weeds([-1.9, 2.7, 9.2]), weeds([3, 0, -9.5])],
    trestle(PIVOT, 0, 2.2),
    plank(TAIL, TIP, 2.2, 8, { at: PIVOT, axis: [1, 0, 0], min: 0, max: 27, friction: 3 }),
    crate('carton', CARTON, 1, { size: [1.3, 1.3, 1.3], ...SALVAGED }),
    put('cube', START, { name: 'player', yaw: 88, pitch: -13 }),
    prompt('You weigh 10 kg.', START, [], 1.5),
    [deck(around(PILLAR[0], 2), around(PILLAR[2], 2), PILLAR[1]), put('extra', above(PILLAR, 0.5))],
    wayOut(GOAL, 45),
  ],
  route: [offPodium, ...prop, ...climb],
});

export const runs: Runs = {
  fastest: [
    ...through([-7.8, 0.6], [-5.8, -3.4]),
    ...prop.slice(0, 2),
    { do: 'dash', to: [-5.9, 0, 2.6] },
    { do: 'dash', to: [-5.8, 0, 3.1], within: 0.25 },
    ...through([-1.3, 3.2], [-2.6, -0.6]),
    { do: 'dash', to: [0, 0, -1.2], hold: ['jump'] },
    { do: 'dash', to: [0, 0, 6.3] },
    { do: 'dash', to: GOAL, hold: ['jump'] },
  ],
  extra: [
    offPodium,
    { do: 'go', to: [CARTON[0], 0.5, -0.7], within: 0.15 },
    { do: 'go', to: [CARTON[0], 0.5, -4.6], speed: 2 },
    { do: 'go', to: [CARTON[0], 0.5, -3.3], within: 0.2 },
    { do: 'hop', to: [CARTON[0], 1.8, -5.7] },
    { do: 'wait', seconds: 0.8 },
    { do: 'dash', to: [CARTON[0], 0, -6.3], within: 0.2 },
    { do: 'dash', to: PILLAR, hold: ['jump'], within: 0.9, seconds: 1.2 },
    { do: 'wait', seconds: 0.6 },
    { do: 'dash', to: [-6.8, 0, -8] },
    { do: 'go', to: [CARTON[0], 0.5, -7.7], within: 0.2 },
    { do: 'go', to: [CARTON[0], 0.5, -4], speed: 2 },
    ...prop,
    ...climb,
  ],
  wrong: [
    offPodium,
    { do: 'go', to: [CARTON[0], 0.5, -0.7], within: 0.15 },
    { do: 'go', to: [CARTON[0], 0.5, -7], speed: 2 },
    { do: 'go', to: [-6, 0.5, -7.9], within: 0.15 },
    { do: 'go', to: [-0.7, 0.5, -7.9], speed: 2 },
    { do: 'go', to: [0, 0.5, -9.5], within: 0.2 },
    { do: 'go', to: [0, 0.5, -7], speed: 2 },
    { do: 'go', to: [-2.2, 0.5, -7.5], speed: 3 },
    { do: 'go', to: [-2.2, 0.5, -3] },
    { do: 'hop', to: [0, 1, -3] },
    toTip,
    { do: 'dash', to: GOAL, hold: ['jump'], seconds: 2 },
  ],
};
