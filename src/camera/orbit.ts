import { direction } from '../math/heading';
import { clamp, lerp, smoothstep } from '../math/scalar';
import { addScaled, distance, normalize, scale, subtract, UP, vector, type Vector } from '../math/vector';
import { ease, nearRadius, type Lens, type Viewpoint } from './viewpoint';

/** How far a ball of radius `margin` gets along a unit direction, up to `far`. */
export type Clearance = (origin: Vector, direction: Vector, far: number, margin: number) => number;

// In metres.
const NEAREST = 2.5;
const FARTHEST = 12;
const USUAL = 5.8;
/** The camera looks this far over the player, to show more of what lies ahead. */
const LOOK_OVER = 1.1;
/** And this much more for each degree of looking up, which keeps the player out of the way. */
const LOOK_UP = 0.03;
/** Squeezed closer than CRAMPED, it climbs by up to PEEK and tips down by up to TIP degrees, to keep the player in view. */
const CRAMPED = 2.4;
const PEEK = 1.1;
const TIP = 38;
const LEAST_MARGIN = 0.22;
/** Stopping this much short keeps the next cast from starting inside what stopped this one. */
const SHY = 0.01;
const ZOOM_PER_NOTCH = 1.12;
// In 1/s. Height is followed loosely, so that a hop does not shake the view.
const FOLLOW_HEIGHT = 7;
const EASE_OUT = 3.5;

/** Circles the player. A wall pulls it in at once, and it eases back out. */
export class OrbitRig {
  private wanted = USUAL;
  /** Undefined until the first frame after a cut. */
  private held: { height: number; arm: number } | undefined;

  zoom(notches: number): void {
    this.wanted = clamp(this.wanted * ZOOM_PER_NOTCH ** notches, NEAREST, FARTHEST);
  }

  zoomAs(other: OrbitRig): void {
    this.wanted = other.wanted;
  }

  /** Jumps to the goal on the next frame instead of easing there. */
  cut(): void {
    this.held = undefined;
  }

  /** `target` must be clear of walls itself. `shift` moves the frame that many metres to the left of it. */
  update(
    target: Vector,
    view: Omit<Viewpoint, 'position'>,
    lens: Lens,
    clearance: Clearance,
    dt: number,
    shift = 0,
  ): Viewpoint {
    const margin = Math.max(LEAST_MARGIN, nearRadius(lens));
    const reach = (from: Vector, along: Vector, far: number): number =>
      Math.max(0, clearance(from, along, far + SHY, margin) - SHY);
    const { height, arm } = this.held ?? { height: target.y, arm: this.wanted };

    const eased = clamp(lerp(height, target.y, ease(FOLLOW_HEIGHT, dt)), target.y - 1, target.y + 1);
    const goal = addScaled(
      vector(target.x, eased + LOOK_OVER + Math.max(0, view.pitch) * LOOK_UP, target.z),
      direction(view.yaw + 90),
      shift,
    );
    const toGoal = normalize(subtract(goal, target));
    const pivot = addScaled(target, toGoal, reach(target, toGoal, distance(goal, target)));

    const back = scale(direction(view.yaw, view.pitch), -1);
    const length = reach(pivot, back, lerp(arm, this.wanted, ease(arm > this.wanted ? 4 * EASE_OUT : EASE_OUT, dt)));
    this.held = { height: eased, arm: length };
    const position = addScaled(pivot, back, length);
    // Not while the player is looking up on purpose.
    const squeeze = smoothstep(CRAMPED, 0, length) * smoothstep(25, 0, view.pitch);
    const pitch = Math.max(Math.min(view.pitch, -80), view.pitch - squeeze * TIP);
    return {
      position: addScaled(position, UP, squeeze > 0 ? reach(position, UP, squeeze * PEEK) : 0),
      yaw: view.yaw,
      pitch,
    };
  }
}
