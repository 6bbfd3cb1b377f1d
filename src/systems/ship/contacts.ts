import { SHIP_PARTS, volumeOf, type ShipPart } from '../../components/airframe';
import { around, boundsTouch, type Bounds } from '../../math/bounds';
import { rotate, unrotate, type Quaternion } from '../../math/quaternion';
import { approach, faceNormal, mapTriangle, nearestBetween, type Triangle } from '../../math/triangle';
import { add, dot, length, normalize, scale, subtract, ZERO, type Vector } from '../../math/vector';

/** A triangle of something that a ship could touch. */
export interface Facet {
  id: number;
  triangle: Triangle;
}

export interface Pose {
  position: Vector;
  rotation: Quaternion;
}

/** `point` lies on the facet, and the normal points from it to the ship. */
export interface Touch {
  id: number;
  part: ShipPart;
  point: Vector;
  normal: Vector;
}

/** A triangle of a volume, in the ship's own axes. Its normal points out. */
interface Plate {
  triangle: Triangle;
  normal: Vector;
  bounds: Bounds;
}

interface Volume {
  part: ShipPart;
  plates: readonly Plate[];
  bounds: Bounds;
}

/** In metres: more than rounding. */
const HAIR = 1e-6;

function volumeFor(part: ShipPart, size: Vector): Volume {
  const plates = volumeOf(part, size)
    .map((triangle) => ({
      triangle,
      normal: faceNormal(triangle),
      bounds: around([triangle.a, triangle.b, triangle.c]),
    }))
    .filter(({ normal }) => length(normal) > 0);
  const corners = [...plates.map(({ bounds }) => bounds.low), ...plates.map(({ bounds }) => bounds.high)];
  return { part, plates, bounds: around(corners) };
}

function inWorld({ position, rotation }: Pose, point: Vector): Vector {
  return add(position, rotate(rotation, point));
}

/** Whether a triangle that moves by `rise` along a normal is ever between two heights on it. */
function reaches({ a, b, c }: Triangle, normal: Vector, rise: number, low: number, high: number): boolean {
  const first = dot(a, normal);
  const second = dot(b, normal);
  const third = dot(c, normal);
  return (
    Math.min(first, second, third) + Math.min(0, rise) <= high &&
    Math.max(first, second, third) + Math.max(0, rise) >= low
  );
}

/** The contact volumes of a ship of one size. Facets are taken into its own axes, and tested triangle against triangle. */
export class ContactVolumes {
  /** Made on first use: most ticks have nothing near to test. */
  private volumes?: readonly Volume[];

  constructor(private readonly size: Vector) {}

  /** In the world's axes. */
  placed(pose: Pose): { part: ShipPart; triangles: Triangle[] }[] {
    return SHIP_PARTS.map((part) => ({
      part,
      triangles: volumeOf(part, this.size).map((each) => mapTriangle(each, (corner) => inWorld(pose, corner))),
    }));
  }

  /** Where a move by `delta` first brings a volume within `gap` of a facet. */
  sweep(pose: Pose, delta: Vector, facets: readonly Facet[], gap: number): (Touch & { time: number }) | undefined {
    const way = unrotate(pose.rotation, delta);
    let first: (Touch & { time: number }) | undefined;
    this.pairs(pose, way, facets, gap, (part, own, other, { id }) => {
      const met = approach(own, way, other, gap, first?.time);
      if (!met || (first && met.time >= first.time)) return;
      first = { id, part, time: met.time, point: inWorld(pose, met.point), normal: rotate(pose.rotation, met.normal) };
    });
    return first;
  }

  /** Every place where a volume is within `reach` of a facet, nearest first. */
  near(pose: Pose, facets: readonly Facet[], reach: number): (Touch & { distance: number; facet: Facet })[] {
    const found: (Touch & { distance: number; facet: Facet })[] = [];
    this.pairs(pose, ZERO, facets, reach, (part, own, other, facet) => {
      const { distance, onFirst, onSecond } = nearestBetween(own, other);
      if (distance >= reach) return;
      const normal = rotate(pose.rotation, normalize(subtract(onFirst, onSecond)));
      found.push({ id: facet.id, part, point: inWorld(pose, onSecond), normal, distance, facet });
    });
    return found.sort((a, b) => a.distance - b.distance);
  }

  /** Visits the pairs of triangles that no box or plane keeps `margin` apart, all in the ship's own axes. */
  private pairs(
    { position, rotation }: Pose,
    way: Vector,
    facets: readonly Facet[],
    margin: number,
    visit: (part: ShipPart, own: Triangle, other: Triangle, facet: Facet) => void,
  ): void {
    const whole = { low: scale(this.size, -0.5), high: scale(this.size, 0.5) };
    const inShip = (corner: Vector): Vector => unrotate(rotation, subtract(corner, position));
    for (const facet of facets) {
      const other = mapTriangle(facet.triangle, inShip);
      const { a, b, c } = other;
      const swept = around([a, b, c, subtract(a, way), subtract(b, way), subtract(c, way)], margin);
      if (!boundsTouch(swept, whole)) continue;
      const normal = faceNormal(other);
      const level = dot(a, normal);
      const rise = dot(way, normal);
      this.volumes ??= SHIP_PARTS.map((part) => volumeFor(part, this.size));
      for (const { part, plates, bounds } of this.volumes) {
        if (!boundsTouch(swept, bounds)) continue;
        for (const plate of plates) {
          if (!boundsTouch(swept, plate.bounds)) continue;
          if (!reaches(plate.triangle, normal, rise, level - margin, level + margin)) continue;
          // A volume is convex, so what stays behind one of its plates is nearer to another.
          const skin = dot(plate.triangle.a, plate.normal);
          if (reaches(other, plate.normal, -dot(way, plate.normal), skin - HAIR, skin + margin))
            visit(part, plate.triangle, other, facet);
        }
      }
    }
  }
}
