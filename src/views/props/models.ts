import { PALETTE } from '../../components/core/materials';
import { cuboid, part, type Paint } from '../../render/geometry/part';
import { crate, onSides } from '../../render/models/crates';
import { ball, CYLINDER, FACING, IRON, lathe, toothed, type Model } from '../../render/models/forms';

export const drum: Model = (params) => {
  const { x, y, z } = params.size;
  return [
    part(CYLINDER, [0, 0, 0], [x * 0.94, y * 0.98, z * 0.94], params),
    ...[-0.47, -0.16, 0.16].map((at) => part(CYLINDER, [0, at * y, 0], [x, y * 0.05, z], IRON)),
    part(lathe([0.5, -0.5], [0.5, 0.5], [0.45, 0.5], [0.45, -0.5]), [0, y * 0.475, 0], [x, y * 0.06, z], IRON),
  ];
};

export const pallet: Model = (params) => {
  const { x, y, z } = params.size;
  return [
    cuboid([0, y * 0.35, 0], [x, y * 0.3, z], params),
    ...[-0.44, 0, 0.44].map((at) => cuboid([at * x, -y * 0.15, 0], [x * 0.1, y * 0.7, z], params)),
  ];
};

export const tree: Model = (params) => {
  const { x, y, z } = params.size;
  return [
    part(lathe([0.5, -0.5], [0.3, 0.5]), [0, -y * 0.3, 0], [x * 0.14, y * 0.4, z * 0.14], {
      material: 'matte',
      color: '#7a5238',
    }),
    part(ball(5), [0, y * 0.06, 0], [x, y * 0.56, z], params),
    part(ball(4), [x * 0.1, y * 0.3, -z * 0.06], [x * 0.66, y * 0.4, z * 0.66], params),
  ];
};

export const gear: Model = (params) => {
  const { x, y, z } = params.size;
  return [
    part(
      toothed(12, [
        [0, 0.4],
        [0.14, 0.5],
        [0.4, 0.5],
        [0.54, 0.4],
      ]),
      [0, 0, 0],
      [x, y, Math.max(z, 0.06)],
      params,
    ),
    part(CYLINDER, [0, 0, 0], [x * 0.26, z + 0.12, y * 0.26], { ...params, color: '#8d969e' }, FACING),
    ...[0, 1, 2, 3].map((i) =>
      part(
        CYLINDER,
        [Math.sin((i * Math.PI) / 2) * x * 0.26, Math.cos((i * Math.PI) / 2) * y * 0.26, 0],
        [x * 0.11, z + 0.03, y * 0.11],
        { ...params, color: '#151a20' },
        FACING,
      ),
    ),
  ];
};

export const fan: Model = (params) => {
  const { x, y, z } = params.size;
  return [
    part(
      toothed(5, [
        [0, 0.09],
        [0.04, 0.44],
        [0.2, 0.5],
        [0.44, 0.5],
        [0.56, 0.42],
        [0.6, 0.09],
      ]),
      [0, 0, 0],
      [x, y, z * 0.4],
      params,
    ),
    part(CYLINDER, [0, 0, 0], [x * 0.24, z, y * 0.24], { ...params, color: PALETTE.machine }, FACING),
  ];
};

/** One-sided: laid by `FACING`, it is seen from +Z. */
const DISC = lathe([0, -0.5], [0.5, -0.5]);
/** A crate with a bull's-eye in place of its weight. */
export const markedCrate: Model = (params) => [
  ...crate({ ...params, mass: 0 }),
  ...onSides(params.size, (depth, width) =>
    [0.64, 0.44, 0.24].map((share, ring) => {
      const across = Math.min(width, params.size.y) * share;
      const paint: Paint = ring === 1 ? IRON : { material: 'marking' };
      return part(DISC, [0, 0, depth + (ring - 3) * 0.006], [across, 0.01, across], paint, FACING);
    }),
  ),
];
