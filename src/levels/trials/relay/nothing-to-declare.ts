// Idea: A camera takes no notice of an empty machine, so the walker can go through as luggage.
import type { Step } from '../../../document/route';
import type { Triple } from '../../../math/vector';
import { around, box } from '../../kit/boxes';
import { board } from '../../kit/signage';
import { exit, parked, put } from '../parts';
import type { Runs } from '../trial';
import { awning, fixedCamera, ladder } from './parts';
import { bollards, container, drums, FRAME, lampPost, post, quay, stage, trial } from './place';
import { PAINT } from './scenery';
import { dash, go, QUICK_SWAP, swap } from './steps';

const START: Triple = [-4.4, 1, 0.4];
/** The belt and the covered way run side by side along Z, at these X. */
const [BELT, COVER] = [1.5, -1.1];
const GOAL: Triple = [-4.8, 4.2, 25.5];

const CHECK_IN: Step[] = [go([BELT, 0, 3.4]), swap('cube'), go([COVER, 0, 5.5])];
const CLIMB: Step[] = [{ do: 'ladder', target: 'ladder' }, go(GOAL)];

export default trial({
  name: 'Nothing to Declare',
  hints: [
    'The cube fits under the awning, but the ladder wants legs. It is you that the camera is looking for, not the walker.',
    'Stand the walker on the belt and swap to the cube. Go under the awning, and collect it at the far end.',
  ],
  pieces: [
    quay([-7, 7], [-5, 8]),
    quay([-2.5, 3], [8, 19]),
    quay([-7, 7], [19, 29]),
    bollards([-6.2, 0, 7.2], [6.2, 0, 19.8], [-6.2, 0, 19.8]),
    drums([5.3, 0, 0]),
    lampPost([6, 0, 27]),
    box('conveyor', around(BELT, 2), [-0.4, 0.03], [2.5, 20.5], { conveyor: { velocity: [0, 0, 1.8] } }),
    awning([-2.4, 0.2], [7.5, 19.5]),
    [-2.9, 3.4].map((x) => box('block', around(x, 0.4), [-4, 7.6], around(13.5, 0.4), FRAME)),
    box('block', [-3.1, 3.6], [7.2, 7.7], around(13.5, 0.5), FRAME),
    board('CUSTOMS', [0.25, 7.8, 13.2], 180, [4.4, 1], 'light'),
    board('LUGGAGE IS\nNOT CHECKED', [5.2, 2.3, 7.6], 200, [3.4, 1.5], 'light'),
    post([5.25, 0, 7.75], 3, 0.16),
    fixedCamera([0, 6.5, 13.5], 90, -88, 80, 10),
    container([-6.5, 1], [24.5, 27.5], PAINT.teal, 0, GOAL[1]),
    ladder([-3, 0, 24.5], GOAL[1]),
    exit(GOAL),
    put('extra', [BELT, 1.4, 15.5]),
    stage(START),
    parked('magnet-cube', [-1.2, 0, 5], { name: 'cube' }),
    put('walker', START, { name: 'walker', yaw: 14, pitch: -9 }),
  ],
  route: [
    { do: 'look', at: [0, 3, 13.5], seconds: 1 },
    ...CHECK_IN,
    go([COVER, 0, 21]),
    { do: 'look', at: [BELT, 1, 17] },
    { do: 'wait', target: 'walker', near: [BELT, 0.9, 20.6], within: 0.8 },
    swap('walker'),
    ...CLIMB,
  ],
});

export const runs: Runs = {
  // It runs the last few metres in plain view.
  fastest: [
    dash([0.6, 0, 4]),
    dash([1.1, 0, 8], 0.3),
    QUICK_SWAP,
    dash([-0.9, 0, 9]),
    dash([-0.8, 0, 13.8]),
    { do: 'wait', target: 'walker', near: [1.1, 0.9, 15.4], within: 0.7 },
    QUICK_SWAP,
    dash([0.9, 0, 20]),
    dash([-3, 0, 24]),
    dash([-3, 0, 25]),
    dash(GOAL),
  ],
  extra: [
    ...CHECK_IN,
    go([COVER, 0, 15]),
    { do: 'wait', target: 'walker', near: [BELT, 0.9, 15.3], within: 0.6 },
    QUICK_SWAP,
    dash([BELT, 0, 21]),
    ...CLIMB,
  ],
  wrong: [go([BELT, 0, 3.4]), dash([BELT, 0, 21]), ...CLIMB],
};
