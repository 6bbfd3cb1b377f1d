// Idea: A new echo replaces the one that helped it, so you have to do that job for it yourself.
import type { Step } from '../../../document/route';
import type { Triple } from '../../../math/vector';
import { above, exit, plate, prompt, put } from '../parts';
import type { Runs } from '../trial';
import { dash, ECHO, glasshouse, pause, pen, stopAt } from './parts';
import { deck, lanterns, trial } from './place';

const START: Triple = [0.3, 0.8, -2];
const NEAR_PLATE: Triple = [4.7, 0, -0.6];
const PEN_PLATE: Triple = [4.5, 0, 5];
/** At the back of the pen, so that an echo takes 3 s longer to reach it than you take to open it. */
const GATE: Triple = [4.5, 0, 13.5];
const GOAL: Triple = [-7, 0, 7.5];
const BESIDE_PLATE: Triple = [7, 0, -0.6];

const HOLD_NEAR: Step[] = [stopAt(NEAR_PLATE), pause(0.5), ECHO];
const TO_GATE: Step[] = [stopAt([0.4, 0, 15.1], 0.6), stopAt([4.5, 0, 15.5])];
const TO_PLATE: Step[] = [stopAt(PEN_PLATE), pause(0.5)];
const FINISH: Step[] = [{ do: 'wait', until: 'door' }, stopAt([-4, 0, 4]), stopAt([-4, 0, 7]), stopAt(GOAL)];

export default trial({
  name: 'One Good Turn',
  echoes: 1,
  hints: [
    'Only one echo, and it belongs on the plate in the pen. Watch what becomes of it without the help that you had.',
    'Go in while an echo holds the near plate, and leave a new echo in the pen. Then hold the near plate for it.',
  ],
  pieces: [
    put('cube', START, { name: 'player', yaw: 3, pitch: -15 }),
    prompt('{echo} leaves a new echo in place of the old. {restart} replays it', START),
    deck([-10, 9], [-5, 17.5]),
    deck([-1, 1.5], [-5, -1], START[1]),
    plate('gate', NEAR_PLATE),
    plate('door', PEN_PLATE, 5, { size: [3, 0.1, 3] }),
    pen('gate', GATE, 10.5),
    glasshouse('door', GOAL),
    exit(GOAL),
    put('extra', above(GATE, 3.7)),
    lanterns([8.6, 0, 4], [-9.6, 0, 3], [8.6, 0, 17.1], [-2.5, 0, 17.1], [-9.6, 0, -4.6]),
  ],
  route: [...HOLD_NEAR, ...TO_GATE, ...TO_PLATE, ECHO, stopAt(NEAR_PLATE), ...FINISH],
});

const RUSH_PLATE: Step = { do: 'dash', to: NEAR_PLATE, until: 'gate' };

export const runs: Runs = {
  fastest: [
    ...[RUSH_PLATE, ECHO, dash([1.2, 0, 14.3]), dash([3.6, 0, 14.4]), dash([3.8, 0, 6.6]), ECHO],
    ...[RUSH_PLATE, pause(4.55), dash([-3.4, 0, 4.7]), dash([-4.3, 0, 6.4]), dash(GOAL)],
  ],
  // The gate lifts whoever is on it as it shuts.
  extra: [
    ...[...HOLD_NEAR, ...TO_GATE, stopAt(GATE, 0.1), pause(6), ...TO_PLATE, ECHO],
    ...[stopAt(NEAR_PLATE), pause(7.5), stopAt(BESIDE_PLATE), pause(1.5), stopAt(NEAR_PLATE), ...FINISH],
  ],
  wrong: [
    ...[...HOLD_NEAR, ...TO_GATE, ...TO_PLATE, dash([4.5, 0, 15]), dash([0.8, 0, 15]), dash([-1.5, 0, 4])],
    ...[dash([-4, 0, 4]), { do: 'dash', to: GOAL, seconds: 2 } as const],
  ],
};
