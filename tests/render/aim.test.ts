import { TargetCamera } from '@babylonjs/core/Cameras/targetCamera';
import { NullEngine } from '@babylonjs/core/Engines/nullEngine';
import { Vector3 } from '@babylonjs/core/Maths/math.vector';
import { Logger } from '@babylonjs/core/Misc/logger';
import { Scene } from '@babylonjs/core/scene';
import { axesOf } from '../../src/camera/viewpoint';
import { ZERO } from '../../src/math/vector';
import { aimCamera } from '../../src/render/aim';

Logger.LogLevels = Logger.ErrorLogLevel;

test.each([0, 90, 180, 33])('at yaw %d, a camera is the way up that it was asked to be', (yaw) => {
  const scene = new Scene(new NullEngine());
  scene.useRightHandedSystem = true;
  const camera = new TargetCamera('view', Vector3.Zero(), scene);
  for (const roll of [180, 0, -180, 40]) {
    const viewpoint = { position: ZERO, yaw, pitch: 12, roll };
    aimCamera(camera, { viewpoint, lens: { fov: 58, aspect: 1, near: 0.1, far: 600 } });
    const { x, y, z } = axesOf(viewpoint)[1];
    expect(Vector3.TransformNormal(new Vector3(x, y, z), camera.getViewMatrix(true)).y).toBeCloseTo(1);
  }
});
