import { fromAngles } from '../../../math/quaternion';
import { cos, sin } from '../../../math/trig';
import { cuboid, part } from '../../../render/geometry/part';
import { BALL, CYLINDER, IRON, lathe } from '../../../render/models/forms';
import { bead, BOTH, disc, enamel, rod, tube } from '../../../render/models/rods';
import { DOME } from '../../characters/eyes';
import type { Puppet } from './puppet';

const [BRASS, STONE, WATER, ZINC, BOW] = ['#eab748', '#bdb7a8', '#6fd3ee', '#aab6bd', '#d8455a'].map((color) =>
  enamel(color),
);
const FOOT = lathe([0, -0.5], [0.5, -0.5], [0.5, -0.2], [0.34, 0.1], [0.28, 0.5], [0, 0.5]);
const BARREL = lathe([0, -0.5], [0.32, -0.5], [0.5, -0.36], [0.5, 0.5], [0, 0.5]);
const PAIL = lathe([0, -0.5], [0.38, -0.5], [0.5, 0.5], [0.45, 0.5], [0.42, 0.2], [0, 0.2]);
const FLUTES = [0, 45, 90, 135, 180, 225, 270, 315];

/** A village pump in a bow tie. */
export const PUMP: Puppet = {
  size: [0.7, 1.7, 0.8],
  color: '#3b78b5',
  body: (color) => [
    cuboid([0, 0.05, 0], [0.7, 0.1, 0.8], { ...STONE, round: 0.04 }),
    disc(0.1, 0.34, 0.42, enamel(color), FOOT),
    disc(0.3, 1.02, 0.21, enamel(color)),
    ...FLUTES.map((turn) =>
      rod([0.1 * sin(turn), 0.36, 0.1 * cos(turn)], [0.1 * sin(turn), 0.9, 0.1 * cos(turn)], 0.06, enamel(color)),
    ),
    ...[0.33, 0.89].map((y) => disc(y, y + 0.045, 0.3, BRASS)),
    bead([0, 0.965, 0.145], 0.055, BOW),
    ...BOTH.map((x) =>
      rod([x * 0.12, 0.965, 0.14], [0, 0.965, 0.14], 0.1, BOW, lathe([0, -0.5], [0.5, -0.5], [0.1, 0.5])),
    ),
    part(PAIL, [0.08, 0.21, 0.29], [0.24, 0.22, 0.22], ZINC),
    part(CYLINDER, [0.08, 0.28, 0.29], [0.205, 0.01, 0.185], WATER),
    ...tube(
      [
        [0.08, 0.85, -0.06],
        [0.28, 0.98, -0.13],
        [0.3, 1.42, -0.13],
      ],
      0.055,
      enamel(color),
    ),
  ],
  neck: [0, 1.02, 0],
  turn: 50,
  head: (color) => [
    disc(1, 1.5, 0.42, enamel(color), BARREL),
    disc(1.49, 1.53, 0.48, BRASS),
    part(DOME, [0, 1.53, 0], [0.4, 0.22, 0.4], enamel(color)),
    bead([0, 1.665, 0], 0.075, BRASS),
    ...tube(
      [
        [0, 1.29, 0.17],
        [0, 1.31, 0.31],
        [0, 1.25, 0.37],
      ],
      0.085,
      BRASS,
    ),
    rod([0, 1.265, 0.358], [0, 1.215, 0.39], 0.115, BRASS),
    ...BOTH.map((x) =>
      cuboid([x * 0.1, 1.475 - x * 0.008, 0.2], [0.11, 0.02, 0.03], IRON, fromAngles(x * 24, 0, x * -12)),
    ),
  ],
  eyes: { at: [0.092, 1.385, 0.165], across: 0.135, lid: '#2d5e91', droop: -20, frown: 0 },
  mouth: { at: [0, 1.135, 0.19], size: [0.19, 0.11, 0.06] },
  // It has a drip.
  lip: { travel: -0.025, parts: () => [part(BALL, [0, 1.195, 0.4], [0.04, 0.06, 0.04], WATER)] },
  limb: {
    pivot: [0.3, 1.42, -0.13],
    parts: () => [
      bead([0.3, 1.42, -0.13], 0.1, BRASS),
      ...tube(
        [
          [0.2, 1.52, -0.13],
          [0.3, 1.42, -0.13],
          [0.39, 1.2, -0.13],
          [0.36, 0.85, -0.13],
          [0.4, 0.66, -0.13],
        ],
        0.045,
        IRON,
      ),
      bead([0.405, 0.63, -0.13], 0.11, BRASS),
    ],
    turn: (time, lively) => fromAngles(0, 0, 3 + 3 * Math.sin(time * 1.2) + lively * (22 + 18 * Math.sin(time * 5))),
  },
  face: { centre: [0, 1.33, 0.08], radius: 0.37 },
};
