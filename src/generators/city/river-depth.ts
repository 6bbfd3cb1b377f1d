import type { Placed } from '../../components/core/solid';
import { peekQuaternion, peekVector } from '../../ecs/peek';
import type { Columns, Ids } from '../../ecs/registry';
import { unrotate } from '../../math/quaternion';
import { subtract, type Vector } from '../../math/vector';
import { reachOf } from '.';
import { COUNTRY } from './country';
import { KERB, onMap, RIVER_BED, RIVER_Z, WATER_LEVEL } from './plan';

/** How far a point is under the surface of any of these cities' rivers, in metres. It is 0 if it is in none. */
export function depthInRiver(point: Vector, cities: Ids, { position, rotation, size }: Columns<Placed>): number {
  for (let i = 0; i < cities.length; i++) {
    const id = cities[i];
    const { x, y, z } = unrotate(peekQuaternion(rotation, id), subtract(point, peekVector(position, id)));
    if (y >= WATER_LEVEL || y < RIVER_BED - 1 || Math.abs(onMap(z) - RIVER_Z) > KERB) continue;
    if (Math.abs(x) < reachOf(size.x[id]) + COUNTRY && Math.abs(z) < reachOf(size.z[id]) + COUNTRY)
      return WATER_LEVEL - y;
  }
  return 0;
}
