import { boxOf } from '../../components/core/solid';
import type { Bounds } from '../../math/bounds';
import { rotate } from '../../math/quaternion';
import { boundsOf, type Solid } from '../../math/solid';
import { addScaled, vector, type Vector } from '../../math/vector';
import type { World } from '../../world/world';

/** The zone of whatever is in no room. Rooms count from 0. */
export const OUTDOORS = -1;

export function isWithin({ low, high }: Bounds, { x, y, z }: Vector, margin = 0): boolean {
  return (
    x >= low.x - margin &&
    x <= high.x + margin &&
    z >= low.z - margin &&
    z <= high.z + margin &&
    y >= low.y - margin &&
    y <= high.y + margin
  );
}

interface Portal extends Bounds {
  zones: readonly [number, number];
}

/** A level's rooms and the openings between them. Both count as the axis-aligned box round them. */
export class Zones {
  readonly portals: readonly Portal[];
  private readonly bounds: readonly Bounds[];

  constructor(
    readonly rooms: readonly Solid[],
    openings: readonly Solid[],
  ) {
    this.bounds = rooms.map(boundsOf);
    this.portals = openings.map((solid) => {
      const { x, y, z } = solid.half;
      const thinnest = Math.min(x, y, z);
      const through = rotate(
        solid.rotation,
        thinnest === x ? vector(1, 0, 0) : thinnest === z ? vector(0, 0, 1) : vector(0, 1, 0),
      );
      const end = (side: number): number => this.at(addScaled(solid.centre, through, side * (thinnest + 0.05)));
      return { ...boundsOf(solid), zones: [end(-1), end(1)] };
    });
  }

  static of(world: World): Zones {
    const boxes = (name: 'room' | 'portal'): Solid[] => world.having(name).map((id) => boxOf(world.columns, id));
    return new Zones(boxes('room'), boxes('portal'));
  }

  at(point: Vector): number {
    for (let zone = 0; zone < this.bounds.length; zone++) if (isWithin(this.bounds[zone], point)) return zone;
    return OUTDOORS;
  }
}
