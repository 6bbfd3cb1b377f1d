import type { Lens, Viewpoint } from '../../camera/viewpoint';
import { direction, headingOf } from '../../math/heading';
import { rotate } from '../../math/quaternion';
import { add, addScaled, type Vector } from '../../math/vector';
import type { Frame } from '../../render/frame';
import { faceOf } from './puppets';

/** A ball round someone's face, and the yaw that it looks along. */
interface FaceBounds {
  centre: Vector;
  radius: number;
  yaw: number;
}

// In degrees: a long lens, from a little to one side and above.
const FOV = 24;
const ASIDE = 16;
const ABOVE = 5;
/** The picture's half height, in radii of the face. */
const FRAMING = 1.15;

export function faceBoundsOf({ world, poses }: Pick<Frame, 'world' | 'poses'>, id: number): FaceBounds {
  const [{ centre, radius }, turned] = [faceOf(world, id), poses.rotation(id)];
  return {
    centre: add(poses.position(id), rotate(turned, centre)),
    radius,
    yaw: headingOf(turned),
  };
}

/** The camera for a portrait. It sees only what is within `reach` metres of the face in depth, so nothing blocks it. */
export function cameraOn({ centre, radius, yaw }: FaceBounds, reach: number): { viewpoint: Viewpoint; lens: Lens } {
  const away = (FRAMING * radius) / Math.tan((FOV * Math.PI) / 360);
  return {
    viewpoint: {
      position: addScaled(centre, direction(yaw + ASIDE, ABOVE), away),
      yaw: yaw + ASIDE + 180,
      pitch: -ABOVE,
    },
    lens: { fov: FOV, aspect: 1, near: Math.max(0.05, away - reach), far: away + reach },
  };
}
