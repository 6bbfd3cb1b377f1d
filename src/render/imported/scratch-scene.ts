import type { AbstractEngine } from '@babylonjs/core/Engines/abstractEngine';
import { Scene } from '@babylonjs/core/scene';

/** Lends a scene to load into. It is never drawn, so no material of a loader is compiled. Coordinates stay as filed. */
export async function inScratchScene<Result>(
  engine: AbstractEngine,
  use: (scene: Scene) => Promise<Result>,
): Promise<Result> {
  const scene = new Scene(engine, { virtual: true });
  scene.useRightHandedSystem = true;
  scene.detachControl();
  try {
    return await use(scene);
  } finally {
    scene.dispose();
  }
}
