// Idea: A carton too light to hold one end of a seesaw down is stiff enough to hold the other end up.
import type { Step } from '../../../document/route';
import type { Triple } from '../../../math/vector';
import { shaped } from '../../kit/boxes';
import { above, crate, launcher, prompt, put, slope } from '../parts';
import type { Runs } from '../trial';
import { named, trestle } from './parts';
import { deck, fence, jetty, PLANK, trial, wall, wayOut, weeds } from './place';

const START: Triple = [-7.3, 1, -5.5];
const PIVOT: Triple = [0, 1.3, 0];
const TAIL: Triple = [0, 0, -7.2];
const TIP: Triple = [0, 2.72, 6.8];
const CARTON: Triple = [-4.2, 0, -1.5];
const PROP: Triple = [0, 0.65, 2.6];
const GOAL: Triple = [0, 2.7, 12];
const CAVE: Triple = [0, -0.3, 10];
const THROWER: Triple = [4.5, -0.3, 10];

const toTail: Step[] = [{ do: 'go', to: [-2.2, 0.5, -8] }, { do: 'go', to: [0, 0.5, -8.2] }];
const toTip: Step = { do: 'go', to: [0, 2.5, 6.4], speed: 3.5 };
const prop: Step[] = [{ do: 'go', to: [CARTON[0], 0.5, -3.6], within: 0.2 }, { do: 'push', to: [CARTON[0], 0.65, PROP[2]], within: 2 }, { do: 'push', to: PROP, within: 1.1 }];
const climb: Step[] = [...toTail, toTip, { do: 'hop', to: [0, 3.2, 9.2] }, { do: 'go', to: above(GOAL, 0.5) }];

export default trial({
  name: 'Light Duties',
  hints: ['Two kilograms will never hold that end down. It is a good stiff carton, though.', 'Push the carton under the high end, so that the plank has nowhere to go.'],
  pieces: [
    [named('quay', deck([-9, 6], [-10.5, 4])), jetty([-9.2, -6.2], [-7.5, -4], 1)],
    [fence([-8.8, 5.8], -10.3), fence(-8.8, [-10.3, -7.7]), fence(-8.8, [-3.8, 3.8]), fence(5.8, [-10.3, 3.8]), fence([-8.8, -1.5], 3.8), fence([1.5, 5.8], 3.8)],
    [deck([-3, 6], [8.6, 14.5], CAVE[1]), deck([-3, 3], [8.6, 14.5], GOAL[1], 1.7)],
    [wall([-3, -2], [8.6, 11.5], 1.7, CAVE[1]), wall([-3, 3], [11.5, 14.5], 1.7, CAVE[1])],
    [weeds([4.8, 0, 2.8]), weeds([-2.2, 2.7, 13.6]), weeds([5, 0, -9.5])],
    trestle(PIVOT, 0, 2.2),
    slope('crate', TAIL, TIP, 2.2, { ...shaped('box', PLANK), name: 'plank', body: { mass: 8 }, joint: { to: 'quay', at: PIVOT, axis: [1, 0, 0], min: 0, max: 27, friction: 3 } }, 0.2),
    crate('carton', CARTON, 2, { size: [1.3, 1.3, 1.3] }),
    put('cube', START, { name: 'player', yaw: 36, pitch: -14 }),
    prompt('{restart} starts over, and {rewind} takes it back.', START, [], 1.5),
    put('extra', above(CAVE, 0.2)),
    launcher(THROWER, [4, 0, -2], 2.2),
    wayOut(GOAL),
  ],
  route: [...prop, ...climb],
});

export const runs: Runs = {
  fastest: [...prop, { do: 'dash', to: [-2.5, 0.5, 0.5] }, { do: 'dash', to: [0, 1.9, 1], hold:['jump'] }, { do: 'dash', to: [0, 2.5, 6.3] }, { do: 'dash', to: GOAL, hold: ['jump'] }],
  extra: [...toTail, { do: 'go', to: [0, 0.5, 6.2] , speed: 2.5}, { do: 'dash', to: CAVE, hold: ['jump'] }, { do: 'go', to: [2.4, 0.2, 10] }, { do: 'go', to: THROWER, within: 1.5 }, { do: 'wait', seconds: 2 }, { do: 'go', to: [2.5, 0.5, -8.5] }, { do: 'go', to: [-2.5, 0.5, -8.5] }, ...prop, ...climb],
  wrong: [{ do: 'go', to: [CARTON[0], 0.5, 0.5], within: 0.2 }, { do: 'push', to: [CARTON[0], 0.65, -8.2], within: 2 }, { do: 'push', to: [0, 0.65, -8.2], within: 1 }, { do: 'go', to: [0, 0.5, -9.6], within:0.3 }, { do: 'go', to: [0, 0.5, -6.9], speed: 2 }, { do: 'go', to: [-2.2, 0.5, -7.5], speed: 3 }, { do: 'go', to: [-2.2, 0.5, -3] }, { do: 'hop', to: [0, 1, -3] }, toTip, { do: 'dash', to: GOAL, hold: ['jump'], seconds: 2 }],
};
