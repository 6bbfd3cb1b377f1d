import { PALETTE } from '../../components/core/materials';
import { around, at, box, every, made, shaped, type Piece } from '../kit/boxes';
import { bounds, cottage, CROPS, grown, hills, stripes, tree, turf, type GroundRectangle } from '../kit/country';
import { stand } from '../kit/frame';
import { stencil } from '../kit/signage';
import { FARM } from './plan';

// Scenery outside the hedge: the Works, the Watch House, the town and the countryside.

const VERGE = 12;
const NEIGHBOURS = 70;
const LIT = made('glow', '#ffc98a', 0);
const WALLS = [PALETTE.cream, '#f0c8a0', '#c8d8d0', '#e8b8a8'];
const SOWN = [CROPS.lavender, CROPS.stubble, CROPS.clover, [...CROPS.stubble, ...CROPS.plough]];

/** Four plots that frame one. A face is cut into at most eight cells a side, so a long one takes fewer triangles. */
function frame(plot: GroundRectangle, width: number): GroundRectangle[] {
  const { x, z } = grown(plot, width);
  return [
    { x, z: [z[0], plot.z[0]] },
    { x, z: [plot.z[1], z[1]] },
    { x: [x[0], plot.x[0]], z: plot.z },
    { x: [plot.x[1], x[1]], z: plot.z },
  ];
}

const land: Piece[] = [
  ...frame(FARM, VERGE).map((plot) => turf(plot, '#79a850')),
  ...frame(grown(FARM, VERGE), NEIGHBOURS).flatMap((plot, i) => stripes(plot, i < 2 ? 'x' : 'z', 11.7, SOWN[i], 112)),
  ...frame(grown(FARM, VERGE + NEIGHBOURS), 900).map((plot) => turf(plot, '#747f54', 'marking')),
  ...[[-46, 0] as const, [106, 146] as const].map((z) =>
    box('decor', [-1.8, 1.8], [0, 0.03], z, made('matte', '#c4b08a', 0)),
  ),
  ...hills([0, 0, 40], 170, 3),
];

const works = stand([0, 0, -58], 0, [
  box('decor', [-24, 24], [0, 12], [-12, 12], made('matte', '#c47a58', 0)),
  ...every(12, -18, 18).map((x) =>
    at('decor', [x, 12, 0], [10.4, 6, 23.6], { ...made('matte', '#55606e', 0), roll: 30 }),
  ),
  ...[-19, -12, 12, 19].map((x) => box('decor', around(x, 4), [3, 9], [12, 12.2], LIT)),
  box('decor', [-3.5, 3.5], [0, 6], [12, 12.2], made('matte', PALETTE.machine, 0)),
  stencil('THE WORKS', [0, 9, 12.1], 0, [16, 3], PALETTE.cream),
  at('decor', [29, 14, 0], [4, 28, 4], made('matte', '#b0684c', 0)),
  at('decor', [29, 26, 0], [4.6, 1.4, 4.6], made('matte', PALETTE.cream, 0)),
  at('emitter', [29, 28.5, 0], [2, 1, 2], { emitter: { effect: 'steam', rate: 5 } }),
]);

const watchHouse = stand([-14, 0, 156], 180, [
  box('decor', [-12, 12], [0, 26], [-9, 9], made('matte', '#8478b0', 0)),
  box('decor', [-13, 13], [26, 27.2], [-10, 10], made('matte', PALETTE.cream, 0)),
  box('decor', [2, 10], [27, 39], [-2, 6], made('matte', '#8478b0', 0)),
  box('decor', [1.6, 10.4], [34, 37], [-2.4, 6.4], made('glow', '#8fe0d8', 0)),
  at('decor', [6, 42, 2], [14, 6, 14], shaped('cone', made('matte', '#4a4470'))),
  ...[7, 13, 19].flatMap((y, floor) =>
    [-8, -2.7, 2.7, 8].map((x, i) =>
      box('decor', around(x, 3), around(y, 2.6), [9, 9.2], (i + floor) % 3 ? LIT : made('matte', '#39405e', 0)),
    ),
  ),
  stencil('WATCH HOUSE', [0, 23.4, 9.1], 0, [19, 3], PALETTE.cream),
]);

const town: Piece[] = [
  ...[-42, 14, 30].flatMap((x, i) =>
    cottage([x, 0, 132 + (i % 3) * 7], 170 + i * 5, WALLS[i % 4], 4.5 + (i % 2) * 2.5),
  ),
  ...[-1, 1].flatMap((side) => [...cottage([side * 50, 0, 36 - side * 22], -side * 90, WALLS[1 + side])]),
];

const TREES = [
  [-37, 22, 11],
  [-36, 70, 12],
  [19, 88, 10],
  [36, 68, 11],
  [-16, -7, 10],
];

export const beyond: Piece[] = [
  ...land,
  ...bounds(grown(FARM, VERGE + 2), 36),
  ...works,
  ...watchHouse,
  ...town,
  ...TREES.flatMap(([x, z, height], i) => tree(x, z, height, i)),
];
