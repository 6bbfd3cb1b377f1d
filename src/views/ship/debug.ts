import { getVector } from '../../ecs/field';
import type { Bounds } from '../../math/bounds';
import { localBounds, type PlacedMesh } from '../../math/placed-mesh';
import type { Triangle } from '../../math/triangle';
import { length, subtract } from '../../math/vector';
import { boxOutline, edges, MOST_BOXES, MOST_SHAPES, type Trace } from '../../render/effects/debug-lines';
import type { Frame } from '../../render/frame';
import type { DebugView } from '../../render/view';
import { ContactVolumes } from '../../systems/ship/contacts';
import { facetsIn, searchBox } from '../../systems/ship/surroundings';
import type { World } from '../../world/world';

/** A box of a mesh's hierarchy, in that mesh's own axes. */
interface Branch {
  placed: PlacedMesh;
  box: Bounds;
}

/** Repeats the search of a ship's latest move, changing nothing: where it looked, and what it had to test. */
function shipQuery(world: World, id: number): { search: Bounds; branches: Branch[]; triangles: Triangle[] } {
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

/** The boxes and triangles that each ship's latest move was tested against. */
export function traceTests({ world, viewpoint }: Frame, trace: Trace): void {
  for (const id of world.having('ship')) {
    const { search, branches, triangles } = shipQuery(world, id);
    trace(boxOutline(search), 'volume');
    for (const { box, placed } of branches.slice(-MOST_BOXES)) trace(boxOutline(box, placed), 'entered');
    trace(edges(triangles.slice(0, MOST_SHAPES), viewpoint.position), 'tested');
  }
}

/** Each ship's contact volumes. One that has just touched is red. */
export function traceVolumes({ world, poses, viewpoint }: Frame, trace: Trace): void {
  const { ship, size } = world.columns;
  for (const id of world.having('ship')) {
    const pose = { position: poses.position(id), rotation: poses.rotation(id) };
    for (const { part, triangles } of new ContactVolumes(getVector(size, id)).placed(pose))
      trace(
        edges(triangles, viewpoint.position),
        ship.struck[id] === part && ship.sinceStruck[id] < 1 ? 'contact' : 'moving',
      );
  }
}

export const shipDebug: DebugView = {
  with: 'ship',
  lines: {
    tested: { label: 'Tested this tick', trace: traceTests },
    volumes: { label: 'Contact volumes', trace: traceVolumes },
  },
  stats: (world) => {
    const { branches, triangles } = shipQuery(world, world.having('ship')[0]);
    return [
      { label: 'Boxes entered', value: branches.length },
      { label: 'Triangles tested', value: triangles.length },
    ];
  },
};
