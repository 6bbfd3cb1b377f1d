import { faceNormal, triangle } from '../../math/triangle';
import { dot, vector, type Vector } from '../../math/vector';

/** The planes of a mesh's triangles, by which the far side of a bush or a hill is left out. */
export class Facing {
  /** For each triangle: its normal, then how far along that it lies. */
  private readonly planes: Float32Array;

  constructor(positions: readonly number[], indices: readonly number[]) {
    const corner = (at: number): Vector =>
      vector(positions[3 * indices[at]], positions[3 * indices[at] + 1], positions[3 * indices[at] + 2]);
    this.planes = new Float32Array((indices.length / 3) * 4);
    for (let at = 0; at < indices.length; at += 3) {
      const a = corner(at);
      const normal = faceNormal(triangle(a, corner(at + 1), corner(at + 2)));
      this.planes.set([normal.x, normal.y, normal.z, dot(normal, a)], (at / 3) * 4);
    }
  }

  /** Whether the triangle that starts at an index shows its front to anywhere within `margin` metres of the eye. */
  shows(at: number, { x, y, z }: Vector, margin: number): boolean {
    const { planes } = this;
    const plane = (at / 3) * 4;
    return planes[plane] * x + planes[plane + 1] * y + planes[plane + 2] * z > planes[plane + 3] - margin;
  }
}
