// Idea: Hanging from a beam you add nothing to a weighbridge, and can still push whatever is tall enough.
import type { Step } from '../../../document/route';
import type { Triple } from '../../../math/vector';
import { around, box, made } from '../../kit/boxes';
import { stand } from '../../kit/frame';
import { STRIPES } from '../../kit/props';
import { board } from '../../kit/signage';
import { crate, plate, prompt, slope } from '../parts';
import type { Runs } from '../trial';
import { RAIL } from './colours';
import { booth, deck, jib, lampPost, landing, parapet, trial } from './place';

const FAR = 9;
/** The beam's underside. A cube that hangs there just clears the crate. */
const BEAM = 2.15;
const CRATE: Triple = [0, 0, -1.6];
const PLATE: Triple = [0.6, 0, FAR + 3.9];
const GOAL: Triple = [5.5, 0, FAR + 8];
const ON_BRIDGE = { parent: { name: 'bridge' } };

const hang = (z: number): Step => ({ do: 'climb', to: [0, BEAM - 0.5, z], within: 0.3 });
const ferry: Step[] = [
  { do: 'go', to: [5.4, 0.5, -5.8], within: 0.25 },
  { do: 'dash', to: [1.2, 0.5, -5.8], seconds: 2.5 },
  { do: 'go', to: [0, 0.5, -7.8], within: 0.25 },
  { do: 'leap', to: [0, BEAM, -7.6] },
  ...[-4, -2, 0, 2, 4, 6, 8, FAR + 1].map(hang),
];
const finish: Step[] = [
  { do: 'wait', seconds: 0.4 },
  { do: 'go', to: [3, 0.5, FAR + 1] },
  { do: 'go', to: [GOAL[0], 0.5, GOAL[2] - 3.5] },
  { do: 'go', to: GOAL },
];

export default trial({
  name: 'Excess Baggage',
  hints: [
    'The bridge weighs only what stands on it. What can you reach from the beam?',
    'Put the tall carton behind the crate, hang from the beam, and push them both across.',
  ],
  pieces: [
    landing(7.4, -3.6, -54, -21),
    prompt('You weigh 10 kg', [7.4, 1, -3.6]),
    deck([-5, 8], [-10, 0]),
    parapet([-5, 8], [-10, -9.6]),
    parapet([3, 8], [-0.4, 0]),
    lampPost([-4.4, 0, -0.6]),
    // Rails keep the carton in line, which is hard to do from the beam.
    box('block', [-1.2, -1], [0, 0.2], [-9.6, 0], RAIL),
    box('block', [1, 1.2], [0, 0.2], [-2.4, 0], RAIL),
    slope('block', [1.1, 0.2, -2.4], [1.9, 0.2, -4.4], 0.2, RAIL, 0.2),
    crate('crate', CRATE, 8, { size: [1.5, 1, 1.5] }),
    // A crate's own lettering is too small to read from the landing.
    [90, 180]
      .flatMap((yaw) => stand(CRATE, yaw, board('8 kg', [0, 0.5, 0.67], 0, [1.4, 0.86], 'light')))
      .map((piece) => ({ ...piece, parent: { name: 'crate' } })),
    crate('carton', [3.6, 0, -5.8], 4, { size: [1.7, 1.7, 1.7], collider: { friction: 0.3 } }),
    box('block', [-1, 1], [-0.5, 0], [0, FAR], {
      ...made('tread'),
      name: 'bridge',
      collider: { friction: 0.25 },
      door: { when: 'dump', travel: [0, -6.8, 0], duration: 1.2 },
    }),
    [-1.1, 1.1].map((x) => box('block', around(x, 0.2), [-0.5, 0.1], [0, FAR], { ...RAIL, ...STRIPES, ...ON_BRIDGE })),
    plate('overload', [0, 0, FAR / 2], 15, { size: [2, 0.1, FAR - 0.6], cable: null, ...ON_BRIDGE }),
    {
      prefab: 'timer',
      position: [0, -2, 0],
      timer: { when: 'overload', seconds: 2.5, sets: 'dump' },
      renderable: null,
      cable: null,
    },
    box('metal', [-0.6, 0.6], [BEAM, BEAM + 0.6], [-8.6, FAR + 1.6], { slight: {} }),
    jib([-6.5, 0.6], BEAM + 0.6, -6.5),
    jib([-3, 0.6], BEAM + 0.6, 1.2),
    jib([-3, 0.6], BEAM + 0.6, FAR - 1.2),
    board('BRIDGE DROPS AT 15 kg', [-3, BEAM + 1.85, FAR / 2], 90, [9, 1.3], 'danger'),
    box('metal', [-1.5, 4], [-3.2, -0.6], [FAR - 0.25, FAR]),
    { prefab: 'extra', position: [0, -2.2, FAR - 0.9] },
    deck([-4, 8], [FAR, FAR + 10.5]),
    plate('open', PLATE, 8, { size: [4, 0.1, 2.6] }),
    lampPost([-3.4, 0, FAR + 9.9]),
    booth(GOAL, 'open'),
  ],
  route: [...ferry, ...finish],
});

export const runs: Runs = {
  fastest: [
    { do: 'dash', to: [5, 0, -5.8] },
    { do: 'dash', to: [1.4, 0, -5.8] },
    { do: 'dash', to: [1.2, 0, -7.6] },
    { do: 'leap', to: [0, 0, -7.3] },
    ...[-5, 0, 8.9].map(hang),
    { do: 'dash', to: [2.6, 0, FAR + 1] },
    { do: 'dash', to: [GOAL[0] - 0.5, 0, GOAL[2] - 2.5] },
    { do: 'dash', to: GOAL },
  ],
  extra: [
    ...ferry,
    ...finish.slice(0, 2),
    { do: 'go', to: [3, 0.5, FAR + 0.6], within: 0.3 },
    { do: 'go', to: [3, 0.5, FAR - 0.8], hold: ['magnet'], within: 0.3 },
    { do: 'climb', to: [0.3, -2.2, FAR - 0.75] },
    { do: 'climb', to: [3, -0.4, FAR - 0.7] },
    { do: 'hop', to: [3, 0.5, FAR + 1] },
    ...finish.slice(2),
  ],
  wrong: [
    { do: 'go', to: [0, 0.5, -5] },
    { do: 'go', to: [0, 0.5, -3], within: 0.25 },
    { do: 'dash', to: PLATE, seconds: 8 },
  ],
};
