import { fromAngles } from '../../math/quaternion';
import { toTriple } from '../../math/vector';
import { part, type Form, type Paint, type Part } from '../../render/geometry/part';
import { lathe, type ShapeParams, type Model } from '../../render/models/forms';

const FOLIAGE: Form = { kind: 'lump', leafy: true };
const BARK: Paint = { material: 'matte', color: '#7a5a42' };
const TRUNK = lathe([0.5, -0.5], [0.3, -0.36], [0.2, 0.5]);
const BOUGH = lathe([0.5, -0.5], [0.25, 0.5]);

/** A mass of leaves: its centre, its width and its height, as shares of the plant's size. */
type Mass = readonly [x: number, y: number, z: number, width: number, height: number];

function foliage(params: ShapeParams, masses: readonly Mass[]): Part[] {
  const { x, y, z } = params.size;
  return masses.map(([a, b, c, width, height]) =>
    part(FOLIAGE, [a * x, b * y, c * z], [width * x, height * y, width * z], params),
  );
}

export const oak: Model = (params) => {
  const { x, y, z } = params.size;
  return [
    part(TRUNK, [0, -y * 0.22, 0], [x * 0.17, y * 0.56, z * 0.17], BARK),
    ...[-1, 1].map((side) =>
      part(BOUGH, [side * x * 0.11, -y * 0.07, 0], [x * 0.06, y * 0.3, z * 0.06], BARK, fromAngles(0, 0, -side * 42)),
    ),
    ...foliage(params, [
      [0, 0.29, 0, 0.6, 0.42],
      [0.26, 0.1, 0.06, 0.5, 0.34],
      [-0.26, 0.13, -0.04, 0.48, 0.35],
      [-0.04, 0.07, 0.27, 0.44, 0.3],
      [0.05, 0.1, -0.27, 0.46, 0.31],
    ]),
  ];
};

export const poplar: Model = (params) => {
  const { x, y, z } = params.size;
  return [
    part(TRUNK, [0, -y * 0.35, 0], [x * 0.24, y * 0.3, z * 0.24], BARK),
    ...foliage(params, [
      [0, -0.06, 0, 1, 0.48],
      [0.04, 0.24, 0.03, 0.7, 0.5],
    ]),
  ];
};

export const bush: Model = (params) => foliage(params, [[0, 0, 0, 1, 1]]);

export const boulder: Model = (params) => [
  part({ kind: 'lump', leafy: false }, [0, 0, 0], toTriple(params.size), params),
];

/** A stand of bulrushes. */
export const reeds: Model = (params) => {
  const { x, y, z } = params.size;
  return [0, 1, 2, 3, 4].flatMap((i) => {
    const [across, along, tall] = [Math.sin(i * 2.4) * x * 0.4, Math.cos(i * 2.4) * z * 0.4, y * (1 - i * 0.09)];
    const leaf = lathe([0.5, -0.5], [0, 0.5]);
    const stem = part(
      leaf,
      [across, (tall - y) / 2, along],
      [0.08, tall, 0.08],
      params,
      fromAngles(i * 137, i % 2 ? 12 : 0),
    );
    const head = part({ kind: 'box' }, [across, tall * 0.85 - y / 2, along], [0.06, 0.22, 0.06], BARK);
    return i % 2 ? [stem] : [stem, head];
  });
};
