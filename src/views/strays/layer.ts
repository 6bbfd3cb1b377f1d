import type { Mesh } from '@babylonjs/core/Meshes/mesh';
import { getVector } from '../../ecs/field';
import type { Columns } from '../../ecs/registry';
import { lerp, smoothstep } from '../../math/scalar';
import type { Vector } from '../../math/vector';
import type { Rgb } from '../../render/colors';
import { sinceTickOf, type Frame } from '../../render/frame';
import type { MeshData } from '../../render/geometry/mesh-data';
import type { Culled, Layer, LayerContext } from '../../render/layer';
import type { RenderPass } from '../../render/pass';
import { stockEvents } from '../../world/events';
import type { World } from '../../world/world';
import { Dots } from './dots';
import { StrayInstances } from './instances';
import type { StrayModel } from './model';
import { STRAY_DETAIL, Tiers } from './tiers';

/** Only this many of the nearest have lamps and shade worked out for them, and a blob where there is no shadow map. */
const MOST_LIT = 24;
const POP_SECONDS = 0.6;

/** A catch is known by its place, since the stray never moves again. */
interface Pop {
  x: number;
  z: number;
  age: number;
}

/** The model's first material is its shell's. */
function shellColor({ colors }: MeshData): Rgb {
  return [colors[0], colors[1], colors[2]];
}

/** The player flies right through a catch, so it shrinks away from the camera, and the more while it leaps. */
function roomFor({ position, size }: Columns<'position' | 'size'>, id: number, eye: Vector, pop: number): number {
  const x = eye.x - position.x[id];
  const y = eye.y - position.y[id];
  const z = eye.z - position.z[id];
  const spans = Math.sqrt(x * x + y * y + z * z) / Math.max(size.x[id], size.y[id], size.z[id]);
  return smoothstep(0.4, lerp(2.6, 0.9, Math.min(1, pop)), spans);
}

/** Draws every stray that is not shy and has no `renderable`, in five calls however many there are. */
export class StrayLayer implements Layer {
  private readonly tiers: Tiers;
  private readonly full: StrayInstances[];
  private readonly simple: StrayInstances[];
  private readonly batches: StrayInstances[];
  private readonly dots: Dots;
  private pops: Pop[] = [];

  constructor({ preset, surfaces, shaders, daylight }: LayerContext, model: StrayModel) {
    const detail = STRAY_DETAIL[preset.quality];
    this.tiers = new Tiers(detail);
    this.full = model.full.map((data) => new StrayInstances(data, surfaces.get('paint'), detail.full.most));
    this.simple = model.simple.map((data) => new StrayInstances(data, surfaces.get('matte'), detail.simple.most));
    this.batches = [...this.full, ...this.simple];
    this.dots = new Dots(shaders, daylight, model.simple.map(shellColor));
  }

  get casters(): Mesh[] {
    return this.batches.map(({ mesh }) => mesh).filter((mesh) => mesh.isVisible);
  }

  forget(): void {
    this.pops = [];
  }

  tick(world: World, dt: number): void {
    for (const pop of this.pops) pop.age += dt;
    while (this.pops.length > 0 && this.pops[0].age > POP_SECONDS + dt) this.pops.shift();
    for (const event of stockEvents(world.events)) {
      if (event.type === 'collected') this.pops.push({ x: event.point[0], z: event.point[2], age: dt });
    }
  }

  draw(frame: Frame, pass: RenderPass, isWarmUp: boolean): Culled {
    const { world, viewpoint, cullFrom, lens } = frame;
    const sinceTick = sinceTickOf(frame);
    const { tiers } = this;
    const { columns } = world;
    const ids = world.entities.select(['stray'], ['renderable', 'shy'])();
    tiers.choose(ids, columns, { viewpoint: cullFrom, lens: pass.sight && lens, sinceTick });
    const general = pass.lightAround(cullFrom.position);
    for (let i = 0; i < tiers.full + tiers.simple; i++) {
      const id = tiers.nearest[i];
      const caught = columns.stray.caught[id];
      const lighting = i < MOST_LIT ? pass.lightAt(getVector(columns.position, id), columns.size.y[id]) : general;
      const pop = caught ? this.popAt(columns.position.x[id], columns.position.z[id], sinceTick) : 1;
      const scale = caught ? roomFor(columns, id, viewpoint.position, pop) : 1;
      (i < tiers.full ? this.full : this.simple)[caught].add(id, columns, sinceTick, lighting, pop, scale);
      if (i < MOST_LIT && pass.bakesSun && scale > 0) pass.blobs.addUnder(id, columns, sinceTick, scale);
    }
    for (const batch of this.batches) batch.flush(isWarmUp);
    this.dots.show(tiers.dots, Math.max(tiers.dotCount, Number(isWarmUp)));
    const drawn = tiers.full + tiers.simple + tiers.dotCount;
    return { drawn, culled: ids.length - drawn };
  }

  private popAt(x: number, z: number, sinceTick: number): number {
    for (const pop of this.pops) {
      if (Math.abs(pop.x - x) + Math.abs(pop.z - z) < 0.05) return (pop.age + sinceTick) / POP_SECONDS;
    }
    return 1;
  }
}
