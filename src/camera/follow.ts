import { direction } from '../math/heading';
import { add, addScaled, fromTriple, mix, type Triple, type Vector } from '../math/vector';
import type { CameraMaker } from './view';
import { ease, withFov } from './viewpoint';

export interface FollowOptions {
  /** Metres from what it looks at. */
  distance?: number;
  /** The way that it looks, in degrees: a yaw of 0 is along +Z, and a pitch of -90 is straight down. */
  yaw?: number;
  pitch?: number;
  /** From the player's centre to the point that it looks at, in metres along the world's axes. */
  offset?: Triple;
  /** A point to look at instead of the player, for a level that fits on one screen. */
  at?: Triple;
  /** Seconds by which it trails the player. */
  lag?: number;
  /** Vertical, in degrees. The default is the level's. */
  fov?: number;
  /** The player faces the mouse pointer, or the way that the right stick or a finger is pushed. */
  aim?: boolean;
}

/** Follows the player from one direction, which the player cannot turn. It passes through walls. */
export function followCamera(options: FollowOptions = {}): CameraMaker {
  const { distance = 9, yaw = 0, pitch = -30, offset = [0, 0, 0], at, lag = 0.12, fov, aim } = options;
  return ({ poses }) => {
    let target: Vector | undefined;
    return {
      fixed: true,
      aim,
      cut: () => (target = undefined),
      shoot(id, { lens, dt, shift, springy }) {
        const goal = at ? fromTriple(at) : add(poses.position(id), fromTriple(offset));
        target = target && springy && lag > 0 ? mix(target, goal, ease(1 / lag, dt)) : goal;
        const position = addScaled(addScaled(target, direction(yaw + 90), shift), direction(yaw, pitch), -distance);
        return { viewpoint: { position, yaw, pitch }, lens: withFov(lens, fov ?? lens.fov) };
      },
    };
  };
}

/** Looks steeply down, with +Z up the screen and +X to the left. */
export function topDownCamera(options: FollowOptions = {}): CameraMaker {
  return followCamera({ distance: 16, pitch: -65, ...options });
}

/** Looks along -Z, with +X to the right. */
export function sideCamera(options: FollowOptions = {}): CameraMaker {
  return followCamera({ distance: 12, yaw: 180, pitch: -8, offset: [0, 1, 0], ...options });
}
