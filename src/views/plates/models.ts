import { materialByMass, PALETTE } from '../../components/core/materials';
import { fromAngles } from '../../math/quaternion';
import { clamp } from '../../math/scalar';
import { ZERO, type Vector } from '../../math/vector';
import { cuboid, part, placed, type Form, type Paint, type Part } from '../../render/geometry/part';
import { weightText } from '../../render/models/crates';
import { BLACK, IRON, type Model } from '../../render/models/forms';
import { padOf, SINK } from '../../render/models/pads';
import { bead } from '../../render/models/rods';

const FLAT = fromAngles(0, 90);
/** A weight with a handle, as on a pair of scales. */
const WEIGHT: Form = {
  kind: 'prism',
  // prettier-ignore
  outline: [[-0.5, -0.5], [0.5, -0.5], [0.32, 0.22], [0.12, 0.22], [0.16, 0.42], [0, 0.5], [-0.16, 0.42], [-0.12, 0.22], [-0.32, 0.22]],
};

/** A plate is made of what a crate of the weight that it needs is made of, and shows one to three weights. */
const CLASSES = {
  card: { paint: { material: 'card', color: '#dcb583' }, ink: '#3a2414', weights: 1 },
  wood: { paint: { material: 'wood', color: '#a8683a' }, ink: PALETTE.cream, weights: 2 },
  steel: { paint: { material: 'paint', color: '#4d5663' }, ink: PALETTE.cream, weights: 3 },
} satisfies Record<string, { paint: Paint; ink: string; weights: number }>;

/** The middle, length and yaw of the gauge along each side of the frame. */
export function gaugesOf(size: Vector): { centre: Vector; length: number; width: number; yaw: number }[] {
  const { rim, deck } = padOf(size);
  return [0, 90, 180, 270].map((yaw) => {
    const [along, out] = yaw % 180 ? [size.z, size.x] : [size.x, size.z];
    const { centre } = placed(cuboid([0, deck, (out - rim) / 2], [1, 1, 1], IRON), ZERO, fromAngles(yaw));
    return { centre, length: along - 2 * rim, width: rim * 0.5, yaw };
  });
}

/** The frame, with a dark slot for each gauge. The layer draws the rest. */
export const plate: Model = ({ size }) => [
  padOf(size).frame,
  ...gaugesOf(size).map(({ centre: { x, y, z }, length, width, yaw }) =>
    cuboid([x, y, z], [length + 0.2 * width, 0.004, width * 1.2], { ...BLACK, round: 0 }, fromAngles(yaw)),
  ),
];

/** The part that sinks, at rest. */
export function plateTop(size: Vector, mass: number, color: string | null): Part[] {
  const { rim, top } = padOf(size);
  const { paint, ink, weights } = CLASSES[materialByMass(mass)];
  const [x, z] = [size.x - 2 * rim, size.z - 2 * rim];
  const across = clamp(Math.min(x, z), 0, 4);
  const lettering: Paint = { material: 'matte', color: ink };
  // Each half reads from its own side, across the longer way.
  const marks = [
    part(
      { kind: 'label', text: weightText(mass) },
      [0, top, across * 0.33],
      [across * 0.7, across * 0.24, 0.008],
      lettering,
      FLAT,
    ),
    ...Array.from({ length: weights }, (_, i) =>
      part(
        WEIGHT,
        [(i - (weights - 1) / 2) * across * 0.2, top, across * 0.13],
        [across * 0.16, across * 0.15, 0.008],
        { ...paint, color: ink },
        FLAT,
      ),
    ),
  ];
  const rivets = [-1, 1].flatMap((a) =>
    [-1, 1].map((b) =>
      bead([a * (x / 2 - across * 0.07), top - across * 0.01, b * (z / 2 - across * 0.07)], across * 0.06, {
        ...paint,
        color: '#d5dae0',
      }),
    ),
  );
  return [
    cuboid([0, top - SINK, 0], [x, 2 * SINK, z], { ...paint, color: color ?? paint.color, round: 0.025 }),
    ...(z > x ? [90, 270] : [0, 180]).flatMap((yaw) => marks.map((mark) => placed(mark, ZERO, fromAngles(yaw)))),
    ...(weights === 3 ? rivets : []),
  ];
}

export const TAG_WIDTH = 0.9;

/** A tag that faces +Z, with its point at the origin. Lettering on the floor cannot be read from across a room. */
export function plateTag(mass: number): Part[] {
  const board: Paint = { material: 'glow', color: PALETTE.charcoal };
  return [
    cuboid([0, 0.37, 0], [TAG_WIDTH + 0.12, 0.5, 0.02], board),
    cuboid([0, 0.12, 0], [0.17, 0.17, 0.02], board, fromAngles(0, 0, 45)),
    part({ kind: 'label', text: weightText(mass) }, [0, 0.41, 0.02], [TAG_WIDTH, 0.32, 0.008], {
      material: 'glow',
      color: PALETTE.cream,
    }),
  ];
}
