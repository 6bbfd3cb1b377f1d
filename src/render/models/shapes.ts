import { SHAPES } from '../../components/core/appearance';
import { PALETTE } from '../../components/core/materials';
import { fitted } from '../../components/core/solid';
import { between, fromAngles } from '../../math/quaternion';
import { Random } from '../../math/random';
import { scale, toTriple, UP, vector, ZERO } from '../../math/vector';
import { cuboid, part, placed, type Form, type Paint, type Part } from '../geometry/part';
import { crate } from './crates';
import { BALL, BRIGHT, CONE, CYLINDER, IRON, lathe, rings, spread, type Model } from './forms';
import { sphere } from './spheres';

export function filling(form: Form): Model {
  return (params) => [part(form, [0, 0, 0], toTriple(params.size), params)];
}

/** A bouncy one has rings on its two largest faces. */
const box: Model = (params) => {
  const whole = filling({ kind: 'box' })(params);
  if (params.material !== 'bouncy') return whole;
  const { x, y, z } = params.size;
  const [thinnest, across] = [x, y, z].sort((a, b) => a - b);
  const normal = y === thinnest ? UP : z === thinnest ? vector(0, 0, 1) : vector(1, 0, 0);
  const onFace = (side: number): Part[] =>
    rings(across * 0.84, { ...params, color: PALETTE.cream }).map((ring) =>
      placed(ring, scale(normal, (side * thinnest) / 2), between(UP, scale(normal, side))),
    );
  return [...whole, ...onFace(1), ...onFace(-1)];
};

const cylinder: Model = (params) => {
  const { size, round } = params;
  if (round < 0.05) return filling(CYLINDER)(params);
  const [r, h] = [0.5 - Math.min(0.2, round / size.x), 0.5 - Math.min(0.2, round / size.y)];
  return filling(lathe([0, -0.5], [r, -0.5], [0.5, -h], [0.5, h], [r, 0.5], [0, 0.5]))(params);
};

/** A goal's marker: a pennant on a pole. */
const flag: Model = ({ size: { x, y, z } }) => {
  const span = Math.min(x, z, y) * 0.5;
  const pennant: Form = {
    kind: 'prism',
    outline: [
      [0.5, 0],
      [-0.5, 0.5],
      [-0.5, -0.5],
    ],
  };
  return [
    part(CYLINDER, [0, 0, 0], [0.08, y, 0.08], BRIGHT),
    part(BALL, [0, y / 2, 0], [0.2, 0.2, 0.2], { material: 'glow', color: PALETTE.wayOn }),
    part(CYLINDER, [0, 0.03 - y / 2, 0], [span * 1.2, 0.06, span * 1.2], { material: 'paint', color: PALETTE.wayOn }),
    part(
      pennant,
      [span * 0.42, y / 2 - span * 0.45, span * 0.42],
      [span * 1.2, span * 0.7, 0.05],
      { material: 'paint', color: PALETTE.wayOn },
      fromAngles(-45),
    ),
  ];
};

/** A bed of embers on the floor of the volume. */
const coals: Model = (params) => {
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
    cuboid([0, 0.03 - y / 2, 0], toTriple({ x, y: 0.08, z }), {
      ...params,
      color: params.color ?? '#ff8a14',
      round: 0,
    }),
    ...lumps,
  ];
};

/** Its bands barely stand out, so that what is drawn matches the collider. */
const pipe: Model = (params) => {
  const { half, rotation } = fitted('pipe', scale(params.size, 0.5));
  const [across, length] = [half.x * 2, half.y * 2];
  const band = (at: number, width: number, paint: Paint): Part =>
    part(CYLINDER, [0, at, 0], [across + 0.012, Math.min(width, length / 4), across + 0.012], paint);
  return [
    part(CYLINDER, [0, 0, 0], [across, length, across], params),
    ...spread(length, 1.6).map((at) => band(at, 0.1, { material: 'paint', color: '#6d747d' })),
    ...[-1, 1].map((end) => band(end * (length / 2 - Math.min(0.08, length / 6)), 0.12, IRON)),
  ].map((each) => placed(each, ZERO, rotation));
};

/** The engine's own shapes. */
export const CORE_SHAPES: Record<(typeof SHAPES)[number], Model> = {
  box,
  cone: filling(CONE),
  ball: filling(BALL),
  sphere,
  cylinder,
  flag,
  crate,
  coals,
  pipe,
};
