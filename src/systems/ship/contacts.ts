import { SHIP_PARTS, volumeOf, type ShipPart } from '../../components/airframe';
import { around, boundsTouch, type Bounds } from '../../math/bounds';
import { rotate, type Quaternion } from '../../math/quaternion';
import { approach, faceNormal, mapTriangle, nearestBetween, type Triangle } from '../../math/triangle';
import { add, dot, normalize, subtract, ZERO, type Vector } from '../../math/vector';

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

function cornersOf({ a, b, c }: Triangle): Vector[] {
  return [a, b, c];
}

/** The contact volumes of a ship of one size, to be tested triangle against triangle. */
export class ContactVolumes {
  /** Made on first use: most ticks have nothing near to test. */
  private volumes?: readonly { part: ShipPart; triangles: readonly Triangle[] }[];

  constructor(private readonly size: Vector) {}

  /** In the world's axes. */
  placed({ position, rotation }: Pose): { part: ShipPart; triangles: Triangle[] }[] {
    this.volumes ??= SHIP_PARTS.map((part) => ({ part, triangles: volumeOf(part, this.size) }));
    const place = (corner: Vector): Vector => add(position, rotate(rotation, corner));
    return this.volumes.map(({ part, triangles }) => ({
      part,
      triangles: triangles.map((each) => mapTriangle(each, place)),
    }));
  }

  /** Where a move by `delta` first brings a volume within `gap` of a facet. */
  sweep(pose: Pose, delta: Vector, facets: readonly Facet[], gap: number): (Touch & { time: number }) | undefined {
    let first: (Touch & { time: number }) | undefined;
    this.pairs(pose, delta, facets, gap, (part, own, { id, triangle }) => {
      const met = approach(own, delta, triangle, gap);
      if (met && met.time < (first?.time ?? Infinity)) first = { id, part, ...met };
    });
    return first;
  }

  /** Every place where a volume is within `reach` of a facet, nearest first. */
  near(pose: Pose, facets: readonly Facet[], reach: number): (Touch & { distance: number })[] {
    const found: (Touch & { distance: number })[] = [];
    this.pairs(pose, ZERO, facets, reach, (part, own, { id, triangle }) => {
      const { distance, onFirst, onSecond } = nearestBetween(own, triangle);
      if (distance < reach)
        found.push({ id, part, point: onSecond, normal: normalize(subtract(onFirst, onSecond)), distance });
    });
    return found.sort((a, b) => a.distance - b.distance);
  }

  /** Visits the pairs of triangles that neither a box nor the facet's own plane keeps `margin` apart. */
  private pairs(
    pose: Pose,
    delta: Vector,
    facets: readonly Facet[],
    margin: number,
    visit: (part: ShipPart, own: Triangle, facet: Facet) => void,
  ): void {
    if (facets.length === 0) return;
    const swept = (points: Vector[]): Bounds =>
      around([...points, ...points.map((point) => add(point, delta))], margin);
    const others = facets.map((facet) => ({
      facet,
      bounds: around(cornersOf(facet.triangle)),
      normal: faceNormal(facet.triangle),
    }));
    for (const { part, triangles } of this.placed(pose)) {
      const whole = swept(triangles.flatMap(cornersOf));
      const nearby = others.filter(({ bounds }) => boundsTouch(whole, bounds));
      for (const own of nearby.length > 0 ? triangles : []) {
        const reach = swept(cornersOf(own));
        for (const { facet, bounds, normal } of nearby) {
          if (boundsTouch(reach, bounds) && !isToOneSide(own, delta, facet.triangle.a, normal, margin))
            visit(part, own, facet);
        }
      }
    }
  }
}

function isToOneSide({ a, b, c }: Triangle, delta: Vector, origin: Vector, normal: Vector, margin: number): boolean {
  const [level, rise] = [dot(origin, normal), dot(delta, normal)];
  const lowest = Math.min(dot(a, normal), dot(b, normal), dot(c, normal)) + Math.min(0, rise);
  const highest = Math.max(dot(a, normal), dot(b, normal), dot(c, normal)) + Math.max(0, rise);
  return lowest > level + margin || highest < level - margin;
}
