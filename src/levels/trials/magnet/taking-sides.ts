// Idea: a girder has four sides, and each screen across it leaves a different one open.
import type { Step } from '../../../document/route';
import type { Triple } from '../../../math/vector';
import { around, at, box, type Piece } from '../../kit/boxes';
import { IRON, rod } from '../../kit/props';
import { prompt } from '../parts';
import type { Runs } from '../trial';
import { BRICK } from './colours';
import { deck, jib, lampPost, quay, screen, trial, wayOut } from './place';
import { MELT } from './scenery';

const GOAL: Triple = [5.5, 0, 27];
const SCREENS = [6, 12.5, 19];
const BLOCK: Triple = [-5.2, -0.6, 6];

/** A pier and a screen that leave only one side of the girder open: 1 is the left. */
function pier(z: number, open: 1 | -1): Piece[] {
  const span = (near: number): [number, number] => (open > 0 ? [-3, near] : [-near, 3]);
  return [
    box('block', span(1), [MELT, -2], around(z, 0.7), { ...BRICK, slight: {} }),
    ...screen(span(-1), [-2, 0], z),
    ...screen(span(1), [0, 3], z),
  ];
}

const top = (z: number): Step => ({ do: 'climb', to: [0, 0.5, z] });
const left = (z: number): Step => ({ do: 'climb', to: [1.5, -1, z] });
const right = (z: number): Step => ({ do: 'climb', to: [-1.5, -1, z] });
const under = (z: number): Step => ({ do: 'climb', to: [0, -2.5, z] });
const start: Step = { do: 'go', to: [0, 0.5, -0.5] };
const onward = [under(4.5), under(8), left(10), left(14), top(15.5), right(17.5), right(20.5), top(22)];
const finish: Step[] = [
  { do: 'go', to: [0, 0.5, 25] },
  { do: 'go', to: GOAL },
];

export default trial({
  name: 'Taking Sides',
  hints: ['The screens do not go all the way round.', 'Hold the magnet and drive off the edge. Pass underneath.'],
  pieces: [
    quay(-33, -19),
    prompt('Hold {magnet} to cling to blue metal', [5, 1, -4], [], 6),
    box('metal', [-1, 1], [-2, 0], [0, 24], { slight: {} }),
    jib([-8.5, 3], 3, SCREENS[0]),
    screen([-3, 3], [0, 3], SCREENS[0]),
    screen([-3, -1], [-2, 0], SCREENS[0]),
    screen([1, 3], [-2, 0], SCREENS[0]),
    pier(SCREENS[1], 1),
    pier(SCREENS[2], -1),
    at('metal', [BLOCK[0], BLOCK[1], 4.6], [1.6, 2.4, 3.6]),
    rod([BLOCK[0], 0.6, 6], [BLOCK[0], 3, 6], 0.16, IRON),
    { prefab: 'extra', position: [BLOCK[0], -2.5, 3.6] },
    deck([-3, 9], [24, 31]),
    [-2.4, 8.4].map((x) => lampPost([x, 0, 30.4])),
    wayOut(GOAL),
  ],
  route: [start, top(2), left(3.5), ...onward, ...finish],
});

export const runs: Runs = {
  fastest: [
    { do: 'dash', to: [3, 0, -0.4] },
    { do: 'leap', to: [1, 0, 3.6] },
    { do: 'climb', to: [0.6, -2.5, 5] },
    { do: 'climb', to: [0.6, -2.5, 7] },
    { do: 'climb', to: [1.5, -1, 8] },
    { do: 'climb', to: [0.7, 0.5, 9.3] },
    { do: 'dash', to: [0.8, 0, 11] },
    { do: 'dash', to: [1.9, 0, 12.9], hold: ['jump'] },
    { do: 'dash', to: [-0.8, 0, 17.5] },
    { do: 'dash', to: [-1.9, 0, 19.4], hold: ['jump'] },
    { do: 'dash', to: [0.9, 0, 22.6] },
    { do: 'dash', to: GOAL, hold: ['jump'] },
  ],
  extra: [
    start,
    top(3.5),
    { do: 'leap', to: [BLOCK[0], 0, 3.6] },
    { do: 'climb', to: [BLOCK[0] + 1.3, -1, 3.6] },
    { do: 'climb', to: [BLOCK[0], -2.3, 3.6] },
    { do: 'climb', to: [BLOCK[0] + 1.3, -0.5, 3.6] },
    { do: 'leap', to: [0, 0, 3.6] },
    right(4),
    ...onward,
    ...finish,
  ],
  wrong: [start, top(4), { do: 'press', action: 'jump' }, { do: 'dash', to: GOAL, hold: ['magnet'], seconds: 6 }],
};
