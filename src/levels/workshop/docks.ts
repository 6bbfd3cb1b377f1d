import { machineFlag } from '../../components/docks';
import { PALETTE } from '../../components/core/materials';
import { cos, sin } from '../../math/trig';
import type { Triple } from '../../math/vector';
import { at, made, shaped, type Piece } from '../kit/boxes';
import { stand } from '../kit/frame';
import { CREAM } from '../kit/props';
import { stencil } from '../kit/signage';
import { label } from './plan';

const RADIUS = 7.6;
const PLINTH = 1.3;
const ON_PLINTH = -2.6;

const PAINT = made('paint');
const pine = (side: number): Piece =>
  at('decor', [0, PLINTH + 0.5, ON_PLINTH], [side, side, side], shaped('cube', made('timber')));
const eyes = [-0.2, 0.2].flatMap((x) => [
  at('decor', [x, PLINTH + 0.6, ON_PLINTH + 0.52], [0.29, 0.36, 0.13], shaped('ball', made('paint', '#ffffff'))),
  at('decor', [x, PLINTH + 0.6, ON_PLINTH + 0.57], [0.15, 0.19, 0.07], shaped('ball', made('paint', '#1d1612'))),
]);
const bands = [0.08, 0.92].map((y) =>
  at('decor', [0, PLINTH + y, ON_PLINTH], [1.08, 0.16, 1.08], made('paint', PALETTE.climbable)),
);

/** Each machine: its bearing from the middle of the court, its display model, and a hint about its controls. */
const MACHINES = {
  cube: { bearing: 74, displayModel: [pine(1), ...eyes], hint: '{jump} boosts. Push things by running into them.' },
  'magnet-cube': { bearing: 49, displayModel: [pine(1), ...eyes, ...bands], hint: 'Hold {magnet} to climb metal.' },
  gunner: {
    bearing: 24,
    displayModel: [at('decor', [0, PLINTH + 0.9, ON_PLINTH], [0.6, 1.8, 0.6], shaped('gunner', PAINT))],
    hint: '{fire} shoots, and {slow} slows the world.',
  },
  walker: {
    bearing: -24,
    displayModel: [{ prefab: 'model', position: [0, PLINTH, ON_PLINTH], model: { file: 'offcut:walker.glb' } }],
    hint: '{use} picks things up, and {fire} throws or kicks.',
  },
  drone: {
    bearing: -49,
    displayModel: [at('decor', [0, PLINTH + 0.7, ON_PLINTH], [1.2, 1.2, 1.2], shaped('drone', PAINT))],
    hint: 'It flies where you look. {up} climbs and {down} sinks.',
  },
  ship: {
    bearing: -74,
    displayModel: [
      at('decor', [0, PLINTH + 0.7, ON_PLINTH], [1.5, 0.75, 3], { ...shaped('ship', PAINT), yaw: 65, pitch: 12 }),
    ],
    hint: 'Turn round and fly through the gate. {fire} is the afterburner.',
  },
} satisfies Record<string, { bearing: number; displayModel: Piece[]; hint: string }>;

export type DockedMachine = keyof typeof MACHINES;

export function dockOf(machine: DockedMachine, height = 0): Triple {
  const { bearing } = MACHINES[machine];
  return [RADIUS * sin(bearing), height, RADIUS * cos(bearing)];
}

/** A pad for each machine, in an arc that faces the start. */
export const docks: Piece[] = [
  at('prompt', [0, 2, -4], [10, 4, 14], {
    prompt: { text: 'Step on a dock to change machine. The physics yard is behind you.' },
  }),
  ...(Object.keys(MACHINES) as DockedMachine[]).flatMap((prefab) => {
    const { bearing, displayModel, hint } = MACHINES[prefab];
    return stand(dockOf(prefab), bearing + 180, [
      { prefab: 'dock', position: [0, 1, 0], dock: { prefab } },
      at('block', [0, PLINTH / 2, ON_PLINTH], [2.7, PLINTH, 1.4], made('plaster', '#45a898', 0.08)),
      at('block', [0, PLINTH - 0.04, ON_PLINTH], [2.9, 0.12, 1.6], CREAM),
      ...label(prefab, [0, 0.7, ON_PLINTH + 0.7]),
      stencil('dock', [0, 0.03, 1.65], 0, [1.6, 0.8], PALETTE.charcoal, 90),
      ...displayModel,
      at('prompt', [0, 2, 2], [5, 4, 7], { prompt: { text: hint }, volume: { when: machineFlag(prefab) } }),
    ]);
  }),
];
