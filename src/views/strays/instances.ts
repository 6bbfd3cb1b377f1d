import type { Material } from '@babylonjs/core/Materials/material';
import type { Mesh } from '@babylonjs/core/Meshes/mesh';
import '@babylonjs/core/Meshes/thinInstanceMesh';
import type { Columns } from '../../ecs/registry';
import type { MeshData } from '../../render/geometry/mesh-data';
import { toMesh } from '../../render/geometry/to-mesh';
import { ORDER } from '../../render/order';
import type { Lighting } from '../../render/props/props';

/** The model is 1 m across, and this tall. */
const MODEL_HEIGHT = 0.5;
const KINDS = ['matrix', 'baked', 'sunlit'] as const;

/** Thin instances of one of the stray's meshes, written straight from the arrays. */
export class StrayInstances {
  readonly mesh: Mesh;
  private readonly matrix: Float32Array;
  private readonly baked: Float32Array;
  private readonly sunlit: Float32Array;
  private count = 0;

  constructor(data: MeshData, material: Material, capacity: number) {
    this.mesh = toMesh('strays', material.getScene(), data, material);
    this.mesh.alphaIndex = ORDER.props;
    this.mesh.doNotSyncBoundingInfo = true;
    this.matrix = new Float32Array(capacity * 16);
    this.baked = new Float32Array(capacity * 4);
    this.sunlit = new Float32Array(capacity);
    for (const kind of KINDS) this.mesh.thinInstanceSetBuffer(kind, this[kind], this[kind].length / capacity, false);
  }

  /** `pop` is how far through its leap a newly caught one is, from 0 to 1. */
  add(
    id: number,
    {
      position,
      rotation,
      velocity,
      size,
      stray,
    }: Columns<'position' | 'rotation' | 'velocity' | 'size'> & {
      stray: Pick<Columns<'stray'>['stray'], 'slopeX' | 'slopeZ'>;
    },
    sinceTick: number,
    { lamps, open, sunlit }: Lighting,
    pop: number,
    scale: number,
  ): void {
    const { matrix, baked } = this;
    const slot = this.count++;
    // A stray only ever turns about Y, so these are the sine and cosine of half its yaw.
    let halfSin = rotation.y[id];
    let halfCos = rotation.w[id];
    let stretch = 1;
    let leap = 0;
    if (pop < 1) {
      const halfYaw = Math.atan2(halfSin, halfCos) + Math.PI * (1 - pop) * (1 - pop);
      halfSin = Math.sin(halfYaw);
      halfCos = Math.cos(halfYaw);
      stretch += 0.7 * (1 - pop) * Math.sin(4 * Math.PI * pop);
      leap = 8 * pop * (1 - pop);
    }
    const width = scale / Math.sqrt(stretch);
    const sin = width * 2 * halfSin * halfCos;
    const cos = width * (halfCos * halfCos - halfSin * halfSin);
    const at = slot * 16;
    const height = (scale * stretch * size.y[id]) / MODEL_HEIGHT;
    // It leans with the ground: the shortest turn from straight up to the ground's normal, after its yaw.
    const upY = 1 / Math.sqrt(1 + stray.slopeX[id] ** 2 + stray.slopeZ[id] ** 2);
    const upX = -stray.slopeX[id] * upY;
    const upZ = -stray.slopeZ[id] * upY;
    const sideDip = cos * upX - sin * upZ;
    const frontDip = sin * upX + cos * upZ;
    matrix[at] = (cos - (sideDip * upX) / (1 + upY)) * size.x[id];
    matrix[at + 1] = -sideDip * size.x[id];
    matrix[at + 2] = (-sin - (sideDip * upZ) / (1 + upY)) * size.x[id];
    matrix[at + 4] = upX * height;
    matrix[at + 5] = upY * height;
    matrix[at + 6] = upZ * height;
    matrix[at + 8] = (sin - (frontDip * upX) / (1 + upY)) * size.z[id];
    matrix[at + 9] = -frontDip * size.z[id];
    matrix[at + 10] = (cos - (frontDip * upZ) / (1 + upY)) * size.z[id];
    matrix[at + 12] = position.x[id] + velocity.x[id] * sinceTick;
    matrix[at + 13] = position.y[id] + velocity.y[id] * sinceTick + (leap + (scale * stretch - 1) / 2) * size.y[id];
    matrix[at + 14] = position.z[id] + velocity.z[id] * sinceTick;
    matrix[at + 15] = 1;
    for (let channel = 0; channel < 3; channel++) baked[slot * 4 + channel] = lamps[channel];
    baked[slot * 4 + 3] = open;
    this.sunlit[slot] = sunlit;
  }

  /** Shows what has been added since the last flush. A warm-up shows something regardless, to compile its shader. */
  flush(isWarmUp: boolean): void {
    const { mesh } = this;
    mesh.isVisible = this.count > 0 || isWarmUp;
    mesh.thinInstanceCount = Math.max(1, this.count);
    if (this.count > 0) for (const kind of KINDS) mesh.thinInstanceBufferUpdated(kind);
    this.count = 0;
  }
}
