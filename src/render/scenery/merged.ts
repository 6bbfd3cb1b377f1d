import type { Mesh } from '@babylonjs/core/Meshes/mesh';
import type { Scene } from '@babylonjs/core/scene';
import type { Task } from '../../math/task';
import { add, addScaled, clampLength, distance, mix, subtract, UP, type Vector } from '../../math/vector';
import type { Frame } from '../frame';
import type { CellSize } from '../geometry/box';
import { MeshData, surfaceOf, tessellate } from '../geometry/mesh-data';
import type { Part } from '../geometry/part';
import type { Sheet } from '../geometry/sheet';
import { toMesh } from '../geometry/to-mesh';
import type { Culled } from '../layer';
import type { Surface } from '../materials/looks';
import type { Surfaces } from '../materials/surfaces';
import { ORDER } from '../order';
import type { RenderPass } from '../pass';
import type { Detail, Preset } from '../presets';
import { appendBake, emptyBake, type BakedPart } from './baked-part';
import type { Baker } from './baker';
import { Chunk } from './chunk';
import { cluster, type Culling } from './clusters';
import type { Occluders } from './occluders';
import { canScissor } from './scissor';
import { OUTDOORS, type Zones } from './zones';

/** Outdoor scenery is merged in squares of this many metres. */
const CHUNK = 440;
/** In metres. */
const RIM = 0.02;
export const PLAIN: Detail = { cell: Infinity, floorCell: Infinity, leastRound: Infinity, sides: 10 };
/** Shade that fell on one corner of a triangle this many metres long would smear over the landscape. */
const VAST = 60;
/** Ground is painted at its vertices, so it can do without a texture look-up. This is the texture's mean. */
const BARE_TURF = { material: 'matte', color: '#dedede' } as const;
const SHELL: readonly Surface[] = ['concrete', 'plaster', 'brick'];
/** No camera sees this layer, but shadow maps take whatever they are given. */
const SHADOW_ONLY = 0x10000000;

export type Recall = (index: number, bake: () => BakedPart) => BakedPart;

export interface SceneryContext {
  scene: Scene;
  preset: Preset;
  surfaces: Surfaces;
  zones: Zones;
  baker: Baker;
  detail: Detail;
  /** Whether the outdoors is cut coarsely. */
  coarse: boolean;
}

/** Still parts, merged into one mesh for each surface of each room, with their light baked in. */
export class MergedParts {
  /** The same shapes with no detail, in a single mesh. */
  casters: Mesh[] = [];
  private readonly chunks: Chunk[] = [];
  /** That mesh with all its indices, and where each part's end. */
  private caster: { mesh: Mesh; corners: Uint32Array; ends: number[] } | undefined;

  constructor(
    private readonly context: SceneryContext,
    private readonly parts: readonly Part[],
    /** Which of `parts` it holds. */
    readonly indices: readonly number[],
  ) {}

  /** Leaves out these parts, and shows any others. */
  hide(hidden: ReadonlySet<number>): void {
    for (const chunk of this.chunks) chunk.leaveOut(hidden);
    if (!this.caster) return;
    const { mesh, corners, ends } = this.caster;
    const kept = this.indices.flatMap((index, i) =>
      hidden.has(index) ? [] : [...corners.subarray(i === 0 ? 0 : ends[i - 1], ends[i])],
    );
    this.casters = kept.length > 0 ? [mesh] : [];
    if (kept.length > 0) mesh.setIndices(Uint32Array.from(kept));
  }

  dispose(): void {
    for (const chunk of this.chunks) chunk.dispose();
    this.caster?.mesh.dispose();
  }

  /** Counts pieces: faces, or tiles of large ones. */
  draw(frame: Frame, pass: RenderPass): Culled {
    const culling = cullingOf(frame, pass, this.context.preset);
    let [drawn, all] = [0, 0];
    for (const chunk of this.chunks) {
      if (pass.subject) chunk.hide();
      else drawn += chunk.cull(culling);
      all += chunk.clusters.length;
    }
    return { drawn, culled: all - drawn };
  }

  /** `recall` may have a part baked already. */
  *build(recall?: Recall): Task<void> {
    const { scene, preset, surfaces } = this.context;
    const whole = emptyBake();
    const ends: number[] = [];
    for (const index of this.indices) {
      const recalled = recall?.(index, () => this.bake(index, emptyBake()));
      if (recalled) appendBake(recalled, whole, index);
      else this.bake(index, whole);
      ends.push(whole.casting.indices.length);
      yield ends.length / this.indices.length;
    }
    const { groups, casting } = whole;
    for (const [name, { zone, surface, seeThrough, data, clusters }] of groups) {
      if (data.indices.length === 0) continue;
      const material = surfaces.get(surface, seeThrough);
      yield 1;
      const mesh = toMesh(name, scene, data, material);
      const order = SHELL.includes(surface) ? ORDER.shell : ORDER.furniture;
      const solid = seeThrough && preset.lowCost ? surfaces.get(surface) : undefined;
      this.chunks.push(new Chunk(mesh, zone, order, clusters, data.indices, solid));
      yield 1;
    }
    if (casting.indices.length === 0) return;
    const caster = toMesh('caster', scene, casting, surfaces.get('matte'));
    caster.layerMask = SHADOW_ONLY;
    this.caster = { mesh: caster, corners: Uint32Array.from(casting.indices), ends };
    this.casters = [caster];
  }

