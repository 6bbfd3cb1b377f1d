import { AIRFRAME_SIZE } from '../../components/ship-airframe';
import type { MachineName } from '../../input/temporary';
import { vector, type Vector } from '../../math/vector';
import { cuboid, part, type Paint, type Part } from '../geometry/part';
import { drone } from '../../views/drone/model';
import { BALL } from '../models/forms';
import { gunner } from '../../views/characters/guard-model';
import { shipParts } from '../../views/ship/model';

const BOTH = [-1, 1];
const STANDING = vector(0.6, 1.8, 0.6);
const DRONE = vector(0.6, 0.6, 0.6);
const SHELL: Paint = { material: 'paint', color: '#c8c8c8', round: 0.1 };
const LIMB: Paint = { material: 'paint', color: '#8a8a8a', round: 0.06 };

function eyes(apart: number, y: number, z: number, width: number): Part[] {
  return BOTH.flatMap((side) => [
    part(BALL, [side * apart, y, z], [width, width * 1.25, width * 0.45], { material: 'paint', color: '#ffffff' }),
    part(BALL, [side * apart, y, z + width * 0.18], [width / 2, width * 0.65, width / 4], {
      ...LIMB,
      color: '#000000',
    }),
  ]);
}

/** The walker's outline without its skin. What hangs below `HIPS` is swung by the shader. */
function walker(): Part[] {
  return [
    ...BOTH.flatMap((side) => [
      cuboid([side * 0.155, -0.47, 0], [0.16, 0.58, 0.16], LIMB),
      cuboid([side * 0.155, -0.82, 0.045], [0.22, 0.16, 0.33], SHELL),
      cuboid([side * 0.38, 0.06, 0], [0.13, 0.46, 0.13], LIMB),
      part(BALL, [side * 0.12, 0.17, -0.4], [0.24, 0.2, 0.06], SHELL),
    ]),
    cuboid([0, -0.1, 0], [0.48, 0.19, 0.34], LIMB),
    cuboid([0, 0.22, 0], [0.6, 0.48, 0.46], SHELL),
    cuboid([0, 0.68, 0], [0.48, 0.44, 0.48], SHELL),
    ...eyes(0.11, 0.7, 0.24, 0.16),
  ];
}

/** Metres from the walker's centre. */
export const HIPS = -0.2;

/** Each machine round its centre, facing +Z, and the size that it is modelled at. */
export const BODIES: Record<MachineName, { size: Vector; parts(): Part[] }> = {
  cube: {
    size: vector(1, 1, 1),
    // A little small, so that it does not flicker through a player who stands just where it does.
    parts: () => [cuboid([0, 0, 0], [0.96, 0.96, 0.96], { ...SHELL, round: 0.16 }), ...eyes(0.19, 0.1, 0.48, 0.29)],
  },
  walker: { size: STANDING, parts: walker },
  gunner: { size: STANDING, parts: () => gunner({ ...SHELL, round: 0.1, size: STANDING, mass: 0 }) },
  drone: { size: DRONE, parts: () => drone({ ...SHELL, round: 0.1, size: DRONE, mass: 0 }) },
  ship: { size: AIRFRAME_SIZE, parts: () => shipParts(null, true) },
};
