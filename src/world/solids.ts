import type { Ids } from '../components';
import { mayReach, solidOf } from '../components/solid';
import type { BoxTree } from '../math/box-tree';
import { rayDistance } from '../math/solid';
import { treeOf } from '../math/solid-tree';
import { addScaled, distance, mix, type Vector } from '../math/vector';
import type { Entities, Selection } from './entities';

/** Some colliders that never move, and a tree over them as they were last listed. */
interface Grove {
  select: Selection;
  ids: Ids;
  tree: BoxTree;
}

/** Finds colliders by place. Those that never move are in a tree, built again whenever one comes or goes. */
export class Solids {
  private readonly groves: readonly Grove[];
  private readonly moving: Selection;

  constructor(private readonly world: { entities: Entities; columns: Entities['columns'] }) {
    // Glass has a tree of its own, so that breaking a pane does not build the whole level's again.
    this.groves = [
      world.entities.select(['collider'], ['velocity', 'breakable']),
      world.entities.select(['collider', 'breakable'], ['velocity']),
    ].map((select) => ({ select, ids: [], tree: treeOf([]) }));
    this.moving = world.entities.select(['collider', 'velocity']);
  }

  /** At least every collider that touches the box from `low` to `high`, oldest first. */
  within(low: Vector, high: Vector): number[] {
    const found = this.movingNear(mix(low, high, 0.5), distance(low, high) / 2);
    for (const { ids, tree } of this.index()) tree.overlapping(low, high, (item) => found.push(ids[item]));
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
    for (const { ids, tree } of this.index())
      tree.cast(origin, direction, far, (item) => measure(ids[item]), pad + 1e-9);
    this.movingNear(addScaled(origin, direction, far / 2), far / 2 + pad).forEach(measure);
    return hit;
  }

  private index(): readonly Grove[] {
    for (const grove of this.groves) {
      const ids = grove.select();
      if (ids !== grove.ids) grove.tree = treeOf(ids.map((id) => solidOf(this.world.columns, id)));
      grove.ids = ids;
    }
    return this.groves;
  }

  private movingNear(centre: Vector, radius: number): number[] {
    return this.moving().filter((id) => mayReach(this.world.columns, id, centre, radius));
  }
}
