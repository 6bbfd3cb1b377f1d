// Idea: Every throw can be steered in the air, far enough to reach a small stone that cuts off a whole bend.
import type { Triple } from '../../../math/vector';
import { above, prompt, put } from '../parts';
import type { Runs } from '../trial';
import { landOn, via } from './lines';
import { ahead, belt, finish, flag, moved, start, trial } from './place';
import { springboard } from './parts';
import { CORAL } from './scenery';

/** The course falls evenly, so that all of it shows from the top. */
const spot = (x: number, z: number): Triple => [x, 22 - z / 9, z];

const TOP: Triple = [0, 29, -20];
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

const downhill = via(ahead(PADS[0], -2.6));

export default trial({
  name: 'Skipping Stones',
  hints: [
    'Every pad throws a little short. You can steer, and brake, all the way down.',
    'Watch your shadow. The three small pads with flags each cut off a bend.',
  ],
  pieces: [
    start(TOP),
    put('walker', ahead(TOP, 3.6), { name: 'player', pitch: -18 }),
    prompt('{forward} {left} {back} {right} steer, in the air too.', TOP, [], 6),
    belt(ahead(TOP, 6), ahead(PADS[0], -3.1), 6, 6),
    PADS.map((pad, i) => springboard(pad, i < 2 ? 6 : 5.5, PADS.at(i + 1) ?? END, 4.5)),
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
