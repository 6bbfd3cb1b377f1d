// Idea: A girder has four sides, and each screen across it leaves a different one open.
import type { Step } from '../../../document/route';
import type { Triple } from '../../../math/vector';
import { box } from '../../kit/boxes';
import { trail } from '../../kit/signage';
import { prompt, slope } from '../parts';
import type { Runs } from '../trial';
import { BRICK, PAVING, SAND } from './colours';
import { hatchScreen } from './parts';
import { AFTERNOON, deck, lampPost, landing, parapet, trial, wayOut } from './place';

/** The sand is just too far below the girder for a boost to reach it. */
const [FLOOR, FAR, RAMP] = [-5.2, 19, -10.2];
const GOAL: Triple = [-3.5, 0, FAR + 3];
const [FIRST, SECOND] = [6, 13];

const top = (z: number): Step => ({ do: 'climb', to: [0, 0.5, z] });
const left = (z: number): Step => ({ do: 'climb', to: [1.5, -1, z] });
const right = (z: number): Step => ({ do: 'climb', to: [-1.5, -1, z] });
const under = (z: number): Step => ({ do: 'climb', to: [0, -2.5, z] });
const ontoGirder: Step[] = [{ do: 'go', to: [0, 0.5, -1] }, top(1.5)];
const pastFirst = [...ontoGirder, right(FIRST - 2), right(FIRST + 2)];
const pastSecond: Step[] = [
  under(SECOND - 2),
  under(SECOND + 1.5),
  right(SECOND + 3),
  top(FAR - 1.5),
  { do: 'go', to: [0, 0.5, FAR + 1] },
  { do: 'go', to: GOAL },
];

export default trial({
  name: 'Taking Sides',
  hints: [
    'Each screen has a way through.',
    'Hold the magnet and drive off the edge. Pass on the side, then underneath.',
  ],
  ...AFTERNOON,
  pieces: [
    landing(-6.6, -0.6, 15, -25),
    prompt('Hold {magnet} to cling to blue metal', [-3, 0, -2], [], 6),
    deck([-12, 6], [-8, 0]),
    parapet([-12, 6], [-8, -7.6]),
    lampPost([4.6, 0, -0.6]),
    box('metal', [-1, 1], [-2, 0], [0, FAR], { slight: {} }),
    hatchScreen([-3.4, 3], [FLOOR, 2.4], FIRST, { x: [-2.9, -0.7], y: [-2.1, 0.1] }),
    hatchScreen([-3.4, 3], [FLOOR, 2.4], SECOND, { x: [-1.3, 1.3], y: [-3.9, -1.7] }),
    { prefab: 'extra', position: [1.7, -1, 9.5] },
    // A slip ends on the sand, from which a ramp leads back.
    deck([-12, 6], [0, FAR], FLOOR, { faces: { top: { material: 'matte', color: SAND } } }),
    parapet([-12, -11.6], [0, FAR], FLOOR),
    parapet([5.6, 6], [0, FAR], FLOOR),
    slope(
      'block',
      [RAMP, FLOOR, 13],
      [RAMP, 0, 0],
      2.8,
      { ...BRICK, faces: { top: { material: 'concrete', color: PAVING } } },
      4.9,
    ),
    trail([-2, FLOOR, 15.5], [RAMP, FLOOR, 15.5]),
    deck([-12, 6], [FAR, FAR + 6]),
    [-8, 2].map((x) => lampPost([x, 0, FAR + 5.4])),
    wayOut(GOAL),
  ],
  route: [...pastFirst, ...pastSecond],
});

export const runs: Runs = {
  fastest: [
    { do: 'dash', to: [-4, 0, -0.2] },
    { do: 'leap', to: [-1.4, 0, 4] },
    { do: 'climb', to: [-1.5, -0.7, FIRST - 0.4] },
    { do: 'climb', to: [-1.5, -1.5, SECOND - 2.4] },
    { do: 'climb', to: [-0.5, -2.5, SECOND - 0.7] },
    { do: 'climb', to: [-0.6, -2.5, SECOND + 0.9] },
    right(SECOND + 2),
    { do: 'climb', to: [-0.8, 0.5, SECOND + 3.2] },
    { do: 'dash', to: [-0.9, 0, FAR - 1.5] },
    { do: 'dash', to: GOAL, hold: ['jump'] },
  ],
  extra: [...pastFirst, top(8.5), left(9.5), ...pastSecond],
  wrong: [
    ...ontoGirder,
    { do: 'press', action: 'jump' },
    { do: 'dash', to: [0, 0, FAR], hold: ['magnet'], seconds: 6 },
  ],
};
