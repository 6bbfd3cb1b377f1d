// Idea: The belt throws you whether you are ready or not, and each landing comes only when its target is shot.
import type { Step } from '../../../document/route';
import type { Triple } from '../../../math/vector';
import { prompt, put } from '../parts';
import type { Runs } from '../trial';
import { carefulShot, landOn, snapshot, via } from './lines';
import { ferry, FERRY_LENGTH, springboard } from './parts';
import { belt, finish, flag, start, trial } from './place';
import { ahead, moved } from './points';
import { CORAL } from './scenery';

const TOP: Triple = [0, 29, 0];
/** The near end of each belt, once it is in line. */
const stop = (number: number): Triple => [0, 22 - 2.5 * number, 6 + 40 * number];
const landing = (number: number): Triple => ahead(stop(number), 3);
const target = (number: number): string => `target ${number}`;
/** For each belt that must be called: where it waits, its target's width, and how far that sways. */
const FERRIES = [
  [-12, 3.2, 0],
  [12, 2.6, 0],
  [-11, 3.6, 0],
  [12, 2.6, 2.5],
  [-12, 2, 4],
  [12, 3.6, 0],
];
const FINISH = stop(FERRIES.length + 1);
const FIRST_PAD = ahead(stop(0), FERRY_LENGTH + 1);
/** The small pad beside a belt, which throws right over the next. */
const express = (number: number): Triple => moved(stop(number), [number % 2 === 0 ? 5 : -5, 0, 9]);

const call = (number: number): Step[] => [...carefulShot(target(number), stop(number)), landOn(ahead(stop(number), 4))];
const home = via(ahead(FINISH, 12));
/** Comes down on a small pad, and calls the belt that it throws to. */
const skip = (from: number): Step[] => [
  landOn(express(from)),
  { do: 'race', to: stop(from + 2), seconds: 0.4 },
  ...snapshot(target(from + 2), ahead(stop(from + 2), 12)),
  landOn(ahead(stop(from + 2), 12)),
];

export default trial({
  name: 'Request Stop',
  hints: [
    'Each belt slides into line when its target is shot. Bullet time works in the air, but the clock does not slow.',
    'Shoot the next target as you land. The small pads with flags throw you over a whole belt: call the one after it on the way.',
  ],
  pieces: [
    start(TOP),
    put('gunner', ahead(TOP, 3.4), { name: 'player', pitch: -13 }),
    prompt('{fire} fires. Hold {slow} for bullet time.', TOP, [], 6),
    belt(ahead(TOP, 6), ahead(FIRST_PAD, -3.1), 6, 6),
    springboard(FIRST_PAD, 6, landing(1), -3, 4),
    FERRIES.map(([aside, across, sway], i) => ferry(target(i + 1), stop(i + 1), aside, landing(i + 2), across, sway)),
    [1, 4].map((number) => [
      springboard(express(number), 3, landing(number + 2), 3, 7),
      flag(moved(express(number), [Math.sign(express(number)[0]) * 1.6, 0, 1.6]), CORAL, 3),
    ]),
    finish(FINISH),
    put('extra', moved(stop(3), [-10, 0.6, 12]), { size: [1.2, 1.2, 1.2] }),
  ],
  route: [...via(ahead(stop(0), 2)), ...[1, 2, 3, 4, 5, 6].flatMap(call), ...home],
});

export const runs: Runs = {
  fastest: [
    ...snapshot(target(1), stop(1)),
    ...via(moved(FIRST_PAD, [-2.2, 0, -2.6])),
    ...skip(1),
    ...snapshot(target(4), moved(stop(3), [2.5, 0, 21])),
    ...skip(4),
    ...home,
  ],
  extra: [
    ...via(ahead(stop(0), 2)),
    ...[1, 2].flatMap(call),
    ...via(moved(stop(2), [-2.6, 0, 19])),
    landOn(moved(stop(3), [-9.5, 0, 3])),
    ...via(moved(stop(3), [-10, 0, 12])),
    ...carefulShot(target(4), moved(stop(3), [-8.5, 0, 19.5])),
    ...via(moved(stop(3), [-8.5, 0, 19.5])),
    landOn(moved(stop(4), [-2, 0, 3])),
    ...[5, 6].flatMap(call),
    ...home,
  ],
};
