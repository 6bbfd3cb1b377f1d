// Idea: Each ring opens the next hatch for just as long as the afterburner needs to get there.
import type { Step } from '../../../document/route';
import type { Triple } from '../../../math/vector';
import type { Span } from '../../kit/boxes';
import { board } from '../../kit/signage';
import { above, prompt } from '../parts';
import type { Runs } from '../trial';
import { flyingTrial, hatch, lastRing, ringName, WINDOW_REACH } from './flying';
import { burn } from './lines';
import { start } from './place';
import { ahead, between, heading, moved, nearer, offsetFrom } from './points';

/** In line with the first ring and its hatch. */
const TOP: Triple = [-12, 46, 26];
const RINGS: Triple[] = [
  [0, 48, 90],
  [45, 44, 330],
  [0, 56, 570],
  [-115, 44, 790],
  [-170, 50, 1030],
];
/** The width and height of each hatch. */
const HATCHES: Span[] = [
  [24, 18],
  [28, 9],
  [9, 28],
  [11, 11],
];

const yawAfter = (i: number): number => heading(RINGS[i], RINGS[i + 1]);
const middleOf = (i: number): Triple => between(RINGS[i], RINGS[i + 1], 0.68);
/** A point in a window's own axes. */
const beside = (i: number, position: Triple): Triple => offsetFrom(middleOf(i), yawAfter(i), position);
const SCREW = beside(1, [0, WINDOW_REACH + 7, 0]);

const through = (i: number): Step => ({ do: 'fly', target: ringName(i + 1) });
const OUT: Step = { do: 'fly', to: ahead(RINGS[4], 60) };
const round = (i: number): Step[] => [
  { do: 'fly', to: beside(i, [(i === 0 ? -1 : 1) * (WINDOW_REACH + 16), 0, 0]) },
  { do: 'fly', to: ahead(RINGS[i + 1], -14) },
  through(i + 1),
];

export default flyingTrial({
  name: 'Closing Time',
  camera: { near: 1, far: 5000 },
  hints: [
    'There is always the long way, round the edge of the glass.',
    'Hold the afterburner from before each ring, and line up on the hatch as you go through it.',
  ],
  pieces: [
    start(TOP, RINGS[0]),
    { prefab: 'ship', name: 'player', position: above(nearer(TOP, RINGS[0], 2), 2), yaw: yawAfter(0), pitch: -2 },
    prompt('{forward} flies. {look} steers. Hold {fire} for the afterburner.', TOP, [], 20),
    HATCHES.map((size, i) => hatch(i + 1, RINGS[i], middleOf(i), size, 2.9)),
    board('OPENS THE HATCH', above(RINGS[0], 14.2), yawAfter(0) + 180, [22, 4], 'wayOn'),
    lastRing(5, RINGS[4], 44),
    { prefab: 'extra', position: SCREW, size: [4, 4, 4] },
  ],
  route: [through(0), ...[0, 1, 2, 3].flatMap(round), OUT],
});

export const runs: Runs = {
  fastest: burn(...RINGS, ahead(RINGS[4], 60)),
  extra: [
    through(0),
    ...round(0),
    { do: 'fly', to: moved(SCREW, [0, 0, -60]) },
    { do: 'fly', to: ahead(SCREW, 20), speed: 25 },
    { do: 'fly', to: ahead(RINGS[2], -20), speed: 25 },
    through(2),
    ...[2, 3].flatMap(round),
    OUT,
  ],
};
