import type { BoxTree } from '../../math/box-tree';
import { castAtMesh, type PlacedMesh } from '../../math/placed-mesh';
import { smoothstep } from '../../math/scalar';
import { treeOf } from '../../math/solid-tree';
import { addScaled, dot, vector, type Vector } from '../../math/vector';
import type { World } from '../../world/world';
import type { Rgb } from '../colors';
import type { Part } from '../geometry/part';
import type { Influence } from './influence';
import { Lamps, type Lamp } from './lamps';
import { LIFT, Occluders, SUN_RANGE } from './occluders';
import { OUTDOORS, type Zones } from './zones';

/** Where the sun is sampled round a vertex, before that is laid flat on its surface. */
const ACROSS = [vector(1, 0.4, 0.4), vector(-0.4, 1, -1), vector(-1, -0.4, -0.4), vector(0.4, -1, 1)];
const DARK: Rgb = [0, 0, 0];

/** Works out the light that never changes: lamps, ambient occlusion and, where there is no shadow map, the sun. */
export class Baker {
  /** How many points it has worked out the lamplight of, as a measure of work done. */
  samples = 0;
  occluders: Occluders;
  /** Still models, which shade from the sun with their solid triangles. */
  private readonly models: { meshes: readonly (PlacedMesh | undefined)[]; tree: BoxTree };
  private readonly ambients: readonly number[];
  private readonly lamps: Lamps;
  private readonly lampsByZone = new Map<number, Lamp[]>();

  constructor(
    world: World,
    private readonly parts: readonly Part[],
    private readonly zones: Zones,
    private readonly towardSun: Vector,
  ) {
    this.occluders = new Occluders(parts, towardSun);
    const models = world.entities.select(['model', 'collider'], ['velocity'])();
    this.models = {
      meshes: models.map((id) => world.solids.meshOf(id)),
      tree: treeOf(models.map((id) => world.solids.outline(id))),
    };
    this.ambients = world.having('room').map((id) => world.columns.room.ambient[id]);
    this.lamps = new Lamps(world);
    this.placeLamps();
  }

  /** Where the lamps now differ from those that it started with. */
  get lampChanges(): Influence[] {
    return this.lamps.changes;
  }

  /** Lights by this world's lamps from now on. True if they have changed. */
  followLamps(world: World): boolean {
    const hasChanged = this.lamps.follow(world);
    if (hasChanged) this.placeLamps();
    return hasChanged;
  }

  /** From now on, all of its parts but these cast shade. */
  leaveOut(absent: readonly Part[]): void {
    const gone = new Set(absent);
    this.occluders = new Occluders(
      this.parts.filter((part) => !gone.has(part)),
      this.towardSun,
    );
  }

  /** The share of the level's ambient light that a zone gets. */
  ambient(zone: number): number {
    return zone === OUTDOORS ? 1 : this.ambients[zone];
  }

  /** Lamps cast no shadows, but keep to their own room. Without a normal, the light is averaged over all sides. */
  lamplight(zone: number, point: Vector, normal?: Vector): Rgb {
    this.samples++;
    const lamps = this.lampsByZone.get(zone);
    if (!lamps) return DARK;
    let r = 0,
      g = 0,
      b = 0;
    for (const { position, color, range, cone } of lamps) {
      const toLamp = vector(position.x - point.x, position.y - point.y, position.z - point.z);
      const distance = Math.sqrt(dot(toLamp, toLamp));
      if (distance >= range) continue;
      const facing = normal ? Math.max(0, (0.85 * dot(toLamp, normal)) / (distance + 0.01) + 0.15) : 0.45;
      const aim = cone ? smoothstep(cone.rim, (1 + cone.rim) / 2, -dot(toLamp, cone.direction) / (distance + 1e-6)) : 1;
      const strength = aim * facing * (1 - distance / range) * (1 - distance / range);
      r += color[0] * strength;
      g += color[1] * strength;
      b += color[2] * strength;
    }
    return [r, g, b];
  }

  seesSun(point: Vector): boolean {
    return !this.occluders.hideSunFrom(point) && !(this.models.meshes.length > 0 && this.isBehindModel(point));
  }

  /** The share of the sun that reaches a patch `spread` metres across. */
  sunlight(point: Vector, normal: Vector, spread: number): number {
    if (dot(normal, this.towardSun) <= 0) return 0;
    const above = addScaled(point, normal, LIFT + 0.03);
    let lit = 0;
    for (const way of ACROSS)
      if (this.seesSun(addScaled(above, addScaled(way, normal, -dot(way, normal)), spread * 0.35))) lit++;
    return lit / ACROSS.length;
  }

  private isBehindModel(point: Vector): boolean {
    const { towardSun, models } = this;
    const toModel = (item: number): number => {
      const placed = models.meshes[item];
      return placed ? castAtMesh(placed, point, towardSun, SUN_RANGE, 0).distance : Infinity;
    };
    return models.tree.cast(point, towardSun, SUN_RANGE, toModel) < SUN_RANGE;
  }

  private placeLamps(): void {
    this.lampsByZone.clear();
    for (const lamp of this.lamps.all) {
      const zone = this.zones.at(lamp.position);
      const inZone = this.lampsByZone.get(zone) ?? [];
      inZone.push(lamp);
      this.lampsByZone.set(zone, inZone);
    }
  }
}
