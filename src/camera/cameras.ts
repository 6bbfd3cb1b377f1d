import { eyeHeight } from '../components/core/player';
import { getVector } from '../ecs/field';
import { addScaled, UP } from '../math/vector';
import { FirstPersonRig } from './first-person';
import { Spring } from './spring';
import type { Camera, CameraContext } from './view';
import { nearRadius } from './viewpoint';

const FIRST_PERSON_PITCH = [-89, 89] as const;

/** Circles the player. `tall` frames one that stands upright, and smooths the turning. */
export function orbitCamera({ world, poses, obstacles, orbit }: CameraContext, tall = false): Camera {
  return {
    shoot: (id, { view, lens, dt, shift, springy, overridden }) =>
      orbit.update(poses.position(id), view, lens, obstacles.walls, dt, {
        shift,
        tall,
        slight: obstacles.slight,
        sight: obstacles.opaque,
        size: getVector(world.columns.size, id),
        widen: springy ? 1 - overridden : 0,
      }),
  };
}

/** Looks from the eye of an upright player, or from the centre of any other. */
export function firstPersonCamera({ world, poses, obstacles }: CameraContext): Camera {
  const rig = new FirstPersonRig();
  return {
    firstPerson: true,
    pitchRange: FIRST_PERSON_PITCH,
    cut: () => rig.cut(),
    shoot(id, { view, lens, dt }) {
      const { footing, size } = world.columns;
      const stands = world.has(id, 'upright') && world.has(id, 'footing');
      const stance = {
        grounded: stands && footing.grounded[id] === 1,
        rise: stands ? footing.carry.y[id] * world.pace : 0,
      };
      const eye = addScaled(poses.position(id), UP, stands ? eyeHeight(size.y[id]) : 0);
      return { viewpoint: rig.update(eye, stance, view, lens, obstacles.fixed, dt), lens };
    },
  };
}

/** A first-person view that trails the player's centre on a spring. */
export function trailingCamera({ world, poses, obstacles }: CameraContext): Camera {
  const spring = new Spring();
  return {
    firstPerson: true,
    pitchRange: FIRST_PERSON_PITCH,
    cut: () => spring.cut(),
    shoot(id, { view, lens, dt, springy }) {
      if (!springy) spring.cut();
      const limits = { clearance: obstacles.fixed, ground: world.ground, margin: nearRadius(lens) };
      const position = spring.follow(poses.position(id), limits, dt);
      return { viewpoint: { position, yaw: view.yaw, pitch: view.pitch }, lens };
    },
  };
}
