import { Matrix, Quaternion as BabylonQuaternion, Vector3 } from '@babylonjs/core/Maths/math.vector';
import type { Mesh } from '@babylonjs/core/Meshes/mesh';
import '@babylonjs/core/Meshes/thinInstanceMesh';
import type { Scene } from '@babylonjs/core/scene';
import type { Quaternion } from '../../math/quaternion';
import { distance, vector, type Vector } from '../../math/vector';
import type { Rgb } from '../colors';
import { MeshData, surfaceOf, tessellate } from '../geometry/mesh-data';
import type { Part } from '../geometry/part';
import { toMesh } from '../geometry/to-mesh';
import type { Surface } from '../materials/looks';
import type { InTube } from '../materials/see-through';
import type { Surfaces } from '../materials/surfaces';
import { ORDER } from '../order';
import type { Detail, Preset } from '../presets';
import { simplified, tierOf, stretchIn, type Tier } from './level-of-detail';

/** The light on one instance, standing in for what scenery has baked into its vertices. */
export interface Lighting {
  lamps: Rgb;
  open: number;
  sunlit: number;
}

/** For what glows, and needs no other light. */
export const UNLIT: Readonly<Lighting> = { lamps: [0, 0, 0], open: 0, sunlit: 0 };

/** For a marker, which must look the same in sun and shade. */
export const EVEN_LIGHT: Readonly<Lighting> = { lamps: [0.6, 0.6, 0.6], open: 0, sunlit: 0 };

/** A model that is built the first time its key is drawn. */
export interface Prop {
  key: string;
  parts(): Part[];
  /** Meshes that are ready made, to draw as well as its parts. */
  meshes?: readonly Mesh[];
  /** Left out of shadow maps. */
  slight?: boolean;
  /** Seen from so close that it needs the preset's finer detail. */
  fine?: boolean;
  /** In place of either that or the preset's own. */
  detail?: Detail;
  /** Thins out between the camera and the player. */
  seeThrough?: boolean;
  /** Thins out evenly, as `Props.drawFaded` asks, or by the fixed share of `HALF_FADED`. */
  faded?: boolean | 'half';
}

const STRIDES = { matrix: 16, baked: 4, sunlit: 1 } as const;
type Kind = keyof typeof STRIDES;
const KINDS = Object.keys(STRIDES) as Kind[];

interface Batch {
  meshes: Mesh[];
  casters: Mesh[];
  buffers: Record<Kind, Float32Array>;
  count: number;
  /** How many instances the meshes are known to hold, of each kind. */
  uploaded: Record<Kind, number>;
  /** How large its largest instance looks, in a pass that has a budget. */
  prominence: number;
}

/** For a view that can afford only `most` meshes: how large a ball looks in it, or 0 if it does not show. */
interface MeshBudget {
  most: number;
  prominence(centre: Vector, radius: number): number;
}

/** Has what looks small from `eye` drawn simplified, and what is clear of the tube drawn solid. */
interface LevelOfDetail {
  eye: Vector;
  inTube: InTube;
}

const ONE: Vector = { x: 1, y: 1, z: 1 };

export function matrixOf(position: Vector, { x, y, z, w }: Quaternion, scale: Vector = ONE): Matrix {
  const [at, by] = [position, scale].map((v) => new Vector3(v.x, v.y, v.z));
  return Matrix.Compose(by, new BabylonQuaternion(x, y, z, w), at);
}

/** Draws whatever moves, afresh each frame. Every copy of a model is a thin instance of the same meshes. */
export class Props {
  private readonly batches = new Map<string, Batch>();
  private budget: MeshBudget | undefined;
  private lod: LevelOfDetail | undefined;

  constructor(
    private readonly scene: Scene,
    private readonly surfaces: Surfaces,
    private readonly preset: Pick<Preset, 'detail' | 'closeUp'>,
  ) {}

  begin(budget?: MeshBudget, lod?: LevelOfDetail): void {
    [this.budget, this.lod] = [budget, lod];
    for (const batch of this.batches.values()) batch.count = batch.prominence = 0;
  }

  draw(prop: Prop, matrix: Matrix, { lamps, open, sunlit }: Lighting): void {
    const batch = this.batchFor(prop, matrix);
    if (this.budget) {
      const prominence = this.budget.prominence(...ballRound(batch, matrix));
      if (prominence === 0) return;
      batch.prominence = Math.max(batch.prominence, prominence);
    }
    if (batch.count === batch.buffers.sunlit.length) grow(batch);
    write(batch, 'matrix', matrix.m);
    write(batch, 'baked', [...lamps, open]);
    write(batch, 'sunlit', [sunlit]);
    batch.count++;
  }

  /** For the player. All that is faded in one view shares one `opacity`, from 0 to 1. */
  drawFaded(prop: Prop, matrix: Matrix, lighting: Lighting, opacity: number): void {
    if (opacity === 0) return;
    // A ready-made mesh has its own material, and cannot be in two batches.
    if (opacity === 1 || prop.meshes) {
      this.draw(prop, matrix, lighting);
      return;
    }
    this.surfaces.fade(opacity);
    this.draw({ ...prop, key: `${prop.key} faded`, faded: true }, matrix, lighting);
  }

