import { TargetCamera } from '@babylonjs/core/Cameras/targetCamera.js';
import { HemisphericLight } from '@babylonjs/core/Lights/hemisphericLight.js';
import { StandardMaterial } from '@babylonjs/core/Materials/standardMaterial.js';
import { Quaternion, Vector3 } from '@babylonjs/core/Maths/math.vector.js';
import { CreateBox } from '@babylonjs/core/Meshes/Builders/boxBuilder.js';
import { InstancedMesh } from '@babylonjs/core/Meshes/instancedMesh.js';
import { Scene } from '@babylonjs/core/scene.js';
import type { Ids } from '../../src/ecs/registry';
import { aimCamera } from '../../src/render/aim';
import type { Frame } from '../../src/render/frame';
import { HeadlessEngine } from './headless-engine';

/**
 * The baseline: a plain Babylon scene with one instanced mesh for each stray. It only draws them: it reads their
 * positions from Offcut's arrays, and has one light and no floor, sky, shadows or bloom.
 */
export class StrayPeer {
  readonly engine = new HeadlessEngine();
  readonly scene = new Scene(this.engine);
  private readonly ids: Ids;
  private readonly strays: InstancedMesh[];

  constructor(private readonly frame: Frame) {
    const { scene } = this;
    scene.useRightHandedSystem = true;
    aimCamera(new TargetCamera('view', Vector3.Zero(), scene), frame);
    new HemisphericLight('sky', Vector3.Up(), scene);
    const source = CreateBox('stray', { width: 1, height: 0.5, depth: 1 }, scene);
    source.material = new StandardMaterial('paint', scene);
    source.isVisible = false;
    this.ids = frame.world.having('stray');
    this.strays = this.ids.map(() =>
      Object.assign(source.createInstance('stray'), { rotationQuaternion: Quaternion.Identity() }),
    );
  }

  /** How many strays the latest frame found to be in view. */
  get drawn(): number {
    const { data, length } = this.scene.getActiveMeshes();
    return data.slice(0, length).filter((mesh) => mesh instanceof InstancedMesh).length;
  }

  draw(): void {
    const { ids, strays, engine } = this;
    const { position, rotation } = this.frame.world.columns;
    for (let i = 0; i < ids.length; i++) {
      const id = ids[i];
      strays[i].position.set(position.x[id], position.y[id], position.z[id]);
      strays[i].rotationQuaternion?.set(rotation.x[id], rotation.y[id], rotation.z[id], rotation.w[id]);
    }
    engine.beginFrame();
    this.scene.render();
    engine.endFrame();
  }
}
