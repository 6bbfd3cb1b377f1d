// Idea: Three jobs for two of you: your empty walker holds the plate, the echo drops on the seesaw, and you fly light.
import type { Step } from '../../../document/route';
import type { Triple } from '../../../math/vector';
import { box } from '../../kit/boxes';
import { board } from '../../kit/signage';
import { exit, plate, prompt, put } from '../parts';
import type { Runs } from '../trial';
import { dash, ECHO, pause, screen, seesaw, stopAt } from './parts';
import { deck, lanterns, trial } from './place';

const [TOWER, SUMMIT, SCREEN_TOP] = [6.5, 8.4, 9.5];
const START: Triple = [8.4, 1.2, -2.5];
const PLATE: Triple = [4.2, 0, -1.2];
const LADDER: Triple = [7.6, 0, 6.9];
const SEAT: Triple = [-3.3, 0, 9];
const GOAL: Triple = [-4.5, SUMMIT, 13];

const HOLD: Step[] = [stopAt(PLATE), pause(0.5), ECHO];
const DROP: Step[] = [
  stopAt([LADDER[0], 0, 5.5]),
  { do: 'ladder', target: 'ladder' },
  stopAt([6.2, TOWER, 9]),
  pause(1),
  { do: 'dash', to: [0, 0, 9], seconds: 1.2 },
  pause(1),
  ECHO,
];
const SIT: Step[] = [stopAt([SEAT[0], 0, 6.8]), { do: 'hop', to: [SEAT[0], 0.7, SEAT[2]] }];
const FLY: Step[] = [
  { do: 'wait', near: [SEAT[0], 3.5, SEAT[2]], within: 1.5 },
  { do: 'climb', to: [-3.6, 7, 10], within: 0.8 },
];
const OVER_THE_TOP: Step = { do: 'climb', to: [-4, SUMMIT + 0.5, 11.2] };
const HOP_OUT: Step = { do: 'swap' };
const THROWN: Step[] = [...HOLD, ...DROP, stopAt(PLATE), HOP_OUT, ...SIT, ...FLY];

export default trial({
  name: 'Double Act',
  echoes: 1,
  hopOut: { prefab: 'magnet-cube' },
  hints: [
    'One to hold the plate, a heavy one to jump, and a light one to fly. A walker weighs the same with nobody in it.',
    'With an echo on the plate, climb, drop on the seesaw and leave a new echo. Then park on the plate, hop out, and take the low end.',
  ],
  pieces: [
    put('walker', START, { name: 'player', yaw: -9, pitch: -5 }),
    prompt('{swap} hops out as a cube with a magnet, or back in', START),
    prompt('Out of the walker, hold {magnet} to cling to blue metal', SEAT),
    deck([-8, 10], [-8, 11]),
    deck([7, 10], [-8, -1.6], START[1]),
    plate('ladder', PLATE, 40),
    deck([5, 9], [7, 11], TOWER),
    put('ladder', [LADDER[0], 4, LADDER[2]], {
      name: 'ladder',
      size: [0.8, TOWER, 0.2],
      yaw: 180,
      door: { when: 'ladder', travel: [0, -4, 0], duration: 0.6 },
    }),
    // The chute puts whoever steps off the tower on the end of the seesaw, and the screens stop a leap to the metal.
    screen([3.15, 3.8, 9], 90, 2, SCREEN_TOP),
    [8, 10].map((z) => screen([4.1, 3.8, z], 0, 1.9, SCREEN_TOP)),
    [7.5, 10.5].map((z) => screen([5.05, TOWER, z], 90, 1, SCREEN_TOP)),
    screen([5.8, TOWER, 7], 0, 1.5, SCREEN_TOP),
    screen([7, TOWER, 11], 0, 3.9, SCREEN_TOP),
    seesaw([1, 0, 9]),
    deck([-8, -2.2], [11, 17], SUMMIT),
    box('metal', [-8, -2.2], [6.2, SUMMIT + 0.02], [10.5, 11.7]),
    box('metal', [-12.5, -8], [7.4, SUMMIT + 0.02], [10.5, 11.7]),
    board('YOUR CUBE HAS A MAGNET', [-5.1, 5.2, 11], 180, [5.6, 1], 'magnet'),
    exit(GOAL),
    put('extra', [-11.8, 6.1, 11.1]),
    lanterns([9.6, 0, 4], [-7.6, 0, 6], [-7.6, 0, -5], [9.6, 0, -7.6], [-1.6, 0, 10.7], [8.6, TOWER, 10.4]),
  ],
  route: [...THROWN, OVER_THE_TOP, stopAt(GOAL)],
});

const RUSH_PLATE: Step = { do: 'dash', to: PLATE, until: 'ladder' };

export const runs: Runs = {
  fastest: [
    ...[RUSH_PLATE, ECHO, dash([LADDER[0], 0, 6.3], 0.2), dash([LADDER[0], 0, 9], 1.6), dash([5.6, TOWER, 8.9])],
    { do: 'dash', to: [0, 0, 9], seconds: 0.45 },
    ...[ECHO, RUSH_PLATE, HOP_OUT, dash([SEAT[0], 0, 7])],
    { do: 'hop', to: [-3.9, 0.7, 9.4] },
    ...FLY,
    OVER_THE_TOP,
    dash(GOAL),
  ],
  extra: [
    ...THROWN,
    { do: 'climb', to: [-7, 7.9, 10] },
    { do: 'climb', to: [-11.8, 7.9, 10] },
    { do: 'climb', to: [-11.8, 6.9, 11.1] },
    { do: 'climb', to: [-11.8, 7.9, 10] },
    { do: 'climb', to: [-6, 7.9, 10] },
    OVER_THE_TOP,
    stopAt(GOAL),
  ],
  wrong: [...HOLD, ...DROP, stopAt(PLATE), pause(4.5), dash(SEAT), pause(4), { do: 'dash', to: GOAL, seconds: 2 }],
};
