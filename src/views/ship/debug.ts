import { getVector } from '../../ecs/field';
import type { Bounds } from '../../math/bounds';
import { localBounds, type PlacedMesh } from '../../math/placed-mesh';
import type { Triangle } from '../../math/triangle';
import { length, subtract } from '../../math/vector';
import { facetsIn, searchBox } from '../../systems/ship/surroundings';
import type { World } from '../../world/world';

/** A box of a mesh's hierarchy, in that mesh's own axes. */
export interface Branch {
  placed: PlacedMesh;
  box: Bounds;
}

/** Repeats the search of a ship's latest move, changing nothing: where it looked, and what it had to test. */
export function shipQuery(world: World, id: number): { search: Bounds; branches: Branch[]; triangles: Triangle[] } {
  const { ship, position, size } = world.columns;
  const moved = getVector(ship.moved, id);
  const search = searchBox(subtract(getVector(position, id), moved), getVector(size, id), length(moved));
  const branches: Branch[] = [];
  for (const solid of world.solids.within(search.low, search.high)) {
    const placed = world.solids.meshOf(solid);
    placed?.mesh.overlapping(
      localBounds(placed, search),
      () => undefined,
      (box) => branches.push({ placed, box }),
    );
  }
  return { search, branches, triangles: facetsIn(search, id, world).map(({ triangle }) => triangle) };
}
