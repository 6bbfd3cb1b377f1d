import { PALETTE } from '../../components/core/materials';
import { fromAngles } from '../../math/quaternion';
import { cuboid, part, type Paint } from '../../render/geometry/part';
import { BRIGHT, CYLINDER, IRON, spread, WAY_ON, type Model } from '../../render/models/forms';

const GREEN: Paint = { material: 'paint', color: PALETTE.machine, round: 0.06 };

/** The chevrons that run along it are drawn each frame. */
export const belt: Model = (params) => {
  const { x, y, z } = params.size;
  const skin = Math.min(0.14, y / 2);
  const alongX = x > z;
  const hubs = spread(Math.max(x, z) - 0.4, 1.3).flatMap((along) =>
    [-1, 1].map((side) => {
      const out = (side * Math.min(x, z)) / 2 - side * 0.04;
      const across = Math.min(0.26, (y - skin) * 0.7);
      return part(
        CYLINDER,
        alongX ? [along, -skin / 2, out] : [out, -skin / 2, along],
        [across, 0.08, across],
        BRIGHT,
        fromAngles(alongX ? 0 : 90, 90),
      );
    }),
  );
  return [
    cuboid([0, (y - skin) / 2, 0], [x, skin, z], { ...params, round: 0.05 }),
    cuboid([0, -skin / 2, 0], [x - 0.08, y - skin, z - 0.08], GREEN),
    ...hubs,
  ];
};

/** A deck with a yellow rim, and bellows under it for whatever height is left. */
export const lift: Model = (params) => {
  const { x, y, z } = params.size;
  const deck = Math.min(0.4, y);
  const skirt = y - deck;
  return [
    cuboid([0, (y - deck) / 2 - 0.005, 0], [x, deck - 0.01, z], { ...WAY_ON, round: 0.06 }),
    cuboid([0, y / 2 - 0.02, 0], [Math.max(x - 0.4, x / 2), 0.05, Math.max(z - 0.4, z / 2)], { ...params, round: 0 }),
    ...(skirt > 0.05 ? [cuboid([0, -deck / 2, 0], [x * 0.92, skirt, z * 0.92], IRON)] : []),
    ...(skirt > 0.3 ? spread(skirt, 0.42) : []).map((at) =>
      cuboid([0, at - deck / 2, 0], [x * 0.99, 0.26, z * 0.99], { ...GREEN, round: 0.1 }),
    ),
  ];
};

export const shutter: Model = (params) => {
  const { x, y, z } = params.size;
  const slats = spread(y, 0.36);
  const height = y / slats.length;
  // Without rounded edges, as on `basic`, only the dark core between them tells the slats apart.
  return [
    cuboid([0, 0, 0], [x * 0.99, y * 0.99, z * 0.8], IRON),
    ...slats.map((at, i) => cuboid([0, at, 0], [x, height * 0.88, z], i === 0 ? IRON : { ...params, round: 0.08 })),
  ];
};
