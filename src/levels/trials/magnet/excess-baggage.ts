// Idea: hanging from a beam you add nothing to a weighbridge, and can still push whatever is tall enough.
import type { Step } from '../../../document/route';
import type { Triple } from '../../../math/vector';
import { around, box, made, shaped } from '../../kit/boxes';
import { STRIPES } from '../../kit/props';
import { board } from '../../kit/signage';
import { crate, plate, prompt } from '../parts';
import type { Runs } from '../trial';
import { booth, deck, gantry, lampPost, parapet, player, trial } from './place';

const FAR = 9;
/** The beam's underside. A cube that hangs there just clears the crate. */
const BEAM = 2.15;
const PLATE: Triple = [0, 0, FAR + 2.2];
const GOAL: Triple = [4.5, 0, FAR + 9.5];
const ON_BRIDGE = { parent: { name: 'bridge' } };

const hang = (z: number): Step => ({ do: 'climb', to: [0, BEAM - 0.5, z], within: 0.3 });
const ferry: Step[] = [
  { do: 'push', to: [0, 0.85, -3.8], heaviest: 5, within: 0.25 },
  { do: 'go', to: [0, 0.5, -5.8], within: 0.25 },
  { do: 'leap', to: [0, BEAM, -5.7] },
  ...[-4, -2, 0, 2, 4, 6, PLATE[2] - 2.8].map(hang),
];
const finish: Step[] = [
  { do: 'climb', to: [1.1, BEAM + 0.3, FAR], within: 0.4 },
  { do: 'hop', to: [2.6, 0.5, FAR + 2] },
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
    player([6.5, 0, -6], -24, -15),
    prompt('You weigh 10 kg', [6, 0, -6]),
    deck([-6, 9], [-10, 0]),
    parapet([-6, 9], [-10, -9.6]),
    lampPost([-5.4, 0, -0.6]),
    crate('crate', [0, 0, -1.6], 8, shaped('marked-crate')),
    crate('carton', [3.2, 0, -3.8], 4, { ...shaped('marked-crate'), size: [1.7, 1.7, 1.7] }),
    box('block', [-1.2, 1.2], [-0.5, 0], [0, FAR], {
      ...made('tread'),
      name: 'bridge',
      collider: { friction: 0.25 },
      door: { when: 'dump', travel: [0, -6.8, 0], duration: 1.2 },
    }),
    [-1.3, 1.3].map((x) => box('block', around(x, 0.2), [-0.5, 0.25], [0, FAR], { ...STRIPES, ...ON_BRIDGE })),
    plate('overload', [0, 0, FAR / 2], 15, { size: [2.2, 0.1, FAR - 0.6], cable: null, ...ON_BRIDGE }),
    {
      prefab: 'timer',
      position: [0, -2, 0],
      timer: { when: 'overload', seconds: 2.5, sets: 'dump' },
      renderable: null,
      cable: null,
    },
    box('metal', [-0.6, 0.6], [BEAM, BEAM + 0.6], [-6.5, FAR + 1], { slight: {} }),
    gantry([-3, 3], BEAM + 0.6, 1.4),
    gantry([-3, 3], BEAM + 0.6, FAR - 1.4),
    board('DROPS AT 15 kg', [0, BEAM + 1.7, 1.05], 180, [5, 1], 'danger'),
    box('metal', [-1.5, 7], [-3.2, -0.6], [FAR - 0.25, FAR]),
    { prefab: 'extra', position: [0, -2.2, FAR - 0.9] },
    deck([-4, 8], [FAR, FAR + 12.5]),
    plate('open', PLATE, 8, { size: [3, 0.1, 2.4] }),
    lampPost([-3.4, 0, FAR + 11.9]),
    booth(GOAL, 'open'),
  ],
  route: [...ferry, ...finish],
});

export const runs: Runs = {
  fastest: [...ferry, ...finish],
  extra: [...ferry, ...finish],
  wrong: [
    { do: 'go', to: [0, 0.5, -3], within: 0.25 },
    { do: 'dash', to: PLATE, seconds: 8 },
  ],
};
