import { Bone } from '@babylonjs/core/Bones/bone';
import { Skeleton } from '@babylonjs/core/Bones/skeleton';
import { Matrix as BabylonMatrix } from '@babylonjs/core/Maths/math.vector';
import type { Scene } from '@babylonjs/core/scene';
import { IDENTITY, multiply, type Matrix } from '../../formats/models/matrix';
import type { Joint } from '../../formats/models/nodes';

/** A Babylon skeleton with no hierarchy, which only takes finished matrices to the shaders. */
export class Skin {
  readonly skeleton: Skeleton;
  private readonly matrix = new BabylonMatrix();

  constructor(
    scene: Scene,
    private readonly bones: readonly Joint[],
  ) {
    this.skeleton = new Skeleton('model', 'model', scene);
    for (const i of bones.keys()) new Bone(String(i), this.skeleton, null, BabylonMatrix.Identity());
  }

  /** `matrices` are the nodes' places in the file's axes. */
  pose(matrices: readonly Matrix[]): void {
    for (const [i, { node, inverseBind }] of this.bones.entries()) {
      BabylonMatrix.FromArrayToRef(multiply(matrices[node] ?? IDENTITY, inverseBind), 0, this.matrix);
      this.skeleton.bones[i].updateMatrix(this.matrix, false);
    }
    this.skeleton.prepare(true);
  }
}
