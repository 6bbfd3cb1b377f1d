import type { Mesh } from '@babylonjs/core/Meshes/mesh';
import { getQuaternion, getVector } from '../../ecs/field';
import type { Solid } from '../../math/solid';
import type { Task } from '../../math/task';
import type { Vector } from '../../math/vector';
import type { World } from '../../world/world';
import type { Appearances } from '../appearances';
import type { Frame } from '../frame';
import { placed, type Part } from '../geometry/part';
import type { Culled, Layer } from '../layer';
import type { RenderPass } from '../pass';
import type { Detail, Preset } from '../presets';
import { blockersOf } from './blockers';
import { influenceOf, isTouched, MOST_CHANGES } from './influence';
import { MergedParts, PLAIN, type Recall, type SceneryContext } from './merged';

/** Past this many parts, faces are left whole and edges sharp, so that a huge level still loads. */
const MOST_DETAILED_PARTS = 6000;
/** In play, a frame stops baking once it has lit this many vertices. */
const VERTICES_A_FRAME = 12_000;

/** `owner` is its entity's place in the list of those that are merged. */
export type SceneryPart = Part & { owner: number };

/** Every part of these entities, in world axes. */
export function sceneryParts(world: World, ids: readonly number[], appearances: Appearances): SceneryPart[] {
  const { position, rotation } = world.columns;
  return ids.flatMap((id, owner) => {
    const seeThrough = appearances.isSeeThrough(world, id);
    return appearances
      .partsOf(world, id)
      .map((part) => ({ ...placed(part, getVector(position, id), getQuaternion(rotation, id)), seeThrough, owner }));
  });
}

export function detailFor(parts: readonly Part[], preset: Preset): Detail {
  return parts.length > MOST_DETAILED_PARTS ? PLAIN : preset.detail;
}

interface SceneryLayerContext extends SceneryContext {
  /** Given if the sun's shadows are baked. */
  towardSun?: Vector;
  /** The owners that have moved or gone. It is the same set for as long as nothing changes. */
  absentIn(world: World): ReadonlySet<number>;
}

function isSame(a: ReadonlySet<number>, b: ReadonlySet<number>): boolean {
  return a === b || (a.size === b.size && [...a].every((each) => b.has(each)));
}

/**
 * All that stands still. A part that moves or goes is hidden at once. Those that it shaded or buried, or that a lamp
 * which came or went can reach, are baked again, over a few frames if they are many, into a patch that then takes their place.
 */
export class Scenery implements Layer {
  readonly building: Task<void>;
  private readonly whole: MergedParts;
  private patch: MergedParts | undefined;
  private absent: ReadonlySet<number> = new Set();
  /** The owners that are absent from the patch, or will be once `patching` ends. */
  private patchedFor = this.absent;
  private patching: Task<void> | undefined;
  /** Lamps have come or gone since the latest patch was begun. */
  private isRelit = false;
  private blockers: Solid[] | undefined;

  /** `recall` may have a part baked already. */
  constructor(
    private readonly context: SceneryLayerContext,
    private readonly parts: readonly SceneryPart[],
    recall?: Recall,
  ) {
    this.whole = new MergedParts(context, parts, [...parts.keys()]);
    this.building = this.whole.build(recall);
  }

  get casters(): readonly Mesh[] {
    return this.patch ? [...this.whole.casters, ...this.patch.casters] : this.whole.casters;
  }

  blockersIn(world: World): readonly Solid[] {
    this.follow(this.context.absentIn(world));
    return (this.blockers ??= blockersOf(this.parts.filter(({ owner }) => !this.absent.has(owner))));
  }

  /** Counts pieces: faces, or tiles of large ones. */
  draw(frame: Frame, pass: RenderPass): Culled {
    this.follow(this.context.absentIn(frame.world));
    if (this.context.baker.followLamps(frame.world)) this.isRelit = true;
    if (!pass.offscreen) this.bakeSome(frame.bakeBudget ?? VERTICES_A_FRAME);
    const counts = this.whole.draw(frame, pass);
    const { drawn = 0, culled = 0 } = this.patch?.draw(frame, pass) ?? {};
    return { drawn: counts.drawn + drawn, culled: counts.culled + culled };
  }

  private follow(absent: ReadonlySet<number>): void {
    const before = this.absent;
    this.absent = absent;
    if (isSame(absent, before)) return;
    this.blockers = undefined;
    // A restart makes a patch that is under way useless, and has nothing to bake.
    if (absent.size === 0 && this.patching) this.patching = this.rebake(absent);
    this.hideParts();
  }

  private bakeSome(budget: number): void {
    const { baker } = this.context;
    if (!this.patching && (this.isRelit || !isSame(this.absent, this.patchedFor)))
      this.patching = this.rebake(this.absent);
    if (!this.patching) this.patchedFor = this.absent;
    const limit = baker.samples + budget;
    while (this.patching && baker.samples < limit) if (this.patching.next().done) this.patching = undefined;
  }

  private *rebake(absent: ReadonlySet<number>): Task<void> {
    const { context, parts } = this;
    this.patchedFor = absent;
    this.isRelit = false;
    const gone = parts.filter(({ owner }) => absent.has(owner));
    context.baker.leaveOut(gone);
    const changes = [...gone.map(influenceOf), ...context.baker.lampChanges];
    const touched = [...parts.keys()].filter(
      (i) =>
        !absent.has(parts[i].owner) &&
        (changes.length > MOST_CHANGES || isTouched(parts[i], changes, context.towardSun)),
    );
    const patch = new MergedParts(context, parts, touched);
    yield* patch.build();
    this.patch?.dispose();
    this.patch = patch;
    this.hideParts();
  }

  private hideParts(): void {
    const { parts, absent, patch } = this;
    const gone = [...parts.keys()].filter((i) => absent.has(parts[i].owner));
    this.whole.hide(new Set([...gone, ...(patch?.indices ?? [])]));
    patch?.hide(new Set(gone));
  }
}
