// Idea: A boost keeps the speed of the belt that it leaves, and so clears gaps and oncoming belts.
import type { Step } from '../../../document/route';
import type { Triple } from '../../../math/vector';
import { prompt, put } from '../parts';
import type { Runs } from '../trial';
import { leap, via } from './lines';
import { belt, bunting, finish, flag, oncoming, start, trial } from './place';
import { ahead, moved } from './points';
import { CORAL } from './scenery';

/** A point of the road, which is level after the first slope. */
const road = (x: number, z: number): Triple => [x, 5, z];

const TOP: Triple = [0, 15, 0];
const JUMP = road(0, 206);
const FINISH: Triple = [0, 4, 213];
const SCREW = road(-6.5, 59.5);
/** Each stretch of a lane is its x, and the z of its two ends. */
const SLOW = [
  [4.5, 56, 100],
  [7.5, 105, 150],
  [4.5, 155, 190],
];
const EXPRESS = [
  [-1.5, 56, 84],
  [-3.5, 92, 118],
  [-1.5, 128, 152],
  [-3.5, 163, 190],
];

const downhill = (x: number): Step[] => via(road(x, 36), road(x, 48));
const home = [...via(road(1, 203.5)), ...leap(ahead(FINISH, 12))];
const slowLane = [
  ...via(road(4.5, 70), road(6, 97)),
  ...leap(road(7.5, 120)),
  ...via(road(6, 147)),
  ...leap(road(4.5, 170)),
  ...via(road(3, 190)),
];

export default trial({
  name: 'Fast Lane',
  hints: [
    'A boost keeps whatever speed the belt gave you.',
    'Boost over the oncoming belts and the last gap. The narrow lane is twice as quick, and has pieces missing.',
  ],
  pieces: [
    start(TOP),
    put('cube', ahead(TOP, 3.4), { name: 'player', pitch: -19 }),
    prompt('{forward} drives. {look} steers. {jump} boosts.', TOP, [], 6),
    belt(ahead(TOP, 6), road(0, 36), 9.6, 7),
    belt(road(0, 36), road(0, 50), 15, 7),
    belt(road(0, 50), road(0, 56), 15, -2.5),
    [-7.7, 7.7].map((x) => oncoming(road(x, 53))),
    SLOW.map(([x, from, to]) => belt(road(x, from), road(x, to), 6, 5)),
    [100, 150].map((z) => [belt(road(6, z), road(6, z + 5), 9, -2.5), oncoming(road(10.9, z + 2.5))]),
    EXPRESS.map(([x, from, to]) => [
      belt(road(x, from), road(x, to), 3.4, 10),
      flag(road(x - 1.9, to - 0.3), CORAL, 3),
    ]),
    belt(road(0, 190), JUMP, 15, 8),
    bunting(road(0, 190), 15.4),
    finish(FINISH, 16),
    belt(road(-6.5, 56), ahead(SCREW, 2), 2, -6),
    put('extra', moved(SCREW, [0, 0.3, 0])),
  ],
  route: [...downhill(4), ...leap(road(4.5, 62)), ...slowLane, ...home],
});

export const runs: Runs = {
  fastest: [
    ...via(road(-1.5, 47)),
    ...leap(road(-1.5, 62)),
    ...EXPRESS.slice(1).flatMap(([x, from], i) => [
      ...via(road((x + EXPRESS[i][0]) / 2, EXPRESS[i][2] - 2)),
      ...leap(road(x * 0.5 - 1.25, from + 6)),
    ]),
    ...via(road(-2.5, 205)),
    ...leap(moved(FINISH, [-2.5, 0, 12])),
  ],
  extra: [
    ...via(road(-4.4, 28), road(-6.5, 42), road(-6.5, 48.5)),
    ...leap(ahead(SCREW, -0.5)),
    { do: 'wait', seconds: 1.2 },
    { do: 'go', to: road(4.5, 54), within: 1 },
    ...slowLane,
    ...home,
  ],
};
