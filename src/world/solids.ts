import { boxOf, mayReach, peekBox } from '../components/core/solid';
import type { Ids } from '../ecs/registry';
import type { Bounds } from '../math/bounds';
import type { BoxTree } from '../math/box-tree';
import { trianglesNear, type PlacedMesh } from '../math/placed-mesh';
import { lerp } from '../math/scalar';
import { grown, type Solid } from '../math/solid';
import { treeOf } from '../math/solid-tree';
import { sortList } from '../math/sort';
import type { Convex } from '../math/sweep';
import { assign, distance, length, vector, type Vector } from '../math/vector';
import { Casting, type Ball, type EntityHit } from './casting';
import type { Entities } from './entities';
import type { Selection } from './selection';
import { Forms, outlineOf, place, type WorldShape } from './forms';
import type { Geometry } from './geometry';

/** Some colliders that never move, and a tree over them as they were last listed. */
interface StaticGroup {
  select: Selection;
  ids: Ids;
  outlines: readonly Solid[];
  tree: BoxTree;
}

/** Building a tree takes about as long as this many passes over its colliders. */
const QUERIES_FOR_TREE = 100;

interface Host {
  entities: Entities;
  columns: Entities['columns'];
  geometryOf(id: number): Geometry | undefined;
}

/** Finds colliders by position. Static ones are in a tree, which is rebuilt whenever one is added or removed. */
export class Solids {
  private readonly groups: readonly StaticGroup[];
  /** The moving colliders that are not rigid bodies. */
  readonly kinematic: Selection;
  private readonly moving: Selection;
  private readonly forms: Forms;
  /** Only during `whileStill`. */
  private still: { ids: Ids; queries: number; tree?: BoxTree } | undefined;
  private spare: Casting | undefined;
  /** Reused by `movingWithin`. */
  private readonly ball: Ball = { centre: vector(), radius: 0 };
  private readonly byAge = (a: number, b: number): number => this.serialOf(a) - this.serialOf(b);

  constructor(private readonly world: Host) {
    // Glass has a tree of its own, so that breaking a pane does not build the whole level's again.
    this.groups = [
      world.entities.select(['collider'], ['velocity', 'fragile']),
      world.entities.select(['collider', 'fragile'], ['velocity']),
    ].map((select) => ({ select, ids: [], outlines: [], tree: treeOf([]) }));
    this.moving = world.entities.select(['collider', 'velocity'], ['carried']);
    this.kinematic = world.entities.select(['collider', 'velocity'], ['carried', 'body']);
    this.forms = new Forms(world.columns);
  }

  /** A collider's own box or cylinder, or the box round any other entity. A model's need not be centred on its position. */
  outline(id: number): Solid {
    if (this.world.entities.has(id, 'collider')) return this.formOf(id).outline;
    const box = boxOf(this.world.columns, id);
    const geometry = this.world.geometryOf(id);
    return geometry ? outlineOf(box, geometry) : box;
  }

  /** Like `outline`, and `grown` by any `margin`. It may be a `peekBox`, so that a thing that moves needs no new shape. */
  peek(id: number, margin = 0): Solid {
    const { entities, columns } = this.world;
    const isBox = entities.has(id, 'collider') && columns.collider.shape[id] === 'box' && !this.world.geometryOf(id);
    return isBox ? peekBox(columns, id, margin) : margin > 0 ? grown(this.outline(id), margin) : this.outline(id);
  }

  /** What `boxOf` gives, kept for as long as it holds. */
  box(id: number): Solid {
    return this.formOfAny(id).box;
  }

