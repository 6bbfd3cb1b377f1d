// Idea: A turning metal wheel is a sling, and the moment of letting go decides the throw.
import type { Step } from '../../../document/route';
import type { Triple } from '../../../math/vector';
import { prompt, put } from '../parts';
import type { Runs } from '../trial';
import { CUBE, landOn, leap, via } from './lines';
import { wheel, WHEEL_GAP, WHEEL_RADIUS } from './parts';
import { belt, deck, finish, start, trial } from './place';
import { ahead, moved, nearer } from './points';

/** To one side, so that the wheels do not hide each other. */
const TOP: Triple = [-21, 24, -11];
const AXLES: Triple[] = [
  [0, 16, 42],
  [-3, 14, 84],
  [1, 12, 126],
  [-3, 10, 168],
  [1, 8, 210],
];
/** The deck before each wheel is shorter than the last, so the throw onto it must be better. */
const DECKS = [8, 22, 20, 17, 15];
const FINISH = moved(AXLES[4], [0, -2, 20]);
const SCREW = moved(AXLES[2], [0, 19, 3]);

/** The end of the deck that leads to a wheel. */
const brink = (i: number): Triple => ahead(AXLES[i], -WHEEL_RADIUS - WHEEL_GAP);
const FOOT = ahead(brink(0), -DECKS[0]);
const RAMP_END = ahead(FOOT, 0.6);

/** Clings until `before` metres short of the top. */
const ride = (i: number, before: number): Step => ({ do: 'race', to: ahead(AXLES[i], -before), hold: ['magnet'] });
const letGo = (i: number): Step[] => [
  ...via(ahead(brink(i), -2)),
  ride(i, 5),
  landOn(i < 4 ? ahead(brink(i + 1), -6) : ahead(FINISH, 8), CUBE),
];
const downhill = via(nearer(TOP, FOOT, 6), moved(FOOT, [-1, 0, 0]));
const home = via(ahead(FINISH, 12));

export default trial({
  name: 'Spin Cycle',
  hints: [
    'Cling to a wheel, and let go before the top. If you are late, hang on: it comes round again.',
    'Boost off just before the top with the magnet still held, and you reach the next wheel without touching a deck.',
  ],
  pieces: [
    start(TOP, RAMP_END),
    put('magnet-cube', nearer(TOP, RAMP_END, 4.2), { name: 'player', yaw: 25, pitch: -19 }),
    prompt('Hold {magnet} to cling to blue metal. {jump} boosts.', TOP, [], 6),
    belt(nearer(TOP, RAMP_END, 6), RAMP_END, 6, 6, 1),
    AXLES.map((axle, i) => [wheel(`wheel ${i + 1}`, axle), deck(ahead(brink(i), -DECKS[i] / 2), 7, DECKS[i])]),
    finish(FINISH, 14, 30),
    put('extra', SCREW, { size: [1.6, 1.6, 1.6] }),
  ],
  route: [...downhill, ...[0, 1, 2, 3, 4].flatMap(letGo), ...home],
});

export const runs: Runs = {
  fastest: [
    ...via(moved(FOOT, [-1, 0, -0.5])),
    ...leap(ahead(AXLES[0], -2.8), ['magnet']),
    ...AXLES.slice(1).flatMap((axle, i) => leap(ahead(axle, i < 3 ? -2.8 : -0.8), ['magnet'])),
    ...leap(ahead(FINISH, 12)),
  ],
  extra: [
    ...downhill,
    ...[0, 1].flatMap(letGo),
    ...via(ahead(brink(2), -2)),
    ride(2, 6.8),
    ...leap(SCREW),
    landOn(ahead(brink(3), -6), CUBE),
    ...[3, 4].flatMap(letGo),
    ...home,
  ],
};
