// Idea: When something stops you and you go on climbing, it is the metal that moves.
import type { Step } from '../../../document/route';
import type { Triple } from '../../../math/vector';
import type { Runs } from '../trial';
import { boom, wagon, WAGON } from './parts';
import { deck, lampPost, landing, NIGHTFALL, notice, parapet, pondTrial, track, wayOut } from './place';

const TOP = WAGON.top;
/** The wagon is always under a boom, but neither boom alone can send it the whole way. */
const [LENGTH, FIRST, SECOND, FAR] = [10, 6, 12.5, 21.5];
const BACK = -2.2;
const GOAL: Triple = [-3, TOP, FAR + 3];

const onDeck = (z: number, x = 0): Triple => [x, TOP + 0.5, z];
const board: Step[] = [
  { do: 'go', to: onDeck(1, -3.2) },
  { do: 'hop', to: onDeck(2) },
];
const hopOver = (z: number): Step[] => [
  { do: 'go', to: onDeck(z - 1.3) },
  { do: 'hop', to: onDeck(z + 1.3) },
  { do: 'go', to: onDeck(z + 1.5), within: 0.3 },
];
const driveAt = (z: number, seconds: number): Step => ({
  do: 'dash',
  to: onDeck(z),
  within: 0.1,
  hold: ['magnet'],
  seconds,
});
const cross: Step[] = [
  ...hopOver(FIRST),
  driveAt(FIRST, 5.5),
  ...hopOver(SECOND),
  driveAt(SECOND, 4),
  { do: 'go', to: onDeck(FAR + 1) },
  { do: 'go', to: GOAL },
];

export default pondTrial({
  name: 'Wrong End',
  hints: [
    'Drive into a bar with the magnet on, keep driving, and watch the wheels.',
    'Hop over the bar, turn round, and drive at it from there with the magnet on. Then do the same at the next.',
  ],
  ...NIGHTFALL,
  pieces: [
    landing(-10.5, 1.6, 50, -21, TOP),
    deck([-13, -2.2], [-1, 2], TOP),
    parapet([-13, -5], [-1, -0.6], TOP),
    notice('WAGON ROLLS FREELY\nNO ENGINE FITTED', [5.5, TOP + 2.6, 3.4], -115),
    track(WAGON.gauge, [BACK - 1, FAR]),
    wagon(LENGTH, [BACK, FAR - LENGTH - 0.05]),
    [FIRST, SECOND].map(boom),
    { prefab: 'extra', position: [0.6, TOP + 2.2, BACK + 0.3] },
    deck([-6, 4], [FAR, FAR + 6], TOP),
    [-5.4, 3.4].map((x) => lampPost([x, TOP, FAR + 5.4])),
    wayOut(GOAL),
  ],
  route: [...board, ...cross],
});

export const runs: Runs = {
  fastest: [
    { do: 'dash', to: onDeck(1.7, -3.2) },
    { do: 'dash', to: onDeck(3, -1), hold: ['jump'] },
    { do: 'dash', to: onDeck(FIRST - 1.2, -0.5) },
    { do: 'dash', to: onDeck(FIRST + 1.3), hold: ['jump'] },
    { do: 'wait', seconds: 0.1 },
    driveAt(FIRST, 2.4),
    { do: 'dash', to: onDeck(SECOND - 1.8) },
    { do: 'dash', to: onDeck(SECOND + 1.3), hold: ['jump'] },
    { do: 'wait', seconds: 0.1 },
    driveAt(SECOND, 1),
    { do: 'dash', to: onDeck(17.9, -0.5) },
    { do: 'dash', to: GOAL, hold: ['jump'] },
  ],
  extra: [
    ...board,
    driveAt(FIRST, 4),
    { do: 'go', to: onDeck(BACK + 1, 0.6), within: 0.2 },
    { do: 'press', action: 'jump' },
    { do: 'wait', seconds: 1.2 },
    ...cross,
  ],
  wrong: [...board, ...hopOver(FIRST), { do: 'dash', to: onDeck(LENGTH) }, { do: 'leap', to: GOAL }],
};
