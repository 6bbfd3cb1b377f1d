import type { Ids } from '../components';
import { boxOf, mayReach } from '../components/solid';
import type { Bounds } from '../math/bounds';
import type { BoxTree } from '../math/box-tree';
import { castAtMesh, trianglesNear, type Meeting, type PlacedMesh } from '../math/placed-mesh';
import { distanceTo, rayDistance, type Solid } from '../math/solid';
import { treeOf } from '../math/solid-tree';
import { sortList } from '../math/sort';
import type { Convex } from '../math/sweep';
import { addScaled, distance, mix, type Vector } from '../math/vector';
import type { Entities, Selection } from './entities';
import { Forms, outlineOf, place, type Form } from './forms';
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
  private readonly forms: Forms;

  constructor(private readonly world: Host) {
    // Glass has a tree of its own, so that breaking a pane does not build the whole level's again.
    this.groves = [
      world.entities.select(['collider'], ['velocity', 'breakable']),
      world.entities.select(['collider', 'breakable'], ['velocity']),
    ].map((select) => ({ select, ids: [], tree: treeOf([]) }));
    this.moving = world.entities.select(['collider', 'velocity'], ['carried']);
    this.forms = new Forms(world.columns);
  }

  /** A collider's own box or cylinder, or the box round any other entity. A model's need not be centred on its position. */
  outline(id: number): Solid {
    if (this.world.entities.has(id, 'collider')) return this.formOf(id).outline;
    const [box, geometry] = [boxOf(this.world.columns, id), this.world.geometryOf(id)];
    return geometry ? outlineOf(box, geometry) : box;
  }

  /** Undefined for a collider that is a box or a cylinder. */
  meshOf(id: number): PlacedMesh | undefined {
    const geometry = this.world.geometryOf(id);
    if (!geometry) return undefined;
    return this.world.entities.has(id, 'collider')
      ? this.formOf(id).placed
      : place(boxOf(this.world.columns, id), geometry);
  }

  /** What to sweep against: the collider itself, or at least those of its triangles that touch a box. */
  pieces(id: number, near: Bounds): readonly Convex[] {
    const { placed, pieces } = this.formOf(id);
    return placed ? trianglesNear(placed, near) : pieces;
  }

  /** A quick test: false only if the collider is certainly more than `reach` from the point. */
  mayReach(id: number, point: Vector, reach: number): boolean {
    const { world } = this;
    return world.geometryOf(id)
      ? distanceTo(this.outline(id), point) <= reach
      : mayReach(world.columns, id, point, reach);
  }

  /** At least every collider that touches the box from `low` to `high`, oldest first. */
  within(low: Vector, high: Vector): number[] {
    const found = this.movingNear(mix(low, high, 0.5), distance(low, high) / 2);
    this.scenery(low, high, (id) => found.push(id));
    return sortList(found, (a, b) => this.world.entities.serialOf(a) - this.world.entities.serialOf(b));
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
    const { entities } = this.world;
    let hit: (Meeting & { id: number }) | undefined;
    const measure = (id: number): number => {
      if (!blocks(id)) return Infinity;
      const { placed, pieces } = this.formOf(id);
      const met = placed
        ? castAtMesh(placed, origin, direction, far, margin)
        : { distance: rayDistance(pieces[0], origin, direction, margin) };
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
    return this.moving().filter((id) => this.mayReach(id, centre, radius));
  }

  private formOf(id: number): Form {
    return this.forms.of(id, this.world.geometryOf(id));
  }
}
