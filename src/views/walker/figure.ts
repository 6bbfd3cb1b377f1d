import type { Matrix } from '@babylonjs/core/Maths/math.vector';
import type { Mesh } from '@babylonjs/core/Meshes/mesh';
import '@babylonjs/core/Meshes/thinInstanceMesh';
import { compose } from '../../formats/models/matrix';
import type { ParsedModel } from '../../formats/models/model';
import { finish } from '../../math/task';
import { toTriple } from '../../math/vector';
import { meshOf } from '../../render/imported/meshes';
import { movingPieces } from '../../render/imported/pieces';
import { placeNodes } from '../../render/imported/pose';
import { Skin } from '../../render/imported/skin';
import { mergePieces } from '../../render/imported/vertex-arrays';
import type { LayerContext } from '../../render/layer';
import type { Surface } from '../../render/materials/looks';
import { evenly } from '../../render/materials/see-through';
import { ORDER } from '../../render/order';
import type { Lighting } from '../../render/props/props';
import type { JointTransform, RigPose } from './rig';

/** In the order of the file's primitives. */
const SURFACES: readonly Surface[] = ['paint', 'timber'];

/** The walker's skinned meshes. Each is a single thin instance, so that it is lit just as a prop is. */
export class Figure {
  readonly meshes: readonly Mesh[];
  private readonly skin: Skin;
  private readonly buffers = {
    matrix: new Float32Array(16),
    baked: new Float32Array(4),
    sunlit: new Float32Array(1),
  };
  private readonly cutout = [...evenly(1)];
  private isSeatTaken = true;

  constructor(
    private readonly model: ParsedModel,
    { scene, surfaces }: Pick<LayerContext, 'scene' | 'surfaces'>,
  ) {
    const { pieces, bones } = movingPieces(model, []);
    this.skin = new Skin(scene, bones);
    this.meshes = SURFACES.map((surface, i) => {
      const mesh = meshOf(scene, { ...finish(mergePieces([pieces[i]])), material: surfaces.own(surface, this.cutout) });
      mesh.skeleton = this.skin.skeleton;
      mesh.alphaIndex = ORDER.props;
      mesh.doNotSyncBoundingInfo = true;
      mesh.numBoneInfluencers = 2;
      for (const [kind, values] of Object.entries(this.buffers))
        mesh.thinInstanceSetBuffer(kind, values, values.length, false);
      return mesh;
    });
  }

  hide(): void {
    for (const mesh of this.meshes) mesh.isVisible = false;
  }

  /** Whether the offcut is in its seat. */
  seat(taken: boolean): void {
    this.isSeatTaken = taken;
  }

  /** `eyes` is how wide open they are, and that and `opacity` run from 0 to 1. */
  show(pose: RigPose, eyes: number, matrix: Matrix, { lamps, open, sunlit }: Lighting, opacity: number): void {
    const { buffers } = this;
    const { nodes } = this.model;
    const joints: Partial<Record<string, JointTransform>> = pose;
    const placed = placeNodes(nodes, (node) => {
      const { name } = nodes[node];
      if (!joints[name]) return undefined;
      const { position, rotation } = joints[name];
      const size = name === 'head' && !this.isSeatTaken ? 1e-3 : 1;
      return compose(
        toTriple(position),
        [...toTriple(rotation), rotation.w],
        [size, name === 'eyes' ? eyes : size, size],
      );
    });
    this.skin.pose(placed);
    matrix.copyToArray(buffers.matrix);
    buffers.baked.set([...lamps, open]);
    buffers.sunlit[0] = sunlit;
    this.cutout.splice(0, 4, ...evenly(opacity));
    for (const mesh of this.meshes) {
      mesh.isVisible = true;
      for (const kind of Object.keys(buffers)) mesh.thinInstanceBufferUpdated(kind);
    }
  }
}
