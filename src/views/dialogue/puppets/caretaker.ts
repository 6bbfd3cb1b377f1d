import { PALETTE } from '../../../components/core/materials';
import { fromAngles } from '../../../math/quaternion';
import { cos, sin } from '../../../math/trig';
import { cuboid, part, type Part } from '../../../render/geometry/part';
import { BALL, CONE, CYLINDER, FACING, IRON, lathe } from '../../../render/models/forms';
import { bead, BOTH, disc, enamel, rod, tube } from '../../../render/models/rods';
import type { Puppet } from './puppet';

const [BRASS, COPPER, CREAM, TWEED] = ['#e3ad48', '#b9703f', '#ffffff', '#5a5148'].map((color) => enamel(color));
const BOILER = lathe([0, -0.5], [0.36, -0.5], [0.5, -0.36], [0.5, 0.3], [0.42, 0.44], [0.22, 0.5], [0, 0.5]);
const FIRE = { material: 'glow', color: '#ff9a2e' } as const;

/** A plate riveted to the boiler, `yaw` degrees round from the front. */
function patch(yaw: number, y: number, color: string, tilt: number): Part[] {
  const turned = fromAngles(yaw, 0, tilt);
  const at = (out: number, round = 0, up = 0): [number, number, number] => [
    out * sin(yaw + round),
    y + up,
    out * cos(yaw + round),
  ];
  return [
    cuboid(at(0.3), [0.16, 0.15, 0.04], enamel(color, 0), turned),
    ...BOTH.flatMap((a) => BOTH.map((b) => cuboid(at(0.325, a * 10, b * 0.05), [0.02, 0.02, 0.012], IRON, turned))),
  ];
}

/** An old boiler in a flat cap, with a broom in one hand and a lantern in the other. */
export const CARETAKER: Puppet = {
  size: [0.8, 1.8, 0.8],
  color: '#2c6b6e',
  body: (color) => [
    ...BOTH.flatMap((x) => [
      cuboid([x * 0.16, 0.06, 0.07], [0.2, 0.12, 0.36], enamel('#54392c', 0.055), fromAngles(x * 12)),
      ...tube(
        [
          [x * 0.15, 0.1, 0],
          [x * 0.19, 0.28, 0.05],
          [x * 0.14, 0.48, 0],
        ],
        0.085,
        IRON,
      ),
      bead([x * 0.31, 1.07, 0], 0.16, BRASS),
    ]),
    disc(0.42, 1.24, 0.62, enamel(color), BOILER),
    ...[0.54, 1.03].map((y) => disc(y, y + 0.04, 0.645, BRASS)),
    part(CYLINDER, [0, 0.74, 0.29], [0.27, 0.07, 0.27], IRON, FACING),
    ...[-1, 0, 1].map((i) => cuboid([i * 0.06, 0.74, 0.326], [0.032, i ? 0.11 : 0.16, 0.01], FIRE)),
    part(CYLINDER, [0.14, 0.95, 0.275], [0.14, 0.06, 0.14], BRASS, fromAngles(26, 90)),
    part(CYLINDER, [0.152, 0.95, 0.3], [0.11, 0.012, 0.11], CREAM, fromAngles(26, 90)),
    cuboid([0.148, 0.962, 0.311], [0.012, 0.055, 0.006], enamel(PALETTE.danger), fromAngles(26, 0, 35)),
    ...patch(-38, 0.92, '#c8713f', 8),
    ...patch(62, 0.68, '#a9b7b8', -6),
    ...patch(205, 0.8, '#c8713f', -10),
    ...tube(
      [
        [0.1, 0.9, -0.26],
        [0.17, 1, -0.34],
        [0.2, 1.6, -0.33],
      ],
      0.1,
      IRON,
    ),
    part(CONE, [0.2, 1.66, -0.33], [0.19, 0.08, 0.19], BRASS),
    disc(1.2, 1.3, 0.2, IRON),
    // The lantern arm.
    ...tube(
      [
        [0.33, 1.07, 0],
        [0.4, 0.84, 0.02],
        [0.37, 0.84, 0.24],
      ],
      0.065,
      IRON,
    ),
    bead([0.37, 0.84, 0.26], 0.12, COPPER),
    part(CONE, [0.37, 0.745, 0.27], [0.16, 0.08, 0.16], TWEED),
    part(CYLINDER, [0.37, 0.645, 0.27], [0.11, 0.13, 0.11], { material: 'glow', color: '#ffd27a' }),
    part(CYLINDER, [0.37, 0.57, 0.27], [0.15, 0.03, 0.15], TWEED),
  ],
  neck: [0, 1.26, 0],
  turn: 65,
  head: () => [
    cuboid([0, 1.47, 0.01], [0.46, 0.4, 0.4], { ...COPPER, round: 0.13 }),
    part(BALL, [0, 1.7, 0.02], [0.56, 0.19, 0.54], TWEED, fromAngles(0, -5, 5)),
    part(CYLINDER, [0, 1.665, 0.19], [0.42, 0.03, 0.36], enamel('#453d36'), fromAngles(0, 4, 5)),
    bead([0, 1.79, 0.02], 0.05, BRASS),
    part(BALL, [0, 1.455, 0.25], [0.1, 0.11, 0.12], BRASS),
    ...BOTH.flatMap((x) => [
      rod([x * 0.22, 1.48, 0], [x * 0.265, 1.48, 0], 0.12, BRASS),
      part(BALL, [x * 0.115, 1.62, 0.235], [0.16, 0.05, 0.06], CREAM, fromAngles(0, 0, x * -14)),
    ]),
  ],
  eyes: { at: [0.1, 1.535, 0.185], across: 0.135, lid: '#96552e', droop: -32, frown: -6 },
  mouth: { at: [0, 1.335, 0.19], size: [0.19, 0.12, 0.06] },
  lip: {
    travel: 0.022,
    parts: () =>
      BOTH.map((x) => part(BALL, [x * 0.105, 1.388, 0.225], [0.25, 0.1, 0.1], CREAM, fromAngles(x * 12, 0, x * -18))),
  },
  limb: {
    pivot: [-0.31, 1.07, 0],
    parts: () => [
      ...tube(
        [
          [-0.33, 1.07, 0],
          [-0.41, 0.86, 0.03],
          [-0.38, 0.94, 0.24],
        ],
        0.065,
        IRON,
      ),
      bead([-0.38, 0.95, 0.26], 0.13, COPPER),
      rod([-0.36, 0.3, 0.29], [-0.4, 1.5, 0.24], 0.04, enamel(PALETTE.wood)),
      part(CONE, [-0.355, 0.2, 0.295], [0.27, 0.36, 0.14], enamel('#e8c766')),
      part(CYLINDER, [-0.358, 0.3, 0.292], [0.125, 0.04, 0.075], enamel(PALETTE.danger)),
    ],
    turn: (time, lively) => fromAngles(0, 3 + 3 * Math.sin(time * 1.5) + lively * (7 + 5 * Math.sin(time * 4.2)), -1),
  },
  face: { centre: [0, 1.52, 0.08], radius: 0.36 },
};
