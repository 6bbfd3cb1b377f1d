import { PALETTE } from '../../components/core/materials';
import { fromAngles } from '../../math/quaternion';
import { scale, vector } from '../../math/vector';
import { cuboid, part, placed, type Paint, type Part } from '../../render/geometry/part';
import { BALL, BRIGHT, CYLINDER, IRON, lathe, WAY_ON, type Model } from '../../render/models/forms';

const GUARD = lathe([0.43, -0.5], [0.5, -0.5], [0.5, 0.5], [0.43, 0.5], [0.43, -0.5]);
const BOTH = [-1, 1];

function rotor(x: number, z: number, frame: Paint): Part[] {
  const [across, along] = [x * 0.3, z * 0.3];
  return [
    part(GUARD, [across, 0.4, along], [0.44, 0.09, 0.44], z > 0 ? WAY_ON : frame),
    part(CYLINDER, [across, 0.36, along], [0.1, 0.18, 0.1], IRON),
  ];
}

/** Round its own hub, in the model's 1 m box. */
export const BLADE = cuboid([0, 0, 0], [0.36, 0.015, 0.06], BRIGHT, fromAngles(0, 14));

/** Where each blade is, and the yaw at which it rests. */
export const HUBS = BOTH.flatMap((x) =>
  BOTH.map((z) => ({ at: vector(x * 0.3, 0.44, z * 0.3), yaw: x * 35 + z * 20, way: x * z })),
);
const BLADES = HUBS.map(({ at, yaw }) => placed(BLADE, at, fromAngles(yaw)));

const OFFCUT: readonly Part[] = [
  cuboid([0, -0.14, 0], [0.62, 0.62, 0.62], { material: 'timber', round: 0.14 }),
  ...BOTH.flatMap((side) => [
    part(BALL, [side * 0.125, -0.08, 0.31], [0.2, 0.24, 0.09], { material: 'marking', color: '#ffffff' }),
    part(BALL, [side * 0.12, -0.09, 0.345], [0.1, 0.13, 0.05], { material: 'paint', color: '#1d1612' }),
  ]),
];

/** Four rotors with a load slung under them, looking along +Z. It is laid out in a 1 m box, and then scaled. */
function carrying(load: readonly Part[]): Model {
  return ({ size, color }) => {
    const frame: Paint = { material: 'paint', color: color ?? PALETTE.machine, round: 0.03 };
    const parts = [
      ...load,
      cuboid([0, 0.21, 0], [0.44, 0.14, 0.44], frame),
      ...BOTH.flatMap((side) => [
        cuboid([0, 0.29, 0], [0.07, 0.06, 0.88], IRON, fromAngles(side * 45)),
        cuboid([side * 0.33, -0.12, 0], [0.05, 0.68, 0.14], frame),
        cuboid([side * 0.33, -0.47, 0], [0.07, 0.06, 0.7], IRON),
        ...BOTH.flatMap((end) => rotor(side, end, frame)),
      ]),
    ];
    const side = Math.min(size.x, size.y, size.z);
    return parts.map((each) => ({
      ...each,
      centre: scale(each.centre, side),
      size: scale(each.size, side),
      round: (each.round ?? 0) * side,
    }));
  };
}

export const drone = carrying([...OFFCUT, ...BLADES]);
export const emptyDrone = carrying(BLADES);
/** Without their blades. */
export const AIRFRAMES = { crewed: carrying(OFFCUT), empty: carrying([]) };
