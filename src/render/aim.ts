import type { TargetCamera } from '@babylonjs/core/Cameras/targetCamera';
import { Quaternion, Vector3 } from '@babylonjs/core/Maths/math.vector';
import { axesOf } from '../camera/viewpoint';
import type { Frame } from './frame';

/** Gives Babylon's camera a frame's viewpoint and lens. */
export function aimCamera(camera: TargetCamera, { viewpoint, lens }: Pick<Frame, 'viewpoint' | 'lens'>): void {
  const { x, y, z } = viewpoint.position;
  const [, up, ahead] = axesOf(viewpoint);
  camera.position.set(x, y, z);
  // A right-handed camera looks along its own -Z.
  camera.rotationQuaternion = Quaternion.FromLookDirectionRH(
    new Vector3(-ahead.x, -ahead.y, -ahead.z),
    new Vector3(up.x, up.y, up.z),
  );
  // It would otherwise keep its old up unless the quaternion's z changed, and render some offscreen passes upside down.
  camera.updateUpVectorFromRotation = true;
  camera.fov = (lens.fov * Math.PI) / 180;
  camera.minZ = lens.near;
  camera.maxZ = lens.far;
}
