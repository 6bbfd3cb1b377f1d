import { PALETTE } from '../../components/core/materials';
import type { Triple } from '../../math/vector';
import { at, box, every, made, shaped, type Extras, type Piece } from '../kit/boxes';
import { cottage, hills, tree } from '../kit/country';
import { cart, fence, lanternPost, roundBale, stringLights } from '../kit/farm';
import { bunting, flowerpot, LEAVES, roses, shrub, tallTree } from '../kit/garden';
import { drum, logPile, pipework, railing } from '../kit/props';
import { board } from '../kit/signage';

// The camera looks along -Z, at what happens between x = -2 and 2.

function ground(look: Extras, back = -150): Piece[] {
  return [
    box('block', [-12, 12], [-1, 0], [-8, 8], look),
    ...[-1, 1].map((side) => box('decor', [side * 12, side * 150], [-1, 0], [back, 8], look)),
    ...(back < -8 ? [box('decor', [-12, 12], [-1, 0], [back, -8], look)] : []),
  ];
}

function crate(x: number, z: number, side: number, yaw: number): Piece {
  return at('decor', [x, side / 2, z], [side, side, side], { ...shaped('crate', made('wood')), yaw });
}

function light(position: Triple, color: string, intensity: number): Piece {
  return { prefab: 'lamp', position, lamp: { color, intensity, range: 10 } };
}

export const BACK_DOOR: readonly Piece[] = [
  ...ground(made('turf', '#7fae52')),
  ...hills([0, 0, 0], 70, 3),
  box('decor', [-12, -3.6], [0, 6], [-3, 0.9], made('brick')),
  box('decor', [-3.62, -3.5], [0.7, 2], [-0.65, 0.65], made('paint', PALETTE.charcoal)),
  box('decor', [-3.7, -3.2], [2, 2.2], [-0.8, 0.8], made('hazard')),
  ...board('OUT', [-4.1, 2.2, 0.9], 0, [0.9, 0.45]),
  box('conveyor', [-4, -1.4], [0.6, 0.9], [-0.5, 0.5], { conveyor: { velocity: [1, 0, 0] } }),
  ...[-3, -1.7].map((x) => box('decor', [x - 0.08, x + 0.08], [0, 0.6], [-0.45, 0.45], made('paint', PALETTE.machine))),
  crate(0, 0.2, 0.7, 12),
  at('decor', [1.9, 0.02, 0], [1.5, 0.04, 1.5], shaped('cylinder', made('concrete'))),
  ...logPile([-3.4, 0, -9], 20),
  ...fence([-3.6, -2.6], [12, -2.6]),
  ...bunting([-3.6, 3.4, -2.4], [6, 3, -2.6], 0, 14),
  ...tallTree('oak', [6.2, 0, -4], 7, LEAVES[0]),
  ...tallTree('poplar', [1, 0, -14], 9, LEAVES[1]),
  shrub([3.8, 0, -1.8], 1.4, LEAVES[2]),
  ...roses([0.8, 0, -1.9]),
  ...flowerpot([3.3, 0, 0.6], 0.5, '#f2a9c4'),
];

export const FIELD_EDGE: readonly Piece[] = [
  ...ground(made('turf', '#86b653')),
  ...hills([0, 0, 0], 70, 5),
  ...fence([-12, -2.2], [12, -2.2]),
  at('decor', [2.4, 0.04, 0], [1.7, 0.08, 1.7], shaped('cylinder', made('paint', PALETTE.wayOn))),
  at('decor', [2.4, 0.05, 0], [1.5, 0.1, 1.5], shaped('cylinder', made('paint', PALETTE.charcoal))),
  // Nothing the colour of pine stands behind the cube.
  ...cart([9, 0, -14], 60),
  ...roundBale(-7, -6, 85),
  ...roundBale(-4.4, -11, 60),
  ...[-4.2, 4.2].flatMap((x) => lanternPost(x, -2, 3.2)),
  ...stringLights([-4.2, 3.1, -2], [4.2, 3.1, -2]),
  ...[-14, -7, 8].flatMap((x, i) => tree(x, -17 - i * 3, 7 + i, i)),
];

export const GATEHOUSE: readonly Piece[] = [
  ...ground(made('concrete', '#8d93a3')),
  box('decor', [-14, 14], [0, 2.3], [-3, -2.6], made('brick')),
  box('decor', [-14, 14], [2.3, 2.45], [-3.1, -2.5], made('concrete')),
  box('decor', [1, 3], [0, 2.6], [-1.3, -1.15], made('paint', PALETTE.cream)),
  ...[1, 3].map((x) => box('decor', [x - 0.08, x + 0.08], [0, 2.6], [-1.3, -0.3], made('hazard'))),
  box('decor', [0.75, 3.25], [2.6, 2.8], [-1.5, -0.1], made('paint', PALETTE.danger)),
  ...board('BACK IN 5 MINS', [-1, 1.75, -2.6], 0, [2.4, 0.55]),
  crate(0, 0.2, 0.7, 20),
  ...lanternPost(-3.8, -1.6, 3.2),
  drum([4, 0, -1.6], PALETTE.machine),
  ...[-9, 1, 11].flatMap((x, i) => cottage([x, 0, -24 - i * 3], x * -2, '#8a8fb5', 5 + i)),
  light([0.5, 3, 2.5], '#ffd9a0', 1.6),
];

/** A tower of the town, with some of its windows lit. */
function tower(x: number, i: number): Piece[] {
  const [top, z] = [2 + ((i * 7) % 5) * 1.5, -28 - (i % 3) * 4];
  const windows = every(1.8, -4, top - 1).flatMap((y, row) =>
    [-1.6, 0, 1.6]
      .filter((_, column) => (row * 5 + column * 3 + i * 2) % 7 < 4)
      .map((across) => at('decor', [x + across, y, z + 0.05], [0.8, 0.9, 0.1], made('glow', '#ffc98a', 0))),
  );
  return [box('decor', [x - 2.8, x + 2.8], [-20, top], [z - 6, z], made('matte', '#39406e', 0)), ...windows];
}

export const ROOFTOP: readonly Piece[] = [
  box('block', [-12, 12], [-1, 0], [-4, 8], made('concrete', '#8d93a3')),
  at('decor', [2.3, 0.02, 0], [4.6, 0.04, 4.6], shaped('cylinder', made('paint', PALETTE.wayOn))),
  at('decor', [2.3, 0.03, 0], [4.2, 0.05, 4.2], shaped('cylinder', made('paint', PALETTE.charcoal))),
  ...railing([
    [-12, 0, -3.8],
    [12, 0, -3.8],
  ]),
  ...pipework(
    [
      [-4, 0, -2.5],
      [-4, 1.8, -2.5],
      [-9, 1.8, -2.5],
    ],
    0.35,
    PALETTE.machine,
  ),
  crate(-0.4, 0.4, 0.7, -10),
  ...every(6, -30, 30).flatMap(tower),
  light([0.5, 3.2, 3], '#ffd9a0', 1.7),
];
