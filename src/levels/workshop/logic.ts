import { PALETTE } from '../../components/core/materials';
import type { StockName } from '../../document/level';
import type { Triple } from '../../math/vector';
import { at, made, shaped, type Extras, type Piece } from '../kit/boxes';
import { stand } from '../kit/frame';
import { board, floorBox, stencil } from '../kit/signage';
import { label } from './plan';

/** One logic box on the wall, with what presses it in front, and a hatch over it that its flag opens. */
interface Example {
  prefab: StockName;
  box: Extras;
  caption: string;
  inputs: readonly Piece[];
}

const SPACING = 2.9;
/** The z of the wall's face. */
const WALL = -3.5;
const WHITE = made('paint', PALETTE.cream, 0.05);

function plate(sets: string, x: number, z: number): Piece {
  return at('plate', [x, 0.05, z], [1.2, 0.1, 1.2], { plate: { sets } });
}

const EXAMPLES: readonly Example[] = [
  {
    prefab: 'relay',
    box: { relay: { when: ['relay left', 'relay right'], sets: 'relay' } },
    caption: 'A relay sets its flag while all, any or none of some others are set. This one wants both plates.',
    inputs: [
      plate('relay left', -0.8, -0.4),
      plate('relay right', 0.7, -0.4),
      at('crate', [-0.8, 0.4, 1.6], [0.8, 0.8, 0.8], { body: { mass: 8 } }),
    ],
  },
  {
    prefab: 'delay',
    box: { delay: { when: 'delay plate', sets: 'delay' } },
    caption: 'A delay wants you to stand there and mean it.',
    inputs: [plate('delay plate', 0, -0.4)],
  },
  {
    prefab: 'timer',
    box: { timer: { when: 'timer plate', sets: 'timer' } },
    caption: 'A timer gives you five seconds from each press. Spend them wisely.',
    inputs: [plate('timer plate', 0, -0.4)],
  },
  {
    prefab: 'toggle',
    box: { toggle: { when: 'toggle sensor', sets: 'toggle' } },
    caption: 'A sensor sets its flag while you are in it. A toggle changes its mind each time.',
    inputs: [
      at('sensor', [0, 1, -0.4], [1.4, 2, 1.4], { sensor: { sets: 'toggle sensor' }, cable: {} }),
      ...floorBox([-0.7, 0.7], [-1.1, 0.3], PALETTE.charcoal),
      stencil('sensor', [0, 0.02, -0.4], 0, [1.1, 0.5], PALETTE.charcoal, 90),
    ],
  },
  {
    prefab: 'counter',
    box: { counter: { when: 'counter plate', reset: 'counter reset', sets: 'counter' } },
    caption: 'A counter wants three presses of the left plate. The right one makes it forget.',
    inputs: [plate('counter plate', -0.7, -0.4), plate('counter reset', 0.8, -0.4)],
  },
];

/** A plinth whose exhibit depends on the seed. */
const PICKER: Piece[] = [
  { prefab: 'picker', position: [0, 1, WALL + 1], picker: { flags: ['picked crate', 'picked ball', 'picked can'] } },
  at('block', [0, 0.4, WALL + 1], [1.4, 0.8, 1.4], WHITE),
  ...(['crate', 'ball', 'can'] as const).map((prefab) =>
    at(prefab, [0, 1.2, WALL + 1], [0.8, 0.8, 0.8], { variant: { when: `picked ${prefab}` } }),
  ),
  ...board('CRATE, BALL\nOR CAN', [0, 3, WALL], 0, [2, 0.9], 'screen'),
  ...label('picker', [0, 4.65, WALL], 0, 0.5),
  at('prompt', [0, 2, 0], [SPACING, 4, 7], {
    prompt: { text: 'A picker sets one of its flags, by the seed. Only the variant that waits on that flag turns up.' },
  }),
];

function booth({ prefab, box, caption, inputs }: Example): Piece[] {
  return [
    { prefab, position: [0, 1.3, WALL + 0.12], ...box },
    ...board('SET', [0, 3, WALL], 0, [1, 0.6], 'screen'),
    at('door', [0, 3, WALL + 0.19], [1.2, 0.8, 0.12], {
      ...shaped('box', made('paint', PALETTE.machine)),
      collider: null,
      door: { when: prefab, travel: [0, 0.8, 0], duration: 0.4 },
    }),
    ...label(prefab, [0, 4.65, WALL], 0, 0.5),
    at('prompt', [0, 2, 0], [SPACING, 4, 7], { prompt: { text: caption } }),
    ...inputs,
  ];
}

/** The logic parts and their cables: 18 m by 8 m round `origin`, open toward +Z before it is turned by `yaw`. */
export function logicBay(origin: Triple, yaw = 0): Piece[] {
  return stand(origin, yaw, [
    at('block', [0, 2.6, WALL - 0.15], [17.4, 5.2, 0.3], made('plaster', '#7f8fd6')),
    ...[-8.73, 8.73].map((x) => at('block', [x, 2.7, WALL - 0.15], [0.34, 5.4, 0.5], WHITE)),
    ...[...EXAMPLES.map(booth), PICKER].flatMap((pieces, i) => stand([(i - 2.5) * SPACING, 0, 0], 0, pieces)),
  ]);
}
