// Idea: Every throw can be steered in the air, far enough to reach a small stone that cuts off a whole bend.
import type { Triple } from '../../../math/vector';
import { above, prompt, put } from '../parts';
import type { Runs } from '../trial';
import { landOn, via } from './lines';
import { belt, finish, flag, start, trial } from './place';
import { ahead, heading, moved, nearer } from './points';
import { facing, springboard } from './parts';
import { CORAL } from './scenery';

/** The course falls evenly, so that all of it shows from the top. */
const spot = (x: number, z: number): Triple => [x, 22 - z / 9, z];

/** To one side, or the walker would hide the first pads. */
const TOP: Triple = [-10, 29, -18];
const FINISH = spot(0, 172);
const PADS = [
  spot(0, 9.2),
  spot(0, 26),
  spot(-10, 40),
  spot(-17, 55),
  spot(-9, 69),
  spot(5, 78),
  spot(18, 89),
  spot(22, 105),
  spot(13, 118),
  spot(0, 129),
  spot(-12, 141),
  spot(-11, 158),
];
const END = ahead(FINISH, 8);
/** Each stone, and where it throws. */
const STONES = [
  [spot(0.5, 40), PADS[5]],
  [spot(8.5, 92), PADS[9]],
  [spot(-2, 143), END],
];
const GEYSER = spot(28, 97);
const FOOT = nearer(PADS[0], TOP, 3.1);

const downhill = via(nearer(PADS[0], TOP, 2.6));

export default trial({
  name: 'Skipping Stones',
  hints: [
    'Every pad throws a little short. You can steer, and brake, all the way down.',
    'Watch your shadow. The three small pads with flags each cut off a bend.',
  ],
  pieces: [
    start(TOP, FOOT),
    put('walker', nearer(TOP, FOOT, 3.6), { name: 'player', yaw: 13, pitch: -24 }),
    prompt('{forward} {left} {back} {right} steer, in the air too.', TOP, [], 6),
    belt(nearer(TOP, FOOT, 6), FOOT, 6, 6),
    facing(heading(TOP, FOOT), springboard(PADS[0], 6, PADS[1], 4.5)),
    PADS.slice(1).map((pad, i) => springboard(pad, i < 1 ? 6 : 5.5, PADS.at(i + 2) ?? END, 4.5)),
    STONES.map(([stone, next]) => [springboard(stone, 3, next, 6, 5.5), flag(moved(stone, [-1.6, 0, 1.6]), CORAL, 3)]),
    springboard(GEYSER, 2.4, GEYSER, 0, 14),
    put('extra', above(GEYSER, 13), { size: [1.4, 1.4, 1.4] }),
    finish(FINISH),
  ],
  route: [...downhill, ...[...PADS.slice(1), END].map((pad) => landOn(pad)), ...via(ahead(END, 4))],
});

export const runs: Runs = {
  fastest: [
    ...downhill,
    ...[PADS[1], STONES[0][0], PADS[5], STONES[1][0], PADS[9], STONES[2][0]].map((pad) => landOn(pad)),
    ...via(ahead(END, 8)),
  ],
  extra: [
    ...downhill,
    ...[...PADS.slice(1, 7), GEYSER, GEYSER, ...PADS.slice(7), END].map((pad) => landOn(pad)),
    ...via(ahead(END, 4)),
  ],
};
