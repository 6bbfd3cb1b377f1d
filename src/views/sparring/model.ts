// The sparring machine's pieces, in metres from the middle of its base.
import { PALETTE } from '../../components/core/materials';
import { fromAngles } from '../../math/quaternion';
import { vector, type Triple } from '../../math/vector';
import { cuboid, part, placed, type Form, type Part } from '../../render/geometry/part';
import { BALL, CYLINDER, FACING, IRON, lathe, type Model } from '../../render/models/forms';
import { bead, BOTH, disc, enamel, rod } from '../../render/models/rods';
import { restingEyes, type Eyes } from '../characters/eyes';
import { fittedTo } from '../characters/posing';

export const DUMMY_SIZE: Triple = [1, 1.9, 1];
/** The heights of the spring's two ends, and its coils. */
export const SPRING = { low: 0.18, high: 0.66, coils: 6 } as const;
export const DUMMY_NECK: Triple = [0, 1.42, 0];
/** The right one carries the tongs, and the left one the pad. */
export const SHOULDER = vector(0.42, 1.24, 0.02);
export const DUMMY_EYES: Eyes = { at: [0.095, 1.67, 0.19], across: 0.15, lid: '#8c2a22', droop: -22, frown: 24 };
export const CANVAS = '#e6c690';

const [RED, CREAM, STEEL, BLUE] = [PALETTE.danger, PALETTE.cream, '#c3ccd3', '#35507a'].map((color) => enamel(color));
const BAG: Form = {
  kind: 'lathe',
  smooth: true,
  profile: [
    [0.3, -0.5],
    [0.44, -0.4],
    [0.47, 0],
    [0.5, 0.3],
    [0.42, 0.45],
    [0.2, 0.5],
    [0, 0.5],
  ],
};
const COIL = lathe([0.36, 0], [0.43, -0.5], [0.5, 0], [0.43, 0.5], [0.36, 0]);

export function base(): Part[] {
  return [
    disc(0, 0.12, 0.98, IRON, lathe([0, -0.5], [0.5, -0.5], [0.5, 0.1], [0.45, 0.5], [0, 0.5])),
    disc(0.12, 0.19, 0.56, RED),
  ];
}

export function coil(): Part[] {
  return [part(COIL, [0, 0, 0], [0.4, 0.065, 0.4], STEEL, fromAngles(0, 0, 7))];
}

export function trunk(color: string): Part[] {
  return [
    disc(0.64, 1.42, 0.72, enamel(color), BAG),
    disc(0.63, 0.78, 0.66, BLUE, lathe([0, -0.5], [0.36, -0.5], [0.5, 0.1], [0.5, 0.5], [0, 0.5])),
    disc(0.77, 0.83, 0.68, CREAM),
    part(CYLINDER, [0, 0.8, 0.335], [0.17, 0.03, 0.14], enamel('#e3ad48'), FACING),
    ...[1.2, 1.27].flatMap((y) =>
      BOTH.map((x) => cuboid([0, y, 0.35], [0.09, 0.014, 0.014], IRON, fromAngles(0, 0, x * 35))),
    ),
    ...BOTH.map((x) => bead([x * 0.38, SHOULDER.y, SHOULDER.z], 0.22, BLUE)),
  ];
}

export function head(color: string): Part[] {
  return [
    part(BALL, [0, 1.63, 0.02], [0.46, 0.47, 0.46], enamel(color)),
    part(BALL, [0, 1.7, -0.04], [0.52, 0.41, 0.49], RED),
    ...BOTH.map((x) => part(BALL, [x * 0.22, 1.6, 0.03], [0.13, 0.26, 0.24], RED)),
    bead([0, 1.585, 0.25], 0.085, enamel('#c9774d')),
    cuboid([0, 1.505, 0.195], [0.17, 0.045, 0.05], enamel('#ffffff', 0.02), fromAngles(0, 0, 6)),
  ];
}

/** Round its own centre, punching along +Z. */
export function glove(): Part[] {
  return [
    part(BALL, [0, 0, 0.02], [0.42, 0.4, 0.48], RED),
    part(BALL, [0.17, 0.05, -0.02], [0.17, 0.19, 0.27], RED, fromAngles(14)),
    part(CYLINDER, [0, 0, -0.24], [0.27, 0.13, 0.27], CREAM, FACING),
  ];
}

/** One bar of the tongs, 1 m long. */
export function slat(): Part[] {
  return [cuboid([0, 0, 0], [0.035, 0.05, 1], { ...STEEL, round: 0 })];
}

export function pad(): Part[] {
  return [
    rod([0.42, 1.24, 0.02], [0.42, 1, 0.3], 0.08, IRON),
    bead([0.42, 1, 0.3], 0.11, STEEL),
    rod([0.42, 1, 0.3], [0.1, 0.98, 0.42], 0.08, IRON),
    cuboid([0.08, 0.98, 0.46], [0.46, 0.5, 0.13], { ...BLUE, round: 0.06 }),
    cuboid([0.08, 0.98, 0.47], [0.47, 0.09, 0.13], { ...CREAM, round: 0.03 }),
  ];
}

/** On all four sides, since whoever dodged is no longer in front. */
export function bullseyes(): Part[] {
  const ring = (across: number, i: number): Part =>
    part(
      CYLINDER,
      [0, 1.05, 0.33 + i * 0.008],
      [across, 0.05, across],
      { material: i % 2 ? 'glow' : 'matte', color: i % 2 ? '#e6bc10' : PALETTE.charcoal },
      FACING,
    );
  return [0, 90, 180, 270].flatMap((yaw) =>
    [0.44, 0.37, 0.24, 0.15].map((across, i) => placed(ring(across, i), vector(), fromAngles(yaw))),
  );
}

/** Switched off, for an entity that has its shape but does not spar. */
export const dummy: Model = ({ size, color }) => {
  const { low, high, coils } = SPRING;
  const at = (parts: Part[], x: number, y: number, z: number): Part[] =>
    parts.map((each) => placed(each, vector(x, y, z), fromAngles(0)));
  const spring = Array.from({ length: coils }, (_, i) => at(coil(), 0, low + ((high - low) * (i + 0.5)) / coils, 0));
  const body = [base(), trunk(color ?? CANVAS), head(color ?? CANVAS), pad(), restingEyes(DUMMY_EYES)];
  return fittedTo([...body, ...spring, at(glove(), -SHOULDER.x, SHOULDER.y, 0.36)].flat(), DUMMY_SIZE, size);
};
