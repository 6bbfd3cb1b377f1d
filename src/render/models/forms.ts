import { PALETTE } from '../../components/core/materials';
import { fromAngles } from '../../math/quaternion';
import type { Vector } from '../../math/vector';
import { part, type Form, type Paint, type Part, type Point2 } from '../geometry/part';

/** What a shape is built from: the renderable's own fields, and the few others that show. */
export interface ShapeParams extends Paint {
  size: Vector;
  round: number;
  /** Kilograms, or 0 without a body. */
  mass: number;
}

/** Parts round the entity's centre, in its own axes. */
export type Model = (params: ShapeParams) => Part[];

export const IRON: Paint = { material: 'paint', color: PALETTE.charcoal, round: 0.03 };
export const BRIGHT: Paint = { material: 'steel', round: 0.03 };
export const IVORY: Paint = { material: 'paint', color: PALETTE.cream, round: 0.06 };
export const BLACK: Paint = { material: 'paint', color: '#11151b', round: 0.02 };
export const WAY_ON: Paint = { material: 'paint', color: PALETTE.wayOn, round: 0.03 };

export function lathe(...profile: Point2[]): Form {
  return { kind: 'lathe', profile };
}

export const CYLINDER = lathe([0, -0.5], [0.5, -0.5], [0.5, 0.5], [0, 0.5]);
export const CONE = lathe([0, -0.5], [0.5, -0.5], [0.08, 0.5], [0, 0.5]);

export function ball(rings: number): Form {
  const profile = Array.from({ length: rings + 1 }, (_, i): Point2 => {
    const angle = (Math.PI * i) / rings;
    return [Math.sin(angle) / 2, -Math.cos(angle) / 2];
  });
  return { kind: 'lathe', profile, smooth: true };
}

export const BALL = ball(8);

/** The pattern of whatever throws things back: rings painted just above the plane y = 0. */
export function rings(across: number, paint: Paint): Part[] {
  return [0.5, 0.32, 0.14].map((radius) =>
    part(lathe([radius, 0.5], [radius - 0.07, 0.5]), [0, 0, 0], [across, 0.02, across], paint),
  );
}

/** Points up +Y. */
export const CHEVRON: Form = {
  kind: 'prism',
  outline: [
    [0, 0.5],
    [-0.5, -0.05],
    [-0.5, -0.5],
    [0, -0.01],
    [0.5, -0.5],
    [0.5, -0.05],
  ],
};

/** A wheel whose every tooth is the given (share of a tooth, radius) points. */
export function toothed(teeth: number, tooth: readonly Point2[]): Form {
  const outline = Array.from({ length: teeth }, (_, i) =>
    tooth.map(([share, radius]): Point2 => {
      const angle = (2 * Math.PI * (i + share)) / teeth;
      return [Math.cos(angle) * radius, Math.sin(angle) * radius];
    }),
  );
  return { kind: 'prism', outline: outline.flat() };
}

/** Lays a lathed part along Z. */
export const FACING = fromAngles(0, 90);

/** Centres for about one thing every `spacing` metres along `length`, at most 40. */
export function spread(length: number, spacing: number): number[] {
  const count = Math.min(40, Math.max(1, Math.round(length / spacing)));
  return Array.from({ length: count }, (_, i) => length * ((i + 0.5) / count - 0.5));
}
