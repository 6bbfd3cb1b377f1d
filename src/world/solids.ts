import type { Ids } from '../components';
import { mayReach, solidOf } from '../components/solid';
import { BoxTree } from '../math/box-tree';
import { rayDistance } from '../math/solid';
import { treeOf } from '../math/solid-tree';
import { addScaled, distance, mix, type Vector } from '../math/vector';
import type { Entities, Selection } from './entities';

/** Finds colliders by place. Those that never move are in a tree, built again whenever one comes or goes. */
export class Solids {
  private readonly fixed: Selection;
  private readonly moving: Selection;
  private indexed: Ids = [];
  private tree = new BoxTree(new Float64Array());

  constructor(private readonly world: { entities: Entities; columns: Entities['columns'] }) {
    this.fixed = world.entities.select(['collider'], ['velocity']);
    this.moving = world.entities.select(['collider', 'velocity']);
  }

  /** At least every collider that touches the box from `low` to `high`, oldest first. */
  within(low: Vector, high: Vector): number[] {
    const fixed = this.index();
    const found = this.movingNear(mix(low, high, 0.5), distance(low, high) / 2);
    this.tree.overlapping(low, high, (item) => found.push(fixed[item]));
    return found.sort((a, b) => this.world.entities.serialOf(a) - this.world.entities.serialOf(b));
  }

  /** The first collider that `blocks` along a ray, for a ball of radius `margin`, and how far off it is. */
  cast(
    origin: Vector,
    direction: Vector,
    far: number,
    margin: number,
    blocks: (id: number) => boolean,
  ): { id: number; distance: number } | undefined {
    const { columns, entities } = this.world;
    let hit: { id: number; distance: number } | undefined;
    const measure = (id: number): number => {
      const reach = blocks(id) ? rayDistance(solidOf(columns, id), origin, direction, margin) : Infinity;
      // A tie goes to the older, whatever order the tree offers them in.
      const wins = hit
        ? reach < hit.distance || (reach === hit.distance && entities.serialOf(id) < entities.serialOf(hit.id))
        : reach <= far;
      if (wins) hit = { id, distance: reach };
      return reach;
    };
    // A turned box grown by the margin reaches up to √3 times as far at its corners.
    const pad = margin * 1.75;
    const fixed = this.index();
    this.tree.cast(origin, direction, far, (item) => measure(fixed[item]), pad + 1e-9);
    this.movingNear(addScaled(origin, direction, far / 2), far / 2 + pad).forEach(measure);
    return hit;
  }

  private index(): Ids {
    const fixed = this.fixed();
    if (fixed !== this.indexed) this.tree = treeOf(fixed.map((id) => solidOf(this.world.columns, id)));
    this.indexed = fixed;
    return fixed;
  }

  private movingNear(centre: Vector, radius: number): number[] {
    return this.moving().filter((id) => mayReach(this.world.columns, id, centre, radius));
  }
}
