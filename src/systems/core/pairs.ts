import { radiusOf } from '../../components/core/solid';
import { getLength, getVector } from '../../ecs/field';
import type { Columns, Ids } from '../../ecs/registry';
import { BOX, BoxTree } from '../../math/box-tree';
import { distance, vector } from '../../math/vector';
import type { World } from '../../world/world';

/** With no more than this many on one side, trying every pair is quicker than building a tree. */
const FEW = 32;

type Needs = Columns<'position' | 'size'>;
export type PairContext = Pick<World, 'trait' | 'motion' | 'geometryOf'> & { solids: Pick<World['solids'], 'outline'> };

/** How many metres a body or a machine has moved in this tick. */
export function distanceGone(id: number, world: Pick<World, 'trait' | 'motion'>): number {
  const moved = world.trait(id, 'swept')?.moved;
  return moved ? getLength(moved, id) : world.motion.distance(id);
}

/** How far from its position the centre of an entity has been in this tick. A model need not be centred on its position. */
function offsetOf(id: number, { position }: Needs, world: PairContext): number {
  const gone = distanceGone(id, world);
  return world.geometryOf(id) ? gone + distance(world.solids.outline(id).centre, getVector(position, id)) : gone;
}

/**
 * Visits at least every pair of an entity of `first` and one of `second` that came within `margin` metres of each other in
 * this tick. Ten times as many of both cost about ten times as much. The second can touch the first only if its position
 * is within `reach` of that one's box.
 */
export function forEachPair(
  first: Ids,
  second: Ids,
  columns: Needs,
  world: PairContext,
  margin: number,
  visit: (a: number, b: number, reach: number) => void,
): void {
  if (first.length === 0 || second.length === 0) return;
  const { motion } = world;
  const {
    position: { x, y, z },
    size,
  } = columns;
  const { x: width, y: height, z: depth } = size;
  if (first.length <= FEW || second.length <= FEW) {
    for (let j = 0; j < second.length; j++) {
      const b = second[j];
      const reach = radiusOf(size, b) + offsetOf(b, columns, world) + margin;
      const bx = x[b], by = y[b], bz = z[b]; // prettier-ignore
      for (let i = 0; i < first.length; i++) {
        const a = first[i];
        const dx = x[a] - bx, dy = y[a] - by, dz = z[a] - bz; // prettier-ignore
        const moved = motion.distance(a);
        // Most pairs are so far apart that the square root can be spared.
        if (Math.abs(dx) + Math.abs(dz) > 2 * (reach + moved) + 2 * width[a] + height[a] + depth[a]) continue;
        const radius = reach + moved + radiusOf(size, a);
        if (dx * dx + dy * dy + dz * dz <= radius * radius && a !== b) visit(a, b, reach + moved);
      }
    }
    return;
  }
  const boxes = new Float64Array(first.length * BOX);
  for (const [i, a] of first.entries()) {
    const r = radiusOf(size, a) + motion.distance(a);
    boxes.set([x[a] - r, y[a] - r, z[a] - r, x[a] + r, y[a] + r, z[a] + r], i * BOX);
  }
  const tree = new BoxTree(boxes, undefined, first);
  for (const b of second) {
    const r = radiusOf(size, b) + offsetOf(b, columns, world) + margin;
    tree.overlapping(vector(x[b] - r, y[b] - r, z[b] - r), vector(x[b] + r, y[b] + r, z[b] + r), (a) => {
      if (a !== b) visit(a, b, r + motion.distance(a));
    });
  }
}
