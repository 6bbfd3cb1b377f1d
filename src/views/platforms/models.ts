import { PALETTE } from '../../components/core/materials';
import { fromAngles } from '../../math/quaternion';
import { Random } from '../../math/random';
import { toTriple } from '../../math/vector';
import { cuboid, part, type Paint } from '../../render/geometry/part';
import { BRIGHT, CYLINDER, FACING, IRON, lathe, spread, toothed, WAY_ON, type Model } from '../../render/models/forms';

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
  return slats.map((at, i) => cuboid([0, at, 0], [x, y / slats.length, z], i === 0 ? IRON : { ...params, round: 0.08 }));
};

/** A funnel whose mouth is at the entity's centre. */
export const hopper: Model = (params) => {
  const { x, y, z } = params.size;
  return [
    part(lathe([0.36, -0.5], [0.36, -0.3], [0.56, 0.15], [0.56, 0.5], [0, 0.5]), [0, y * 0.42, 0], [x, y, z], params),
    part(
      lathe([0, 0.5], [0.42, 0.4], [0.42, -0.5], [0.5, -0.5], [0.5, 0.5], [0.4, 0.5]),
      [0, -y * 0.1, 0],
      [x * 0.84, y * 0.14, z * 0.84],
      IRON,
    ),
    part(CYLINDER, [0, y * 0.74, 0], [x * 1.14, y * 0.12, z * 1.14], { material: 'paint', color: PALETTE.cream }),
  ];
};

export const gear: Model = (params) => {
  const { x, y, z } = params.size;
  return [
    part(
      toothed(12, [
        [0, 0.4],
        [0.14, 0.5],
        [0.4, 0.5],
        [0.54, 0.4],
      ]),
      [0, 0, 0],
      [x, y, Math.max(z, 0.06)],
      params,
    ),
    part(CYLINDER, [0, 0, 0], [x * 0.26, z + 0.12, y * 0.26], { ...params, color: '#8d969e' }, FACING),
    ...[0, 1, 2, 3].map((i) =>
      part(
        CYLINDER,
        [Math.sin((i * Math.PI) / 2) * x * 0.26, Math.cos((i * Math.PI) / 2) * y * 0.26, 0],
        [x * 0.11, z + 0.03, y * 0.11],
        { ...params, color: '#151a20' },
        FACING,
      ),
    ),
  ];
};

export const fan: Model = (params) => {
  const { x, y, z } = params.size;
  return [
    part(
      toothed(5, [
        [0, 0.09],
        [0.04, 0.44],
        [0.2, 0.5],
        [0.44, 0.5],
        [0.56, 0.42],
        [0.6, 0.09],
      ]),
      [0, 0, 0],
      [x, y, z * 0.4],
      params,
    ),
    part(CYLINDER, [0, 0, 0], [x * 0.24, z, y * 0.24], { ...params, color: PALETTE.machine }, FACING),
  ];
};

/** A bed of embers on the floor of the volume. */
export const coals: Model = (params) => {
  const { x, y, z } = params.size;
  const random = new Random(3);
  const lumps = spread(x * 0.9, Math.max(0.55, x / 8)).flatMap((a) =>
    spread(z * 0.9, Math.max(0.55, z / 8)).map((b) => {
      const side = random.between(0.24, 0.42);
      const paint: Paint = { material: 'matte', color: random.next() < 0.5 ? '#2a1512' : '#58200f' };
      return cuboid(
        [a + random.between(-0.1, 0.1), 0.06 - y / 2, b],
        [side, side, side],
        paint,
        fromAngles(random.between(0, 90), random.between(0, 90)),
      );
    }),
  );
  return [
    cuboid([0, 0.03 - y / 2, 0], toTriple({ x, y: 0.08, z }), { ...params, color: params.color ?? '#ff8a14', round: 0 }),
    ...lumps,
  ];
};
