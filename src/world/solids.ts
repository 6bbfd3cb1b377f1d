import type { Ids } from '../components';
import { mayReach, solidOf } from '../components/solid';
import { BoxTree } from '../math/box-tree';
import { rayDistance } from '../math/solid';
import { treeOf } from '../math/solid-tree';
import { addScaled, distance, mix, vector, type Vector } from '../math/vector';
import type { Selection } from './entities';
import type { World } from './world';

/** Finds colliders by place. Those that never move are in a tree, built again whenever one comes or goes. */
export class Solids {
  private readonly fixed: Selection;
  private readonly moving: Selection;
  private indexed: Ids = [];
  private tree = new BoxTree(new Float64Array());

  constructor(private readonly world: Pick<World, 'entities' | 'columns'>) {
    this.fixed = world.entities.select(['collider'], ['velocity']);
    this.moving = world.entities.select(['collider', 'velocity']);
  }

  /** At least every collider that touches the box from `low` to `high`, oldest first. */
  within(low: Vector, high: Vector): number[] {
    const { columns, entities } = this.world;
    const fixed = this.fixed();
    if (fixed !== this.indexed) this.tree = treeOf(fixed.map((id) => solidOf(columns, id)));
    this.indexed = fixed;

    const centre = mix(low, high, 0.5);
    const radius = distance(centre, high);
    const found = this.moving().filter((id) => mayReach(columns, id, centre, radius));
    this.tree.overlapping(low, high, (item) => found.push(fixed[item]));
    return found.sort((a, b) => entities.serialOf(a) - entities.serialOf(b));
  }

  /** The first collider that `blocks` along a ray, for a ball of radius `margin`, and how far off it is. */
  cast(
    origin: Vector,
    direction: Vector,
    far: number,
    margin: number,
    blocks: (id: number) => boolean,
  ): { id: number; distance: number } | undefined {
    const end = addScaled(origin, direction, far);
    // A turned box grown by the margin reaches up to √3 times as far at its corners.
    const pad = margin * 1.75;
    const low = vector(
      Math.min(origin.x, end.x) - pad,
      Math.min(origin.y, end.y) - pad,
      Math.min(origin.z, end.z) - pad,
    );
    const high = vector(
      Math.max(origin.x, end.x) + pad,
      Math.max(origin.y, end.y) + pad,
      Math.max(origin.z, end.z) + pad,
    );
    let hit: { id: number; distance: number } | undefined;
    for (const id of this.within(low, high)) {
      const reach = blocks(id) ? rayDistance(solidOf(this.world.columns, id), origin, direction, margin) : Infinity;
      if (reach < (hit?.distance ?? far)) hit = { id, distance: reach };
    }
    return hit;
  }
}
