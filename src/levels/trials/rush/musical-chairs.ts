// Idea: One run in six machines, in which each one's best trick delivers you straight into the dock of the next.
import type { Step } from '../../../document/route';
import type { Triple } from '../../../math/vector';
import { stand } from '../../kit/frame';
import { above, launcher, prompt, put } from '../parts';
import type { Runs } from '../trial';
import { flyingTrial, hatch, lastRing, ringName, windmill } from './flying';
import { burn, CUBE, gearUp, landOn, leap, snapshot, via } from './lines';
import { facing, ferry, pitStop, springboard, wheel, WHEEL_GAP, WHEEL_RADIUS } from './parts';
import { belt, deck, flag, start } from './place';
import { ahead, between, moved, nearer, offsetFrom, ORIGIN } from './points';
import { CORAL } from './scenery';

/** The road comes in from one side, so that the rest of the course lies across the first view. */
const ROAD_YAW = 52;
const ROAD_END: Triple = [0, 42, 67.7];
const road = (x: number, z: number): Triple => offsetFrom(ROAD_END, ROAD_YAW, [x, 0, z - ROAD_END[2]]);

const TOP = above(road(9, -2), 6.5);
const FOOT = road(0, 23);
// The docks, in order. Each is 3 m from the far end of its deck.
const WALKER = road(0, 62);
const GUNNER: Triple = [0, 38, 116];
const MAGNET: Triple = [0, 33, 190];
const DRONE: Triple = [0, 30, 235];
const SHIP: Triple = [-30, 28, 312];
const PADS: Triple[] = [
  [10, 41, 80],
  [10, 40, 96],
];
const STONE: Triple = [1.5, 41, 79];
const SLING = ahead(GUNNER, 5.7);
const FERRY: Triple = [0, 36, 141];
const AXLE = ahead(MAGNET, 3 + WHEEL_GAP + WHEEL_RADIUS);
const HUB: Triple = [-12, 34, 274];
const RING: Triple = [-42, 34, 372];
const FINISH: Triple = [-84, 44, 590];
const WINDOW = between(RING, FINISH, 0.66);
const SCREW = moved(FERRY, [-14, 9, 14]);

/** Runs on through a dock, which ends the step. */
const enter = (dock: Triple): Step[] => via(ahead(dock, 2));
const onFoot: Step[] = [
  ...via(road(3, 26), road(3, 50), road(0, 64)),
  ...[...PADS, ahead(GUNNER, -4)].map((pad) => landOn(pad)),
  ...enter(GUNNER),
  { do: 'shoot', target: 'target' },
  landOn(ahead(FERRY, 8)),
  landOn(ahead(MAGNET, -4)),
  ...enter(MAGNET),
  { do: 'race', to: ahead(AXLE, -5), hold: ['magnet'] },
  landOn(ahead(DRONE, -5), CUBE),
  ...enter(DRONE),
  ...gearUp(HUB),
];
const toShip: Step[] = [{ do: 'race', target: ringName(1) }, ...via(moved(SHIP, [0, 3, 2]))];
const roundTheGlass: Step[] = [
  { do: 'fly', target: ringName(2) },
  { do: 'fly', to: moved(WINDOW, [-60, 0, -10]) },
  { do: 'fly', to: ahead(FINISH, -14) },
  { do: 'fly', to: ahead(FINISH, 40) },
];

export default flyingTrial({
  name: 'Musical Chairs',
  camera: { far: 3200 },
  hints: [
    'Each dock gives you the machine for the next stretch, and you have met every stretch before.',
    'A dock takes you from the air too. Take the narrow belt and the small stone, shoot as you go, and boost off the wheel.',
  ],
  pieces: [
    start(TOP, FOOT),
    put('cube', nearer(TOP, FOOT, 4.2), { name: 'player', yaw: 23, pitch: -16 }),
    prompt('Each dock changes your machine.', TOP, [], 6),
    belt(nearer(TOP, FOOT, 6), FOOT, 10, 7),
    belt(road(0, 20.5), road(0, 26), 10, 7),
    belt(road(2.6, 26), road(2.6, 55), 4.8, 4),
    [26, 45].map((z) => belt(road(-3.3, z), road(-3.3, z + 10), 3.4, 10)),
    stand(WALKER, ROAD_YAW, pitStop('walker', ORIGIN, 10, '{jump} jumps. Steer in the air.')),
    facing(ROAD_YAW, springboard(ROAD_END, 5, PADS[0], 4)),
    PADS.map((pad, i) => springboard(pad, 5, PADS.at(i + 1) ?? ahead(GUNNER, -4), 4)),
    springboard(STONE, 3, GUNNER, 8, 5),
    flag(moved(STONE, [-1.6, 0, 1.6]), CORAL, 3),
    pitStop('gunner', GUNNER, 13, '{fire} fires.'),
    deck(SLING, 6, 5.4),
    { ...launcher(SLING, ahead(FERRY, 3), 4), size: [4.8, 0.1, 3] },
    ferry('target', FERRY, -12, ahead(MAGNET, -9), 2.6, 3),
    pitStop('magnet-cube', MAGNET, 16, 'Hold {magnet} to cling.'),
    wheel('wheel', AXLE),
    pitStop('drone', DRONE, 20, '{faster} changes up a gear.'),
    windmill(1, HUB, 45),
    pitStop('ship', SHIP, 8, 'Hold {fire} for the afterburner.'),
    hatch(2, RING, WINDOW, [14, 12], 2.5),
    lastRing(3, FINISH, 34),
    { prefab: 'extra', position: SCREW, size: [1.8, 1.8, 1.8] },
  ],
  route: [...onFoot, ...toShip, ...roundTheGlass],
});

export const runs: Runs = {
  fastest: [
    ...via(road(-3.3, 24), road(-3.3, 34)),
    ...leap(road(-3, 54)),
    ...leap(road(-2, 64)),
    ...via(road(-1.5, 65)),
    landOn(STONE),
    ...enter(GUNNER),
    ...snapshot('target', FERRY),
    ...enter(MAGNET),
    { do: 'race', to: ahead(AXLE, -3), hold: ['magnet'] },
    ...leap(ahead(DRONE, 2)),
    ...gearUp(HUB),
    ...gearUp(HUB),
    ...toShip,
    ...burn(RING, ahead(FINISH, 40)),
  ],
  extra: [...onFoot, ...via(moved(DRONE, [-14, 8, -6]), SCREW, moved(DRONE, [-14, 8, 0])), ...toShip, ...roundTheGlass],
};
