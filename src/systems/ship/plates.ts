import { AIRFRAME_SIZE, SHIP_PARTS, volumeOf, type ShipPart } from '../../components/ship-airframe';
import { around, boundsTouch, type Bounds } from '../../math/bounds';
import { faceNormal, type Triangle } from '../../math/triangle';
import { distance, dot, length, scale, subtract, type Vector } from '../../math/vector';

// Quick tests that let most pairs of triangles skip the exact one. Everything here is in the ship's own axes.

/** A triangle and its bounding box. */
export interface Plate {
  triangle: Triangle;
  normal: Vector;
  bounds: Bounds;
}

/** A convex contact volume. Its normals point out. */
export interface Volume {
  part: ShipPart;
  plates: readonly Plate[];
  corners: readonly Vector[];
  bounds: Bounds;
}

/** A margin for rounding, in metres. */
export const EPSILON = 1e-7;

function volumeFor(part: ShipPart, size: Vector): Volume {
  const plates = volumeOf(part, size)
    .map((triangle) => ({
      triangle,
      normal: faceNormal(triangle),
      bounds: around([triangle.a, triangle.b, triangle.c]),
    }))
    .filter(({ normal }) => length(normal) > 0);
  const corners = plates
    .flatMap(({ triangle: { a, b, c } }) => [a, b, c])
    .filter((corner, i, all) => all.findIndex((other) => distance(other, corner) === 0) === i);
  return { part, plates, corners, bounds: around(corners) };
}

const STOCK_VOLUMES = SHIP_PARTS.map((part) => volumeFor(part, AIRFRAME_SIZE));

export function volumesFor(size: Vector): readonly Volume[] {
  return distance(size, AIRFRAME_SIZE) === 0 ? STOCK_VOLUMES : SHIP_PARTS.map((part) => volumeFor(part, size));
}

/** The box that a triangle sweeps, as seen from a ship that moves by `way`. */
export function sweptBounds({ a, b, c }: Triangle, way: Vector, margin: number): Bounds {
  return around([a, b, c, subtract(a, way), subtract(b, way), subtract(c, way)], margin);
}

/** Whether a triangle that moves by `rise` along a normal is ever between two heights above `origin`. */
export function reaches(
  { a, b, c }: Triangle,
  origin: Vector,
  normal: Vector,
  rise: number,
  low: number,
  high: number,
): boolean {
  const level = dot(origin, normal);
  const first = dot(a, normal) - level;
  const second = dot(b, normal) - level;
  const third = dot(c, normal) - level;
  return (
    Math.min(first, second, third) + Math.min(0, rise) <= high &&
    Math.max(first, second, third) + Math.max(0, rise) >= low
  );
}

/** The least height of a volume along a direction. */
export function lowest({ corners }: Volume, { x, y, z }: Vector): number {
  let least = Infinity;
  for (const corner of corners) least = Math.min(least, corner.x * x + corner.y * y + corner.z * z);
  return least;
}

/** False if a box or the plate's plane keeps a whole volume, moving by `way`, more than `margin` from it. */
export function mayGraze(volume: Volume, way: Vector, { triangle, normal, bounds }: Plate, margin: number): boolean {
  const isAbove = (up: Vector): boolean =>
    lowest(volume, up) + Math.min(0, dot(way, up)) > dot(triangle.a, up) + margin;
  return boundsTouch(volume.bounds, bounds) && !isAbove(normal) && !isAbove(scale(normal, -1));
}

/** False if a box or a plane keeps a volume's plate, moving by `way`, more than `margin` from another. */
export function mayMeet(own: Plate, way: Vector, other: Plate, margin: number): boolean {
  return (
    boundsTouch(own.bounds, other.bounds) &&
    reaches(own.triangle, other.triangle.a, other.normal, dot(way, other.normal), -margin, margin) &&
    // A volume is convex, so what stays behind one of its plates is nearer to another.
    reaches(other.triangle, own.triangle.a, own.normal, -dot(way, own.normal), -EPSILON, margin)
  );
}
