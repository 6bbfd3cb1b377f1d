import { SHIP_PARTS, volumeOf, type ShipPart } from '../../components/ship-airframe';
import { boundsTouch } from '../../math/bounds';
import { rotate, unrotate, type Quaternion } from '../../math/quaternion';
import { approach, faceNormal, mapTriangle, nearestBetween, type Nearest, type Triangle } from '../../math/triangle';
import { add, dot, normalize, scale, subtract, ZERO, type Vector } from '../../math/vector';
import {
  EPSILON,
  lowest,
  mayGraze,
  mayMeet,
  reaches,
  sweptBounds,
  volumesFor,
  type Plate,
  type Volume,
} from './plates';

/** A triangle of something that a ship could touch. */
export interface Facet {
  id: number;
  triangle: Triangle;
}

export interface ShipPose {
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

export type Near = Touch & { distance: number; facet: Facet };

function inWorld({ position, rotation }: ShipPose, point: Vector): Vector {
  return add(position, rotate(rotation, point));
}

/** The nearest that a volume comes to a plate, if that is under `reach`. */
function nearestTo(volume: Volume, other: Plate, reach: number): Nearest | undefined {
  const { a } = other.triangle;
  if (volume.plates.every(({ triangle, normal }) => dot(a, normal) < dot(triangle.a, normal)))
    return { distance: 0, onFirst: a, onSecond: a };
  let best: Nearest | undefined;
  let limit = reach;
  for (const own of volume.plates) {
    if (!mayMeet(own, ZERO, other, limit)) continue;
    const nearest = nearestBetween(own.triangle, other.triangle);
    if (nearest.distance < limit) [best, limit] = [nearest, nearest.distance - EPSILON];
    // One triangle lies wholly behind the plane through its nearest point, and that plane often separates the whole
    // volume too.
    const normal = normalize(subtract(nearest.onFirst, nearest.onSecond));
    if (lowest(volume, normal) - dot(nearest.onSecond, normal) >= limit) break;
  }
  return best;
}

/** The contact volumes of a ship of one size. Facets are taken into its own axes, and tested triangle against triangle. */
export class ContactVolumes {
  /** Made on first use: most ticks have nothing near to test. */
  private volumes?: readonly Volume[];

  constructor(private readonly size: Vector) {}

  /** In the world's axes. */
  placed(pose: ShipPose): { part: ShipPart; triangles: Triangle[] }[] {
    return SHIP_PARTS.map((part) => ({
      part,
      triangles: volumeOf(part, this.size).map((each) => mapTriangle(each, (corner) => inWorld(pose, corner))),
    }));
  }

  /** Where a move by `delta` first brings a volume within `gap` of a facet. */
  sweep(pose: ShipPose, delta: Vector, facets: readonly Facet[], gap: number): (Touch & { time: number }) | undefined {
    if (facets.length === 0) return undefined;
    const way = unrotate(pose.rotation, delta);
    let first: (Touch & { time: number }) | undefined;
    let [free, margin] = [way, gap];
    this.pairs(pose, way, facets, gap, ({ part, plates }, other, { id }) => {
      for (const own of plates) {
        if (!mayMeet(own, free, other, margin)) continue;
        const met = approach(own.triangle, way, other.triangle, gap, first?.time);
        if (!met || (first && met.time >= first.time)) continue;
        first = {
          id,
          part,
          time: met.time,
          point: inWorld(pose, met.point),
          normal: rotate(pose.rotation, met.normal),
        };
        // From here on only earlier hits matter, which excludes the rest of the same wall.
        [free, margin] = [scale(way, met.time), gap - EPSILON];
      }
    });
    return first;
  }

  /**
   * Where each volume comes within `reach` of each facet, nearest first. A facet that lies wholly behind a place that
   * was already found is left out.
   */
  near(pose: ShipPose, facets: readonly Facet[], reach: number): Near[] {
    if (facets.length === 0) return [];
    const found: Near[] = [];
    const walls: { volume: Volume; point: Vector; normal: Vector }[] = [];
    this.pairs(pose, ZERO, facets, reach, (volume, other, facet) => {
      for (const wall of walls)
        if (wall.volume === volume && !reaches(other.triangle, wall.point, wall.normal, 0, EPSILON, Infinity)) return;
      const nearest = nearestTo(volume, other, reach);
      if (!nearest) return;
      const { distance, onFirst, onSecond: point } = nearest;
      const normal = normalize(subtract(onFirst, point));
      if (distance > EPSILON) walls.push({ volume, point, normal });
      const { part } = volume;
      found.push({
        id: facet.id,
        part,
        point: inWorld(pose, point),
        normal: rotate(pose.rotation, normal),
        distance,
        facet,
      });
    });
    return found.sort((a, b) => a.distance - b.distance);
  }

  /** Visits each volume and facet that may come within `margin`, in the ship's own axes. */
  private pairs(
    { position, rotation }: ShipPose,
    way: Vector,
    facets: readonly Facet[],
    margin: number,
    visit: (volume: Volume, other: Plate, facet: Facet) => void,
  ): void {
    const whole = { low: scale(this.size, -0.5), high: scale(this.size, 0.5) };
    const inShip = (corner: Vector): Vector => unrotate(rotation, subtract(corner, position));
    for (const facet of facets) {
      const triangle = mapTriangle(facet.triangle, inShip);
      const bounds = sweptBounds(triangle, way, margin);
      if (!boundsTouch(bounds, whole)) continue;
      const other = { triangle, bounds, normal: faceNormal(triangle) };
      this.volumes ??= volumesFor(this.size);
      for (const volume of this.volumes) if (mayGraze(volume, way, other, margin)) visit(volume, other, facet);
    }
  }
}
