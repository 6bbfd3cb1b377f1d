// What the walker is made of: a wind-up toy with the offcut sitting in its collar.
import { PALETTE } from '../../../src/components/core/materials';
import { fromAngles } from '../../../src/math/quaternion';
import { smoothstep } from '../../../src/math/scalar';
import { cuboid, part, type Paint, type Part, type Point2 } from '../../../src/render/geometry/part';
import { ball, CYLINDER, FACING, lathe } from '../../../src/render/models/forms';
import { SIDES, SKELETON, type Joint } from '../../../src/views/walker/rig';

/** Parts, and the skin weights of at most two joints for a vertex at each height. */
export interface Piece {
  parts: Part[];
  weightsAt(y: number): [Joint, number][];
}

const paint = (color: string, round = 0): Paint => ({ material: 'paint', color, round });
const [SHELL, CREAM, BRASS, DARK, TEAL] = ['#f2672e', PALETTE.cream, '#f5bd45', '#39424f', '#2fb5b0'];
const [ROUND, BEAD] = [ball(6), ball(4)];
const RING = lathe([0.24, -0.5], [0.5, -0.5], [0.5, 0.5], [0.24, 0.5], [0.24, -0.5]);
const BOTH = [-1, 1];

function rigid(joint: Joint, ...parts: Part[]): Piece {
  return { parts, weightsAt: () => [[joint, 1]] };
}

/** A ribbed tube down a limb, which curves at the middle joint and follows the end one. */
function hose([upper, lower, end]: Joint[], width: number, ribs: number): Piece {
  const [top, middle, bottom] = [upper, lower, end].map((joint) => SKELETON[joint].at);
  const profile = Array.from({ length: 2 * ribs + 1 }, (_, i): Point2 => [i % 2 ? 0.5 : 0.39, i / (2 * ribs) - 0.5]);
  const form = { kind: 'lathe', profile, smooth: true } as const;
  return {
    parts: [part(form, [top.x, middle.y, 0], [width, top.y - bottom.y, width], paint(DARK))],
    weightsAt(y) {
      const [joint, share]: [Joint, number] =
        y > middle.y - 0.08
          ? [upper, smoothstep(middle.y - 0.08, middle.y + 0.08, y)]
          : [end, 1 - smoothstep(bottom.y, bottom.y + 0.05, y)];
      return [
        [joint, share],
        [lower, 1 - share],
      ];
    },
  };
}

const trunk = [
  rigid(
    'hips',
    cuboid([0, 0.78, 0], [0.48, 0.19, 0.34], paint(TEAL, 0.07)),
    part(CYLINDER, [0, 0.87, 0], [0.34, 0.1, 0.28], paint(DARK)),
  ),
  rigid(
    'chest',
    cuboid([0, 1.1, 0], [0.6, 0.44, 0.46], paint(SHELL, 0.13)),
    cuboid([0, 1.32, 0], [0.62, 0.11, 0.58], paint(CREAM, 0.05)),
    cuboid([0, 1.08, 0.215], [0.34, 0.22, 0.06], paint(CREAM, 0.03)),
    part(CYLINDER, [0.07, 1.08, 0.245], [0.13, 0.02, 0.13], paint(TEAL), FACING),
    cuboid([0.08, 1.095, 0.257], [0.014, 0.06, 0.008], paint(CREAM), fromAngles(0, 0, -35)),
    ...[-0.045, 0, 0.045].map((y) => cuboid([-0.075, 1.08 + y, 0.245], [0.1, 0.018, 0.01], paint(DARK))),
    part(CYLINDER, [0, 1.07, -0.23], [0.25, 0.04, 0.25], paint(DARK), FACING),
    // The offcut's seat has a rail behind it, and a lamp at each side.
    cuboid([0, 1.47, -0.285], [0.46, 0.05, 0.05], paint(TEAL, 0.02)),
    ...BOTH.flatMap((x) => [
      cuboid([x * 0.205, 1.41, -0.285], [0.05, 0.13, 0.05], paint(TEAL)),
      part(ROUND, [x * 0.35, 1.17, 0], [0.22, 0.22, 0.22], paint(TEAL)),
    ]),
  ),
  rigid(
    'key',
    part(CYLINDER, [0, 1.07, -0.32], [0.06, 0.2, 0.06], paint(BRASS), FACING),
    part(BEAD, [0, 1.07, -0.41], [0.11, 0.11, 0.11], paint(BRASS)),
    ...BOTH.map((x) => part(RING, [x * 0.115, 1.07, -0.41], [0.19, 0.045, 0.19], paint(BRASS), FACING)),
  ),
  rigid('head', cuboid([0, 1.56, 0], [0.48, 0.48, 0.48], { material: 'timber', round: 0.06 })),
  rigid(
    'eyes',
    ...BOTH.flatMap((x) => [
      part(ROUND, [x * 0.1, 1.6, 0.24], [0.165, 0.2, 0.07], paint('#ffffff')),
      part(ROUND, [x * 0.095, 1.595, 0.264], [0.088, 0.11, 0.04], paint('#1d1612')),
      part(BEAD, [x * 0.095 + 0.016, 1.62, 0.28], [0.028, 0.028, 0.016], paint('#ffffff')),
    ]),
  ),
];

const limbs = SIDES.flatMap(({ side, x }) => {
  const [leg, arm] = [SKELETON[`foot.${side}`].at.x, SKELETON[`hand.${side}`].at.x];
  return [
    hose([`thigh.${side}`, `shin.${side}`, `foot.${side}`], 0.165, 9),
    hose([`arm.${side}`, `forearm.${side}`, `hand.${side}`], 0.125, 8),
    rigid(
      `shin.${side}`,
      part(lathe([0, -0.5], [0.5, -0.5], [0.43, 0.5], [0, 0.5]), [leg, 0.25, 0], [0.22, 0.2, 0.22], paint(SHELL)),
      part(CYLINDER, [leg, 0.35, 0], [0.21, 0.04, 0.21], paint(CREAM)),
    ),
    rigid(
      `foot.${side}`,
      cuboid([leg, 0.105, 0.045], [0.23, 0.16, 0.35], paint(SHELL, 0.075)),
      cuboid([leg, 0.027, 0.045], [0.245, 0.054, 0.365], paint(CREAM, 0.025)),
    ),
    rigid(
      `hand.${side}`,
      part(CYLINDER, [arm, 0.7, 0], [0.165, 0.08, 0.165], paint(SHELL)),
      part(ROUND, [arm, 0.59, 0], [0.16, 0.2, 0.19], paint(CREAM)),
      part(BEAD, [arm - x * 0.035, 0.61, 0.085], [0.075, 0.1, 0.085], paint(CREAM)),
    ),
  ];
});

export const PIECES: Piece[] = [...trunk, ...limbs];
