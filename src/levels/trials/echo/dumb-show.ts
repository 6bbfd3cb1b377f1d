// Idea: An echo repeats inputs and not a path, so a walk that the camera forbids can be recorded against a shut gate.
import type { Step } from '../../../document/route';
import type { Triple } from '../../../math/vector';
import { around, at, box } from '../../kit/boxes';
import { IRON } from '../../kit/props';
import { camera } from '../../kit/security';
import { doorway, exit, plate, prompt, put } from '../parts';
import type { Runs } from '../trial';
import { dash, ECHO, hoistedBridge, pause, stopAt } from './parts';
import { deck, lanterns, trial } from './place';
import { BED, STONE } from './scenery';

const JETTY = 5;
const BRIDGE = -5.5;
const START: Triple = [-1.5, 1.4, -2];
const GATE: Triple = [JETTY, 0, 5.6];
/** Off the way to the gate, so that an echo does not run into whoever holds it. */
const GATE_PLATE: Triple = [-2.8, 0, 2.6];
const FAR_PLATE: Triple = [JETTY, 0, 16];
const GOAL: Triple = [-6.7, 0, 17.6];
const EXTRA: Triple = [JETTY, 1.5, 11];

const TO_GATE: Step[] = [stopAt([JETTY - 0.5, 0, 0.5], 0.6), stopAt([JETTY, 0, 4])];
const mime = (seconds: number): Step => ({ do: 'dash', to: [JETTY, 0, 40], seconds });
const FINISH: Step[] = [stopAt(GATE_PLATE), { do: 'wait', until: 'bridge' }, stopAt([BRIDGE, 0, 4.5]), stopAt(GOAL)];

export default trial({
  name: 'Dumb Show',
  echoes: 1,
  hints: [
    'The camera ignores echoes. And an echo repeats what you pressed, not where you went.',
    'Drive into the shut gate and keep pushing for a slow count of six. Leave that echo, and open the gate for it.',
  ],
  pieces: [
    put('cube', START, { name: 'player', yaw: 6, pitch: -17 }),
    prompt('An echo repeats your controls, not your path. Cameras cannot see it', START),
    deck([-8, 8], [-5, 6]),
    deck(around(JETTY, 3.6), [6, 17.8]),
    [-1.65, 1.65].map((side) => box('block', around(JETTY + side, 0.3), [0, 0.35], [6, 17.5], STONE)),
    box('block', around(JETTY, 3.6), [0, 1.6], [17.5, 17.8], STONE),
    deck([-3, 0], [-5, -1], START[1]),
    doorway('gate', GATE, 0, [3, 2.8]),
    plate('gate', GATE_PLATE),
    plate('bridge', FAR_PLATE, 5, { size: [2.9, 0.1, 2.9] }),
    at('block', [JETTY, (BED + 7) / 2, 22.8], [0.4, 7 - BED, 0.4], IRON),
    camera('camera', [JETTY, 6.2, 22], 180, -32, { fov: 32, range: 16.4, patience: 0.7 }),
    hoistedBridge('bridge', BRIDGE),
    deck([-9, -3.5], [15, 21]),
    exit(GOAL),
    put('extra', EXTRA),
    lanterns([-1.5, 0, 5.6], [7.6, 0, -2], [-7.6, 0, -2], [3.35, 0.35, 17.2], [-8.6, 0, 20.6]),
  ],
  route: [...TO_GATE, mime(5), ECHO, ...FINISH],
});

export const runs: Runs = {
  fastest: [dash([4.3, 0, 3.8]), mime(3.1), ECHO, dash(GATE_PLATE), pause(3.1), dash([-4.6, 0, 5.3]), dash(GOAL)],
  extra: [
    ...TO_GATE,
    ...Array.from({ length: 5 }, (): Step[] => [
      { do: 'dash', to: [JETTY, 0, 40], seconds: 0.9, hold: ['jump'] },
      mime(0.15),
    ]).flat(),
    ECHO,
    stopAt(GATE_PLATE),
    pause(8),
    ...FINISH,
  ],
  wrong: [
    ...[stopAt(GATE_PLATE), ECHO, ...TO_GATE, dash(FAR_PLATE), ECHO],
    ...[stopAt(GATE_PLATE), pause(6), stopAt([BRIDGE, 0, 4.5]), dash(GOAL)],
  ],
};
