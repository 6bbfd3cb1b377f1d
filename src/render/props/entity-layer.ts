import { Matrix } from '@babylonjs/core/Maths/math.vector';
import { getVector } from '../../ecs/field';
import type { ComponentName, Ids } from '../../ecs/registry';
import { fromAngles } from '../../math/quaternion';
import { length, scale, vector, ZERO } from '../../math/vector';
import type { World } from '../../world/world';
import type { Appearances } from '../appearances';
import { linear, mixRgb } from '../colors';
import type { Frame } from '../frame';
import type { Part } from '../geometry/part';
import type { Culled, Layer } from '../layer';
import { machineDrawer } from '../machines';
import { weightSample } from '../models/crates';
import type { RenderPass } from '../pass';
import { LookWatch } from '../scenery/look-watch';
import { SceneryRoster, type SceneryChanges } from '../scenery/roster';
import type { DrawingView } from '../view';
import { matrixOf } from './props';

/** With more still things than this, merging them would take too long and too much memory, so they are instanced. */
const MOST_MERGED = 30_000;
/** Things this far out of view, in metres, are still drawn for the shadows they throw into it. */
const SHADOW_REACH = 3;
const EMBER = linear('#ff5a14', 6);
const UNIT = vector(1, 1, 1);

/** Draws entities as instances of their models, and gives how many were in sight. */
function drawThings(frame: Frame, pass: RenderPass, ids: readonly number[], stretched = false): number {
  const { world, poses, eyesOf } = frame;
  const { size, fade, player } = world.columns;
  let drawn = 0;
  for (const id of ids) {
    if (id === eyesOf || pass.appearances.isHidden(world, id)) continue;
    const position = poses.position(id);
    const radius = length(getVector(size, id)) / 2;
    if (!pass.sees(position, radius + (world.has(id, 'body') && !pass.bakesSun ? SHADOW_REACH : 0))) continue;
    const lighting = pass.lightAt(position, Math.min(radius, size.y[id]));
    const left = world.has(id, 'fade') ? fade.opacity[id] : 1;
    // A body only fades when it burns.
    if (left < 1 && world.has(id, 'body')) lighting.lamps = mixRgb(EMBER, lighting.lamps, left);
    const scaling = scale(stretched ? getVector(size, id) : UNIT, Math.sqrt(left));
    // An upright box never turns, but its body faces where it looks.
    const turned = world.has(id, 'upright') ? fromAngles(player.yaw[id]) : poses.rotation(id);
    const [prop, matrix] = [pass.appearances.propOf(world, id, stretched), matrixOf(position, turned, scaling)];
    if (world.has(id, 'player')) machineDrawer(frame, pass, id)(prop, matrix, lighting);
    else pass.props.draw(prop, matrix, lighting);
    drawn++;
  }
  return drawn;
}

/** Draws nothing visible, but compiles the shaders and typesets the lettering that these parts need. */
export function warmUpParts(pass: RenderPass, key: string, parts: Part[]): void {
  for (const seeThrough of new Set([false, pass.appearances.isThirdPerson]))
    pass.props.draw(
      { key: `warm-up ${key} ${String(seeThrough)}`, seeThrough, parts: () => parts },
      Matrix.Scaling(1e-4, 1e-4, 1e-4),
      pass.lightAt(ZERO, 1),
    );
}

/** Divides the entities that no other layer claims into scenery and the rest, and draws the rest by their shapes. */
export class EntityLayer implements Layer {
  private readonly changing: readonly ComponentName[];
  private readonly claimants: readonly Layer[];
  private readonly crowded: boolean;
  private readonly roster: SceneryRoster;
  /** The latest match, and the selections that it was made from. Each stays the same array until it changes. */
  private matched: { selections: readonly Ids[]; changes: SceneryChanges; looks: LookWatch } | undefined;

  constructor(world: World, views: readonly DrawingView[], layers: readonly Layer[], appearances: Appearances) {
    this.changing = ['velocity', 'fade', ...new Set(views.flatMap((view) => view.changing ?? []))];
    this.claimants = layers.filter((layer) => 'claims' in layer);
    const still = this.unclaimed(world, select(world, [], this.changing));
    this.crowded = still.length > MOST_MERGED;
    this.roster = new SceneryRoster(world, this.crowded ? [] : still, appearances);
  }

  /** What to merge, in the world that the stage was built from. */
  get scenery(): Ids {
    return this.roster.ids;
  }

  changesIn(world: World): SceneryChanges {
    const selections = select(world, [], this.changing);
    const repainted = this.matched?.looks.changed() ?? [];
    for (const id of repainted) this.roster.release(world, id);
    if (repainted.length > 0 || !this.matched?.selections.every((ids, i) => ids === selections[i])) {
      const still = this.unclaimed(world, selections);
      const looks = new LookWatch(world, world.hasOwnSystems && !this.crowded ? still : []);
      this.matched = { selections, changes: this.roster.match(world, still), looks };
    }
    return this.matched.changes;
  }

  rewind(world: World): void {
    this.roster.forget(world.entities.nextSerial);
  }

  forget(): void {
    this.roster.forget();
  }

  draw(frame: Frame, pass: RenderPass, isWarmUp: boolean): Culled {
    const { world } = frame;
    if (isWarmUp) warmUpParts(pass, 'materials', [...pass.appearances.samples(), weightSample(10)]);
    const changing = this.changing.flatMap((name, i) =>
      this.unclaimed(world, select(world, [name], this.changing.slice(0, i))),
    );
    const { unmerged } = this.changesIn(world);
    const drawn = drawThings(frame, pass, changing) + drawThings(frame, pass, unmerged, this.crowded);
    return { drawn, culled: changing.length + unmerged.length - drawn };
  }

  private unclaimed(world: World, [renderables, signs]: readonly Ids[]): Ids {
    return [...renderables.filter((id) => !this.claimants.some((layer) => layer.claims?.(world, id))), ...signs];
  }
}

/** The renderables, and the signs that are nothing more. */
function select({ entities }: World, all: readonly ComponentName[], none: readonly ComponentName[]): Ids[] {
  return [
    entities.select(['renderable', ...all], none)(),
    entities.select(['sign', ...all], ['renderable', ...none])(),
  ];
}
