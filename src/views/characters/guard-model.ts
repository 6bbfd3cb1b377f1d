import { PALETTE } from '../../components/core/materials';
import { fitted } from '../../components/core/solid';
import { scale, ZERO } from '../../math/vector';
import { cuboid, part, placed, type Paint, type Part } from '../../render/geometry/part';
import { BALL, CYLINDER, FACING, IRON, lathe, spread, WAY_ON, type Model } from '../../render/models/forms';

const CREAM: Paint = { material: 'paint', color: PALETTE.cream, round: 0.06 };
const BLACK: Paint = { material: 'paint', color: '#11151b', round: 0.02 };
const BRASS: Paint = { material: 'marking', color: '#e8a050' };
/** Standing on its head. */
const RIVET = lathe([0.5, -0.5], [0.5, -0.36], [0.3, -0.36], [0.3, 0.18], [0, 0.5]);

/** Banded, to say that it is under pressure. The bands stand barely proud, so that a shot hits what is drawn. */
export const pipe: Model = (params) => {
  const { half, rotation } = fitted('pipe', scale(params.size, 0.5));
  const [across, length] = [half.x * 2, half.y * 2];
  const band = (at: number, width: number, paint: Paint): Part =>
    part(CYLINDER, [0, at, 0], [across + 0.012, Math.min(width, length / 4), across + 0.012], paint);
  return [
    part(CYLINDER, [0, 0, 0], [across, length, across], params),
    ...spread(length, 1.6).map((at) => band(at, 0.1, { material: 'paint', color: '#6d747d' })),
    ...[-1, 1].map((end) => band(end * (length / 2 - Math.min(0.08, length / 6)), 0.12, IRON)),
  ].map((each) => placed(each, ZERO, rotation));
};

/** Its lens is on +Z. The lamp on it is drawn each frame. */
export const camera: Model = ({ size: { x, y, z }, color }) => [
  cuboid([0, 0, -z * 0.1], [x, y, z * 0.9], { ...CREAM, color: color ?? PALETTE.cream }),
  cuboid([0, y * 0.5, z * 0.08], [x * 1.12, y * 0.14, z * 1.1], {
    material: 'paint',
    color: PALETTE.danger,
    round: 0.02,
  }),
  part(CYLINDER, [0, -y * 0.04, z * 0.4], [x * 0.74, z * 0.22, x * 0.74], BLACK, FACING),
];

/** The middle lights up when it is on, which is drawn each frame. */
export const target: Model = ({ size: { x, y, z } }) => [
  cuboid([0, 0, -z * 0.1], [x, y, z * 0.8], IRON),
  ...[0.9, 0.62, 0.34].map((share, ring) =>
    part(
      CYLINDER,
      [0, 0, z * 0.3],
      [x * share, z * (0.3 + ring * 0.05), y * share],
      ring === 1 ? BLACK : { material: 'marking' },
      FACING,
    ),
  ),
];

/** A square bin of brass points, so that it is not taken for a pot plant. */
export const tub: Model = (params) => {
  const { x, y, z } = params.size;
  return [
    cuboid([0, -y * 0.24, 0], [x * 0.84, y * 0.52, z * 0.84], { ...params, round: 0.04 }),
    cuboid([0, 0, 0], [x * 0.9, y * 0.07, z * 0.9], { material: 'glow', color: '#5dffb0' }),
    cuboid([0, y * 0.01, 0], [x * 0.76, y * 0.07, z * 0.76], { ...BLACK, round: 0 }),
    ...[-0.2, 0.2].flatMap((across) =>
      [-0.2, 0.2].map((along) => part(RIVET, [across * x, y * 0.27, along * z], [x * 0.28, y * 0.46, z * 0.28], BRASS)),
    ),
  ];
};

/** The guard machine, with its socket bare. */
export const emptyGunner: Model = (params) => {
  const { x, y, z } = params.size;
  const both = [-1, 1];
  return [
    ...both.map((side) =>
      cuboid([side * x * 0.33, -y * 0.41, 0], [x * 0.34, y * 0.18, z * 1.15], { ...IRON, round: 0.13 }),
    ),
    part(CYLINDER, [0, -y * 0.22, 0], [x * 0.45, y * 0.26, z * 0.45], IRON),
    cuboid([0, y * 0.04, 0], [x * 1.1, y * 0.34, z * 0.85], { ...params, round: 0.12 }),
    cuboid([0, y * 0.07, z * 0.42], [x * 0.5, y * 0.1, 0.04], CREAM),
    cuboid([-x * 0.62, y * 0.08, z * 0.35], [x * 0.26, y * 0.11, z * 1.1], WAY_ON),
  ];
};

/** The guard machine, with the offcut for a head. */
export const gunner: Model = (params) => {
  const { x, y, z } = params.size;
  return [
    ...emptyGunner(params),
    cuboid([0, y * 0.36, 0], [x * 0.84, y * 0.28, z * 0.84], { material: 'timber', round: 0.08 }),
    ...[-1, 1].flatMap((side) => [
      part(BALL, [side * x * 0.17, y * 0.39, z * 0.42], [0.16, 0.2, 0.07], { material: 'marking', color: '#ffffff' }),
      part(BALL, [side * x * 0.17, y * 0.39, z * 0.46], [0.08, 0.1, 0.04], BLACK),
    ]),
  ];
};
