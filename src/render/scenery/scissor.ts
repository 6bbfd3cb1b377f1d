import type { Mesh } from '@babylonjs/core/Meshes/mesh';
import type { Frame } from '../frame';
import type { Window } from './sight';

/**
 * Keeps a mesh's pixels to one part of the picture. With no GPU a hidden pixel costs as much as one that shows, so a
 * room behind a wall is drawn only where its doorway is. Not for a mesh that casts shadows, whose passes would leave it on.
 */
export class Scissor {
  /** In shares of the picture, from its bottom left. Undefined for all of it. */
  to: Window | undefined;

  constructor(mesh: Mesh) {
    const engine = mesh.getEngine();
    mesh.onBeforeDrawObservable.add(() => {
      const { to } = this;
      const viewport = engine.currentViewport;
      if (!to || !viewport) return;
      const [width, height] = [viewport.width * engine.getRenderWidth(), viewport.height * engine.getRenderHeight()];
      const [left, bottom] = [Math.floor(to.left * width) - 1, Math.floor(to.bottom * height) - 1];
      engine.enableScissor(
        left,
        bottom,
        Math.ceil(to.right * width) + 1 - left,
        Math.ceil(to.top * height) + 1 - bottom,
      );
    });
    mesh.onAfterRenderObservable.add(() => {
      if (this.to) engine.disableScissor();
    });
  }
}

/** Whether the picture is taken from the eye that culling uses, so that a zone can be kept to its part of it. */
export function canScissor({ cullFrom, viewpoint, debug }: Pick<Frame, 'cullFrom' | 'viewpoint' | 'debug'>): boolean {
  return cullFrom === viewpoint && !debug.wireframe;
}
