// Idea: a new echo replaces the one that helped it, so you have to do that job for it yourself.
import type { Step } from '../../../document/route';
import type { Triple } from '../../../math/vector';
import { exit, plate, prompt, put } from '../parts';
import type { Runs } from '../trial';
import { dash, ECHO, HOISTED, hoistedBridge, pause, stopAt } from './parts';
import { deck, lanterns, trial } from './place';

/** The bridges are this far to each side, and too far apart to leap between. */
const SIDE = 5.5;
const START: Triple = [0, 1.4, -4];
const NEAR_PLATE: Triple = [4.4, 0, -1.6];
const FAR_PLATE: Triple = [SIDE, 0, 18];
const GOAL: Triple = [-SIDE, 0, 17.6];
const BESIDE_PLATE: Triple = [6.9, 0, -1.6];

const HOLD_NEAR: Step[] = [pause(0.5), stopAt(NEAR_PLATE), pause(0.5), ECHO];
const FINISH: Step[] = [{ do: 'wait', until: 'far' }, stopAt([-SIDE, 0, 5]), stopAt(GOAL)];
const CROSS: Step[] = [stopAt([SIDE, 0, 5]), stopAt(FAR_PLATE), pause(0.5)];

export default trial({
  name: 'One Good Turn',
  echoes: 1,
  hints: [
    'Only one echo, and it belongs on the far plate. Watch what becomes of it without the help that you had.',
    'Cross while an echo holds the near plate, and leave a new echo on the far one. Then hold the near plate for it.',
  ],
  pieces: [
    put('cube', START, { name: 'player', pitch: -17 }),
    prompt('{echo} leaves an echo. {restart} starts again with the one that you have', START),
    deck([-8, 8], [-7, 6]),
    deck([-1.5, 1.5], [-7, -3], START[1]),
    deck([3, 8.5], [15, 21]),
    deck([-8.5, -3], [15, 21]),
    plate('near', NEAR_PLATE),
    plate('far', FAR_PLATE, 5, { size: [3, 0.1, 3] }),
    hoistedBridge('near', SIDE),
    hoistedBridge('far', -SIDE),
    exit(GOAL),
    put('extra', [SIDE, HOISTED + 0.7, 10.5]),
    lanterns([0, 0, 5.6], [7.6, 0, 2], [-7.6, 0, 2], [8.1, 0, 20.6], [-8.1, 0, 20.6]),
  ],
  route: [...HOLD_NEAR, ...CROSS, ECHO, stopAt(NEAR_PLATE), ...FINISH],
});

export const runs: Runs = {
  fastest: [
    ...[{ do: 'dash', to: NEAR_PLATE, until: 'near' } as const, ECHO, dash([4.4, 0, 5.8])],
    ...[dash(FAR_PLATE, 1.9), ECHO],
    ...[dash([2.5, 0, -3.2]), dash([3.8, 0, -1.2]), pause(3.75), dash([-4.6, 0, 5.5]), dash(GOAL)],
  ],
  extra: [
    ...[...HOLD_NEAR, stopAt([SIDE, 0, 5]), stopAt([SIDE, 0, 10.5]), pause(6), stopAt(FAR_PLATE), ECHO],
    ...[stopAt(NEAR_PLATE), pause(5), stopAt(BESIDE_PLATE), pause(1.5), stopAt(NEAR_PLATE), ...FINISH],
  ],
  wrong: [...HOLD_NEAR, ...CROSS, pause(1), dash([SIDE, 0, 5]), dash([-SIDE, 0, 4]), dash(GOAL)],
};
