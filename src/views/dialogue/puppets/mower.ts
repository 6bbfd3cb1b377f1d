import { PALETTE } from '../../../components/core/materials';
import { fromAngles } from '../../../math/quaternion';
import { cos, sin } from '../../../math/trig';
import { cuboid, part, type Part } from '../../../render/geometry/part';
import { BALL, CYLINDER, IRON, lathe } from '../../../render/models/forms';
import { BEAD, bead, BOTH, enamel, rod, tube } from '../../../render/models/rods';
import type { Puppet } from './puppet';

const [CREAM, STEEL, LEAF, SUN] = [PALETTE.cream, '#b9c2c8', '#4f9e45', '#ffc53d'].map((color) => enamel(color));
const POT = lathe([0, -0.5], [0.34, -0.5], [0.44, 0.2], [0.5, 0.2], [0.5, 0.5], [0, 0.5]);

function wheel(side: number, z: number, across: number): Part[] {
  const y = across / 2;
  return [
    rod([side * 0.42, y, z], [side * 0.53, y, z], across, IRON),
    rod([side * 0.45, y, z], [side * 0.54, y, z], across * 0.62, CREAM),
    rod([side * 0.45, y, z], [side * 0.55, y, z], across * 0.2, SUN),
  ];
}

function daisy(x: number, y: number, z: number): Part[] {
  const petal = (turn: number): Part =>
    part(
      BEAD,
      [x + 0.055 * cos(turn), y + 0.055 * sin(turn), z],
      [0.08, 0.045, 0.02],
      enamel('#ffffff'),
      fromAngles(0, 0, turn),
    );
  return [
    rod([0.31, 0.5, -0.02], [x, y, z - 0.012], 0.016, LEAF),
    bead([x, y, z + 0.005], 0.055, SUN),
    ...[0, 60, 120, 180, 240, 300].map(petal),
  ];
}

/** A lawnmower with a tartan rug over its grass box, and a pot of daisies. */
export const MOWER: Puppet = {
  size: [1.1, 0.9, 1.2],
  color: '#d8553c',
  body: (color) => [
    cuboid([0, 0.22, 0.08], [0.84, 0.24, 0.92], enamel(color, 0.11)),
    cuboid([0, 0.12, 0.08], [0.88, 0.05, 0.98], CREAM),
    ...BOTH.flatMap((x) => [
      ...wheel(x, 0.36, 0.28),
      ...wheel(x, -0.24, 0.42),
      ...tube(
        [
          [x * 0.36, 0.3, -0.26],
          [x * 0.36, 0.8, -0.52],
          [x * 0.3, 0.87, -0.57],
        ],
        0.045,
        STEEL,
      ),
      part(BALL, [x * 0.29, 0.24, 0.53], [0.11, 0.09, 0.06], SUN),
    ]),
    rod([-0.32, 0.87, -0.57], [0.32, 0.87, -0.57], 0.065, IRON),
    cuboid([0, 0.42, -0.38], [0.6, 0.34, 0.36], enamel('#3f7f6e', 0.1)),
    ...[-0.17, 0, 0.17].map((x) => cuboid([x, 0.425, -0.38], [0.05, 0.345, 0.372], enamel('#f0d48a', 0.1))),
    ...tube(
      [
        [-0.3, 0.33, 0],
        [-0.37, 0.42, -0.02],
        [-0.38, 0.62, -0.06],
      ],
      0.07,
      STEEL,
    ),
    part(CYLINDER, [0, 0.36, 0.2], [0.4, 0.08, 0.4], IRON),
    part(POT, [0.33, 0.42, -0.03], [0.19, 0.17, 0.19], enamel('#e39461')),
  ],
  neck: [0, 0.36, 0.2],
  turn: 32,
  head: (color) => [
    cuboid([0, 0.545, 0.24], [0.56, 0.36, 0.46], { ...CREAM, round: 0.12 }),
    cuboid([0, 0.72, 0.2], [0.58, 0.13, 0.44], enamel(color, 0.06)),
    part(CYLINDER, [0, 0.8, 0.15], [0.27, 0.05, 0.27], IRON),
    ...tube(
      [
        [-0.1, 0.81, 0.15],
        [-0.25, 0.82, 0.17],
        [-0.32, 0.7, 0.2],
      ],
      0.014,
      CREAM,
    ),
    rod([-0.32, 0.69, 0.15], [-0.32, 0.69, 0.26], 0.035, SUN),
    ...BOTH.flatMap((x) => [
      part(BALL, [x * 0.215, 0.535, 0.435], [0.1, 0.07, 0.05], enamel('#f2a08a')),
      ...[0.48, 0.53, 0.58].map((y) => cuboid([x * 0.28, y, 0.21], [0.02, 0.022, 0.2], IRON)),
    ]),
    // The corners of a smile.
    ...BOTH.map((x) =>
      part(BALL, [x * 0.125, 0.487, 0.462], [0.1, 0.026, 0.03], enamel('#2a1414'), fromAngles(0, 0, x * 28)),
    ),
  ],
  eyes: { at: [0.125, 0.665, 0.43], across: 0.19, lid: '#b8432f', droop: -26, frown: -7 },
  mouth: { at: [0, 0.465, 0.455], size: [0.24, 0.14, 0.06] },
  lip: { travel: -0.04, parts: () => [cuboid([0, 0.415, 0.46], [0.22, 0.05, 0.09], { ...STEEL, round: 0.024 })] },
  limb: {
    pivot: [0.33, 0.48, -0.03],
    parts: () => [...daisy(0.38, 0.81, 0.02), ...daisy(0.46, 0.66, 0.05)],
    turn: (time, lively) =>
      fromAngles(0, 4 * Math.sin(time * 1.1), 6 * Math.sin(time * 1.7) + 6 * lively * Math.sin(time * 11)),
  },
  face: { centre: [0, 0.6, 0.3], radius: 0.38 },
};
