// Idea: a walker is too tall to climb on from below, so board its head at the near bank and let it ferry you.
import type { Step } from '../../../document/route';
import type { Triple } from '../../../math/vector';
import { at } from '../../kit/boxes';
import { above, exit, prompt, put } from '../parts';
import type { Runs } from '../trial';
import { dash, ECHO, pause, stopAt } from './parts';
import { deck, lanterns, trial } from './place';

/** A walker's head is just above the banks, so that one who steps onto it has left them. */
const FLOOR = -1.75;
const START: Triple = [0, 0, 0];
const NEAR_WALL: Triple = [0, FLOOR, 2.45];
const FAR_WALL: Triple = [0, FLOOR, 16.6];
const GOAL: Triple = [0, 0, 20.5];
const DETOUR: Triple = [-5, FLOOR, 9.5];

const STAND_READY: Step[] = [stopAt([0, FLOOR, 3.5], 0.5), pause(0.5), stopAt(NEAR_WALL, 0.15), pause(4)];
const BOARD: Step[] = [pause(3.4), stopAt(NEAR_WALL, 0.15)];
const ALIGHT: Step[] = [
  { do: 'wait', near: above(FAR_WALL, 2.7), within: 0.7 },
  { do: 'hop', to: [0, 0.9, 18.3] },
  stopAt(GOAL),
];

export default trial({
  name: 'Head Start',
  echoes: 1,
  hints: [
    'There is only one place from which you can get on top of a walker. It need not stay there.',
    'Drop in, wait against the near wall, then walk to the far one and leave the echo. Step onto its head while it waits.',
  ],
  pieces: [
    put('walker', START, { name: 'player', pitch: -16 }),
    prompt('{jump} jumps. {echo} leaves an echo', START),
    deck([-5, 5], [-5, 2]),
    deck([-8, 8], [2, 17], FLOOR),
    deck([-5, 5], [17, 24]),
    at('ladder', [3, FLOOR / 2, 2.1], [0.8, -FLOOR, 0.2]),
    exit(GOAL),
    put('extra', [DETOUR[0], 2.1, DETOUR[2] - 0.4]),
    lanterns([4.6, 0, -4.6], [-4.6, 0, 1.6], [7.6, FLOOR, 9.5], [-7.6, FLOOR, 13], [4.6, 0, 17.4], [-4.6, 0, 17.4]),
  ],
  route: [...STAND_READY, stopAt(FAR_WALL), pause(0.3), ECHO, ...BOARD, ...ALIGHT],
});

export const runs: Runs = {
  // A jump from a moving head keeps its speed as well as your own.
  fastest: [
    ...[dash([0, FLOOR, 7.5]), ECHO, dash([0, 0, 1.9], 0.1)],
    { do: 'dash', to: GOAL, seconds: 0.2, hold: ['jump'] },
    { do: 'dash', to: GOAL, seconds: 0.88 },
    { do: 'dash', to: GOAL, hold: ['jump'] },
  ],
  extra: [
    ...[...STAND_READY, stopAt(DETOUR), pause(2), stopAt(FAR_WALL), ECHO],
    ...BOARD,
    { do: 'wait', near: above(DETOUR, 2.7), within: 0.9 },
    pause(0.8),
    { do: 'press', action: 'jump' },
    ...ALIGHT,
  ],
  wrong: [
    ...[stopAt(FAR_WALL), ECHO, pause(1), stopAt([0, FLOOR, 14.5])],
    { do: 'dash', to: GOAL, seconds: 2, hold: ['jump'] },
  ],
};
