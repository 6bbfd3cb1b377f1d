import type { Ids } from '../components';
import { boxOf, mayReach, solidOf } from '../components/solid';
import type { Bounds } from '../math/bounds';
import type { BoxTree } from '../math/box-tree';
import { castAtMesh, trianglesNear, type Meeting, type PlacedMesh } from '../math/placed-mesh';
import { rotate } from '../math/quaternion';
import { distanceTo, rayDistance, type Solid } from '../math/solid';
import { treeOf } from '../math/solid-tree';
import type { Convex } from '../math/sweep';
import { add, addScaled, distance, mix, scale, subtract, type Vector } from '../math/vector';
import type { Entities, Selection } from './entities';
import type { Geometry } from './geometry';

/** Some colliders that never move, and a tree over them as they were last listed. */
interface Grove {
  select: Selection;
  ids: Ids;
  tree: BoxTree;
}

interface Host {
  entities: Entities;
  columns: Entities['columns'];
  geometryOf(id: number): Geometry | undefined;
}

/** Finds colliders by place. Those that never move are in a tree, built again whenever one comes or goes. */
export class Solids {
  private readonly groves: readonly Grove[];
  private readonly moving: Selection;

  constructor(private readonly world: Host) {
    // Glass has a tree of its own, so that breaking a pane does not build the whole level's again.
    this.groves = [
      world.entities.select(['collider'], ['velocity', 'breakable']),
      world.entities.select(['collider', 'breakable'], ['velocity']),
    ].map((select) => ({ select, ids: [], tree: treeOf([]) }));
    this.moving = world.entities.select(['collider', 'velocity'], ['carried']);
  }

  /** A collider's own box or cylinder, or the box round any other entity. A model's need not be centred on its position. */
  outline(id: number): Solid {
    const { columns, entities } = this.world;
    const bounds = this.world.geometryOf(id)?.bounds;
    if (!bounds) return entities.has(id, 'collider') ? solidOf(columns, id) : boxOf(columns, id);
    const { centre, rotation } = boxOf(columns, id);
    const half = scale(subtract(bounds.high, bounds.low), 0.5);
    return { shape: 'box', centre: add(centre, rotate(rotation, add(bounds.low, half))), rotation, half };
  }

  /** Undefined for a collider that is a box or a cylinder. */
  meshOf(id: number): PlacedMesh | undefined {
    const mesh = this.world.geometryOf(id)?.mesh;
    if (!mesh) return undefined;
    const { centre, rotation } = boxOf(this.world.columns, id);
    return { mesh, origin: centre, rotation };
  }

  /** What to sweep against: the collider itself, or at least those of its triangles that touch a box. */
  pieces(id: number, near: Bounds): Convex[] {
    const placed = this.meshOf(id);
    return placed ? trianglesNear(placed, near) : [solidOf(this.world.columns, id)];
  }

  /** At least every collider that touches the box from `low` to `high`, oldest first. */
  within(low: Vector, high: Vector): number[] {
    const found = this.movingNear(mix(low, high, 0.5), distance(low, high) / 2);
    this.scenery(low, high, (id) => found.push(id));
    return found.sort((a, b) => this.world.entities.serialOf(a) - this.world.entities.serialOf(b));
  }

  /** At least every collider that never moves and touches the box from `low` to `high`, in no set order. */
  scenery(low: Vector, high: Vector, visit: (id: number) => void): void {
    for (const { ids, tree } of this.index()) tree.overlapping(low, high, (item) => visit(ids[item]));
  }

  /** The first collider that `blocks` along a ray, for a ball of radius `margin`, and how far off it is. */
  cast(
    origin: Vector,
    direction: Vector,
    far: number,
    margin: number,
    blocks: (id: number) => boolean,
  ): (Meeting & { id: number }) | undefined {
    const { columns, entities } = this.world;
    let hit: (Meeting & { id: number }) | undefined;
    const measure = (id: number): number => {
      if (!blocks(id)) return Infinity;
      const placed = this.meshOf(id);
      const met = placed
        ? castAtMesh(placed, origin, direction, far, margin)
        : { distance: rayDistance(solidOf(columns, id), origin, direction, margin) };
      const reach = met.distance;
      // A tie goes to the older, whatever order the tree offers them in.
      const wins = hit
        ? reach < hit.distance || (reach === hit.distance && entities.serialOf(id) < entities.serialOf(hit.id))
        : reach <= far;
      if (wins) hit = { id, ...met };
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
      if (ids !== grove.ids) grove.tree = treeOf(ids.map((id) => this.outline(id)));
      grove.ids = ids;
    }
    return this.groves;
  }

  private movingNear(centre: Vector, radius: number): number[] {
    const { world } = this;
    return this.moving().filter((id) =>
      world.geometryOf(id)
        ? distanceTo(this.outline(id), centre) <= radius
        : mayReach(world.columns, id, centre, radius),
    );
  }
}
