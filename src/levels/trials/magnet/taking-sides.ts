// Idea: a girder has four sides, and each screen across it leaves a different one open.
import type { Step } from '../../../document/route';
import type { Triple } from '../../../math/vector';
import { around, at, box, type Piece } from '../../kit/boxes';
import { drum, IRON, rod } from '../../kit/props';
import { exit, prompt } from '../parts';
import type { Runs } from '../trial';
import { BRICK, FRAME } from './colours';
import { deck, gantry, lampPost, parapet, player, screen, trial } from './place';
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
    player([5.5, 0, -1.5], -20, -16),
    prompt('Hold {magnet} to cling to blue metal', [2, 0, -2], [], 5),
    deck([-4, 7], [-8, 0]),
    parapet([-4, 7], [-8, -7.6]),
    lampPost([-3.4, 0, -0.6]),
    drum([-3, 0, -6.6], '#3f9a7a'),
    box('metal', [-1, 1], [-2, 0], [0, 24], { slight: {} }),
    gantry([-8.5, -3.6], 3, SCREENS[0]),
    box('decor', [-3, 3], [3, 3.6], around(SCREENS[0], 0.68), FRAME),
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
    exit(GOAL),
  ],
  route: [start, top(2), left(3.5), ...onward, ...finish],
});

export const runs: Runs = {
  fastest: [start, top(2), left(3.5), ...onward, ...finish],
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
