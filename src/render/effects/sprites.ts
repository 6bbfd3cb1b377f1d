import { VertexBuffer } from '@babylonjs/core/Buffers/buffer';
import type { Material } from '@babylonjs/core/Materials/material';
import type { Mesh } from '@babylonjs/core/Meshes/mesh';
import { makeMesh } from '../geometry/to-mesh';

/** Instances of one quad from -1 to 1, each placed by its shader from a few vec4 of its own. */
export class Sprites {
  readonly mesh: Mesh;
  private readonly values: Float32Array[];
  private readonly buffers: VertexBuffer[];
  private count = 0;

  /** Blended meshes are drawn in rising `order`. */
  constructor(
    material: Material,
    attributes: readonly string[],
    private readonly capacity: number,
    order: number,
  ) {
    const scene = material.getScene();
    this.mesh = makeMesh(
      material.name,
      scene,
      { position: [[-1, -1, 0, 1, -1, 0, 1, 1, 0, -1, 1, 0], 3] },
      [0, 1, 2, 0, 2, 3],
    );
    this.mesh.material = material;
    this.mesh.alphaIndex = order;
    this.values = attributes.map(() => new Float32Array(capacity * 4));
    this.buffers = attributes.map(
      (kind, i) =>
        new VertexBuffer(scene.getEngine(), this.values[i], kind, { updatable: true, instanced: true, size: 4 }),
    );
    for (const buffer of this.buffers) this.mesh.setVerticesBuffer(buffer);
  }

  /** Four numbers for each attribute in turn. Past the capacity it is dropped. */
  add(...numbers: number[]): void {
    if (this.count === this.capacity) return;
    for (let i = 0; i < numbers.length; i++) this.values[i >> 2][this.count * 4 + (i & 3)] = numbers[i];
    this.count++;
  }

  /** Shows what has been added since the last flush. */
  flush(): void {
    this.mesh.isVisible = this.count > 0;
    this.mesh.forcedInstanceCount = Math.max(1, this.count);
    if (this.count > 0)
      this.buffers.forEach((buffer, i) => buffer.updateDirectly(this.values[i].subarray(0, this.count * 4), 0));
    this.count = 0;
  }
}
