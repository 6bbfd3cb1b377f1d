// Idea: The lift rises only when its plate is let go, so the echo has to wait and then step off.
import type { Step } from '../../../document/route';
import type { Triple } from '../../../math/vector';
import { at, shaped } from '../../kit/boxes';
import { above, exit, plate, prompt, put } from '../parts';
import type { Runs } from '../trial';
import { dash, ECHO, pause, stopAt } from './parts';
import { deck, lanterns, TIMBER, trial } from './place';

const HEIGHT = 4.6;
const START: Triple = [0, 0, -4];
const PLATE: Triple = [-3.2, 0, -0.5];
const ASIDE: Triple = [-5.8, 0, 1];
const LIFT: Triple = [-4, 0, 9.5];
const GOAL: Triple = [0, HEIGHT, 12.8];
const PILLAR: Triple = [5.5, 2.8, 9.8];

const CALL: Step[] = [stopAt(PLATE), pause(5), stopAt(ASIDE)];
const RIDE: Step[] = [
  stopAt([-0.5, 0, 1], 0.8),
  stopAt([-4, 0, 6.5]),
  { do: 'wait', target: 'lift', near: above(LIFT, -0.2) },
  stopAt(LIFT),
  { do: 'wait', near: above(LIFT, HEIGHT + 0.5), within: 0.6 },
  stopAt([-3.5, HEIGHT, 12.3]),
];

export default trial({
  name: 'Going Up',
  echoes: 1,
  hints: [
    'An echo repeats everything that you did, including the standing about.',
    'Stand on the plate for a slow count of five, step off it, and only then leave the echo. Board while it waits.',
  ],
  pieces: [
    put('cube', START, { name: 'player', pitch: -8 }),
    prompt('{echo} leaves an echo. A new one replaces the oldest', START),
    deck([-8, 8], [-7, 11]),
    deck([-7, 7], [11, 17], HEIGHT),
    plate('called', PLATE),
    at('door', above(LIFT, HEIGHT - 0.2), [3, 0.4, 3], {
      name: 'lift',
      renderable: { shape: 'lift', material: 'tread' },
      door: { when: 'called', travel: [0, 0.02 - HEIGHT, 0], duration: 2 },
    }),
    [-1.7, 1.7].map((side) => at('block', [LIFT[0] + side, 2.9, 10.8], [0.3, 5.8, 0.3], TIMBER)),
    [-1.7, 1.7].map((side) => at('decor', [LIFT[0] + side, 5.8, 10.55], [1, 1, 0.2], shaped('gear'))),
    exit(GOAL),
    deck([4.3, 6.7], [8.6, 11], PILLAR[1]),
    put('extra', above(PILLAR, 0.3)),
    lanterns([7.6, 0, 5], [-7.6, 0, 5], [-7.6, 0, -6.6], [7.6, 0, -6.6], [1.5, 0, 10.4], [3, HEIGHT, 11.4]),
  ],
  route: [...CALL, ECHO, ...RIDE, stopAt(GOAL)],
});

export const runs: Runs = {
  fastest: [
    { do: 'dash', to: PLATE, until: 'called' },
    pause(1.7),
    { do: 'dash', to: START, until: '!called' },
    ECHO,
    dash([-2.3, 0, 6.3], 0.2),
    { do: 'dash', to: [-3, 0, 10], seconds: 0.9, hold: ['jump'] },
    { do: 'dash', to: [-3, 0, 12], seconds: 0.4 },
    { do: 'dash', to: GOAL, within: 0.1, hold: ['jump'] },
  ],
  extra: [
    ...CALL,
    pause(8),
    ...CALL,
    ECHO,
    ...RIDE,
    stopAt([-3, HEIGHT, 15.5]),
    stopAt([3.5, HEIGHT, 15.5]),
    stopAt([5.5, HEIGHT, 12]),
    stopAt(PILLAR),
    pause(0.5),
    stopAt([4, 0, 6]),
    ...RIDE,
    stopAt(GOAL),
  ],
  wrong: [stopAt(PLATE), ECHO, ...RIDE.slice(0, 4), pause(5), { do: 'dash', to: GOAL, seconds: 2, hold: ['jump'] }],
};