  /** Uploads the frame's instances, and gives the meshes that cast shadows. */
  end(): Mesh[] {
    if (this.budget) this.keepLargest(this.budget.most);
    const casters: Mesh[] = [];
    for (const batch of this.batches.values()) {
      const { meshes, count, uploaded } = batch;
      for (const mesh of meshes) mesh.isVisible = count > 0;
      if (count === 0) continue;
      for (const mesh of meshes) mesh.thinInstanceCount = count;
      for (const kind of KINDS.filter((each) => uploaded[each] < count)) {
        for (const mesh of meshes) mesh.thinInstanceBufferUpdated(kind);
        uploaded[kind] = count;
      }
      casters.push(...batch.casters);
    }
    return casters;
  }

  private batchFor(prop: Prop, matrix: Matrix): Batch {
    const { lod } = this;
    const full = this.batches.get(prop.key) ?? this.build(prop.key, prop, undefined);
    if (!lod || prop.meshes) return full;
    const [centre, radius] = ballRound(full, matrix);
    const tier = tierOf(matrix, distance(centre, lod.eye) - radius);
    const isSolid = prop.seeThrough && !lod.inTube(centre, radius);
    if (!tier && !isSolid) return full;
    const key = `${prop.key} under ${tier?.slope ?? 1} ${isSolid ? 'solid' : ''}`;
    return this.batches.get(key) ?? this.build(key, isSolid ? { ...prop, seeThrough: false } : prop, tier);
  }

  private keepLargest(most: number): void {
    let left = most;
    for (const batch of [...this.batches.values()].sort((a, b) => b.prominence - a.prominence)) {
      left -= batch.meshes.length;
      if (left < 0) batch.count = 0;
    }
  }

  private build(key: string, prop: Prop, tier: Tier | undefined): Batch {
    const { detail: usual, closeUp } = this.preset;
    // What moves is small and close, so it keeps its rounded edges on every preset.
    const full = prop.detail ?? (prop.fine ? closeUp : { ...usual, leastRound: Math.min(0.08, usual.leastRound) });
    const [parts, detail] = tier ? simplified(prop.parts(), full, tier) : [prop.parts(), full];
    const bySurface = new Map<Surface, MeshData>();
    for (const part of parts) {
      const data = bySurface.get(surfaceOf(part)) ?? new MeshData();
      bySurface.set(surfaceOf(part), data);
      // Half a metre puts one whole tile on each face of a 1 m box.
      for (const sheet of tessellate(part, detail, this.surfaces.typeset)) data.add(part, sheet, 0.5);
    }
    const none = new Float32Array();
    const batch: Batch = {
      meshes: [],
      casters: [],
      buffers: { matrix: none, baked: none, sunlit: none },
      count: 0,
      uploaded: { matrix: 0, baked: 0, sunlit: 0 },
      prominence: 0,
    };
    const add = (mesh: Mesh, casts: boolean): void => {
      mesh.alphaIndex = ORDER.props;
      mesh.doNotSyncBoundingInfo = true;
      batch.meshes.push(mesh);
      if (casts && !prop.slight) batch.casters.push(mesh);
    };
    for (const [surface, data] of bySurface)
      if (data.indices.length > 0)
        add(
          toMesh(prop.key, this.scene, data, this.surfaces.get(surface, prop.seeThrough, prop.faded)),
          surface !== 'lettering',
        );
    for (const mesh of prop.meshes ?? []) add(mesh, !mesh.material?.needAlphaBlendingForMesh(mesh));
    this.batches.set(key, batch);
    return batch;
  }
}

function ballRound({ meshes }: Batch, matrix: Matrix): [centre: Vector, radius: number] {
  const balls = meshes.map((mesh) => mesh.getBoundingInfo().boundingSphere);
  const middle = balls.at(0)?.center ?? Vector3.Zero();
  const reach = Math.max(0, ...balls.map(({ center, radius }) => Vector3.Distance(center, middle) + radius));
  const { x, y, z } = Vector3.TransformCoordinates(middle, matrix);
  return [vector(x, y, z), reach * stretchIn(matrix)];
}

/** Most props stand still, and an upload costs nearly as much as a draw call. */
function write({ buffers, uploaded, count }: Batch, kind: Kind, values: ArrayLike<number>): void {
  const buffer = buffers[kind];
  for (let i = 0, at = count * STRIDES[kind]; i < values.length; i++, at++) {
    if (buffer[at] !== Math.fround(values[i])) uploaded[kind] = 0;
    buffer[at] = values[i];
  }
}

function grow({ buffers, meshes, count }: Batch): void {
  for (const kind of KINDS) {
    const grown = new Float32Array(Math.max(4, count * 2) * STRIDES[kind]);
    grown.set(buffers[kind]);
    buffers[kind] = grown;
    for (const mesh of meshes) mesh.thinInstanceSetBuffer(kind, grown, STRIDES[kind], false);
  }
}
