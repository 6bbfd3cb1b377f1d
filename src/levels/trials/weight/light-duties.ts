// Idea: A carton too light to hold one end of a seesaw down is stiff enough to hold the other end up.
import type { Step } from '../../../document/route';
import type { Triple } from '../../../math/vector';
import { shaped } from '../../kit/boxes';
import { above, crate, launcher, prompt, put, slope } from '../parts';
import type { Runs } from '../trial';
import { named, SALVAGED, trestle } from './parts';
import { deck, fence, jetty, PLANK, trial, wall, wayOut, weeds } from './place';
import { through } from './steps';

const START: Triple = [-9.2, 1.2, -4.6];
const PIVOT: Triple = [0, 1.3, 0];
const TAIL: Triple = [0, 0, -7.2];
const TIP: Triple = [0, 2.72, 6.8];
const CARTON: Triple = [-4.2, 0, 1];
const GOAL: Triple = [0, 2.7, 12];
const CAVE: Triple = [0, -0.3, 10];
const THROWER: Triple = [5.8, -0.3, 10];

const toTail: Step[] = [
  { do: 'go', to: [-2.2, 0.5, -8] },
  { do: 'go', to: [0, 0.5, -8.2] },
];
const toTip: Step = { do: 'go', to: [0, 2.5, 6.4], speed: 3.5 };
const prop: Step[] = [
  { do: 'go', to: [CARTON[0], 0.5, -0.5], within: 0.25 },
  { do: 'dash', to: [CARTON[0], 0.5, 9], seconds: 1 },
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
  pieces: [
    [named('quay', deck([-9, 6], [-10.5, 4])), jetty([-11.5, -8.6], [-6.5, -3.5], 1.2)],
    [
      fence([-8.8, 5.8], -10.3),
      fence(-8.8, [-10.3, 3.8]),
      fence(5.8, [-10.3, 3.8]),
      fence([-8.8, -1.5], 3.8),
      fence([1.5, 5.8], 3.8),
    ],
    [deck([-3, 7.2], [8.6, 14.5], CAVE[1]), deck([-3, 3], [8.6, 14.5], GOAL[1], 1.7)],
    [wall([-3, -2], [8.6, 11.5], 1.7, CAVE[1]), wall([-3, 3], [11.5, 14.5], 1.7, CAVE[1])],
    [weeds([4.8, 0, 2.8]), weeds([-2.2, 2.7, 13.6]), weeds([5, 0, -9.5])],
    trestle(PIVOT, 0, 2.2),
    slope(
      'crate',
      TAIL,
      TIP,
      2.2,
      {
        ...shaped('box', PLANK),
        name: 'plank',
        body: { mass: 8 },
        joint: { to: 'quay', at: PIVOT, axis: [1, 0, 0], min: 0, max: 27, friction: 3 },
      },
      0.2,
    ),
    crate('carton', CARTON, 1, { size: [1.3, 1.3, 1.3], ...SALVAGED }),
    put('cube', START, { name: 'player', yaw: 46, pitch: -14 }),
    prompt('{restart} starts over, and {rewind} takes it back.', START, [], 1.5),
    put('extra', above(CAVE, 0.2)),
    launcher(THROWER, [5.4, 0, -1], 2.5),
    wayOut(GOAL),
  ],
  route: [...prop, ...climb],
});

export const runs: Runs = {
  fastest: [
    { do: 'dash', to: [-4.6, 0, -0.3] },
    { do: 'dash', to: [-4.2, 0, 9], seconds: 0.9 },
    { do: 'dash', to: [-5.9, 0, 2.6] },
    { do: 'dash', to: [-5.8, 0, 3.1], within: 0.25 },
    ...through([-1.3, 3.2], [-2.6, -0.6]),
    { do: 'dash', to: [0, 0, -1.2], hold: ['jump'] },
    { do: 'dash', to: [0, 0, 6.3] },
    { do: 'dash', to: GOAL, hold: ['jump'] },
  ],
  extra: [
    ...toTail,
    { do: 'go', to: [0, 0.5, 6.2], speed: 2.5 },
    { do: 'dash', to: CAVE, hold: ['jump'] },
    { do: 'dash', to: THROWER, seconds: 1.25 },
    { do: 'wait', seconds: 2 },
    { do: 'go', to: [2.5, 0.5, -8.5] },
    { do: 'go', to: [-2.5, 0.5, -8.5] },
    ...prop,
    ...climb,
  ],
  wrong: [
    { do: 'go', to: [CARTON[0], 0.5, 2.7], within: 0.15 },
    { do: 'push', to: [CARTON[0], 0.65, -8.2], within: 2.5 },
    { do: 'push', to: [0, 0.65, -8.2], within: 1.5 },
    { do: 'push', to: [0, 0.8, -6], within: 1.5 },
    { do: 'go', to: [-2.2, 0.5, -7.5], speed: 3 },
    { do: 'go', to: [-2.2, 0.5, -3] },
    { do: 'hop', to: [0, 1, -3] },
    toTip,
    { do: 'dash', to: GOAL, hold: ['jump'], seconds: 2 },
  ],
};
