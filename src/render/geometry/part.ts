import type { MaterialName } from '../../components/core/materials';
import { IDENTITY, multiply, rotate, type Quaternion } from '../../math/quaternion';
import type { Triangle } from '../../math/triangle';
import { add, fromTriple, type Triple, type Vector } from '../../math/vector';
import type { Look } from '../materials/looks';
import type { Detail } from '../presets';
import type { Sheet } from './sheet';

export type Point2 = readonly [number, number];

export type Form =
  /** With `side`, only that one of its faces, which may have one tile `stretched` over it. */
  | { kind: 'box'; side?: number; stretched?: boolean }
  /** A profile of (radius, height) from bottom to top, each within ±0.5 of the part's size, turned about Y. */
  | { kind: 'lathe'; profile: readonly Point2[]; smooth?: boolean }
  /** An anticlockwise outline in XY within ±0.5, every point of which sees the origin, drawn out along Z. */
  | { kind: 'prism'; outline: readonly Point2[] }
  /** A patch of a sphere whose poles are on Y, between two longitudes and two latitudes in degrees. */
  | { kind: 'sphere'; longitude: Point2; latitude: Point2 }
  /** An uneven ball: a stone, or a mass of leaves. */
  | { kind: 'lump'; leafy: boolean }
  /** Any surface, in metres from the part's centre. It takes shadows, but casts none. */
  | { kind: 'ground'; sheets(detail: Detail): Sheet[] }
  /** Flat triangles, anticlockwise from outside, which the part's size multiplies. */
  | { kind: 'facets'; triangles: readonly Triangle[] }
  /** Text that faces +Z. With `dome`, it lies on the sphere that fills the part, across that share of it. */
  | { kind: 'label'; text: string; dome?: number };

export interface Paint {
  material: MaterialName;
  color?: string | null;
  /** The radius of a box's edges, in metres. */
  round?: number;
}

/** One primitive of a model. */
export interface Part extends Paint {
  form: Form;
  centre: Vector;
  rotation: Quaternion;
  size: Vector;
  /** For scenery: whether it thins out between the camera and the player. */
  seeThrough?: boolean;
  /** For a material that a view gives. */
  look?: Look;
}

export function part(form: Form, centre: Triple, size: Triple, paint: Paint, rotation: Quaternion = IDENTITY): Part {
  const { material, color, round } = paint;
  return { form, centre: fromTriple(centre), size: fromTriple(size), rotation, material, color, round };
}

export function cuboid(centre: Triple, size: Triple, paint: Paint, rotation?: Quaternion): Part {
  return part({ kind: 'box' }, centre, size, paint, rotation);
}

/** The same part in a model that has been turned by `rotation` and moved to `position`. */
export function placed(local: Part, position: Vector, rotation: Quaternion): Part {
  return {
    ...local,
    centre: add(position, rotate(rotation, local.centre)),
    rotation: multiply(rotation, local.rotation),
  };
}
