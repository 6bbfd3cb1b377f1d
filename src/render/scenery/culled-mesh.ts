import type { Mesh } from '@babylonjs/core/Meshes/mesh';
import { vector, type Vector } from '../../math/vector';
import { IndexList } from '../geometry/index-list';
import type { Occlusion } from './occlusion';

/** A mesh that is spread over much of the picture, such as the sky, and draws only its triangles that may show. */
export class CulledMesh {
  private readonly indices: IndexList;
  private readonly positions: ArrayLike<number>;
  /** The vertices that its triangles use. */
  private used: readonly number[] | undefined;
  /** For each vertex, the hidden volumes that hold it. */
  private readonly hiddenBy: Int32Array;

  constructor(mesh: Mesh, twins?: readonly Mesh[]) {
    this.indices = new IndexList(mesh, mesh.getIndices() ?? [], twins);
    this.positions = mesh.getVerticesData('position') ?? [];
    this.hiddenBy = new Int32Array(mesh.getTotalVertices());
  }

  /** A vertex's position is its share of each of the `axes`, from `origin`. It shows the mesh, or else this twin of it. */
  cull(occlusion: Occlusion | undefined, origin: Vector, axes: readonly Vector[], mesh?: Mesh): void {
    const { indices } = this;
    if (occlusion) {
      this.keepSeen(occlusion, origin, axes);
    } else if (indices.length < indices.all.length) {
      indices.clear();
      indices.keep(0, indices.all.length);
    }
    indices.show(mesh);
  }

  private keepSeen(occlusion: Occlusion, origin: Vector, [u, v, w]: readonly Vector[]): void {
    const { indices, positions, hiddenBy } = this;
    const { all } = indices;
    const used = (this.used ??= [...new Set(all)]);
    const place = vector();
    for (let i = 0; i < used.length; i++) {
      const x = positions[3 * used[i]];
      const y = positions[3 * used[i] + 1];
      const z = positions[3 * used[i] + 2];
      place.x = origin.x + u.x * x + v.x * y + w.x * z;
      place.y = origin.y + u.y * x + v.y * y + w.y * z;
      place.z = origin.z + u.z * x + v.z * y + w.z * z;
      hiddenBy[used[i]] = occlusion.holding(place, 0);
    }
    indices.clear();
    for (let at = 0; at < all.length; at += 3)
      if ((hiddenBy[all[at]] & hiddenBy[all[at + 1]] & hiddenBy[all[at + 2]]) === 0) indices.keep(at, at + 3);
  }
}
