import type { Mesh } from '@babylonjs/core/Meshes/mesh';
import type { IndicesArray } from '@babylonjs/core/types';

/** A mesh's index buffer, which is filled again with the triangles that a pass needs. */
export class IndexList {
  /** Every triangle's corners. */
  readonly all: Uint32Array;
  length: number;
  private readonly kept: Uint32Array;
  /** How much of `kept` the buffer is known to hold. */
  private uploaded: number;

  /** Any `twins` share the mesh's buffers. */
  constructor(
    private readonly mesh: Mesh,
    indices: IndicesArray,
    twins: readonly Mesh[] = [],
  ) {
    this.all = indices instanceof Uint32Array ? indices : new Uint32Array(indices);
    this.kept = this.all.slice();
    this.length = this.uploaded = this.all.length;
    mesh.setIndices(this.kept, mesh.getTotalVertices(), true);
    // Once it has fewer indices than its mesh, a submesh no longer borrows the mesh's bounds.
    for (const each of [mesh, ...twins]) each.subMeshes[0].setBoundingInfo(mesh.getBoundingInfo());
  }

  clear(): void {
    this.length = 0;
  }

  /** Keeps this stretch of `all`. */
  keep(start: number, end: number): void {
    const { all, kept } = this;
    for (let at = start; at < end; at++) {
      if (kept[this.length] !== all[at]) this.uploaded = 0;
      kept[this.length++] = all[at];
    }
  }

  /** Has a mesh draw this stretch of what is kept, and hides it if that is nothing. */
  show(mesh = this.mesh, start = 0, end = this.length): void {
    const buffer = mesh.geometry?.getIndexBuffer();
    // The mesh's own method would make a new submesh, and have its material set up again.
    if (buffer && this.length > this.uploaded) {
      mesh.getEngine().updateDynamicIndexBuffer(buffer, this.kept.subarray(0, this.length));
      this.uploaded = this.length;
    }
    mesh.isVisible = end > start;
    mesh.subMeshes[0].indexStart = start;
    mesh.subMeshes[0].indexCount = end - start;
  }
}
