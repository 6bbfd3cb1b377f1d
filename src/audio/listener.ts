import { smoothstep } from '../math/scalar';
import {
  cross,
  dot,
  fromTriple,
  length,
  normalize,
  subtract,
  type Triple,
  UP,
  vector,
  type Vector,
} from '../math/vector';

/** Metres within which nothing gets louder: the camera's usual distance from the player. */
const MIN_DISTANCE = 6;
/** Metres at which a sound has faded to nothing. */
export const MAX_DISTANCE = 70;
/** Short of 1, because a sound in one ear only is tiring on headphones. */
const STEREO_WIDTH = 0.75;

interface Spatial {
  gain: number;
  /** From -1, left, to 1, right. */
  pan: number;
}

/** Places sounds in stereo. Doing it here, not in a PannerNode, shows which sounds are too faint to need a voice. */
export class Listener {
  private position = vector();
  private right = vector(1, 0, 0);

  /** Right-handed, Y up. */
  move(position: Vector, forward: Vector): void {
    this.position = { x: position.x, y: position.y, z: position.z };
    const right = cross(forward, UP);
    // Looking straight up or down says nothing about which way is right.
    if (length(right) > 1e-6) this.right = normalize(right);
  }

  spatialise(point: Triple | undefined): Spatial {
    if (!point) return { gain: 1, pan: 0 };
    const offset = subtract(fromTriple(point), this.position);
    const distance = length(offset);
    if (!(distance < MAX_DISTANCE)) return { gain: 0, pan: 0 };
    return {
      gain: (MIN_DISTANCE / Math.max(distance, MIN_DISTANCE)) * smoothstep(MAX_DISTANCE, MAX_DISTANCE / 2, distance),
      // The floor on distance stops a sound flicking from ear to ear as the camera passes through it.
      pan: (STEREO_WIDTH * dot(offset, this.right)) / Math.max(distance, 2),
    };
  }
}
