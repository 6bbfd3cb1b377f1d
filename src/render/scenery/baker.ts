import type { BoxTree } from '../../math/box-tree';
import { castAtMesh, type PlacedMesh } from '../../math/placed-mesh';
import { smoothstep } from '../../math/scalar';
import { distanceTo, rayDistance, type Solid } from '../../math/solid';
import { treeOf } from '../../math/solid-tree';
import { addScaled, dot, scale, vector, type Vector } from '../../math/vector';
import type { World } from '../../world/world';
import type { Rgb } from '../colors';
import type { Part } from '../geometry/part';
import { PROBE_REACH, type Influence } from './influence';
import { Lamps, type Lamp } from './lamps';
import { OUTDOORS, type Zones } from './zones';

/** Occlusion is sampled at these heights over a surface, in metres, with these weights. */
const PROBES = [
  [0.22, 0.2],
  [0.55, 0.26],
  [1.1, 0.24],
  [2, 0.16],
] as const;
/** Parts thinner than this, in metres, would fall between the vertices and only blotch them. */
const THINNEST = 0.24;
/** Clear of the surface's own box, in metres. */
const LIFT = 0.03;
const SUN_RANGE = 200;

function occluderOf({ form, centre, rotation, size }: Part): Solid[] {
  if (form.kind === 'sphere' && size.x >= THINNEST)
    return [{ shape: 'sphere', centre, rotation, half: scale(size, 0.5) }];
  if (form.kind === 'lump' && size.y >= THINNEST)
    return [{ shape: 'cylinder', centre, rotation, half: scale(size, 0.36) }];
  if ((form.kind !== 'box' && form.kind !== 'lathe') || Math.min(size.x, size.y, size.z) < THINNEST) return [];
  // A ball or cone fills only the middle of its cylinder.
  const share = form.kind === 'lathe' && (form.smooth || form.profile[2]?.[0] < 0.3) ? 0.3 : 0.5;
  const half = vector(size.x * share, size.y * share, size.z * share);
  return [{ shape: form.kind === 'box' ? 'box' : 'cylinder', centre, rotation, half }];
}

/** Works out the light that never changes: lamps, ambient occlusion and, where there is no shadow map, the sun. */
export class Baker {
  /** How many points it has worked out the lamplight of, as a measure of work done. */
  samples = 0;
  private occluders: readonly Solid[];
  private tree: BoxTree;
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
    this.occluders = parts.flatMap(occluderOf);
    this.tree = treeOf(this.occluders);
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
    this.occluders = this.parts.filter((part) => !gone.has(part)).flatMap(occluderOf);
    this.tree = treeOf(this.occluders);
  }

  /** The share of the level's ambient light that a zone gets. */
  ambient(zone: number): number {
    return zone === OUTDOORS ? 1 : this.ambients[zone];
  }

  /** Lamps cast no shadows, but keep to their own room. Without a normal, the light is averaged over all sides. */
  lamplight(zone: number, point: Vector, normal?: Vector): Rgb {
    this.samples++;
    let [r, g, b] = [0, 0, 0];
    for (const { position, color, range, cone } of this.lampsByZone.get(zone) ?? []) {
      const toLamp = vector(position.x - point.x, position.y - point.y, position.z - point.z);
      const distance = Math.sqrt(dot(toLamp, toLamp));
      if (distance >= range) continue;
      const facing = normal ? Math.max(0, (0.85 * dot(toLamp, normal)) / (distance + 0.01) + 0.15) : 0.45;
      const aim = cone ? smoothstep(cone.rim, (1 + cone.rim) / 2, -dot(toLamp, cone.direction) / (distance + 1e-6)) : 1;
      const strength = aim * facing * (1 - distance / range) ** 2;
      r += color[0] * strength;
      g += color[1] * strength;
      b += color[2] * strength;
    }
    return [r, g, b];
  }

  /** 1 in the open. A probe `h` metres up that has anything nearer than `h` is occluded by the difference. */
  openness(point: Vector, normal: Vector): number {
    const nearby = this.around(addScaled(point, normal, PROBE_REACH + LIFT), PROBE_REACH);
    let open = 1;
    for (const [height, weight] of PROBES) {
      const probe = addScaled(point, normal, height);
      let nearest: number = height;
      for (const solid of nearby) nearest = Math.min(nearest, distanceTo(solid, probe));
      open -= weight * (1 - nearest / height);
    }
    return open;
  }

  /** The box that a point on a surface is buried in, if any. */
  burial(point: Vector, normal: Vector): Solid | undefined {
    const above = addScaled(point, normal, LIFT);
    return this.around(above, 0).find((solid) => solid.shape === 'box' && distanceTo(solid, above) < 1e-6);
  }

  seesSun(point: Vector): boolean {
    const { towardSun, occluders, models } = this;
    const toModel = (item: number): number => {
      const placed = models.meshes[item];
      return placed ? castAtMesh(placed, point, towardSun, SUN_RANGE, 0).distance : Infinity;
    };
    if (models.meshes.length > 0 && models.tree.cast(point, towardSun, SUN_RANGE, toModel) < SUN_RANGE) return false;
    return (
      this.tree.cast(point, towardSun, SUN_RANGE, (item) => rayDistance(occluders[item], point, towardSun)) ===
      SUN_RANGE
    );
  }

  /** The share of the sun that reaches a patch `spread` metres across. */
  sunlight(point: Vector, normal: Vector, spread: number): number {
    if (dot(normal, this.towardSun) <= 0) return 0;
    const above = addScaled(point, normal, LIFT + 0.03);
    const across = [vector(1, 0.4, 0.4), vector(-0.4, 1, -1), vector(-1, -0.4, -0.4), vector(0.4, -1, 1)];
    const lit = across.filter((way) =>
      this.seesSun(addScaled(above, addScaled(way, normal, -dot(way, normal)), spread * 0.35)),
    );
    return lit.length / across.length;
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

  private around({ x, y, z }: Vector, reach: number): Solid[] {
    const found: Solid[] = [];
    const [low, high] = [vector(x - reach, y - reach, z - reach), vector(x + reach, y + reach, z + reach)];
    this.tree.overlapping(low, high, (item) => found.push(this.occluders[item]));
    return found;
  }
}
