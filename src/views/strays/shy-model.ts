import { PALETTE } from '../../components/core/materials';
import { fromAngles } from '../../math/quaternion';
import type { Triple } from '../../math/vector';
import { cuboid, part, type Paint, type Part } from '../../render/geometry/part';
import { ball } from '../../render/models/forms';
import type { Prop } from '../../render/props/props';

// The shy stray: a mop head on four legs, 1 x 0.9 x 1 m round the origin. It is pink while loose, as any stray is.

export const SHY_SIZE: Triple = [1, 0.9, 1];

const ROUND = ball(5);
const WOOL: Paint = { material: 'marking', color: '#f4eeff' };
const PINK: Paint = { material: 'marking', color: '#ff3d9a' };
const DARK: Paint = { material: 'matte', color: PALETTE.charcoal };
const SIDES = [-1, 1];

function fleece(paint: Paint, y: number): Part[] {
  return [
    part(ROUND, [0, y + 0.08, -0.1], [0.7, 0.66, 0.7], paint),
    ...SIDES.flatMap((side) => [0.06, -0.27].map((z) => part(ROUND, [side * 0.24, y, z], [0.5, 0.48, 0.46], paint))),
  ];
}

/** `ears` are raised by so many degrees, and `eyes` are so many metres across. */
function awake(ears: number, eyes: number): Part[] {
  return [
    ...fleece(WOOL, 0.03),
    part(ROUND, [0, 0.16, 0.3], [0.46, 0.44, 0.42], PINK),
    part(ROUND, [0, 0.16, -0.47], [0.2, 0.2, 0.2], PINK),
    ...SIDES.flatMap((side) => [
      part(ROUND, [side * 0.11, 0.26, 0.44], [eyes, eyes, 0.12], WOOL),
      part(ROUND, [side * 0.1, 0.26, 0.495], [0.07, 0.08, 0.04], DARK),
      part(
        ROUND,
        [side * (0.36 - ears / 500), 0.3 + ears / 280, 0.24],
        [0.46, 0.15, 0.1],
        PINK,
        fromAngles(0, 0, side * ears),
      ),
      ...[0.14, -0.3].map((z) => cuboid([side * 0.2, -0.3, z], [0.1, 0.3, 0.1], DARK)),
    ]),
  ];
}

function asleep(): Part[] {
  const blue: Paint = { material: 'matte', color: '#3f86c8' };
  return [
    ...fleece({ material: 'matte', color: '#a9cdea' }, -0.24),
    part(ROUND, [0, -0.25, 0.3], [0.46, 0.4, 0.42], blue),
    ...SIDES.flatMap((side) => [
      cuboid([side * 0.1, -0.17, 0.48], [0.12, 0.025, 0.04], DARK),
      part(ROUND, [side * 0.33, -0.26, 0.3], [0.4, 0.14, 0.1], blue, fromAngles(0, 0, -side * 35)),
    ]),
    cuboid([0, 0.35, -0.2], [0.03, 0.6, 0.03], DARK),
    cuboid([0.13, 0.54, -0.1], [0.32, 0.22, 0.01], WOOL, fromAngles(-38)),
  ];
}

export const SHY_MODELS = {
  calm: { key: 'shy stray calm', parts: () => awake(-10, 0.16) },
  alert: { key: 'shy stray alert', parts: () => awake(72, 0.22) },
  caught: { key: 'shy stray caught', parts: asleep },
  /** An exclamation mark, for over its head. */
  alarm: {
    key: 'shy stray alarm',
    slight: true,
    parts: () => [cuboid([0, 1.2, 0], [0.13, 0.4, 0.13], PINK), cuboid([0, 0.86, 0], [0.13, 0.13, 0.13], PINK)],
  },
} satisfies Record<string, Prop>;
