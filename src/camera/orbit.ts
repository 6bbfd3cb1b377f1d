import { direction } from '../math/heading';
import { fromAngles, type Quaternion } from '../math/quaternion';
import { clamp, lerp, smoothstep } from '../math/scalar';
import { addScaled, scale, UP, vector, type Vector } from '../math/vector';
import { Leeway, type Clearance, type Clutter } from './leeway';
import { anglesOf, trail } from './slerp';
import { ease, type Lens, type View, type Viewpoint } from './viewpoint';

/** How a player is followed. */
export interface Following {
  /** Moves the frame this many metres to the left of the player. */
  shift?: number;
  /** Frames someone tall, and slerps after the view rather than keeping to it. */
  onFoot?: boolean;
  clutter?: Clutter;
}

// In metres.
const NEAREST = 2.5;
const FARTHEST = 12;
const USUAL = 5.8;
/** The camera looks this far over the player, to show more of what lies ahead. */
const LOOK_OVER = 1.1;
const LOOK_OVER_WALKER = 0.8;
/** And this much more for each degree of looking up, which keeps the player out of the way. */
const LOOK_UP = 0.03;
/** Squeezed closer than CRAMPED, it climbs by up to PEEK and tips down by up to TIP degrees, to keep the player in view. */
const CRAMPED = 2.4;
const PEEK = 1.1;
const TIP = 38;
const ZOOM_PER_NOTCH = 1.12;
// In 1/s. Height is followed loosely, so that a hop does not shake the view.
const FOLLOW_HEIGHT = 7;
const EASE_OUT = 3.5;
/** Quick enough that the mouse feels direct. */
const SWING = 26;

/** Circles the player. A wall pulls it in at once, and it eases back out. */
export class OrbitRig {
  private wanted = USUAL;
  /** Undefined until the first frame after a cut. */
  private held: { height: number; arm: number } | undefined;
  private swung: { attitude: Quaternion; goal: Quaternion } | undefined;

  zoom(notches: number): void {
    this.wanted = clamp(this.wanted * ZOOM_PER_NOTCH ** notches, NEAREST, FARTHEST);
  }

  zoomAs(other: OrbitRig): void {
    this.wanted = other.wanted;
  }

  /** Jumps to the goal on the next frame instead of easing there. */
  cut(): void {
    this.held = this.swung = undefined;
  }

  /** `target` must be clear of walls itself. */
  update(
    target: Vector,
    goal: View,
    lens: Lens,
    clearance: Clearance,
    dt: number,
    { shift = 0, onFoot, clutter }: Following = {},
  ): Viewpoint {
    const room = new Leeway(lens, clearance, clutter);
    const view = onFoot ? this.swing(goal, dt) : goal;
    const { height, arm } = this.held ?? { height: target.y, arm: this.wanted };

    const eased = clamp(lerp(height, target.y, ease(FOLLOW_HEIGHT, dt)), target.y - 1, target.y + 1);
    const over = (onFoot ? LOOK_OVER_WALKER : LOOK_OVER) + Math.max(0, view.pitch) * LOOK_UP;
    const pivot = room.toward(
      target,
      addScaled(vector(target.x, eased + over, target.z), direction(view.yaw + 90), shift),
    );

    const back = scale(direction(view.yaw, view.pitch), -1);
    const easing = lerp(arm, this.wanted, ease(arm > this.wanted ? 4 * EASE_OUT : EASE_OUT, dt));
    const free = room.reach(pivot, back, Math.max(easing, this.wanted));
    const length = room.rest(pivot, back, Math.min(easing, free), free);
    this.held = { height: eased, arm: length };
    const position = addScaled(pivot, back, length);
    // Not while the player is looking up on purpose.
    const squeeze = smoothstep(CRAMPED, 0, length) * smoothstep(25, 0, view.pitch);
    const pitch = Math.max(Math.min(view.pitch, -80), view.pitch - squeeze * TIP);
    return {
      position: addScaled(position, UP, squeeze > 0 ? room.extend(position, UP, squeeze * PEEK) : 0),
      yaw: view.yaw,
      pitch,
    };
  }

  private swing(view: View, dt: number): View {
    const goal = fromAngles(view.yaw, view.pitch);
    const attitude = this.swung ? trail(this.swung.attitude, this.swung.goal, goal, SWING, dt) : goal;
    this.swung = { attitude, goal };
    return anglesOf(attitude);
  }
}
