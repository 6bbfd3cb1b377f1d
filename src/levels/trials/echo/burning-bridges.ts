// Idea: the glass that shields the target is also the bridge, so cross it, and then shoot it out ahead of the echo's rivet.
import type { Step } from '../../../document/route';
import type { Triple } from '../../../math/vector';
import { at, box } from '../../kit/boxes';
import { stand } from '../../kit/frame';
import { CREAM } from '../../kit/props';
import { exit, launcher, prompt, put } from '../parts';
import type { Runs } from '../trial';
import { dash, ECHO, pause, stopAt } from './parts';
import { deck, lanterns, TIMBER, trial } from './place';
import { SNOW } from './scenery';

const START: Triple = [0, 0, -1];
const TARGET: Triple = [0, -1.7, 9.9];
const FAR_BANK: Triple = [0, 0, 11];
const LAUNCHER: Triple = [0, 0, 14];
const GOAL: Triple = [0, 3.6, 19];
const BOOTH: Triple = [-3.8, 0, 14];

const LEAVE: Step[] = [{ do: 'wait', until: 'hit' }, dash(LAUNCHER), pause(2.5), stopAt(GOAL)];

export default trial({
  name: 'Burning Bridges',
  echoes: 1,
  hints: [
    'Two shots are needed, and one of you has to be across before the first. Which of you should fire which?',
    'Wait ten seconds, fire at the target through the glass, and leave that echo. Cross, and shoot out the bridge before it fires.',
  ],
  pieces: [
    put('gunner', START, { name: 'player', pitch: -4, gun: { ammo: 1 } }),
    prompt('{fire} shoots your one rivet. {echo} leaves an echo', START),
    // No wider than the glass, so that every line from it to the target goes through that.
    deck([-2.5, 2.5], [-4, 2]),
    box('glass', [-2.5, 2.5], [-0.08, 0], [2, 10], { name: 'bridge' }),
    deck([-5.5, 5.5], [10, 17]),
    at('target', TARGET, [1.3, 1.3, 0.16], { name: 'target', yaw: 180, latch: { sets: 'hit' }, cable: {} }),
    // It takes the cable round the glass.
    put('relay', [3.6, -2.2, 9.88], { yaw: 180, relay: { when: 'hit', sets: 'armed' } }),
    // The hood hides the target from the far bank.
    box('block', [-1.2, 1.2], [-0.9, -0.7], [9.1, 10], CREAM),
    [-1.1, 1.1].map((x) => at('block', [x, -1.75, 9.55], [0.2, 1.7, 0.9], CREAM)),
    { prefab: 'lamp', position: [0, -1.5, 8], lamp: { color: '#ffd9a8', intensity: 1.6, range: 4 } },
    launcher(LAUNCHER, GOAL, 1.5, 'armed'),
    deck([-3, 3], [17, 22], GOAL[1]),
    exit(GOAL),
    stand(BOOTH, 180, [
      ...[-0.8, 0.8].map((x) => at('block', [x, 1.2, 0], [0.2, 2.4, 1.8], TIMBER)),
      at('block', [0, 1.2, -0.8], [1.4, 2.4, 0.2], TIMBER),
      at('block', [0, 2.55, 0], [2.1, 0.3, 2.1], SNOW),
      at('glass', [0, 1.2, 0.85], [1.4, 2.4, 0.05], { name: 'booth' }),
      put('extra', [0, 0.8, -0.1]),
    ]),
    lanterns([2.2, 0, -3.6], [5.1, 0, 10.4], [-5.1, 0, 10.4], [2.6, 0, 16.4], [-2.6, GOAL[1], 17.4]),
  ],
  route: [
    ...[pause(6.5), { do: 'shoot', at: TARGET } as const, ECHO],
    ...[stopAt(FAR_BANK), { do: 'shoot', target: 'bridge', at: [1.8, 0, 7] } as const, ...LEAVE],
  ],
});

/** Steps off the side, and shoots under the glass on the way down. */
const DIVE: Step[] = [
  { do: 'dash', to: [3, 0, 0], within: 0.15 },
  { do: 'look', at: [-0.3, -1.1, 9.9], seconds: 0.1 },
  { do: 'press', action: 'fire' },
  ECHO,
];

export const runs: Runs = {
  fastest: [...DIVE, dash(LAUNCHER), dash(GOAL)],
  extra: [
    ...DIVE,
    stopAt(FAR_BANK),
    stopAt([-3.8, 0, 11.2]),
    { do: 'shoot', target: 'booth' },
    stopAt([-3.8, 0, 14]),
    stopAt([-3.8, 0, 12]),
    ...LEAVE,
  ],
  wrong: [
    ...[{ do: 'shoot', at: TARGET } as const, ECHO, pause(2), { do: 'shoot', target: 'target' } as const],
    ...[dash([0, 0, 2.2], 0.1), { do: 'dash', to: LAUNCHER, hold: ['jump'] } as const],
  ],
};
