import { Color4 } from '@babylonjs/core/Maths/math.color';
import { Vector3 } from '@babylonjs/core/Maths/math.vector';
import { CreateLineSystem } from '@babylonjs/core/Meshes/Builders/linesBuilder';
import type { LinesMesh } from '@babylonjs/core/Meshes/linesMesh';
import type { Scene } from '@babylonjs/core/scene';
import type { Frame } from '../frame';
import type { Layer } from '../layer';
import type { DrawingView } from '../view';
import { HierarchyLines, traceColliders, type LineKind, type Trace } from './debug-lines';

const COLORS: Record<LineKind, Color4> = {
  fixed: new Color4(0.2, 1, 0.4, 1),
  moving: new Color4(1, 0.3, 1, 1),
  volume: new Color4(0.2, 0.9, 1, 1),
  contact: new Color4(1, 0.05, 0.05, 1),
  hierarchy: new Color4(0.45, 0.65, 1, 1),
  entered: new Color4(1, 0.55, 0.1, 1),
  tested: new Color4(1, 1, 1, 1),
};

/** Draws the debug panel's views of collision, as lines. */
export class DebugLayer implements Layer {
  private mesh: LinesMesh | undefined;
  private readonly hierarchy = new HierarchyLines();

  constructor(
    private readonly scene: Scene,
    private readonly views: readonly DrawingView[],
  ) {}

  draw(frame: Frame): void {
    const { debug } = frame;
    const lines: Vector3[][] = [];
    const colors: Color4[][] = [];
    const trace: Trace = (paths, ink) => {
      lines.push(...paths.map((path) => path.map(({ x, y, z }) => new Vector3(x, y, z))));
      colors.push(...paths.map((path) => path.map(() => COLORS[ink])));
    };
    if (debug.colliders) traceColliders(frame, trace);
    if (debug.hierarchy) this.hierarchy.trace(frame, trace);
    for (const view of this.views)
      for (const [name, each] of Object.entries(view.debug?.lines ?? {}))
        if (debug.lines[name]) each.trace(frame, trace);

    const previous = this.mesh;
    this.mesh =
      lines.length > 0
        ? CreateLineSystem('colliders', { lines, colors, useVertexAlpha: false }, this.scene)
        : undefined;
    // Compile before the old one goes, or its shader would be released and built again every frame.
    this.mesh?.material?.isReady(this.mesh);
    previous?.dispose();
  }
}
