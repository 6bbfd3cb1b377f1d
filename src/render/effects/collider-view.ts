import { Color4 } from '@babylonjs/core/Maths/math.color';
import { Vector3 } from '@babylonjs/core/Maths/math.vector';
import { CreateLineSystem } from '@babylonjs/core/Meshes/Builders/linesBuilder';
import type { LinesMesh } from '@babylonjs/core/Meshes/linesMesh';
import type { Scene } from '@babylonjs/core/scene';
import { boxOf, mayReach, solidOf } from '../../components/solid';
import { rotate } from '../../math/quaternion';
import type { Solid } from '../../math/solid';
import { add, addScaled, vector, type Vector } from '../../math/vector';
import type { Frame } from '../frame';

// In metres.
const REACH = 30;
const TOUCH = 0.03;
const MOST_SHAPES = 1500;
const COLORS = {
  fixed: new Color4(0.2, 1, 0.4, 1),
  moving: new Color4(1, 0.3, 1, 1),
  volume: new Color4(0.2, 0.9, 1, 1),
  contact: new Color4(1, 0.05, 0.05, 1),
};

/** Two rims and the uprights between them. A box is a four-sided one. */
function outline({ shape, centre, rotation, half }: Solid): Vector[][] {
  const [sides, radius, phase] = shape === 'box' ? [4, Math.SQRT2, 0.5] : [16, 1, 0];
  const rim = (y: number): Vector[] =>
    Array.from({ length: sides + 1 }, (_, i) => {
      const angle = (2 * Math.PI * (i + phase)) / sides;
      // A shade larger than the shape, to stand clear of its surface.
      const local = vector(Math.sin(angle) * radius * (half.x + 0.01), y, Math.cos(angle) * radius * (half.z + 0.01));
      return add(centre, rotate(rotation, local));
    });
  const [bottom, top] = [rim(-half.y - 0.01), rim(half.y + 0.01)];
  return [bottom, top, ...bottom.slice(1).map((corner, i) => [corner, top[i + 1]])];
}

/** The debug view of colliders, volumes and the contacts of bodies near the camera. */
export class ColliderView {
  private mesh: LinesMesh | undefined;

  constructor(private readonly scene: Scene) {}

  draw({ world, viewpoint, debug }: Frame): void {
    const previous = this.mesh;
    this.mesh = undefined;
    if (debug.colliders) {
      const { columns } = world;
      const lines: Vector3[][] = [];
      const colors: Color4[][] = [];
      const trace = (paths: Vector[][], color: Color4): void => {
        lines.push(...paths.map((path) => path.map(({ x, y, z }) => new Vector3(x, y, z))));
        colors.push(...paths.map((path) => path.map(() => color)));
      };
      const near = (name: 'collider' | 'volume' | 'body'): number[] =>
        world
          .having(name)
          .filter((id) => mayReach(columns, id, viewpoint.position, REACH))
          .slice(0, MOST_SHAPES);
      for (const id of near('collider'))
        trace(outline(solidOf(columns, id)), world.has(id, 'velocity') ? COLORS.moving : COLORS.fixed);
      for (const id of near('volume')) trace(outline(boxOf(columns, id)), COLORS.volume);
      for (const { point, normal } of near('body').flatMap((id) => world.physics.touching(id, TOUCH))) {
        const marker: Solid = {
          shape: 'box',
          centre: point,
          rotation: { x: 0, y: 0, z: 0, w: 1 },
          half: vector(0.05, 0.05, 0.05),
        };
        trace([...outline(marker), [point, addScaled(point, normal, 1.4)]], COLORS.contact);
      }
      if (lines.length > 0)
        this.mesh = CreateLineSystem('colliders', { lines, colors, useVertexAlpha: false }, this.scene);
      // Compile before the old one goes, or its shader would be released and built again every frame.
      this.mesh?.material?.isReady(this.mesh);
    }
    previous?.dispose();
  }
}