  private zoneOf(point: Vector, normal: Vector): number {
    return this.context.zones.at(addScaled(point, normal, 0.05));
  }

  private cellSize({ cell, floorCell }: Detail): CellSize {
    return (centre, normal, width, height) => {
      const distant = this.context.coarse && this.zoneOf(centre, normal) === OUTDOORS;
      if (distant) return Math.max(cell, Math.max(width, height) / 8);
      if (Math.min(width, height) < 0.5) return cell * 3;
      return normal.y > 0.7 ? floorCell : normal.y < -0.7 ? cell * 1.5 : cell;
    };
  }

  private bake(index: number, into: BakedPart): BakedPart {
    const { preset, surfaces, detail } = this.context;
    const given = this.parts[index];
    const isBare = detail.lowPoly && given.form.kind === 'ground' && given.material === 'turf';
    const part: Part = isBare ? { ...given, ...BARE_TURF } : given;
    for (const sheet of tessellate(part, detail, surfaces.typeset, this.cellSize(detail)))
      this.gather(part, index, sheet, into.groups);
    if (preset.sunShadow > 0 && castsShadow(part)) {
      for (const sheet of tessellate(part, PLAIN, surfaces.typeset)) into.casting.add(part, sheet);
    }
    return into;
  }

  private gather(part: Part, index: number, sheet: Sheet, groups: BakedPart['groups']): void {
    const { baker } = this.context;
    const { vertices } = sheet;
    const middle = mix(vertices[0].position, vertices[vertices.length - 1].position, 0.5);
    const zone = this.zoneOf(middle, vertices[vertices.length >> 1].normal);
    const surface = surfaceOf(part);
    const square = zone === OUTDOORS ? [middle.x, middle.z].map((along) => Math.round(along / CHUNK)).join() : '';
    const { seeThrough } = part;
    const name = `${zone} ${square} ${surface} ${seeThrough ? 'slight' : ''}`;
    const group = groups.get(name) ?? { zone, surface, seeThrough, data: new MeshData(), clusters: [] };
    groups.set(name, group);

    const visible = sheet.litAt ? sheet : withoutBuried(sheet, baker.occluders);
    // Taken from a little inside the face, since its rim may lie on the very boundary of its room.
    const zones = visible.vertices.map(({ position, normal }) =>
      this.zoneOf(add(position, clampLength(subtract(middle, position), RIM)), normal),
    );
    group.clusters.push(...cluster(visible, group.data.indices.length, zones, index));
    group.data.add(part, visible);
    this.light(visible, zones, zone, group.data);
  }

  private light(sheet: Sheet, zones: readonly number[], zone: number, { baked, sunlit }: MeshData): void {
    const { baker, preset, detail } = this.context;
    const { vertices, litAt } = sheet;
    const [vast, bakesSun, spread] = [isVast(sheet), preset.sunShadow === 0, Math.min(1, detail.floorCell)];
    const lit = litAt ? [{ position: litAt, normal: UP }] : vertices;
    const copies = litAt ? vertices.length : 1;
    for (let i = 0; i < lit.length; i++) {
      const { position, normal } = lit[i];
      const within = litAt ? zone : zones[i];
      const open = vast ? 1 : baker.occluders.openness(position, normal);
      const lamps = baker.lamplight(within, position, normal);
      const sun = vast || !bakesSun ? 1 : baker.sunlight(position, normal, spread);
      for (let copy = 0; copy < copies; copy++) {
        baked.push(lamps[0] * open, lamps[1] * open, lamps[2] * open, open * baker.ambient(within));
        if (bakesSun) sunlit.push(sun);
      }
    }
  }
}

function cullingOf(
  frame: Frame,
  { sight, offscreen, inTube, occlusion }: RenderPass,
  preset: Preset,
): Culling | undefined {
  const { backFaces, wireframe } = frame.debug;
  const smallest = offscreen?.smallest ?? preset.smallest;
  return sight && { sight, smallest, backFaces, wholeMeshes: wireframe, crops: canScissor(frame), inTube, occlusion };
}

function isVast({ vertices, triangles }: Sheet): boolean {
  if (vertices.every(({ position }) => distance(position, vertices[0].position) < VAST / 2)) return false;
  const corner = (i: number): Vector => vertices[triangles[i]].position;
  return triangles.some((_, i) => i % 3 > 0 && distance(corner(i - 1), corner(i)) > VAST);
}

function castsShadow({ form, size, material }: Part): boolean {
  return (
    form.kind !== 'label' && form.kind !== 'ground' && material !== 'glow' && Math.min(size.x, size.y, size.z) > 0.045
  );
}

/** Drops the triangles that lie wholly inside one other box, and the vertices that only they used. */
function withoutBuried({ vertices, triangles }: Sheet, occluders: Occluders): Sheet {
  const burials = vertices.map(({ position, normal }) => occluders.burial(position, normal));
  if (!burials.some(Boolean)) return { vertices, triangles };
  const kept: Sheet = { vertices: [], triangles: [] };
  const renumbered = vertices.map(() => -1);
  for (let i = 0; i < triangles.length; i += 3) {
    const burial = burials[triangles[i]];
    if (burial && burials[triangles[i + 1]] === burial && burials[triangles[i + 2]] === burial) continue;
    for (let at = i; at < i + 3; at++) {
      const corner = triangles[at];
      if (renumbered[corner] < 0) renumbered[corner] = kept.vertices.push(vertices[corner]) - 1;
      kept.triangles.push(renumbered[corner]);
    }
  }
  return kept;
}