  /** The box of a field or a floor. A mesh need not be centred on its position. */
  extent(id: number): Solid {
    const form = this.formOfAny(id);
    return form.placed ? form.outline : form.box;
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

  /** Whether a collider is solid to an entity. Machines that started in one place are not, until they have parted. */
  blocks(collider: number, id: number): boolean {
    const { entities, columns } = this.world;
    if (collider === id) return false;
    const inside = entities.has(id, 'player') ? columns.player.inside[id] : undefined;
    return !inside?.includes(this.serialOf(collider));
  }

  /** A quick test: false only if the collider is certainly clear of the ball. */
  mayTouch(id: number, ball: Ball): boolean {
    const { world } = this;
    if (!world.geometryOf(id)) return mayReach(world.columns, id, ball.centre, ball.radius);
    const { centre, half } = this.outline(id);
    return distance(centre, ball.centre) <= ball.radius + length(half);
  }

  /** At least every collider that touches the box from `low` to `high`, oldest first. */
  within(low: Vector, high: Vector): number[] {
    const found: number[] = [];
    const note = (id: number): number => found.push(id);
    this.movingWithin(low, high, note);
    this.scenery(low, high, note);
    return sortList(found, this.byAge);
  }

  /** Runs work that moves no collider. If it calls `within` often, the moving ones are put in a tree meanwhile. */
  whileStill<Result>(work: () => Result): Result {
    this.still ??= { ids: this.moving(), queries: 0 };
    try {
      return work();
    } finally {
      this.still = undefined;
    }
  }

  /** At least every collider that never moves and touches the box from `low` to `high`, in no set order. */
  scenery(low: Vector, high: Vector, visit: (id: number) => void): void {
    const groups = this.index();
    for (let i = 0; i < groups.length; i++) groups[i].tree.overlapping(low, high, visit);
  }

  /**
   * The first collider that `blocks` along a ray, for a ball of radius `margin`, and how far off it is. Every
   * moving collider is tried, so a caller that wants only some of them can list those as `movers`.
   */
  cast(
    origin: Vector,
    direction: Vector,
    far: number,
    margin: number,
    blocks: (id: number) => boolean,
    movers: Ids = this.moving(),
  ): EntityHit | undefined {
    // The spare is taken while in use, since `blocks` may cast a ray of its own.
    const casting = this.spare ?? new Casting({ formOf: this.formOf.bind(this), serialOf: this.serialOf.bind(this) });
    this.spare = undefined;
    casting.aim(origin, direction, far, margin, blocks);
    const groups = this.index();
    for (let i = 0; i < groups.length; i++) casting.through(groups[i].tree);
    for (let i = 0; i < movers.length; i++) if (this.mayTouch(movers[i], casting.ball)) casting.measure(movers[i]);
    this.spare = casting;
    return casting.hit;
  }

  /** Call when the arrays have been put back to another tick, at which the same scenery may have stood elsewhere. */
  refresh(): void {
    for (const group of this.index())
      if (group.ids.some((id, i) => this.outline(id) !== group.outlines[i])) this.rebuild(group);
  }

  private movingWithin(low: Vector, high: Vector, visit: (id: number) => void): void {
    const { still, ball } = this;
    if (still?.ids === this.moving() && ++still.queries > QUERIES_FOR_TREE) {
      (still.tree ??= this.treeOver(still.ids)).overlapping(low, high, visit);
      return;
    }
    assign(ball.centre, lerp(low.x, high.x, 0.5), lerp(low.y, high.y, 0.5), lerp(low.z, high.z, 0.5));
    ball.radius = distance(low, high) / 2;
    const ids = this.moving();
    for (let i = 0; i < ids.length; i++) if (this.mayTouch(ids[i], ball)) visit(ids[i]);
  }

  private treeOver(ids: Ids): BoxTree {
    return treeOf(
      ids.map((id) => this.outline(id)),
      ids,
    );
  }

  private index(): readonly StaticGroup[] {
    const { groups } = this;
    for (let i = 0; i < groups.length; i++) if (groups[i].select() !== groups[i].ids) this.rebuild(groups[i]);
    return groups;
  }

  private rebuild(group: StaticGroup): void {
    group.ids = group.select();
    group.outlines = group.ids.map((id) => this.outline(id));
    group.tree = treeOf(group.outlines, group.ids);
  }

  private serialOf(id: number): number {
    return this.world.entities.serialOf(id);
  }

  private formOfAny(id: number): WorldShape {
    const { world } = this;
    return world.entities.has(id, 'collider') ? this.formOf(id) : this.forms.of(id, 'box', world.geometryOf(id));
  }

  private formOf(id: number): WorldShape {
    return this.forms.of(id, this.world.columns.collider.shape[id], this.world.geometryOf(id));
  }
}
