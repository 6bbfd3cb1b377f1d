import { Quaternion, type Matrix } from '@babylonjs/core/Maths/math.vector';
import type { Mesh } from '@babylonjs/core/Meshes/mesh';
import '@babylonjs/core/Meshes/thinInstanceMesh';
import { evenly } from '../../render/materials/see-through';
import type { Surfaces } from '../../render/materials/surfaces';
import { ORDER } from '../../render/order';
import type { Lighting } from '../../render/props/props';
import type { WalkerModel } from './glb-reader';
import { JOINTS, type RigPose } from './rig';

/** The walker's skinned meshes. Each is a single thin instance, so that it is lit just as a prop is. */
export class Figure {
  readonly meshes: readonly Mesh[];
  private readonly buffers = {
    matrix: new Float32Array(16),
    baked: new Float32Array(4),
    sunlit: new Float32Array(1),
  };
  private readonly cutout = [...evenly(1)];

  constructor(
    private readonly model: WalkerModel,
    surfaces: Surfaces,
  ) {
    this.meshes = model.meshes.map(({ mesh, surface }) => {
      mesh.material = surfaces.own(surface, this.cutout);
      mesh.alphaIndex = ORDER.props;
      mesh.hasVertexAlpha = mesh.isPickable = false;
      mesh.alwaysSelectAsActiveMesh = mesh.doNotSyncBoundingInfo = mesh.receiveShadows = true;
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
    this.model.joints.head.scaling.setAll(taken ? 1 : 1e-3);
  }

  /** `eyes` is how wide open they are, and that and `opacity` run from 0 to 1. */
  show(pose: RigPose, eyes: number, matrix: Matrix, { lamps, open, sunlit }: Lighting, opacity: number): void {
    const { buffers } = this;
    const { joints } = this.model;
    for (const joint of JOINTS) {
      const { position, rotation } = pose[joint];
      joints[joint].position.set(position.x, position.y, position.z);
      joints[joint].rotationQuaternion = new Quaternion(rotation.x, rotation.y, rotation.z, rotation.w);
    }
    joints.eyes.scaling.y = eyes;
    this.meshes[0].skeleton?.prepare(true);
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
