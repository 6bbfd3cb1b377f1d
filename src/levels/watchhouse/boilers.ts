import { PALETTE } from '../../components/core/materials';
import type { Triple } from '../../math/vector';
import { at, box, every, made, shaped, type Piece } from '../kit/boxes';
import { stand } from '../kit/frame';
import { cabinet, dial, drum, IRON, rod, wallFan } from '../kit/props';
import { cameraOnRiser, COPPER, steamMain } from '../kit/security';
import { board, stencil } from '../kit/signage';
import { ACCENTS, entryCheckpoint, doorway, HALL_EXIT, HEIGHT, lamps, room, TOWER_FOOT, wayOn } from './plan';
import { tub } from './tub';

// Two fixed cameras, each mounted on a steam pipe.

const [ACCENT] = ACCENTS;
const EXIT = doorway(-TOWER_FOOT);

/** An upright boiler, 3.3 m across, with a firebox front and back. */
function boiler(position: Triple, number: number): Piece[] {
  const front: Piece[] = [
    box('decor', [-0.7, 0.7], [0.3, 1.3], [1.3, 1.75], IRON),
    ...every(0.26, -0.39, 0.39).map((x) => at('decor', [x, 0.8, 1.75], [0.14, 0.6, 0.03], made('glow', '#ff9a3c', 0))),
    ...dial([0, 2.1, 1.6], 0, 0.7, number * 35 - 60),
    stencil(String(number), [0, 2.9, 1.67], 0, [0.5, 0.6], PALETTE.cream),
    { prefab: 'lamp', position: [0, 0.8, 2.3], lamp: { color: '#ff9a4a', intensity: 1, range: 4 } },
  ];
  return stand(position, 0, [
    at('block', [0, 1.9, 0], [3.3, 3.8, 3.3], { ...made('paint', ACCENT, 0.4), collider: { shape: 'cylinder' } }),
    ...[0.15, 3.35].map((y) => rod([0, y - 0.12, 0], [0, y + 0.12, 0], 3.4, made('paint', PALETTE.charcoal, 0))),
    at('decor', [0, 4.4, 0], [0.9, 1.2, 0.9], shaped('cylinder', made('paint', COPPER, 0))),
    ...front,
    ...stand([0, 0, 0], 180, front),
  ]);
}

const dressing: Piece[] = [
  ...[-5.2, -1.7, 1.8].flatMap((x, i) => boiler([x, 0, 42.8], i + 1)),
  box('block', [-7, 2], [0, 3.4], [42.4, 43.2], IRON),
  ...steamMain(
    [
      [-7, 4.3, 42.8],
      [6.5, 4.3, 42.8],
      [6.5, 4.3, 53.5],
      [-2.5, 4.3, 53.5],
      [-2.5, 0, 53.5],
    ],
    0.45,
    COPPER,
  ),
  ...steamMain(
    [
      [-1.5, 0, 36.35],
      [-1.5, 3.2, 36.35],
      [6.2, 3.2, 36.35],
    ],
    0.3,
    PALETTE.cream,
  ),
  ...cabinet([0, 0, 54], 180),
  ...cabinet([1.8, 0, 54], 180),
  drum([5.9, 0, 53], '#c47a58'),
  drum([4.8, 0, 53.3], PALETTE.cream),
  ...wallFan([-7, 3.5, 46.8], 90),
  // It closes the strip under the second camera, and is too tall to jump onto.
  box('block', [-7, -4.2], [0, 1.9], [44.2, 49.6], made('paint', ACCENT, 0.3)),
  ...[45.6, 48.2].flatMap((z) => dial([-4.2, 1.2, z], 90, 0.7, z * 20)),
  ...board('CAUTION\nLIVE STEAM', [7, 2.9, 40.4], -90, [2.2, 1], 'light'),
  ...board('STAIRS', [-5, 3.4, 54], 180, [2.2, 0.65], 'wayOn'),
  ...lamps([-3.5, 38.4], [2.6, 38.8], [5, 45.5], [0, 49.5]),
];

export const boilers: Piece[] = [
  ...room({
    z: [36, 54],
    accent: ACCENT,
    back: [HALL_EXIT],
    front: [EXIT],
    windows: [45.5, 50],
    finish: { floor: made('tread', '#7d8594', 0), sound: { sound: { loop: 'machine' } } },
  }),
  ...wayOn(54.5, 1, EXIT, ['boilers', '!stores']),
  ...cameraOnRiser('boiler east', [6.45, 2.7, 38.3], -90, HEIGHT, { fov: 52, range: 7.6, patience: 0.8 }),
  ...cameraOnRiser('boiler west', [-6.45, 2.7, 50.2], 90, HEIGHT, { fov: 60, range: 9.6, patience: 0.8 }),
  ...tub([-6.1, 0, 38.4]),
  ...tub([6.2, 0, 47.6]),
  ...dressing,
  entryCheckpoint('boilers', [-4, 0, 37.6], 80, 'The Boiler Room', 'Reach the stairs unseen'),
];
