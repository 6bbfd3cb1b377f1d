import { PALETTE } from '../../components/core/materials';
import { at, made, shaped, type Piece } from '../kit/boxes';
import {
  balloon,
  bounds,
  CROPS,
  farLand,
  textured,
  grown,
  hills,
  split,
  stripes,
  surround,
  tree,
  turf,
} from '../kit/country';
import type { GroundRectangle } from '../kit/country';
import { barn, hedge, silo } from '../kit/farm';
import { crane, windPump } from '../kit/farm-machines';

const SOWN = [CROPS.lawn, CROPS.stubble, CROPS.clover, CROPS.greens, CROPS.lawn, CROPS.clover, CROPS.lavender];
/** The most plots along a side, and the stripes in each, so that the largest field is still cheap to draw. */
const MOST_PLOTS = 10;
const STRIPES = 8;
const VERGE = 25;

/** A grid of striped plots in alternating directions, so that speed is visible whichever way the drone flies. */
function stripedPlots({ x, z }: GroundRectangle, side: number): Piece[] {
  const width = Math.max(33, side / MOST_PLOTS);
  return split(x, width).flatMap((xs, i) =>
    split(z, width).flatMap((zs, j) =>
      stripes(
        { x: xs, z: zs },
        (i + j) % 2 ? 'x' : 'z',
        width / STRIPES,
        SOWN[(i * 3 + j * 2) % SOWN.length],
        Infinity,
      ),
    ),
  );
}

/** A lit tower that marks a corner from right across the field. */
function tower(x: number, z: number, height: number): Piece[] {
  const width = height / 5;
  return [
    at('block', [x, height / 2, z], [width, height, width], made('matte', PALETTE.cream, 0)),
    at('decor', [x, height * 0.88, z], [width * 1.04, height * 0.1, width * 1.04], made('glow', '#ffc98a', 0)),
    at(
      'decor',
      [x, height + width * 0.45, z],
      [width * 1.7, width * 0.9, width * 1.7],
      shaped('cone', made('matte', '#a65a44')),
    ),
  ];
}

/** A square field round the origin, with a farm in the middle to steer by. */
export function land(side: number): Piece[] {
  const half = side / 2;
  const field: GroundRectangle = { x: [-half, half], z: [-half, half] };
  const height = 14 + side / 25;
  const corners = [-1, 1].map((way) => way * (half + 2 + height / 10));
  return [
    ...textured('turf', stripedPlots(field, side)),
    ...surround(field, VERGE).map((plot) => turf(plot, '#79a850')),
    ...farLand(grown(field, VERGE), 2000),
    ...hedge(field, side / 6, 0),
    ...bounds(grown(field, VERGE), 60 + side / 10),
    ...corners.flatMap((x) => corners.flatMap((z) => tower(x, z, height))),
    ...hills([0, 0, 0], half * 1.42 + 60, 5),
    ...barn([0, 0, 30]),
    ...windPump([20, 0, 14], 'wind pump'),
    ...crane([-28, 0, 36], 'crane'),
    ...silo(-14, 42, 11),
    ...[
      [34, 38],
      [-30, -8],
      [26, -30],
      [-12, -40],
    ].flatMap(([x, z], i) => tree(x, z, 9 + i, i)),
    ...balloon([30, 40, 110], 'balloon', '#e8709a'),
  ];
}
