// Idea: A walker is too tall to climb on from below, so board its head at the near bank and let it ferry you.
import type { Step } from '../../../document/route';
import type { Triple } from '../../../math/vector';
import { stairs } from '../../kit/stairs';
import { above, exit, prompt, put } from '../parts';
import type { Runs } from '../trial';
import { dash, ECHO, pause, stopAt } from './parts';
import { deck, lanterns, PLANKS, trial } from './place';

/** A walker's head is just above the banks, so that one who steps onto it has left them. */
const FLOOR = -1.75;
/** On a spur of the near bank, from which both walls of the wharf can be seen. */
const START: Triple = [3.6, 0, -3.2];
const STAIR_FOOT: Triple = [4.6, FLOOR, 4];
const NEAR_WALL: Triple = [6.55, FLOOR, 7];
const FAR_WALL: Triple = [-7.6, FLOOR, 7];
const GOAL: Triple = [-11, 0, 7];
const DETOUR: Triple = [0, FLOOR, 11.5];

/** Keeps the view across the wharf, where no wall is behind the camera. */
const sidle = (to: Triple, within = 0.3): Step => ({ do: 'go', to, within, facing: [-4, -8, 40] });
const TO_BANK: Step[] = [stopAt([8.2, 0, -3], 0.6), stopAt([8.2, 0, 4])];
const DESCEND: Step[] = [...TO_BANK, sidle([3.8, FLOOR, 4]), sidle([3.8, FLOOR, 6.5], 0.6)];
const STAND_READY: Step[] = [...DESCEND, sidle(NEAR_WALL, 0.15), pause(4)];
const BOARD: Step[] = [...TO_BANK, stopAt([8.2, 0, 7]), pause(4), stopAt(NEAR_WALL, 0.15)];
const ALIGHT: Step[] = [
  { do: 'wait', near: above(FAR_WALL, 2.7), within: 0.7 },
  { do: 'hop', to: [-9.3, 0.9, 7] },
  stopAt(GOAL),
];

export default trial({
  name: 'Head Start',
  echoes: 1,
  hints: [
    'There is only one place from which you can get on top of a walker. It need not stay there.',
    'Go down, wait against the near wall, then walk to the far one and leave the echo. Step onto its head while it waits.',
  ],
  pieces: [
    put('walker', START, { name: 'player', yaw: -20, pitch: -15 }),
    prompt('{jump} jumps. {echo} leaves an echo', START),
    deck([2.4, 7], [-6, -2.4]),
    deck([7, 11], [-6, 13]),
    deck([-8, 7], [3, 13], FLOOR, PLANKS),
    deck([-14, -8], [3, 13]),
    stairs(STAIR_FOOT, 90, { width: 2, height: -FLOOR, color: '#6f7890', rails: [] }),
    exit(GOAL),
    put('extra', [DETOUR[0], 2.1, DETOUR[2] - 0.2]),
    lanterns([10.6, 0, -5.6], [7.4, 0, 12.6], [4, FLOOR, 12.6], [-7.5, FLOOR, 12.5], [-8.4, 0, 3.4]),
  ],
  route: [...STAND_READY, sidle(FAR_WALL), pause(0.3), ECHO, ...BOARD, ...ALIGHT],
});

/** From the spur, straight over the water. */
const LEAP: Step[] = [dash([3, 0, -2.1], 0.15), { do: 'dash', to: [2.6, 0, 3], seconds: 0.5, hold: ['jump'] }];

export const runs: Runs = {
  // A jump from a moving head keeps its speed as well as your own.
  fastest: [
    ...[
      ...LEAP,
      { do: 'land', to: [2.6, FLOOR + 0.9, 2.95] } as const,
      pause(0.35),
      { do: 'dash', to: [-40, 0, 3.1], seconds: 0.7 } as const,
      ECHO,
    ],
    ...[pause(0.52), ...LEAP, dash([2.6, 0, 2.8], 0.3), pause(0.35)],
    { do: 'dash', to: [-11, 0, 3.5], seconds: 0.08 },
    { do: 'dash', to: [-11, 0, 4.5], within: 2.5, hold: ['jump'] },
    dash(GOAL),
  ],
  extra: [
    ...[...STAND_READY, sidle(DETOUR), pause(2), sidle(FAR_WALL), ECHO],
    ...BOARD,
    { do: 'wait', near: above(DETOUR, 2.7), within: 0.9 },
    pause(0.8),
    { do: 'press', action: 'jump' },
    ...ALIGHT,
  ],
  wrong: [
    ...[...DESCEND, stopAt(FAR_WALL), ECHO, pause(1), ...DESCEND, stopAt([-5.5, FLOOR, 7])],
    { do: 'dash', to: GOAL, seconds: 2, hold: ['jump'] },
  ],
};
