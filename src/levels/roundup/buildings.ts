import { PALETTE } from '../../components/core/materials';
import type { Triple } from '../../math/vector';
import { around, at, box, made, shaped, type Piece, type Span } from '../kit/boxes';
import { roof, split, TEAL, TILES, WHITEWASH } from '../kit/country';
import { barn, haystack, OAK } from '../kit/farm';
import { PAINTED_WOOD } from '../kit/farm-machines';
import { stand } from '../kit/frame';
import { board } from '../kit/signage';
import { BARN, BELL, LOFT_FLOOR, STALLS, TUNNELS } from './plan';

// What the drone flies into: the seed tunnels, the stables and the hayloft.

/** The flag that the bell sets. */
export const BELL_FLAG = 'bell';

const CANVAS = [PALETTE.cream, '#7cc4a4'];
const BOARDS = made('wood', '#b89468', 0);
const BRASS = made('marking', '#e8a030', 0);
const SHUTTER: Triple = [3.2, 4.2, 0.16];

function lamp(position: Triple, range: number): Piece {
  return { prefab: 'lamp', position, lamp: { color: '#ffc27a', intensity: 1.8, range } };
}

/** A striped tent. Its eaves are too low for the drone, and high enough to glimpse a stray under. */
function tunnel(x: number): Piece[] {
  return [
    ...split(TUNNELS.along, 2.6).flatMap(([from, to], i) =>
      stand([x, 0, (from + to) / 2], 0, roof('block', 5, to - from, 0.6, made('matte', CANVAS[i % 2], 0))),
    ),
    ...[-2.3, 2.3].flatMap((side) => TUNNELS.along.map((z) => at('decor', [x + side, 0.4, z], [0.2, 0.8, 0.2], OAK))),
    ...[-1.4, 1.4].map((side) =>
      box('decor', around(x + side, 0.5), [-0.1, 0.2], TUNNELS.along, made('turf', '#8cc858', 0)),
    ),
    lamp([x, 1.4, 12.5], 12),
  ];
}

/** A shutter sinks this far into the ground and rises this far, so that it is open for under half of the time. */
const [SUNK, RISE] = [1.2, 3.2];
const PERIODS = [5, 4, 3.2];

export function shutterOf(stall: number): { name: string; lowered: Triple; raised: Triple } {
  const [y, z] = [SHUTTER[1] / 2 - SUNK, STALLS.zs[stall]];
  return { name: `shutter ${stall + 1}`, lowered: [STALLS.front, y, z], raised: [STALLS.front, y + RISE, z] };
}

function stables(): Piece[] {
  const { zs, front, back, width, height } = STALLS;
  const length: Span = [zs[0] - width / 2, zs[2] + width / 2];
  const brick = made('brick', '#e0a880', 0);
  const gap = SHUTTER[0] / 2;
  const piers: Span[] = [
    [length[0], zs[0] - gap],
    [zs[0] + gap, zs[1] - gap],
    [zs[1] + gap, zs[2] - gap],
    [zs[2] + gap, length[1]],
  ];
  return [
    ...piers.map((z) => box('block', around(front, 0.5), [0, height], z, brick)),
    ...split(length, width).map(([z]) => box('block', [front + 0.25, back], [0, height], [z, z + 0.3], brick)),
    box('block', [front + 0.25, back], [0, height], [length[1] - 0.3, length[1]], brick),
    box('block', [back, back + 0.3], [0, height], length, brick),
    // A tall storey, for the shutters to rise into.
    box('block', [front - 0.3, back + 0.3], [height - 0.6, 6.3], around(zs[1], 18.2), TEAL),
    box('decor', [front - 0.4, back + 0.4], [height - 0.62, height - 0.3], around(zs[1], 18.4), WHITEWASH),
    ...stand([(front + back) / 2, 0, zs[1]], 0, [
      ...roof('block', 9.6, 19, 5.9, TILES),
      ...[-1, 1].map((side) =>
        at('decor', [side * 1.6, 6.7, 0], [5, 1.9, 18.1 + side * 0.02], { ...TEAL, roll: -side * 32 }),
      ),
    ]),
    ...board('STABLES', [front - 0.3, 5.2, zs[1]], -90, [5, 1.1], 'light'),
    ...zs.flatMap((z, i) => {
      const { name, lowered } = shutterOf(i);
      const lift = { travel: [0, RISE, 0], period: PERIODS[i] } as const;
      return [
        at('block', lowered, SHUTTER, { ...PAINTED_WOOD, name, yaw: 90, lift }),
        lamp([front - 2.5, 2, z], 8),
        at('decor', [front - 0.5, 2.1, z + 2.1], [0.3, 0.4, 0.3], made('glow', '#ffc98a', 0)),
        lamp([front + 4, 1.6, z], 8),
        ...haystack([back - 0.7, 0, z + 1.2], 90, 2),
      ];
    }),
  ];
}

const hayloft = stand(BARN, 0, [
  box('block', [-6.8, 6.8], [LOFT_FLOOR - 0.2, LOFT_FLOOR], [-5.8, 5.8], BOARDS),
  ...haystack([-4.4, LOFT_FLOOR, -2], 90, 1),
  ...haystack([4.4, LOFT_FLOOR, 2], 90, 1),
  ...haystack([0, LOFT_FLOOR, 0], 0, 1),
  lamp([0, 7, 0], 10),
  ...[-6.35, 6.35].map((z) =>
    at('block', [0, LOFT_FLOOR + 1.1, z], [3.2, 2.3, 0.16], {
      ...PAINTED_WOOD,
      door: { travel: [3.1, 0, 0], duration: 1.2, when: BELL_FLAG },
    }),
  ),
]);

const belfry = stand(BELL, 0, [
  ...[-1.2, 1.2].map((x) => box('block', around(x, 0.2), [-2.4, 1.3], around(0, 0.2), WHITEWASH)),
  ...roof('block', 3.4, 1.6, 1.1, TILES),
  at('decor', [0, 0.2, 0], [1.5, 1.7, 1.5], shaped('cone', BRASS)),
  at('block', [0, 0.25, 0], [0.9, 1.1, 0.9], { ...BRASS, collider: { shape: 'cylinder' } }),
  at('barrier', [0, 0, 0], [1.4, 1.4, 1.4]),
]);

export const buildings: Piece[] = [
  ...TUNNELS.xs.flatMap(tunnel),
  ...stables(),
  ...barn(BARN, true),
  ...hayloft,
  ...belfry,
];
