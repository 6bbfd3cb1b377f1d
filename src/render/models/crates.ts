import { PALETTE } from '../../components/core/materials';
import { fromAngles, IDENTITY } from '../../math/quaternion';
import { toTriple, ZERO, type Vector } from '../../math/vector';
import { cuboid, part, placed, type Paint, type Part } from '../geometry/part';
import { BRIGHT, IRON, type Model, type ShapeParams } from './forms';

const SIGNS = [-1, 1];

/** The twelve edges of a box, as bars `width` thick that lie just inside it. */
export function edgeBars({ x, y, z }: Vector, width: number, paint: Paint, shortBy = 0): Part[] {
  const [dx, dy, dz] = [x, y, z].map((side) => (side - width) / 2);
  return SIGNS.flatMap((a) =>
    SIGNS.flatMap((b) => [
      cuboid([a * dx, 0, b * dz], [width, y - shortBy, width], paint),
      cuboid([0, a * dy, b * dz], [x - 1.6 * width, width * 0.98, width * 0.98], paint),
      cuboid([a * dx, b * dy, 0], [width * 0.98, width * 0.98, z - 1.6 * width], paint),
    ]),
  );
}

export function cornerCaps({ x, y, z }: Vector, width: number, paint: Paint): Part[] {
  const [dx, dy, dz] = [x, y, z].map((side) => (side - width) / 2);
  return SIGNS.flatMap((a) =>
    SIGNS.flatMap((b) => SIGNS.map((c) => cuboid([a * dx, b * dy, c * dz], [width, width, width], paint))),
  );
}

/** Repeats what `face` draws, facing +Z at that depth and width, on all four sides. */
export function onSides({ x, z }: Vector, face: (depth: number, width: number) => Part[]): Part[] {
  return [0, 90, 180, 270].flatMap((yaw) =>
    (yaw % 180 ? face(x / 2, z) : face(z / 2, x)).map((each) => placed(each, ZERO, fromAngles(yaw))),
  );
}

export function weightText(mass: number): string {
  return `${Number(mass.toPrecision(3))} kg`;
}

/** A weight's lettering alone, for a warm-up. */
export function weightSample(mass: number): Part {
  return part({ kind: 'label', text: weightText(mass) }, [0, 0, 0], [1, 1, 1], { material: 'matte' });
}

function weightLabel({ size, mass }: ShapeParams, inset: number, color: string): Part[] {
  if (mass === 0) return [];
  const form = { kind: 'label', text: weightText(mass) } as const;
  return onSides(size, (depth, width) => [
    part(
      form,
      [0, -0.02 * size.y, depth - inset],
      [width * 0.6, size.y * 0.27, 0.012],
      { material: 'matte', color },
      IDENTITY,
    ),
  ]);
}

const carton: Model = (params) => {
  const { x, y, z } = params.size;
  const tape: Paint = { material: 'card', color: '#f0dcae' };
  return [
    cuboid([0, 0, 0], [x, y, z], {
      ...params,
      color: params.color ?? (params.mass < 2 ? '#dcb583' : null),
      round: 0.03,
    }),
    ...SIGNS.map((end) => cuboid([0, end * y * 0.39, 0], [x * 0.2, y * 0.228, z + 0.008], tape)),
    ...weightLabel(params, 0, '#5d3f24'),
  ];
};

const boarded: Model = (params) => {
  const { size, mass } = params;
  const batten = Math.min(size.x, size.y, size.z) * 0.14;
  const heavy = mass > 12;
  const inset = batten * 0.25;
  return [
    cuboid([0, 0, 0], [size.x - 2 * inset, size.y - 2 * inset, size.z - 2 * inset], {
      material: 'wood',
      color: params.color ?? (heavy ? '#b5773f' : null),
    }),
    ...edgeBars(size, batten, { material: 'wood', color: heavy ? '#8a5630' : '#c08748', round: 0.02 }),
    ...(heavy
      ? cornerCaps({ x: size.x + 0.01, y: size.y + 0.01, z: size.z + 0.01 }, batten * 1.5, {
          material: 'wood',
          color: '#3a3632',
        })
      : []),
    ...weightLabel(params, inset, heavy ? PALETTE.cream : '#4a2f1a'),
  ];
};

const armoured: Model = (params) => {
  const { size } = params;
  const bar = Math.min(size.x, size.y, size.z) * 0.13;
  const inset = bar * 0.3;
  return [
    cuboid([0, 0, 0], [size.x - 2 * inset, size.y - 2 * inset, size.z - 2 * inset], {
      material: 'steel',
      color: params.color ?? '#6f7782',
    }),
    ...edgeBars({ x: size.x - 0.02, y: size.y - 0.02, z: size.z - 0.02 }, bar, IRON),
    ...cornerCaps(size, bar * 1.8, BRIGHT),
    ...weightLabel(params, inset, PALETTE.cream),
  ];
};

const BY_MATERIAL: Partial<Record<ShapeParams['material'], Model>> = { card: carton, wood: boarded, steel: armoured };

/** Card is taped, wood is battened and steel is armoured, and each has its weight on its side. */
export const crate: Model = (params) =>
  BY_MATERIAL[params.material]?.(params) ?? [
    cuboid([0, 0, 0], toTriple(params.size), params),
    ...weightLabel(params, 0, PALETTE.charcoal),
  ];
