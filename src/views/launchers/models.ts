import { PALETTE } from '../../components/core/materials';
import { IDENTITY } from '../../math/quaternion';
import { vector, type Vector } from '../../math/vector';
import { cuboid, part, placed, type Paint, type Part } from '../../render/geometry/part';
import { lathe, rings, type Model } from '../../render/models/forms';
import { padOf, SINK } from '../../render/models/pads';
import { bead, BOTH, disc, enamel } from '../../render/models/rods';
import type { Prop } from '../../render/props/props';

const OFF = '#69707a';
const HEAD = lathe([0, -0.1], [0.5, -0.5], [0, 0.5]);

/** The frame. The layer draws the rest. */
export const launcher: Model = ({ size }) => {
  const { frame, deck, rim } = padOf(size);
  const bolts = BOTH.flatMap((a) =>
    BOTH.map((b) => bead([(a * (size.x - rim)) / 2, deck, (b * (size.z - rim)) / 2], rim * 0.5, enamel('#c9d0d8'))),
  );
  return [frame, ...bolts];
};

/** The part that kicks, at rest. It is grey, with dark rings, while it is off. */
export function launcherTop(size: Vector, isOn: boolean, color: string | null): Part[] {
  const { top, rim } = padOf(size);
  const [x, z] = [size.x - 2 * rim, size.z - 2 * rim];
  return [
    cuboid([0, top - SINK, 0], [x, 2 * SINK, z], enamel(isOn ? (color ?? PALETTE.springy) : OFF, 0.025)),
    ...rings(Math.min(x, z) * 0.88, enamel(isOn ? PALETTE.cream : PALETTE.charcoal)).map((ring) =>
      placed(ring, vector(0, top - 0.004, 0), IDENTITY),
    ),
  ];
}

/** Fills a box of 1 m under the top as it kicks. */
export const BELLOWS: Prop = {
  key: 'launcher bellows',
  parts: () =>
    [0, 1, 2, 3, 4].map((i) =>
      disc(i / 5 - 0.5, (i + 1) / 5 - 0.5, i % 2 ? 0.8 : 1, enamel(i % 2 ? PALETTE.charcoal : PALETTE.cream)),
    ),
};

/** Two arrowheads, one behind the other: 1 m long, and pointing up +Y. */
function arrow(material: Paint['material'], front: string, back: string): Prop {
  return {
    key: `launcher arrow ${front}`,
    slight: true,
    parts: () => [
      part(HEAD, [0, 0.15, 0], [0.62, 0.7, 0.62], { material, color: front }),
      part(HEAD, [0, -0.2, 0], [0.5, 0.6, 0.5], { material, color: back }),
    ],
  };
}

export const ARROWS = { on: arrow('marking', PALETTE.springy, '#d9bcff'), off: arrow('matte', OFF, OFF) };
