import type { Vector } from '../../math/vector';
import { cuboid, part, type Part } from '../../render/geometry/part';
import { BALL, BLACK, CYLINDER, IRON, IVORY, WAY_ON, type Model } from '../../render/models/forms';
import { BOTH } from '../../render/models/rods';

/** The pieces of a humanoid machine that move apart, each round the centre of the whole. */
export const GUARD = {
  foot: ({ x, y, z }: Vector, side: number): Part[] => [
    cuboid([side * x * 0.33, -y * 0.41, 0], [x * 0.34, y * 0.18, z * 1.15], { ...IRON, round: 0.13 }),
  ],
  trunk: ((params) => {
    const { x, y, z } = params.size;
    return [
      part(CYLINDER, [0, -y * 0.22, 0], [x * 0.45, y * 0.26, z * 0.45], IRON),
      cuboid([0, y * 0.04, 0], [x * 1.1, y * 0.34, z * 0.85], { ...params, round: 0.12 }),
      cuboid([0, y * 0.07, z * 0.42], [x * 0.5, y * 0.1, 0.04], IVORY),
    ];
  }) satisfies Model,
  arm: ({ x, y, z }: Vector): Part[] => [
    cuboid([-x * 0.62, y * 0.08, z * 0.35], [x * 0.26, y * 0.11, z * 1.1], WAY_ON),
  ],
  /** The offcut. */
  head: ({ x, y, z }: Vector): Part[] => [
    cuboid([0, y * 0.36, 0], [x * 0.84, y * 0.28, z * 0.84], { material: 'timber', round: 0.08 }),
    ...BOTH.flatMap((side) => [
      part(BALL, [side * x * 0.17, y * 0.39, z * 0.42], [0.16, 0.2, 0.07], { material: 'marking', color: '#ffffff' }),
      part(BALL, [side * x * 0.17, y * 0.39, z * 0.46], [0.08, 0.1, 0.04], BLACK),
    ]),
  ],
};

/** A humanoid machine with its head socket empty. */
export const emptyGuard: Model = (params) => [
  ...BOTH.flatMap((side) => GUARD.foot(params.size, side)),
  ...GUARD.trunk(params),
  ...GUARD.arm(params.size),
];

/** The same, with the offcut for a head. */
export const guard: Model = (params) => [...emptyGuard(params), ...GUARD.head(params.size)];
