// Idea: The rings ride round between the sails of windmills, and a duct behind each fan doubles the speed of whoever dares its blade.
import type { Step } from '../../../document/route';
import type { Triple } from '../../../math/vector';
import { above, prompt } from '../parts';
import type { Runs } from '../trial';
import { duct, flyingTrial, lastRing, ringName, windmill } from './flying';
import { gearUp, via } from './lines';
import { start } from './place';
import { ahead, between, moved } from './points';

const TOP: Triple = [-16, 32, 0];
const HUBS: Triple[] = [
  [0, 24, 48],
  [-28, 22, 128],
  [-62, 30, 206],
  [-44, 20, 288],
  [-8, 26, 364],
];
/** Degrees a second. */
const SAILS = [25, -35, 45, -50, 55];
const FINISH: Triple = [-14, 24, 420];
/** The two ends of the level duct that lies between each windmill and the next. */
const DUCTS = HUBS.slice(1).map((next, i) =>
  [0.28, 0.7].map((share): Triple => {
    const [x, , z] = between(HUBS[i], next, share);
    return [x, (HUBS[i][1] + next[1]) / 2 - 3, z];
  }),
);

const through = (number: number): Step => ({ do: 'race', target: ringName(number) });
const over = (i: number): Step[] => [through(i + 1), ...via(...DUCTS[i].map((end) => above(end, 7.5)))];
const inside = (i: number): Step[] => [through(i + 1), ...via(...DUCTS[i].map((end) => above(end, 2)))];
const home = [through(5), through(6), ...via(ahead(FINISH, 9))];

export default flyingTrial({
  name: 'Fan Club',
  camera: { far: 2200 },
  hints: [
    'Fly at where the ring is going to be. The sails never cross it.',
    'Change up to top gear. Slip past the blade of each fan, and its duct does the rest.',
  ],
  pieces: [
    start(TOP),
    { prefab: 'drone', name: 'player', position: moved(TOP, [0, 2.6, 0]), pitch: -8, tally: null },
    prompt('Six rings. {forward} flies where you look. {faster} and {slower} change gear.', TOP, [], 9),
    HUBS.map((hub, i) => windmill(i + 1, hub, SAILS[i])),
    DUCTS.map(([mouth, end], i) => duct(mouth, end, i % 2 === 0 ? 100 : -100)),
    lastRing(6, FINISH, 22),
    {
      prefab: 'extra',
      name: 'screw',
      position: moved(HUBS[1], [9.9, 9.9, 0]),
      size: [1.8, 1.8, 1.8],
      parent: { name: 'windmill 2' },
    },
  ],
  route: [...gearUp(HUBS[0]), ...[0, 1, 2, 3].flatMap(over), ...home],
});

export const runs: Runs = {
  fastest: [...gearUp(HUBS[0]), ...gearUp(HUBS[0]), ...[0, 1, 2, 3].flatMap(inside), ...home],
  extra: [
    ...gearUp(HUBS[0]),
    ...over(0),
    { do: 'race', target: 'screw' },
    ...via(moved(HUBS[1], [0, 17, 0]), moved(HUBS[1], [0, 15, -15])),
    ...[1, 2, 3].flatMap(over),
    ...home,
  ],
};
